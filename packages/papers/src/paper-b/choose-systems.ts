import { fileURLToPath } from "node:url";
import { loadScorer, type ScorerRequest } from "@clsts/scorers";
import { usageError } from "../errors.js";
import { checkChoices } from "./data.js";
import { fingerprint } from "./fingerprint.js";
import { PAPER_B_SYSTEMS, type RetrievalSystem } from "./systems.js";

export interface SystemSettings {
  /** Each ranks every candidate, on the packs. */
  added: ScorerRequest[];
  sampleSize?: number;
  systems?: string[];
  queries?: [system: string, queries: number][];
}

export interface System extends RetrievalSystem {
  readonly request?: ScorerRequest;
  /** The fingerprints of its plugins' modules. */
  readonly code?: string[];
}

/** The chosen systems in the paper's order, and then the user's own. */
export async function chooseSystems(settings: SystemSettings): Promise<System[]> {
  const own = await Promise.all(settings.added.map(ownSystem));
  const all: System[] = [...PAPER_B_SYSTEMS, ...own];
  const names = all.map(({ name }) => name.toLowerCase());
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw usageError(`Two systems are named "${repeated}". Rename your scorer.`);

  const samples = new Map(settings.queries);
  checkChoices("system", [...(settings.systems ?? []), ...samples.keys()], names);
  return all.flatMap((system, index) => {
    const sample = samples.get(names[index]);
    if (sample !== undefined && system.margin) {
      throw usageError(`${system.name} cannot be sampled, as a margin depends on all the queries.`);
    }
    const isChosen = own.includes(system) || (settings.systems?.includes(names[index]) ?? true);
    // A sample of pairs is there so that all systems get the same queries.
    const usual = settings.sampleSize === undefined ? system.sample : undefined;
    return isChosen ? [{ ...system, sample: sample ?? usual }] : [];
  });
}

async function ownSystem(request: ScorerRequest): Promise<System> {
  const { name } = await loadScorer(request);
  const modules = (request.plugins ?? []).map((url) => fileURLToPath(url));
  const code = await Promise.all(modules.map(fingerprint));
  return { name, encoder: "packs", scorer: name, margin: false, request, code };
}
