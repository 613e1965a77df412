// Usage: npm run languages
import { mkdirSync, writeFileSync } from "node:fs";
import { generatedFiles, ROOT } from "./generated-files.js";

for (const [path, content] of Object.entries(generatedFiles())) {
  const url = new URL(path, ROOT);
  mkdirSync(new URL(".", url), { recursive: true });
  writeFileSync(url, content);
}
