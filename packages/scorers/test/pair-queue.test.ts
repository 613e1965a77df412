import fc from "fast-check";
import { expect, it } from "vitest";
import { startAppraisals } from "../src/bulk/appraising.js";
import { createBulkEncoder } from "../src/bulk/encoder.js";
import { PairQueue } from "../src/bulk/pair-queue.js";
import { appraise } from "../src/differences/appraisal.js";
import { compare, createEncoder } from "../src/index.js";
import { wordTable } from "../src/table/word-table.js";
import { packOf, startOver } from "./twins.js";

const packs = [packOf("de"), packOf("en")];
const encoders = packs.map(createBulkEncoder);
const queue = PairQueue.open(...encoders);
const plain = packs.map(createEncoder);

const PAIRS = [
  ["Der Hund schläft nicht.", "The dog is asleep."],
  ["Ich habe zwei Katzen", "I have three cats"],
  ["Ist die Tür offen?", "The door is closed."],
  ["Es kostet 20 €", "It costs $20"],
  ["Guten Morgen", "Good morning"],
];

function expectedFor(source, target) {
  return compare(plain[0].encode([source])[0], plain[1].encode([target])[0]);
}

/** Checks each `step`th pair, and gives the share of all that the queue left undecided. */
function check(pairs, { scores, coverages }, step = 1) {
  for (let at = 0; at < pairs.length; at += step) {
    if (Number.isNaN(scores[at])) continue;
    const found = { score: scores[at], coverage: [coverages[2 * at], coverages[2 * at + 1]] };
    expect(found).toEqual(expectedFor(...pairs[at]));
  }
  return scores.filter(Number.isNaN).length / pairs.length;
}

const add = (pairs) => queue.add(...[0, 1].map((side) => pairs.map((pair) => pair[side])));

it("gives the scores of compare, and leaves to it what the kernels cannot judge", () => {
  const odd = [
    ["", "dog"],
    ["Hund", "…"],
    ["Hund ".repeat(2000), "dog"],
    ["Schalte es aus.", "Turn it on."],
  ];
  const found = add([...PAIRS, ...odd])();
  check([...PAIRS, ...odd], found);
  expect([...found.scores].map(Number.isNaN)).toEqual([
    ...PAIRS.map(() => false),
    ...odd.map(() => true),
  ]);
});

it("takes more pairs than its ring and its store of texts hold", () => {
  const pairs = Array.from({ length: 25_000 }, (_, at) =>
    PAIRS[at % PAIRS.length].map((text) => `${text} ${"Berlin ".repeat(at % 7)}`),
  );
  const { texts } = wordTable().bulk;
  const first = encoders[0].encode(["Hund"])[0].locate();
  expect(texts.addressOf(first)).toBeGreaterThan(0);
  expect(check(pairs, add(pairs)(), 101)).toBe(0);
  expect(texts.addressOf(first)).toBe(0);
});

it("keeps the batches that are under way when the table starts over", () => {
  const sentence = (pack) =>
    fc
      .array(fc.nat(pack.size - 1), { minLength: 30, maxLength: 30 })
      .map((rows) => rows.map((row) => pack.wordAt(row)).join(" "));
  const pairs = fc.sample(fc.noBias(fc.tuple(...packs.map(sentence))), { numRuns: 1500, seed: 1 });
  const { round } = wordTable();
  const batches = [PAIRS, pairs, PAIRS];
  const finishes = batches.map(add);
  expect(wordTable().round).toBeGreaterThan(round);
  startOver();
  for (const [at, finish] of finishes.entries())
    expect(check(batches[at], finish(), at === 1 ? 13 : 1)).toBeLessThan(0.05);
});

it("appraises encoded texts as their twins do, while another job is under way", () => {
  const pairs = [...Array(30).fill(PAIRS).flat(), ["Hund ".repeat(2000), "dog"], ["Hund", "dog"]];
  const encode = (each) =>
    each.map((encoder, side) => encoder.encode(pairs.map((one) => one[side])));
  const [[sources, targets], twins] = [encode(encoders), encode(plain)];
  // A text of another encoder is left to the twins too.
  targets[151] = twins[1][151];
  const scores = add(PAIRS);
  const found = startAppraisals(sources, targets)();
  const expected = pairs.slice(0, 150).map((_, at) => appraise(twins[0][at], twins[1][at]));
  expect(found).toEqual([...expected, undefined, undefined]);
  expect(check(PAIRS, scores())).toBe(0);
});
