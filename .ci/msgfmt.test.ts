import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { damageFormats } from "../packages/benchmarks/src/checking/damage-formats.js";
import { judgeBoth, kindOf, type Verdict } from "../packages/benchmarks/src/checking/msgfmt.js";
import { sourceCatalogues } from "../packages/benchmarks/src/checking/source-catalogues.js";
import { CACHE } from "../packages/benchmarks/src/repository.js";

const PACKAGES = ["tar", "findutils", "wget", "sphinx", "python-django-registration"];
/** It declares UTF-8 and has a comment in Latin-1, so we refuse it. */
const MISENCODED = /findutils.*\/gl\.po$/;
/** CLSTS_ALL_CATALOGUES=1 takes every one. */
const STRIDE = process.env.CLSTS_ALL_CATALOGUES ? 1 : 5;

async function compare(alter: (bytes: Uint8Array, seed: number) => Promise<Uint8Array>) {
  const paths = sourceCatalogues(PACKAGES, join(CACHE, "catalogues"));
  const counts: Record<string, number> = {};
  const unexplained: Verdict[] = [];
  for (const [at, path] of paths.entries()) {
    if (at % STRIDE !== 0 || MISENCODED.test(path)) continue;
    for (const verdict of await judgeBoth(await alter(readFileSync(path), at + 1))) {
      const kind = kindOf(verdict);
      counts[kind] = (counts[kind] ?? 0) + 1;
      if (kind === "unexplained") unexplained.push(verdict);
    }
  }
  console.log(counts);
  expect(
    unexplained.map(({ units, ours, theirs }) =>
      JSON.stringify([units[0].source, units.map(({ target }) => target), ours, theirs]),
    ),
  ).toEqual([]);
  return counts;
}

describe("findings on formats and plurals agree with msgfmt -c", () => {
  it("on Debian's catalogues", async () => {
    expect((await compare(async (bytes) => bytes))["both pass"]).toBeGreaterThan(5000);
  });

  it("on seeded damage to them", async () => {
    expect((await compare(damageFormats))["both report"]).toBeGreaterThan(1000);
  });
});
