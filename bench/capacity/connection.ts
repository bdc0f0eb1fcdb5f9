import { connect, type Socket } from "node:net";

const END_OF_HEADERS = "\r\n\r\n";
const CLOSED = "The server closed the connection.";

/** HTTP/1.1, one request at a time. `fetch` would spend more CPU on a request than the server does. */
export class Connection {
  readonly #socket: Socket;
  #received: Buffer = Buffer.alloc(0);
  #awaited: { resolve(body: Buffer): void; reject(error: Error): void } | undefined;

  constructor(url: string) {
    const { hostname, port } = new URL(url);
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true });
    this.#socket.on("data", (chunk) => this.#receive(chunk));
    this.#socket.on("error", (error) => this.#awaited?.reject(error));
    this.#socket.on("close", () => this.#awaited?.reject(new Error(CLOSED)));
  }

  /** Any status but 200 is an error. */
  post(path: string, token: string, body: object): Promise<Buffer> {
    if (this.#socket.destroyed) return Promise.reject(new Error(CLOSED));
    const json = JSON.stringify(body);
    this.#socket.write(
      `POST ${path} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer ${token}\r\n` +
        "accept-language: en-GB,en;q=0.9\r\ncontent-type: application/json\r\n" +
        `content-length: ${Buffer.byteLength(json)}${END_OF_HEADERS}${json}`,
    );
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
    });
  }

  close(): void {
    this.#socket.destroy();
  }

  #receive(chunk: Buffer): void {
    const all = this.#received.length > 0 ? Buffer.concat([this.#received, chunk]) : chunk;
    this.#received = all;
    const end = all.indexOf(END_OF_HEADERS);
    if (end < 0) return;
    const headers = all.toString("latin1", 0, end);
    const body = all.subarray(end + END_OF_HEADERS.length);
    if (body.length < Number(/content-length: (\d+)/i.exec(headers)![1])) return;
    this.#received = Buffer.alloc(0);
    if (headers.startsWith("HTTP/1.1 200")) this.#awaited!.resolve(body);
    else this.#awaited!.reject(new Error(`${headers.split("\r\n")[0]}: ${body}`));
  }
}
