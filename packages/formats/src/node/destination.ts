// `promises` loads when it is first used, which a command that only prints never does.
import { type BigIntStats, constants, promises as files } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { codeOf, inputError } from "@clsts/errors";
import { examine, identityOf } from "./file-identity.js";
import { unwritable, writeFailure } from "./write-failure.js";

/** Names of open descriptors. Replacing the file behind one would break the shell's `>>`. */
const DESCRIPTOR = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/[^/]+\/fd\/\d+)$/;
export const STANDARD_OUTPUT = "/dev/stdout";

/** Where an output's path leads. */
export interface Destination {
  /** For messages. */
  name: string;
  /** Absolute, and past all symbolic links. */
  target: string;
  existing: BigIntStats | undefined;
  /** A pipe, a device or an open descriptor, which is written to and not replaced. */
  isStream: boolean;
}

/** @throws `CLSTS_UNWRITABLE_FILE` for a path that cannot be written. `-` is standard output. */
export async function findDestination(path: string): Promise<Destination> {
  if (path === "-") {
    const existing = examine(1);
    return { name: "standard output", target: STANDARD_OUTPUT, existing, isStream: true };
  }
  try {
    const existing = await files.stat(path, { bigint: true }).catch((error: unknown) => {
      if (codeOf(error) === "ENOENT") return undefined;
      throw error;
    });
    if (existing?.isDirectory() || path === "" || path.endsWith("/") || path.endsWith(sep)) {
      throw unwritable(path, "it is a folder. Name a file in it.");
    }
    const target = await followLinks(resolve(path));
    const isStream = DESCRIPTOR.test(target) || (existing !== undefined && !existing.isFile());
    if (isStream) await files.access(path, constants.W_OK);
    else await assertReplaceable(target, existing);
    return { name: path, target, existing, isStream };
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/** @throws `CLSTS_OUTPUT_IS_INPUT` if one of `inputs` is the destination. `-` is standard input. */
export function refuseInputs(
  { name, existing }: Destination,
  inputs: Iterable<string | URL>,
): void {
  const written = identityOf(existing);
  if (written === undefined) return;
  for (const input of inputs) {
    if (identityOf(examine(input === "-" ? 0 : input)) !== written) continue;
    const alias = input === name ? "" : ` (${input === "-" ? "standard input" : input})`;
    const message = `Cannot write ${name}: it is also an input${alias}. Choose another file.`;
    throw inputError("CLSTS_OUTPUT_IS_INPUT", message);
  }
}

/** Unlike `realpath`, follows a link to a file that is not there yet, and stops at a descriptor. */
async function followLinks(path: string): Promise<string> {
  if (DESCRIPTOR.test(path)) return path;
  const folder = await files.realpath(dirname(path));
  const link = await files.readlink(path).catch(() => undefined);
  return link === undefined ? join(folder, basename(path)) : followLinks(resolve(folder, link));
}

async function assertReplaceable(target: string, existing: BigIntStats | undefined): Promise<void> {
  await files.access(dirname(target), constants.W_OK);
  // On Windows, only opening shows that a spreadsheet holds the file and would block the rename.
  if (existing) await (await files.open(target, "r+")).close();
}
