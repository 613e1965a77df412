import type { CheckOptions } from "@clsts/check";
import { openParcelCheck, type ParcelCheck, type Sharing } from "@clsts/check/internal";
import { mapBatches, streamTerms } from "@clsts/kernels/node/internal";
import { RecentPacks } from "../languages.js";
import type { RunOptions } from "../options.js";

/** What another thread has to be told. It opens the shipped packs itself. */
type Briefing = Pick<
  CheckOptions,
  "from" | "to" | "format" | "pluralForms" | "glossary" | "corpus"
>;

export function onThreads(
  name: string,
  briefing: Briefing,
  { threads, workerScript }: RunOptions,
): Sharing {
  const script = workerScript ?? new URL("./check-worker.js", import.meta.url);
  const file = name === "standard input" ? undefined : name;
  const terms = { ...streamTerms(file, threads), inHand: 2 };
  return (parcels, check) =>
    mapBatches(parcels, { open: async () => check, script, briefing, ...terms });
}

/** Readies a worker thread. */
export async function openCorpusCheck(briefing: Briefing): Promise<ParcelCheck> {
  const packs = new RecentPacks();
  const [source, target] = [await packs.open(briefing.from), await packs.open(briefing.to)];
  return openParcelCheck({ ...briefing, encoders: source && target && [source, target] });
}
