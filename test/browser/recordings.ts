import type { Page } from "playwright-core";

/** A second of silence, as 8-bit WAV. */
export function silence(): Buffer {
  const rate = 8000;
  const words = (...values: number[]): Buffer => Buffer.from(new Uint32Array(values).buffer);
  const monoPcm = 0x0001_0001;
  const oneByteSamples = 0x0008_0001;
  const format = words(16, monoPcm, rate, rate, oneByteSamples);
  const parts = ["RIFF", words(36 + rate), "WAVEfmt ", format, "data", words(rate), Buffer.alloc(rate, 128)];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** A few frames of WebM, from the browser's own encoder. */
export async function film(page: Page): Promise<Buffer> {
  const bytes = await page.evaluate(async () => {
    const canvas = document.createElement("canvas");
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm;codecs=vp8" });
    const chunks: Blob[] = [];
    recorder.ondataavailable = ({ data }) => void (data.size > 0 && chunks.push(data));
    recorder.start(100);
    for (let frame = 0; chunks.length < 4; frame++) {
      canvas.getContext("2d")!.fillRect(frame, 0, 1, canvas.height);
      await new Promise(requestAnimationFrame);
    }
    await new Promise((onstop) => Object.assign(recorder, { onstop }).stop());
    return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
  });
  return Buffer.from(bytes);
}
