import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Folders {
  /** Holds the `lang-*` packages. */
  readonly packages: string;
  /** Holds what was fetched, each package under its name. */
  readonly cache: string;
  /** Holds the files that one step leaves for the next. */
  readonly work: string;
}

const root = fileURLToPath(new URL("../../..", import.meta.url));

export const REPOSITORY: Folders = {
  packages: join(root, "packages"),
  cache: join(root, ".cache", "packs"),
  work: join(root, ".cache", "packs", "work"),
};
