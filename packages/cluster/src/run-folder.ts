import { createHash, randomUUID } from "node:crypto";
import { constants } from "node:fs";
import {
  lstat,
  mkdir,
  open,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, inputError } from "@clsts/errors";
import { decodeData, encodeData } from "./codec.js";

const DIGEST_LENGTH = 32;
const RUN = /^[\da-f]{32}$/;
const FILE = /^[a-z][a-z\d-]*\.[a-z]+$/;

/** Holds the name that the commands and workers of a shared folder know their queue by. */
const NAME_FILE = ".clsts-queue";

/** One job of a run. */
export interface Step {
  readonly stage: string;
  readonly part: number;
}

/** 128 bits of SHA-256, in hexadecimal. */
export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, DIGEST_LENGTH);
}

/**
 * The prefix of the shared folder's keys on the server. Each folder has its own, so no worker is given
 * a job whose files it cannot see. The braces keep all the keys on one node of a cluster.
 */
export async function prefixOf(shared: string): Promise<string> {
  const refuse = (message: string) => inputError("CLSTS_INVALID_SHARED_FOLDER", message);
  if (!(await stat(shared).catch(() => undefined))?.isDirectory()) {
    throw refuse(`${shared} is not a folder. Give one that every machine can read and write.`);
  }
  const path = join(shared, NAME_FILE);
  await writeFile(path, digestOf(randomUUID()), { flag: "wx" }).catch((error: unknown) => {
    if (codeOf(error) !== "EEXIST") throw refuse(`Cannot write in ${shared}: ${codeOf(error)}.`);
  });
  // Another process may have made the file, and be about to fill it.
  for (let attempt = 0; attempt < 20; attempt++) {
    const name = await readFile(path, "latin1");
    if (RUN.test(name)) return `{clsts-${name}}`;
    await sleep(100);
  }
  throw refuse(`${path} is not what clsts put there. Delete it, and start the workers again.`);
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
    const bytes = encodeData(result);
    return this.write(resultName(step), [Buffer.from(digestOf(bytes)), bytes]);
  }

  /** Its shape is for the caller to check. */
  async readResult(step: Step): Promise<unknown> {
    const name = resultName(step);
    const file = await this.read(name);
    const bytes = file.subarray(DIGEST_LENGTH);
    const isWhole = file.toString("latin1", 0, DIGEST_LENGTH) === digestOf(bytes);
    const result = isWhole && decodeData(bytes);
    if (result) return result;
    await rm(join(this.path, name), { force: true });
    const message = `${join(this.path, name)} was damaged. Repeat the command to make it again.`;
    throw inputError("CLSTS_INVALID_SHARED_FOLDER", message);
  }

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
