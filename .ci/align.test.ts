import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { evaluateSentenceAlignment, type SentenceGroup } from "@clsts/eval";
import { expect, it } from "vitest";
import { align } from "../src/index.js";

const folder = join(process.env.CLSTS_DATA ?? "../shared/data", "alignment", "sentences");

function readLines(name: string): string[] {
  return readFileSync(join(folder, name), "utf8").trimEnd().split("\n");
}

function parseGroup(line: string): SentenceGroup {
  const [source, target] = line.split(":").map((side): number[] => JSON.parse(side));
  return { source, target };
}

it.skipIf(!existsSync(folder))(
  "aligns Text+Berg's test articles with a strict F1 of 86 or more",
  async () => {
    const names = Array.from({ length: 7 }, (_, article) => `test${article}`);
    const found: SentenceGroup[][] = [];
    for (const name of names)
      found.push(await align(readLines(`${name}.de`), readLines(`${name}.fr`)));
    const gold = names.map((name) => readLines(`${name}.defr`).map(parseGroup));
    const { strict, lax } = evaluateSentenceAlignment(found, gold);
    console.log("Text+Berg", { strict, lax });
    expect(strict.f1).toBeGreaterThanOrEqual(0.86);
  },
);
