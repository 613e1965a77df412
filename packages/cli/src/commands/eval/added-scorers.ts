import { codeOf } from "@clsts/errors";
import { loadScorer, type ScorerRequest } from "@clsts/scorers";
import type { Command } from "commander";
import { usageError } from "../../errors.js";
import type { ScoringFlags } from "../../options/scoring.js";
import { setting } from "../../options/scoring.js";
import { repeated } from "../../options/values.js";
import { scorerRequest } from "../../scoring/scorer.js";

export interface AddedScorerFlags extends Pick<ScoringFlags, "plugin" | "scorerOption"> {
  scorer?: string[];
}

export function addScorerListOptions(command: Command): void {
  command
    .optionsGroup("More scorers:")
    .option("--scorer <name>", "add a built-in or a plugin's scorer; repeatable", repeated(String))
    .option(
      "--plugin <module>",
      "add the scorer of a file or package; repeatable",
      repeated(String),
    )
    .option(
      "--scorer-option <key=value>",
      "an option for the added scorers; repeatable",
      repeated(setting),
    );
}

/** The scorers that a user adds to an experiment: those named, and each plugin's only one. */
export async function addedScorers(flags: AddedScorerFlags): Promise<ScorerRequest[]> {
  const { scorer: names = [], plugin = [], scorerOption } = flags;
  if (scorerOption && names.length + plugin.length === 0) {
    throw usageError("--scorer-option is for an added scorer. Give --plugin or --scorer too.");
  }
  const requests = await Promise.all(
    names.map((scorer) => scorerRequest({ scorer, plugin, scorerOption })),
  );
  for (const module of plugin) {
    const request = await scorerRequest({ plugin: [module], scorerOption });
    const only = await loadScorer(request).catch((error: unknown) => {
      // A plugin of several scorers adds the ones that are named.
      if (names.length > 0 && codeOf(error) === "CLSTS_UNKNOWN_SCORER") return undefined;
      throw error;
    });
    if (only && !names.includes(only.name)) requests.push(request);
  }
  return requests;
}
