import { statSync } from "node:fs";
import type { CheckOptions } from "@clsts/check";
import { openParcelCheck, type ParcelCheck, type Sharing } from "@clsts/check/internal";
import { mapBatches, streamLimits } from "@clsts/kernels/node/internal";
import { RecentPacks } from "../languages.js";
import type { RunOptions } from "../options.js";

/** What another thread has to be told. It opens the shipped packs itself. */
type Briefing = Pick<
  CheckOptions,
  "from" | "to" | "format" | "pluralForms" | "glossary" | "corpus"
>;

/** About 15,000 pairs of sentences, which are checked before a worker has paid for its start. */
const SHORT_FILE_BYTES = 3_000_000;

/**
 * Takes the helper if there is one, and else workers. Those start at once or never, since there is
 * no room for one beside a thread that has grown.
 */
export function onThreads(
  name: string,
  { encoders, ...briefing }: Briefing & Pick<CheckOptions, "encoders">,
  { threads, workerScript, useHelper }: RunOptions,
): Sharing | undefined {
  const limits = { ...streamLimits(threads), inHand: 2 };
  if (limits.threads === 2 && encoders && useHelper?.()) return undefined;
  if (threads === undefined && isShortFile(name)) return undefined;
  const script = workerScript ?? new URL("./check-worker.js", import.meta.url);
  return (parcels, check) =>
    mapBatches(parcels, { open: async () => check, script, briefing, isLong: true, ...limits });
}

function isShortFile(name: string): boolean {
  const stats = name === "standard input" ? undefined : statSync(name, { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.size <= SHORT_FILE_BYTES;
}

/** Readies a worker thread. */
export async function openCorpusCheck(briefing: Briefing): Promise<ParcelCheck> {
  const packs = new RecentPacks();
  const [source, target] = [await packs.open(briefing.from), await packs.open(briefing.to)];
  return openParcelCheck({ ...briefing, encoders: source && target && [source, target] });
}
