import { execFile, execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { scratchFolder } from "./shared-data.ts";

const DEBIAN = "/usr/lib/postgresql";

/** The folder of PostgreSQL's programs, if they are installed. */
export const postgresPrograms = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
].find((folder) => existsSync(join(folder, "initdb")));

/** A PostgreSQL server of our own, in a scratch folder and on a free loopback port. */
export class Cluster {
  readonly folder = scratchFolder();
  /** PostgreSQL refuses to run as root. */
  readonly #user = process.getuid?.() === 0 ? { uid: idOfPostgres("-u"), gid: idOfPostgres("-g") } : undefined;

  private constructor(
    readonly port: number,
    private readonly settings: string[],
  ) {}

  /** `settings` are such as `fsync=off`. */
  static async create(settings: string[] = []): Promise<Cluster> {
    const cluster = new Cluster(await freePort(), settings);
    if (cluster.#user) chownSync(cluster.folder, cluster.#user.uid, cluster.#user.gid);
    await cluster.#run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
    // pg_ctl detaches the server, which would outlive an interrupted run.
    process.once("exit", () => cluster.remove());
    await cluster.start();
    return cluster;
  }

  get url(): string {
    return `postgres://postgres@127.0.0.1:${this.port}/postgres`;
  }

  start(): Promise<void> {
    const all = [`port=${this.port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", ...this.settings];
    return this.#run("pg_ctl", "start", "--log=server.log", `--options=${all.map((one) => `-c ${one}`).join(" ")}`);
  }

  /** `immediate` is a crash: the next start recovers from the write-ahead log. */
  stop(mode: "fast" | "immediate" = "immediate"): Promise<void> {
    return this.#run("pg_ctl", "stop", `--mode=${mode}`);
  }

  /** Stops it if it is running, and deletes its files. */
  remove(): void {
    spawnSync(...this.#command("pg_ctl", "stop", "--mode=immediate"));
    rmSync(this.folder, { recursive: true, force: true });
  }

  async #run(program: string, ...args: string[]): Promise<void> {
    await promisify(execFile)(...this.#command(program, ...args));
  }

  #command(program: string, ...args: string[]): [string, string[], { cwd: string }] {
    if (!postgresPrograms) throw new Error("PostgreSQL is not installed: there is no initdb on PATH.");
    return [join(postgresPrograms, program), ["--pgdata=data", ...args], { cwd: this.folder, ...this.#user }];
  }
}

/** Makes an empty database on the server at `url`, and returns its URL. */
export async function freshDatabase(url: string, options = ""): Promise<string> {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await runSql(url, `create database ${name} ${options}`);
  return new URL(name, url).href;
}

export async function runSql(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

const idOfPostgres = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
