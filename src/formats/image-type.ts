const signatures = { png: /^\x89PNG/, jpg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };

/** The extension that an image's first bytes call for, whatever its name says. */
export function imageExtension(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, 12);
  return Object.entries(signatures).find(([, signature]) => signature.test(start))?.[0];
}
