import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { data, evaluate } from "./evaluate.js";

const FILE = new URL("baselines.json", import.meta.url);
/** Covers rounding across machines. A gain fails too, so that it gets stored and then guarded. */
const TOLERANCE = 0.002;

interface Baseline {
  /** What follows `clsts eval`. */
  command: string;
  from: string;
  figures: Record<string, number>;
}

const baselines: Baseline[] = JSON.parse(readFileSync(FILE, "utf8"));

describe.skipIf(!existsSync(data))("accuracy is that of the stored baseline", () => {
  it.each(baselines)("$command", ({ command, from, figures }) => {
    const measured = evaluate(command.split(" "), from);
    if (process.env.CLSTS_UPDATE_BASELINES) {
      for (const name of Object.keys(figures)) figures[name] = Number(measured[name].toFixed(4));
      writeFileSync(FILE, `${JSON.stringify(baselines, null, 2)}\n`);
    }
    for (const [name, stored] of Object.entries(figures)) {
      const advice = `${name} was ${stored} and is ${measured[name]}. If that is meant: npm run baselines`;
      expect(Math.abs(measured[name] - stored), advice).toBeLessThanOrEqual(TOLERANCE);
    }
  });
});
