import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { it } from "vitest";
import {
  checkout,
  compile,
  createProject,
  install,
  installedIn,
  QUIET_FLAGS,
} from "./consumer/project.js";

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

it.concurrent("the manual's tarball install gives the library and its packages, and BullMQ only on request", {
  timeout: 600_000,
}, async (context) => {
  const project = createProject(context);
  const manual = readFileSync(join(checkout, "docs/start.md"), "utf8");
  const commands: string[] = manual.match(/npm install \/path\/to\/clsts\/\S+\.tgz/g) ?? [];
  context.expect(commands).toHaveLength(2);
  const type = (command: string) =>
    project.run(
      "sh",
      "-c",
      [command.replace("/path/to/clsts/", `"${checkout}"`), ...QUIET_FLAGS].join(" "),
    );
  const run = (code: string) => project.run("node", "--input-type=module", "--eval", code);

  await type(commands[0]);
  context.expect(installedIn(project).filter((name) => /bullmq|redis/.test(name))).toEqual([]);
  const library = `import "@clsts/scorers"; import { score } from "clsts";
    console.log((await score(...${JSON.stringify(PAIR)})).score);`;
  context.expect(scoreIn(await run(library))).toBeGreaterThan(0.5);
  context.expect(scoreIn(await project.run("npx", "clsts", "score", ...PAIR))).toBeGreaterThan(0.5);

  await type(commands[1]);
  await run('import { searchOnQueue } from "@clsts/cluster";');
});
