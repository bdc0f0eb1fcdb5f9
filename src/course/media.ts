import { posix } from "node:path";

/** The figures and videos that a course may use, by extension. */
export const mediaTypes: ReadonlyMap<string, string> = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["jpeg", "image/jpeg"],
  ["gif", "image/gif"],
  ["webp", "image/webp"],
  ["avif", "image/avif"],
  ["svg", "image/svg+xml"],
  ["mp4", "video/mp4"],
  ["webm", "video/webm"],
  ["ogv", "video/ogg"],
]);

export const extensionOf = (path: string): string => posix.extname(path).slice(1).toLowerCase();

export const isVideo = (path: string): boolean => mediaTypes.get(extensionOf(path))?.startsWith("video/") ?? false;

export const isWebAddress = (address: string): boolean => /^(https?:\/\/|mailto:)/i.test(address);

/** The path from the course's folder that an address in `file` points to. A leading `/` is the course's folder. */
export function mediaPath(file: string, address: string): string {
  const decoded = address.replace(/(%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll("%", ""), "hex").toString(),
  );
  const path = decoded.replaceAll("\\", "/").normalize();
  return posix.join(path.startsWith("/") ? "." : posix.dirname(file), path);
}
