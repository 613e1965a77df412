// Runs before every command, and goes by its command line alone, so that none can forget a file.

import { inputError } from "@clsts/errors";
import {
  type Destination,
  examine,
  findDestination,
  identityOf,
  refuseInputs,
  STANDARD_OUTPUT,
} from "@clsts/formats/node/internal";
import { hasPack, shippedLanguages, shippedPackUrl } from "@clsts/languages/node";
import type { Command } from "commander";
import { usageError } from "../errors.js";
import { walkFolder } from "../input/walk-folder.js";
import { pluginUrl } from "../scoring/plugin-url.js";

const OUTPUTS = ["out", "keep", "plot"];
/** The other options that lead to no input. Any option not listed is taken to name one. */
const NOT_INPUTS = ["format", "delimiter", "columns", "work", "shared", "remove", "since"];
/** These take a shipped tag for a tag, even where a file or folder has that name. */
const LANGUAGES = ["from", "to", "via", "space", "language"];
/** Their operands are text, such as `.` or `docs`, even where a folder has that name. */
const TEXT_COMMANDS = ["score", "translate"];
/** They read only some files of a folder, and give those to `guardFoundInputs`. */
const SELECTIVE_COMMANDS = ["check"];

/** Refuses an output that cannot be written, that is an input, or that is another output. */
export async function guardOutputs(command: Command): Promise<void> {
  for (const output of await outputsOf(command)) {
    if (!output.existing?.isFile()) continue;
    const paths = namedPaths(command);
    refuseInputs(output, paths);
    // The shell's `>` makes an empty file before we start, which no folder's reader takes.
    if (output.existing.size === 0n) continue;
    const packs = await Promise.all(shippedLanguages.map(shippedPackUrl));
    refuseInputs(output, [...packs, ...(await pluginFiles(command))]);
    if (SELECTIVE_COMMANDS.includes(command.name())) continue;
    for (const path of paths) refuseFolder(output, path);
  }
}

/** Refuses an output that is one of the inputs that a command has found for itself. */
export async function guardFoundInputs(command: Command, inputs: string[]): Promise<void> {
  for (const output of await outputsOf(command)) {
    if (output.existing?.isFile()) refuseInputs(output, inputs);
  }
}

async function outputsOf(command: Command): Promise<Destination[]> {
  const outputs = new Map<string, Destination>();
  async function add(label: string, path: string): Promise<void> {
    const output = await findDestination(path);
    for (const [other, earlier] of outputs) {
      if (!isOnePlace(earlier, output)) continue;
      throw usageError(`${other} and ${label} would go to one place. Give each a file of its own.`);
    }
    outputs.set(label, output);
  }
  const flags = command.opts();
  for (const flag of OUTPUTS) if (flags[flag] !== undefined) await add(`--${flag}`, flags[flag]);
  // Some commands print a report even with --out.
  const isTaken = [...outputs.values()].some(({ target }) => target === STANDARD_OUTPUT);
  if (flags.out === undefined || !isTaken) await add("standard output", "-");
  return [...outputs.values()];
}

function isOnePlace(a: Destination, b: Destination): boolean {
  if (a.target === b.target) return a.target !== "/dev/null";
  if (a.isStream && b.isStream) return false;
  const identity = identityOf(a.existing);
  return identity !== undefined && identity === identityOf(b.existing);
}

function namedPaths(command: Command): string[] {
  const isText = TEXT_COMMANDS.includes(command.name());
  const values = Object.entries(command.opts()).flatMap(([flag, value]) => {
    if (OUTPUTS.includes(flag) || NOT_INPUTS.includes(flag)) return [];
    if (LANGUAGES.includes(flag) && hasPack(String(value))) return [];
    return [value].flat().filter((item) => typeof item === "string");
  });
  return [...command.args.filter((operand) => !isText || operand === "-"), ...values];
}

/** A plugin's module need not be at the path given. One that is not found is reported later. */
async function pluginFiles(command: Command): Promise<URL[]> {
  const plugins: string[] = command.opts().plugin ?? [];
  const found = await Promise.allSettled(plugins.map(pluginUrl));
  return found.flatMap((url) => (url.status === "fulfilled" ? new URL(url.value) : []));
}

function refuseFolder({ name, existing }: Destination, folder: string): void {
  if (!examine(folder)?.isDirectory()) return;
  // The command reports a folder that it needs and cannot list.
  for (const file of walkFolder(folder)) {
    if (identityOf(examine(file)) !== identityOf(existing)) continue;
    throw inputError(
      "CLSTS_OUTPUT_IS_INPUT",
      `Cannot write ${name}: it lies in ${folder}, which is also an input. Choose a file outside it, or remove ${file} first.`,
    );
  }
}
