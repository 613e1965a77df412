import { type BigIntStats, fstatSync, statSync } from "node:fs";

/** What is at a path or a descriptor, if anything can be found there. */
export function examine(file: string | URL | number): BigIntStats | undefined {
  try {
    // File numbers on Windows take 64 bits, and neighbours would round to one double.
    const options = { bigint: true, throwIfNoEntry: false } as const;
    return typeof file === "number" ? fstatSync(file, options) : statSync(file, options);
  } catch {
    return undefined;
  }
}

/** The same for every name of a regular file, links included. Other things have none. */
export function identityOf(found: BigIntStats | undefined): string | undefined {
  return found?.isFile() ? `${found.dev}:${found.ino}` : undefined;
}
