import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { meaning, optimal } from "@clsts/scorers";
import { buildIndex } from "@clsts/search";
import { appendToIndex, openIndex, searchIndex } from "@clsts/search/node";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { LocalHost } from "../src/host.js";
import { Index } from "../src/indexing/text-index.js";
import { BLOCK_BYTES } from "../src/layout/paging.js";
import { readIndex } from "../src/node/open-index.js";
import { withCollection } from "../src/node/search-index.js";
import { sentences, tinyEncoder } from "./tiny-packs.js";

const [from, to] = [tinyEncoder("de"), tinyEncoder("en")];
// Each stretch of the corpus has names of its own, so a query that has one touches few blocks.
const entries = sentences("en", 6000).map((text, at) => ({
  id: at,
  text: at % 9 === 0 ? "the old dog" : `${text} ${at >> 4}x ${(at >> 2).toString(36)}zurich`,
  metadata: { at },
}));
const queries = ["der hund 7x", "alte katze 370x", "fluss 11azurich", entries[4000].text, "hund"];
const bytes = await buildIndex(entries, { encoder: to });

function saved(content = bytes): string {
  const path = join(temporaryFolder({}), "index");
  writeFileSync(path, content);
  return path;
}

/** Searches by postings, as a large index does. */
function searcher(own: string[], { scorer = meaning, ...options } = {}) {
  const host = () => new LocalHost(scorer, undefined, { passagesForPostings: 1 });
  const site = { hosting: (_, work) => work(host()), options: [] };
  return (collection) => new Index(site, collection).search(own, { from, ...options });
}

describe("an index that is read on demand", () => {
  it.each([
    ["no pack", {}],
    ["links", { to, explain: true, top: 30 }],
    ["another scorer", { to, scorer: optimal }],
  ])("gives what the whole gives, with %s", async (_, options) => {
    const path = saved();
    const { collection: whole } = await readIndex(path);
    for (const query of queries) {
      const search = searcher([query], options);
      const result = await withCollection(path, { queries: [query] }, async (collection) => ({
        ...(await search(collection)),
        isPartial: collection.corpus.isPartial,
      }));
      expect(result).toEqual({ ...(await search(whole)), isPartial: true });
    }
  });

  it.each([{}, { filter: ({ id }) => id % 2 }])("is what searchIndex reads (%o)", async (own) => {
    const [path, options] = [saved(), { from, ...own }];
    expect(await searchIndex(path, queries, options)).toEqual(
      await (await openIndex(path)).search(queries, options),
    );
  });

  it.each(["1", "2", "2-blocks"])("may be of version %s", async (version) => {
    const path = fileURLToPath(new URL(`fixtures/version-${version}.index`, import.meta.url));
    const { matches } = await searchIndex(path, ["ZURICH"], { from, top: 1 });
    expect(matches).toMatchObject([[{ text: "Zürich", score: 1 }]]);
  });

  it("refuses damage that it touches, and is not misled by any other", async () => {
    const path = saved();
    const search = () => withCollection(path, { queries }, searcher(queries.slice(0, 1)));
    const expected = await search();
    const outcomes = new Set<string>();
    for (let start = 0; start < bytes.length; start += 16 * BLOCK_BYTES) {
      writeFileSync(path, bytes.slice().fill(1, start, start + BLOCK_BYTES));
      const outcome = await search().catch(({ code }) => code);
      if (outcome !== "CLSTS_INVALID_INDEX") expect(outcome).toEqual(expected);
      outcomes.add(typeof outcome);
    }
    expect(outcomes.size).toBe(2);
  });

  it("goes on with a file that is replaced, and starts again on one that is edited", async () => {
    const search = searcher(["fluss 999x"]);
    async function bestAfter(change: (path: string) => unknown) {
      const path = saved();
      let changed: unknown;
      const { matches } = await withCollection(path, { queries }, async (collection) => {
        changed ??= change(path) ?? true;
        await changed;
        return search(collection);
      });
      return matches[0][0];
    }
    const other = saved(readFileSync(new URL("fixtures/version-2.index", import.meta.url)));
    expect(await bestAfter((path) => renameSync(other, path))).toEqual(await bestAfter(() => {}));
    const append = (path: string) => appendToIndex(path, ["river 999x"], { encoder: to });
    expect(await bestAfter(append)).toMatchObject({ text: "river 999x" });
  });
});
