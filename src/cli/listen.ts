import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { FastifyInstance } from "fastify";
import { TutorError } from "../error.ts";

const LINGER_MS = 3000;

/** Returns the address to give to others. `flags` are those that choose another. */
export async function listen(app: FastifyInstance, host: string, port: number, flags: string): Promise<string> {
  await app.ready();
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "another program is using it" : error.message;
    throw new TutorError("invalid", `Cannot listen on ${host}, port ${port}: ${cause}. Try another ${flags}.`);
  });
  const bound = app.server.address() as AddressInfo;
  const name = ["0.0.0.0", "::"].includes(bound.address) ? networkAddress() : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${bound.port}`;
}

function networkAddress(): string {
  const all = Object.values(networkInterfaces()).flat();
  return all.find((entry) => entry?.family === "IPv4" && !entry.internal)?.address ?? "127.0.0.1";
}

/** A second signal ends the process at once. */
export function stopOnSignal(app: FastifyInstance, close: () => Promise<void>): void {
  const stop = (): Promise<void> => {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    app.log.info("stopping");
    dropConnections(app);
    return close();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  // Node would print the whole error, with whatever it quotes.
  process.on("uncaughtException", (err) => {
    app.log.fatal({ err }, "crashed");
    process.exit(1);
  });
}

/** Once accepted work is done, a paused video or a browser's spare connection cannot keep the server up. */
function dropConnections({ server }: FastifyInstance): void {
  let cutAt: number | undefined;
  setInterval(() => {
    if (server.listening) return;
    cutAt ??= Date.now() + LINGER_MS;
    if (Date.now() < cutAt) server.closeIdleConnections();
    else server.closeAllConnections();
  }, 50).unref();
}
