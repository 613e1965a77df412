// From the flags to a scorer.
import { loadScorer, type Scorer, type ScorerRequest } from "@clsts/scorers";
import { guardScorer } from "@clsts/scorers/internal";
import { usageError } from "../errors.js";
import type { ScorerFlags } from "../options/scoring.js";
import { showProgress } from "../output/messages.js";
import { pluginUrl } from "./plugin-url.js";

export async function scorerRequest({
  scorer,
  plugin = [],
  scorerOption = [],
}: ScorerFlags): Promise<ScorerRequest> {
  return {
    name: scorer,
    plugins: await Promise.all(plugin.map(pluginUrl)),
    options: Object.fromEntries(scorerOption),
  };
}

export async function openScorer(flags: ScorerFlags): Promise<Scorer> {
  return loadScorer(await scorerRequest(flags), { onProgress: solverProgress() });
}

/** Starts afresh with each pair, so that only a slow one shows a count. */
function solverProgress(): (done: number) => void {
  const label = "Solving one pair, iteration";
  let show = showProgress(label);
  let last = 0;
  return (done) => {
    if (done === 0 || done < last) show = showProgress(label);
    last = done;
    show(Math.floor(done) + 1);
  };
}

/** The scorer that the flags ask for, in a command that needs none unless they do. */
export async function chosenScorer(flags: ScorerFlags): Promise<Scorer | undefined> {
  if (!choosesScorer(flags)) return undefined;
  return guardScorer(await openScorer(flags));
}

function choosesScorer({ scorer, plugin, scorerOption }: ScorerFlags): boolean {
  return (scorer ?? plugin ?? scorerOption) !== undefined;
}

/** For a `format` without scores, where they are all that a scorer would change. */
export function refuseScorer(flags: ScorerFlags, format: string): void {
  if (!choosesScorer(flags)) return;
  throw usageError(
    `The scorer gives only scores here, and the ${format} format has none. Choose another --format, or leave out the scorer.`,
  );
}
