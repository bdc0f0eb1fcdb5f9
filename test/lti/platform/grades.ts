import type { FastifyRequest } from "fastify";
import { type Column, columnFields, gradeOf, latestScore, scoreFields } from "./course.ts";
import type { Lms } from "./lms.ts";
import { pageOf } from "./paging.ts";
import { demand, MEDIA, SCOPES } from "./spec.ts";
import { demandAccept, demandBody, demandScope } from "./tokens.ts";

const COLUMNS = "/courses/:course/lineitems";
const COLUMN = `${COLUMNS}/:column/lineitem`;
const FILTERS = [
  ["resource_link_id", "resourceLinkId"],
  ["resource_id", "resourceId"],
  ["tag", "tag"],
] as const;

const shown = ({ scores: _, ...fields }: Column): object => fields;

/** Assignment and Grade Services 2.0. */
export function gradeRoutes(lms: Lms): void {
  const queryOf = (request: FastifyRequest): Record<string, string | undefined> => {
    const query = request.query as Record<string, string>;
    demand(query.type_id === "7", "The address has lost its query.", 404);
    return query;
  };
  const columnOf = (request: FastifyRequest): Column => {
    queryOf(request);
    const path = `/${(request.params as { column: string }).column}/`;
    const column = lms.courseOf(request).columns.find(({ id }) => id.includes(path));
    demand(column, "No such line item.", 404);
    return column;
  };

  lms.app.get(COLUMNS, (request, reply) => {
    demandScope(lms, request, SCOPES.columns, SCOPES.readColumns);
    demandAccept(request, MEDIA.columns);
    const query = queryOf(request);
    const wanted = (column: Column): boolean =>
      FILTERS.every(([name, field]) => !query[name] || query[name] === column[field]);
    return reply
      .type(MEDIA.columns)
      .send(pageOf(lms, request, reply, lms.courseOf(request).columns.filter(wanted)).map(shown));
  });

  lms.app.post(COLUMNS, (request, reply) => {
    demandScope(lms, request, SCOPES.columns);
    demandBody(request, MEDIA.column);
    queryOf(request);
    const course = lms.courseOf(request);
    const fields = columnFields.parse(request.body);
    demand(!fields.resourceLinkId || course.links.some(({ id }) => id === fields.resourceLinkId), "No such link.", 404);
    return reply
      .code(201)
      .type(MEDIA.column)
      .send(shown(course.addColumn(fields)));
  });

  lms.app.get(COLUMN, (request, reply) => {
    demandScope(lms, request, SCOPES.columns, SCOPES.readColumns);
    demandAccept(request, MEDIA.column);
    return reply.type(MEDIA.column).send(shown(columnOf(request)));
  });

  lms.app.put(COLUMN, (request, reply) => {
    demandScope(lms, request, SCOPES.columns);
    demandBody(request, MEDIA.column);
    return reply.type(MEDIA.column).send(shown(Object.assign(columnOf(request), columnFields.parse(request.body))));
  });

  lms.app.post(`${COLUMN}/scores`, (request, reply) => {
    demandScope(lms, request, SCOPES.score);
    demandBody(request, MEDIA.score);
    const column = columnOf(request);
    const score = scoreFields.parse(request.body);
    const person = lms.courseOf(request).people.find(({ id }) => id === score.userId);
    demand(
      person?.roles.some((role) => role.endsWith("Learner")),
      "The user is no learner of this course.",
      422,
    );
    const last = latestScore(column, { id: score.userId });
    demand(!last || Date.parse(score.timestamp) > Date.parse(last.timestamp), "The timestamp must increase.", 409);
    column.scores.push(score);
    return reply.code(204).send();
  });

  lms.app.get(`${COLUMN}/results`, (request, reply) => {
    demandScope(lms, request, SCOPES.results);
    demandAccept(request, MEDIA.results);
    const column = columnOf(request);
    const { user_id } = queryOf(request);
    const results = [...new Set(column.scores.map(({ userId }) => userId))]
      .filter((userId) => !user_id || userId === user_id)
      .map((userId) => ({
        id: `${column.id}&result=${userId}`,
        scoreOf: column.id,
        userId,
        resultScore: gradeOf(column, { id: userId }),
        resultMaximum: column.scoreMaximum,
      }));
    return reply.type(MEDIA.results).send(pageOf(lms, request, reply, results));
  });
}
