import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { it } from "vitest";
import { checkout, compile, install, installedIn } from "./consumer/project.js";

const PAIR = ["El perro duerme en el sofá", "The dog is asleep on the couch"];

const FACADE = `
import { score } from "clsts";
const result: { score: number | null } = await score(...${JSON.stringify(PAIR)} as const);
console.log(result.score);`;

const COMMAND = `
import { main } from "@clsts/cli";
const status: number = await main(["score", ...${JSON.stringify(PAIR)}]);
process.exitCode = status;`;

const ways = [
  // This installs the last commit, not the working tree.
  { way: "a git URL", names: [], others: [`git+${pathToFileURL(checkout)}`], code: FACADE },
  { way: "the root's tarball", names: ["clsts"], others: [], code: FACADE },
  { way: "the scoped tarballs", names: ["@clsts/cli"], others: [], code: COMMAND },
];

/** 150 × 150 pairs are enough for an exact search to start its workers. */
const numbers = Array.from({ length: 150 }, (_, index) => index + 1);

const scoreIn = (output: string) => Number(/\d\.\d+/.exec(output)?.[0]);

it.concurrent.for(ways)(
  "an install from $way scores, searches on threads, and type-checks",
  { timeout: 600_000 },
  async ({ names, others, code }, { expect, onTestFinished }) => {
    const project = await install({ onTestFinished }, names, others);
    const clsts = (...args: string[]) => project.run("node_modules/.bin/clsts", ...args);

    expect(installedIn(project)).toContain("commander");
    expect(installedIn(project).filter((name) => /bullmq|huggingface|onnx/.test(name))).toEqual([]);

    const score = scoreIn(await clsts("score", ...PAIR));
    expect(score).toBeGreaterThan(0.5);

    project.write("es.txt", numbers.map((number) => `El perro número ${number}\n`).join(""));
    project.write("en.txt", numbers.map((number) => `The dog number ${number}\n`).join(""));
    copyFileSync(
      new URL("consumer/witness.js", import.meta.url),
      join(project.folder, "witness.js"),
    );
    const search =
      "search es.txt en.txt --from es --to en --top 1 --exact --threads 2 --format tsv";
    const builtIn = await clsts(...search.split(" "));
    const witnessed = await clsts(
      ...search.split(" "),
      "--plugin",
      "./witness.js",
      "--scorer",
      "witness",
    );
    for (const found of [builtIn, witnessed]) {
      expect(found.match(/número (\d+)\t.*number \1\b/g)).toHaveLength(numbers.length);
    }
    expect(existsSync(join(project.folder, "worker-scored"))).toBe(true);

    project.write("use.ts", code);
    await compile(project, ["use.ts"]);
    expect(scoreIn(await project.run("node", "use.js"))).toBeCloseTo(score, 2);
  },
);
