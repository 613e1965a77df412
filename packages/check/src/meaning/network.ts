import type { Suspicion } from "./suspicion.js";

/** One hidden layer of rectified units. */
export interface Network {
  /** For each piece of evidence, its weight in each unit. */
  readonly inputs: Readonly<Record<string, readonly number[]>>;
  readonly biases: readonly number[];
  readonly outputs: readonly number[];
  /** Set so that few right translations get odds above 0. */
  readonly offset: number;
}

export function oddsOf(evidence: Suspicion["evidence"], network: Network): number {
  const sums = [...network.biases];
  for (const name in network.inputs) {
    const weights = network.inputs[name];
    const value = evidence[name];
    for (let unit = 0; unit < sums.length; unit++) sums[unit] += weights[unit] * value;
  }
  let odds = network.offset;
  for (let unit = 0; unit < sums.length; unit++)
    odds += Math.max(0, sums[unit]) * network.outputs[unit];
  return odds;
}
