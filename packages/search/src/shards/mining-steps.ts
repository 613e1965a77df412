// `mineOn`, step by step. Each direction is a stage, so a process holds one prepared side at a time.
import type { EncodedText } from "@clsts/scorers";
import { MAXIMUM_WORDS } from "@clsts/scorers/internal";
import { chooseEntries, choosePairs, scorePairs } from "../mining/by-margin.js";
import { mineByThreshold } from "../mining/by-threshold.js";
import { nearestIn, usesShortlists } from "../mining/nearest.js";
import { surfaceOf } from "../mining/surface.js";
import { createLists, joinLists, type NeighborLists } from "../neighbor-lists.js";
import { type MiningPlan, partsOf, rangeOf, type SideNumber } from "./plan.js";
import { type Results, readParts } from "./results.js";
import { once, type Site, wholeSides } from "./site.js";

/** Stands for a text with too many words. It has no score, so it is in no pair. */
const SKIPPED: EncodedText = { tokens: [], words: [] };

export function miningSteps(plan: MiningPlan, site: Site) {
  const { engine, read } = site;
  const whole = wholeSides(plan, { ...site, encode });
  const entries = once(() => read("entries", 0));
  const allPairs = once(() => read("pairs", 0));
  let searched: { side: SideNumber; find: ReturnType<typeof nearestIn> } | undefined;

  async function encode(side: SideNumber, part: number): Promise<EncodedText[]> {
    const texts = await site.encode(side, part);
    return texts.map((text) => (text.words.length > MAXIMUM_WORDS ? SKIPPED : text));
  }

  /** The lists of a part's entries among the entries of the other side. */
  async function nearest(side: SideNumber, part: number): Promise<NeighborLists> {
    const { places } = await entries();
    const [first, end] = rangeOf(plan, side, part);
    const own = places[side].filter((place) => place >= first && place < end);
    const other = side === 0 ? 1 : 0;
    if (own.length === 0 || places[other].length === 0) return createLists(0, 0, engine);
    if (searched?.side !== other) {
      const all = await whole.sides[other]();
      const corpus = Array.from(places[other], (place) => all[place]);
      const shortlists = usesShortlists(places[0].length, places[1].length);
      searched = { side: other, find: nearestIn(corpus, shortlists, engine) };
    }
    const find = await searched.find;
    const texts = await encode(side, part);
    return find(Array.from(own, (place) => texts[place - first]));
  }

  return {
    async entries(): Promise<Results["entries"]> {
      const [queries, corpus] = [await whole.sides[0](), await whole.sides[1]()];
      const isByMargin = plan.threshold === undefined;
      const chosen = isByMargin ? chooseEntries({ queries, corpus }, plan) : [[], []];
      const places = chosen.map((side) => Int32Array.from(side, ({ index }) => index));
      return { places, skipped: [skippedIn(queries), skippedIn(corpus)] };
    },

    forward: (part: number) => nearest(0, part),
    backward: (part: number) => nearest(1, part),

    async pairs(): Promise<Results["pairs"]> {
      searched = undefined;
      const { places } = await entries();
      if (places.some(({ length }) => length === 0)) return [];
      const texts = [await whole.sides[0](), await whole.sides[1]()];
      const chosen = texts.map((all, side) =>
        Array.from(places[side], (index) => ({
          ...surfaceOf(all[index]),
          index,
          text: all[index],
        })),
      );
      const forward = joinLists(await readParts(read, "forward", partsOf(plan, 0)));
      const backward = joinLists(await readParts(read, "backward", partsOf(plan, 1)));
      return choosePairs(chosen, { forward, backward }, plan.minimumConfidence);
    },

    async "pair-score"(part: number): Promise<Results["pair-score"]> {
      searched = undefined;
      const [first, end] = rangeOf(plan, 0, part);
      const pairs = (await allPairs()).filter(({ source }) => source >= first && source < end);
      return scorePairs(pairs, await whole.workload());
    },

    async threshold(part: number): Promise<Results["threshold"]> {
      const { threshold = Number.POSITIVE_INFINITY, sizes } = plan;
      const [workload, briefed] = await whole.shard(part);
      const [first] = rangeOf(plan, 0, part);
      const pairs = await mineByThreshold(workload, threshold, briefed, sizes[0]);
      return pairs.map((pair) => ({ ...pair, source: first + pair.source }));
    },
  };
}

function skippedIn(texts: readonly EncodedText[]): number[] {
  return texts.flatMap((text, place) => (text === SKIPPED ? place : []));
}
