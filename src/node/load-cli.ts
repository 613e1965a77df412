// Node 20 takes longer to resolve and compile the CLI's modules than the CLI takes to score a pair.
// So the build makes one script of them, and saves V8's bytecode for it. See tsup.cli.ts.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
// Importing these would evaluate all their lazy exports, and load streams and more with them.
const { existsSync, readFileSync }: typeof import("node:fs") = require("node:fs");
const { fileURLToPath }: typeof import("node:url") = require("node:url");
const { Script }: typeof import("node:vm") = require("node:vm");
const { crc32 }: Partial<typeof import("node:zlib")> = require("node:zlib");

export const SCRIPT_FILE = "cli.js";
export const BYTECODE_FILE = "cli.bytecode";
/** V8 copies bytecode that does not start at a multiple of 8. */
const CHECKSUM_BYTES = 8;

export interface LoadedCli {
  main(argv: readonly string[]): Promise<number>;
  run(): Promise<void>;
  /** False if the bytecode is missing, damaged or from another version of Node, which costs only time. */
  usedBytecode: boolean;
  /** The bytecode of all that has run so far, after its checksum. */
  bytecode(): Uint8Array;
}

/** Loads the script that lies beside the file at `base`. */
export function loadCli(base: URL | string): LoadedCli {
  const url = new URL(SCRIPT_FILE, base);
  const source = readFileSync(url);
  // The build leaves only ASCII, which is much faster to read as Latin-1 than as UTF-8.
  const script = new Script(source.toString("latin1"), {
    filename: fileURLToPath(url),
    cachedData: intactBytecode(new URL(BYTECODE_FILE, base), source),
  });
  const module = { exports: {} as Pick<LoadedCli, "main" | "run"> };
  const importModule = (specifier: string) => import(specifier);
  // The script is one function. It can use neither `import()` nor `import.meta.url` by itself.
  script.runInThisContext()(module, createRequire(url), importModule, url.href);
  return {
    ...module.exports,
    usedBytecode: script.cachedDataRejected === false,
    bytecode() {
      const bytecode = script.createCachedData();
      return Buffer.concat([checksum(source, bytecode), bytecode]);
    },
  };
}

/** V8 checks only lengths, and crashes on bytecode that is damaged or belongs to another script. */
function intactBytecode(url: URL, source: Buffer): Buffer | undefined {
  if (!existsSync(url)) return undefined;
  const saved = readFileSync(url);
  const bytecode = saved.subarray(CHECKSUM_BYTES);
  const isIntact = checksum(source, bytecode).equals(saved.subarray(0, CHECKSUM_BYTES));
  return isIntact ? bytecode : undefined;
}

/** Zero before Node 20.15, which has no `crc32`. */
function checksum(source: Buffer, bytecode: Buffer): Buffer {
  const bytes = Buffer.alloc(CHECKSUM_BYTES);
  bytes.writeUInt32LE(crc32?.(bytecode, crc32(source)) ?? 0);
  return bytes;
}
