import { singleThread } from "@clsts/kernels/internal";
import { optimal } from "@clsts/scorers";
import { buildIndex, extendIndex, type Match, openIndex, type SearchResult } from "@clsts/search";
import { describe, expect, it } from "vitest";
import { fuzz } from "../../../test/fuzz.js";
import { fileInMemory, readHeader, readSegments } from "../src/indexing/index-file.js";
import { searchByMargin } from "../src/margin/search-by-margin.js";
import type { FlatTexts } from "../src/shortlist/flat-texts.js";
import { PreparedCorpus } from "../src/shortlist/prepared-corpus.js";
import { indexOf, segmentsOf } from "./segments.js";
import { sentences, tinyEncoder } from "./tiny-packs.js";

const [from, to] = [tinyEncoder("de"), tinyEncoder("en")];
const options = { encoder: to };
const first = await buildIndex(
  [...sentences("en", 8), { text: "dog in Zürich", id: "a" }],
  options,
);
const sound = await extendIndex(first, [{ text: "the cat 1984 Zürichs", id: "b" }], options);
const segments = segmentsOf(sound);
const few = ["der hund Zurich", "katze 1984", ""];
const batch = sentences("de", 90);

/** As a large index is searched. Postings are made at opening, from the stored words. */
async function searchByPostings(bytes: Uint8Array): Promise<SearchResult> {
  const file = fileInMemory(bytes);
  const parts: FlatTexts[] = [];
  for await (const { flat } of readSegments(file, await readHeader(file))) parts.push(flat);
  const engine = { runner: singleThread, textsForPostings: 1 };
  const queries = from.encode(batch);
  const prepared = await PreparedCorpus.from(parts, engine, queries);
  return searchByMargin(queries, { prepared, hubness: () => [] }, 5, engine);
}

/** All that can be done with an index. A faulty writer's may still be refused at any of the steps. */
async function use(bytes: Uint8Array): Promise<SearchResult[]> {
  const index = await openIndex(bytes);
  return [
    await index.search(few, { from }),
    await searchByPostings(bytes),
    await index.search(few, { from, to, exact: true }),
    await index.search(few, { from, to, scorer: optimal }),
    await (await openIndex(await extendIndex(bytes, ["old dog"], options))).search(batch, { from }),
  ];
}

function expectValid(results: SearchResult[]): void {
  const invalid = results
    .flatMap(({ matches }) => matches.flat())
    .filter(
      ({ score, margin = 0, line = 1 }: Match & { line?: number }) =>
        !(Math.abs(score) <= 1 && Number.isFinite(margin) && line >= 1),
    );
  expect(invalid).toEqual([]);
}

describe("a damaged index", () => {
  it("is refused, or answers as the sound one does", async () => {
    const expected = await use(sound);
    const { refused } = await fuzz(sound, use, (results) => expect(results).toEqual(expected));
    expect(refused).toBeGreaterThan(0);
  });

  // Words that two segments have are stored once, so the first segment differs from the last.
  it.each([0, 1])(
    "with good checksums on segment %i is refused, or gives valid matches",
    async (at) => {
      const sections = Object.entries(segments[at]);
      let end = 0;
      const ranges = sections.map(([, { length }]) => {
        end += length;
        return [end - length, end] as const;
      });
      // A change of length falls on the first section, which is the metadata.
      const reseal = (bytes: Uint8Array) => {
        const shift = bytes.length - end;
        const parts = ranges.map(([start, stop]) =>
          bytes.subarray(start && start + shift, stop + shift),
        );
        return indexOf(
          segments.with(
            at,
            Object.fromEntries(sections.map(([name], place) => [name, parts[place]])),
          ),
        );
      };
      const content = Buffer.concat(sections.map(([, bytes]) => bytes));
      const counts = await fuzz(content, (bytes) => use(reseal(bytes)), expectValid, { ranges });
      expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
    },
  );
});
