import { readFile } from "node:fs/promises";
import { buildError } from "./errors.js";

/** Safe as a part of a path and as a program's argument. */
export function isPlainName(value: unknown): boolean {
  return typeof value === "string" && /^\w[\w .+-]*$/.test(value);
}

/** The object in a JSON file. The caller checks its fields. */
export async function readSettings<Settings>(path: string): Promise<Settings> {
  const text = await readFile(path, "utf8");
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw invalidSettings(path, "it is not JSON", error);
  }
}

export function requireNames(path: string, label: string, value: unknown, keys: string[]): void {
  const missing = keys.find((key) => !isPlainName(Object(value)[key]));
  if (missing) throw invalidSettings(path, `${label} needs a plain name as its "${missing}"`);
}

export function invalidSettings(place: string, problem: string, cause?: unknown): Error {
  const message = `Cannot build from ${place}: ${problem}. See docs/packs.md for the fields.`;
  return buildError("CLSTS_INVALID_RECIPE", message, cause);
}
