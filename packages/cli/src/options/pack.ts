import type { Command } from "commander";
import { packLanguage } from "./values.js";

/** SPDX's way to say that a licence is not known. */
export const UNKNOWN_LICENCE = "NOASSERTION";

export function addLicenceOption(command: Command): void {
  command.option(
    "--licence <spdx>",
    `the licence that the pack states (default: ${UNKNOWN_LICENCE})`,
  );
}

/** Opens the group "Pack:", for a command that makes one only if it is asked to. */
export function addPackOptions(command: Command): void {
  command
    .optionsGroup("Pack:")
    .option("--language <tag>", "the pack's language, such as cy", packLanguage);
  addLicenceOption(command);
}
