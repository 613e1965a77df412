import { fileURLToPath } from "node:url";
import { PAPER_B_SYSTEMS, type RetrievalSystem } from "@clsts/eval/internal";
import { loadScorer, type ScorerRequest } from "@clsts/scorers";
import { usageError } from "../../../errors.js";
import { type AddedScorerFlags, addedScorers } from "../experiment.js";
import { checkChoices } from "./data.js";
import { fingerprint } from "./fingerprint.js";

export interface SystemFlags extends AddedScorerFlags {
  systems?: string[];
  queries?: [system: string, queries: number][];
}

export interface System extends RetrievalSystem {
  readonly request?: ScorerRequest;
  /** The fingerprints of its plugins' modules. */
  readonly code?: string[];
}

/** The chosen systems in the paper's order, and then the user's own. */
export async function chooseSystems(flags: SystemFlags): Promise<System[]> {
  const own = await Promise.all((await addedScorers(flags)).map(ownSystem));
  const all: System[] = [...PAPER_B_SYSTEMS, ...own];
  const names = all.map(({ name }) => name.toLowerCase());
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw usageError(`Two systems are named "${repeated}". Rename your scorer.`);

  const samples = new Map(flags.queries);
  checkChoices("system", [...(flags.systems ?? []), ...samples.keys()], names);
  return all.flatMap((system, index) => {
    const sample = samples.get(names[index]);
    if (sample !== undefined && system.margin) {
      throw usageError(`${system.name} cannot be sampled, as a margin depends on all the queries.`);
    }
    const isChosen = own.includes(system) || (flags.systems?.includes(names[index]) ?? true);
    return isChosen ? [{ ...system, sample: sample ?? system.sample }] : [];
  });
}

async function ownSystem(request: ScorerRequest): Promise<System> {
  const { name } = await loadScorer(request);
  const modules = (request.plugins ?? []).map((url) => fileURLToPath(url));
  const code = await Promise.all(modules.map(fingerprint));
  return { name, encoder: "packs", scorer: name, margin: false, request, code };
}
