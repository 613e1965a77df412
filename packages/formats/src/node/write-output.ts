import { constants, fstatSync, type Stats } from "node:fs";
import { access, chmod, readlink, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import type { Writable } from "node:stream";
import { codeOf, formatError } from "../errors.js";
import { peek } from "../peek.js";
import { pathProblem } from "./path-problem.js";
import { removeOnExit } from "./remove-on-exit.js";

type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

export interface OutputOptions {
  /** The paths being read, none of which may be replaced. `-` is standard input. */
  inputs?: string[];
  /** Gives bytes to write over the start, once the last chunk is in. A stream cannot take them. */
  header?: () => Uint8Array;
}

/** Names of open descriptors. Replacing the file behind one would break the shell's `>>`. */
const DESCRIPTOR = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/[^/]+\/fd\/\d+)$/;
const STANDARD_OUTPUT = { target: "/dev/stdout", existing: undefined };

/**
 * Writes a file that appears whole or not at all. The path is checked before the first chunk is
 * asked for, so a generator does no work in vain. `-` is standard output, which, like a pipe or a
 * device, gets each chunk as it comes.
 */
export async function writeOutput(
  path: string,
  chunks: Chunks,
  { inputs = [], header }: OutputOptions = {},
): Promise<void> {
  const { target, existing } = path === "-" ? STANDARD_OUTPUT : await inspect(path);
  if (header && isStream(target, existing)) {
    const message = `Cannot write ${path}: this format needs a regular file. Name one.`;
    throw formatError("CLSTS_UNWRITABLE_FILE", message);
  }
  if (target === "/dev/stdout") return writeStream(process.stdout, chunks);
  if (target === "/dev/stderr") return writeStream(process.stderr, chunks);
  if (existing?.isFile()) await refuseInputs(path, existing, inputs);
  if (isStream(target, existing)) return writeFile(target, chunks, { flag: "a" });
  return replaceFile(target, chunks, { mode: existing?.mode, header });
}

function isStream(target: string, existing: Stats | undefined): boolean {
  return DESCRIPTOR.test(target) || (existing !== undefined && !existing.isFile());
}

async function inspect(path: string): Promise<{ target: string; existing: Stats | undefined }> {
  const unwritable = (problem: string, cause?: unknown) =>
    formatError("CLSTS_UNWRITABLE_FILE", `Cannot write ${path}: ${problem}`, cause);
  try {
    const existing = await stat(path).catch((error: unknown) => {
      if (codeOf(error) === "ENOENT") return undefined;
      throw error;
    });
    if (existing?.isDirectory() || path === "" || path.endsWith(sep)) {
      throw unwritable("it is a folder. Name a file in it.");
    }
    const target = await followLinks(resolve(path));
    if (!isStream(target, existing)) await access(dirname(target), constants.W_OK);
    if (existing?.isFile()) await access(target, constants.W_OK);
    return { target, existing };
  } catch (error) {
    const problem = pathProblem(error);
    throw problem ? unwritable(problem, error) : error;
  }
}

/** Unlike `realpath`, follows a link to a file that is not there yet, and stops at a descriptor. */
async function followLinks(path: string): Promise<string> {
  if (DESCRIPTOR.test(path)) return path;
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? path : followLinks(resolve(await realpath(dirname(path)), link));
}

async function refuseInputs(path: string, output: Stats, inputs: string[]): Promise<void> {
  for (const input of inputs) {
    const read = input === "-" ? fstatSync(0) : await stat(input).catch(() => undefined);
    if (read?.dev === output.dev && read.ino === output.ino) {
      const message = `${path} is also an input, and writing would destroy it. Choose another name.`;
      throw formatError("CLSTS_OUTPUT_IS_INPUT", message);
    }
  }
}

async function replaceFile(
  target: string,
  chunks: Chunks,
  { mode, header }: { mode?: number } & Pick<OutputOptions, "header">,
): Promise<void> {
  // A signal listener waits for the event loop. With none until there is something to write,
  // Ctrl-C stops a long computation at once.
  const { all, close } = await peek(chunks, 1);
  const temporary = join(dirname(target), `.clsts-${crypto.randomUUID()}.tmp`);
  const release = removeOnExit(temporary);
  try {
    await writeFile(temporary, all, { flag: "wx", mode, flush: true });
    if (header) await writeFile(temporary, header(), { flag: "r+", flush: true });
    if (mode !== undefined) await chmod(temporary, mode);
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
    release();
    await close();
  }
}

async function writeStream(stream: Writable, chunks: Chunks): Promise<void> {
  // A failed write also emits "error", which ends the process unless something listens.
  const ignore = () => {};
  for await (const chunk of chunks) {
    stream.once("error", ignore);
    await new Promise<void>((done, fail) => {
      stream.write(chunk, (error) => (error ? fail(error) : done()));
    });
    stream.off("error", ignore);
  }
}
