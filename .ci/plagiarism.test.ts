import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { groupArticles } from "@clsts/eval/internal";
import { openPack } from "@clsts/languages/node";
import { createEncoder } from "@clsts/scorers";
import { describe, expect, it } from "vitest";
import { data } from "./evaluate.js";
import { measurePlanted, type StandIn, sameTopicAlarms } from "./planted-passages.js";

/** The source's language and the suspect's. */
const DIRECTIONS = [
  ["es", "en"],
  ["de", "en"],
  ["fi", "en"],
  ["ru", "en"],
  ["en", "hr"],
  ["fr", "pl"],
] as const;

/** Two outlets' reports of one event, which say the same in nearly the same words. */
const TWIN_REPORTS = ["reuters.218932 rt.com.91337", "reuters.218909 cbsnews.248387"];

/** This article restates its own opening summary. */
const SELF_REPEATING = ["dailymail.co.uk.298630"];

function ntrex(name: string): string[] {
  const path = join(data, "retrieval", "ntrex", `${name}.txt`);
  return readFileSync(path, "utf8").trimEnd().split("\n");
}

async function standIn(source: string, suspect: string): Promise<StandIn> {
  return {
    articles: groupArticles(ntrex(source), ntrex(suspect), ntrex("documents")),
    encoders: {
      source: createEncoder(await openPack(source)),
      suspect: createEncoder(await openPack(suspect)),
    },
  };
}

describe.skipIf(!existsSync(data)).each(DIRECTIONS)("NTREX from %s into %s", (source, suspect) => {
  it("gives up its planted passages, and nothing else in the articles that have none but twin reports", async () => {
    const figures = await measurePlanted(await standIn(source, suspect));
    console.log(source, suspect, JSON.stringify(figures));
    expect(figures.plagdet).toBeGreaterThanOrEqual(0.85);
    expect(TWIN_REPORTS).toEqual(expect.arrayContaining(figures.falseAlarms));
  });

  it("gives nothing for half of an article against the other half, unless it repeats itself", async () => {
    const alarms = await sameTopicAlarms(await standIn(source, suspect));
    console.log(source, suspect, "halves:", alarms);
    expect(SELF_REPEATING).toEqual(expect.arrayContaining(alarms));
  });
});
