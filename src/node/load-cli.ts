// Node 20 takes longer to resolve and compile the CLI's modules than the CLI takes to score a pair.
// So the build makes one script of them, and saves V8's bytecode for it. See tsup.cli.ts.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
// Importing these would evaluate all their lazy exports, and load streams and more with them.
const { existsSync, readFileSync }: typeof import("node:fs") = require("node:fs");
const { fileURLToPath }: typeof import("node:url") = require("node:url");
const { Script }: typeof import("node:vm") = require("node:vm");

export const SCRIPT_FILE = "cli.js";
export const BYTECODE_FILE = "cli.bytecode";

export interface LoadedCli {
  main(argv: readonly string[]): Promise<number>;
  /** False if the bytecode is missing or from another version of Node, which costs only time. */
  usedBytecode: boolean;
  /** The bytecode of all that has run so far. */
  bytecode(): Uint8Array;
}

/** Loads the script that lies beside the file at `base`. */
export function loadCli(base: URL | string): LoadedCli {
  const url = new URL(SCRIPT_FILE, base);
  const bytecode = new URL(BYTECODE_FILE, base);
  // The build leaves only ASCII, which is much faster to read as Latin-1 than as UTF-8.
  const script = new Script(readFileSync(url, "latin1"), {
    filename: fileURLToPath(url),
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  const module = { exports: {} as Pick<LoadedCli, "main"> };
  const importModule = (specifier: string) => import(specifier);
  // The script is one function. It can use neither `import()` nor `import.meta.url` by itself.
  script.runInThisContext()(module, createRequire(url), importModule, url.href);
  return {
    main: module.exports.main,
    usedBytecode: script.cachedDataRejected === false,
    bytecode: () => script.createCachedData(),
  };
}
