import type { FastifyReply, FastifyRequest } from "fastify";
import type { Lms } from "./lms.ts";

/** The page that `?page=` asks for, counted from 1, with a Link header. `limit` can only shorten a page. */
export function pageOf<Row>(lms: Lms, request: FastifyRequest, reply: FastifyReply, rows: Row[]): Row[] {
  const url = new URL(request.url, lms.origin);
  const size = Math.min(Number(url.searchParams.get("limit") ?? lms.pageSize), lms.pageSize);
  const number = Number(url.searchParams.get("page") ?? 1);
  const linkTo = (page: number, relation: string): string => {
    url.searchParams.set("page", String(page));
    return `<${url}>; rel="${relation}"`;
  };
  const next = number * size < rows.length ? [linkTo(number + 1, "next")] : [];
  reply.header("link", [linkTo(1, "first"), ...next].join(", "));
  return rows.slice((number - 1) * size, number * size);
}
