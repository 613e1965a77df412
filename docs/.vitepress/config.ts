import { fileURLToPath } from "node:url";
import { defineConfig } from "vitepress";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));

export default defineConfig({
  title: "clsts",
  vite: {
    resolve: { alias: [{ find: /^@clsts\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
    worker: { format: "es" },
    build: { target: "es2022" },
  },
});
