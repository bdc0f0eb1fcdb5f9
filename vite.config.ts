import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { compression } from "vite-plugin-compression2";

/** KaTeX lists each font three times, and every browser that runs the app takes the first. */
const woff2Only: Plugin = {
  name: "katex-woff2-only",
  enforce: "pre",
  transform: (css, id) =>
    id.endsWith("katex.min.css") ? css.replace(/,url\([^)]+\) format\("(?:woff|truetype)"\)/g, "") : undefined,
};

export default defineConfig({
  root: "src/web",
  plugins: [woff2Only, react(), compression({ algorithms: ["gzip", "brotliCompress"] })],
  // The content security policy refuses `data:` addresses, so nothing is inlined.
  // The one large chunk is the course editor, which only teachers fetch.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
});
