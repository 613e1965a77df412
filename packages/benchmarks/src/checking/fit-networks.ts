import { writeFileSync } from "node:fs";
import { type Network, oddsOf, SUSPICIONS, type SuspicionKind } from "@clsts/check/internal";
import { inRepository } from "../repository.js";
import type { Damage } from "./damage.js";
import type { Example } from "./examples.js";
import { fitNetwork } from "./fit-network.js";

/**
 * The faults that each network learns, and in how many of 100,000 entries of software it may find
 * one that was not planted. Many of those are real.
 */
const LESSONS: Record<SuspicionKind, { faults: Damage[]; alarms: number }> = {
  swap: { faults: ["swap"], alarms: 5 },
  unrelated: { faults: ["swap", "replaced"], alarms: 5 },
  negation: {
    faults: ["negation", "negation added to source", "negation removed from source"],
    alarms: 19,
  },
  opposite: { faults: ["opposite", "opposite in source"], alarms: 13 },
  omission: { faults: ["sentence"], alarms: 9 },
};

export function fitNetworks(examples: readonly Example[]): Record<string, Network> {
  const sound = examples.filter(({ entry, isProse }) => !entry.damage && !isProse).length;
  function fit(kind: SuspicionKind): Network {
    const { faults, alarms } = LESSONS[kind];
    const bags = examples
      .filter(({ entry: { damage } }) => !damage || faults.includes(damage))
      .map(({ entry, suspicions, isProse }) => ({
        isProse,
        suspicions: suspicions.filter((one) => one.kind === kind).map(({ evidence }) => evidence),
        isFault: entry.damage !== undefined,
      }))
      .filter(({ suspicions }) => suspicions.length > 0);
    const network = fitNetwork(bags);
    const ofSound = bags
      .filter(({ isFault, isProse }) => !isFault && !isProse)
      .map(({ suspicions }) => Math.max(...suspicions.map((evidence) => oddsOf(evidence, network))))
      .sort((one, other) => other - one);
    const threshold = ofSound[Math.round((alarms * sound) / 100_000)];
    return { ...network, offset: Number((network.offset - threshold).toFixed(3)) };
  }
  return Object.fromEntries(SUSPICIONS.map((kind) => [kind, fit(kind)]));
}

export function writeNetworks(networks: Record<string, Network>): void {
  writeFileSync(
    inRepository("packages/check/src/meaning/weights.ts"),
    `// Written by \`npm run check-training\`, from faults planted in real catalogues.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: they are learned.
import type { Network } from "./network.js";
import type { SuspicionKind } from "./suspicion.js";

export const NETWORKS: Record<SuspicionKind, Network> = ${JSON.stringify(networks)};
`,
  );
}
