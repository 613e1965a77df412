import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export function inRepository(path: string): string {
  return join(ROOT, path);
}

export const BUILT_CLI = inRepository("dist/lib/bin.js");
export const CACHE = inRepository(".cache");
export const DEFAULT_DATA = process.env.CLSTS_DATA ?? inRepository("../shared/data");
