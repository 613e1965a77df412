import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildIndex, type IndexMatch, openIndex } from "../src/index.js";
import { data } from "./evaluate.js";

function readSide(set: string, from: string, side: string): string[] {
  const path = join(data, "retrieval", set, `${from}-en.${side}`);
  return readFileSync(path, "utf8").trimEnd().split("\n");
}

describe.skipIf(!existsSync(data))("an index", () => {
  it.each([
    { set: "tatoeba", from: "es" },
    { set: "ted", from: "de" },
  ])(
    "ranks single queries within 2 points of a batch on $set from $from",
    async ({ set, from }) => {
      const [queries, corpus] = [from, "en"].map((side) => readSide(set, from, side));
      const index = await openIndex(await buildIndex(corpus, { from: "en" }));
      const precision = (matches: IndexMatch[][]) =>
        matches.filter(([best], query) => best?.index === query).length / queries.length;

      const alone: IndexMatch[][] = [];
      for (const query of queries) alone.push(...(await index.search([query], { from })));
      const [single, batch] = [alone, await index.search(queries, { from })].map(precision);
      console.log(`${set} ${from}: P@1 ${single} one at a time, ${batch} as a batch`);
      expect(batch).toBeGreaterThan(0.85);
      const lost = Math.round((batch - single) * queries.length);
      expect(lost).toBeLessThanOrEqual(0.02 * queries.length);
    },
  );
});
