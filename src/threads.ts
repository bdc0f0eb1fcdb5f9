import { extname } from "node:path";
import { Piscina } from "piscina";

const EXTENSION = extname(import.meta.url);
/** A thread does not inherit the loader that runs TypeScript source. */
const sourceLoader = (): string =>
  `data:text/javascript,import { register } from ${encodeURIComponent(JSON.stringify(import.meta.resolve("tsx/esm/api")))}; register();`;

/** Threads that run a module's default export. `worker` has no extension, as it may be source or built. */
export function createPool(worker: URL, options: ConstructorParameters<typeof Piscina>[0]): Piscina {
  return new Piscina({
    filename: `${worker.href}${EXTENSION}`,
    execArgv: EXTENSION === ".ts" ? ["--import", sourceLoader()] : [],
    ...options,
  });
}
