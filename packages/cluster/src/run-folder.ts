import { createHash, randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { lstat, mkdir, open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ReadResult, Results, Step } from "@clsts/search/internal";
import { codeOf, inputError } from "./errors.js";
import { decodeResult, encodeResult } from "./result-codec.js";

const DIGEST_LENGTH = 32;
const RUN = /^[\da-f]{32}$/;
const FILE = /^[a-z][a-z\d-]*\.[a-z]+$/;

/** 128 bits of SHA-256, in hexadecimal. */
export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, DIGEST_LENGTH);
}

export async function checkShared(shared: string): Promise<void> {
  if ((await stat(shared).catch(() => undefined))?.isDirectory()) return;
  const message = `${shared} is not a folder. Give one that every machine can read and write.`;
  throw inputError("CLSTS_INVALID_SHARED_FOLDER", message);
}

/** One run's files, in a flat folder inside the shared one. No name and no link leads out of it. */
export class RunFolder {
  readonly path: string;

  constructor(
    shared: string,
    readonly run: string,
  ) {
    this.path = join(shared, `clsts-${checkName(run, RUN)}`);
  }

  async create(): Promise<void> {
    await mkdir(this.path).catch((error: unknown) => {
      if (codeOf(error) !== "EEXIST") throw error;
    });
  }

  remove(): Promise<void> {
    // A stalled worker may still be writing.
    return rm(this.path, { recursive: true, force: true, maxRetries: 3 });
  }

  async read(name: string): Promise<Buffer> {
    const path = await this.#pathOf(name);
    await this.#expect(path, "isFile");
    const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW);
    return file.readFile().finally(() => file.close());
  }

  /** The file appears whole or not at all. Renaming replaces a link, and never follows it. */
  async write(name: string, content: string | readonly Uint8Array[]): Promise<void> {
    const path = await this.#pathOf(name);
    const temporary = join(this.path, `.${randomUUID()}.tmp`);
    try {
      await writeFile(temporary, content, { flag: "wx", flush: true });
      await rename(temporary, path);
    } finally {
      await rm(temporary, { force: true });
    }
  }

  writeResult(step: Step, result: unknown): Promise<void> {
    const bytes = encodeResult(result);
    return this.write(resultName(step), [Buffer.from(digestOf(bytes)), bytes]);
  }

  readonly readResult: ReadResult = async (stage, part) => {
    const name = resultName({ stage, part });
    const file = await this.read(name);
    const bytes = file.subarray(DIGEST_LENGTH);
    const isWhole = file.toString("latin1", 0, DIGEST_LENGTH) === digestOf(bytes);
    const result = isWhole && decodeResult(bytes);
    // Its shape is checked against the plan, by whoever has that.
    if (result) return result as Results[typeof stage];
    await rm(join(this.path, name), { force: true });
    const message = `${join(this.path, name)} was damaged. Repeat the command to make it again.`;
    throw inputError("CLSTS_INVALID_SHARED_FOLDER", message);
  };

  /** Those of `steps` that have no result yet. */
  async unfinished(steps: readonly Step[]): Promise<Step[]> {
    await this.#expect(this.path, "isDirectory");
    const present = new Set(await readdir(this.path));
    return steps.filter((step) => !present.has(resultName(step)));
  }

  async #pathOf(name: string): Promise<string> {
    const path = join(this.path, checkName(name, FILE));
    await this.#expect(this.path, "isDirectory");
    return path;
  }

  async #expect(path: string, kind: "isFile" | "isDirectory"): Promise<void> {
    const found = await lstat(path).catch((error: unknown) => {
      if (codeOf(error) !== "ENOENT") throw error;
    });
    if (found?.[kind]()) return;
    const problem = found
      ? "is a link, or not what clsts put there. Delete it."
      : "is missing. The command and every worker need the same shared folder.";
    throw inputError("CLSTS_INVALID_SHARED_FOLDER", `${path} ${problem}`);
  }
}

function resultName({ stage, part }: Step): string {
  return checkName(`${stage}-${part}.result`, FILE);
}

function checkName(name: unknown, form: RegExp): string {
  if (typeof name === "string" && form.test(name)) return name;
  throw inputError("CLSTS_INVALID_JOB", `A job has the invalid name ${JSON.stringify(name)}.`);
}
