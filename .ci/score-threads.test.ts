import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { bin, clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";
import { english, lines, spanish, swahili } from "../test/samples.js";

/** Long enough for workers to take part. Some rows have no pack, and some no text. */
const rows = Array.from({ length: 60_000 }, (_, at) => {
  const source = at % 4000 === 3999 ? swahili : `${spanish[at % spanish.length]} ${at}`;
  return `${source}\t${at % 7000 === 6999 ? "" : english[at % english.length]}`;
});
const PLUGIN = `
  import { threadId } from "node:worker_threads";
  export default { name: "thread", score: ({ text }) => text.endsWith(" 50000") ? NaN : threadId };`;

function run(flags: string, threads: number) {
  const cwd = temporaryFolder({ "pairs.tsv": lines(rows), "plugin.mjs": PLUGIN });
  const args = `score --pairs pairs.tsv --threads ${threads} ${flags}`.trim().split(" ");
  const { status, stdout, stderr } = clsts(args, { cwd });
  return { status, stdout, stderr };
}

test.each(["", "--format tsv --from es --to de --limit 5"])(
  "three threads print and warn as one does, with the flags '%s'",
  (flags) => {
    const [one, three] = [run(flags, 1), run(flags, 3)];
    expect(one.stdout.split("\n")).toHaveLength(rows.length + 2);
    expect(one.stderr).toMatch(/^warning: The (first|second) side/m);
    expect(three.stdout === one.stdout).toBe(true);
    expect([three.status, three.stderr]).toEqual([0, one.stderr]);
  },
);

test("a helper thread changes nothing, through many rounds of the word table", () => {
  const [one, two] = [1, 2].map((threads) => run("--format jsonl --from es --to en", threads));
  expect(one.stdout.split("\n")).toHaveLength(rows.length + 1);
  expect(two.stdout === one.stdout).toBe(true);
  expect([two.status, two.stderr]).toEqual([0, one.stderr]);
});

test("workers take over in order where the queue can score too few pairs", () => {
  const long = `${spanish[0]} `.repeat(30);
  const pairs = [...rows.slice(0, 2000), ...rows.slice(0, 4000).map((row) => long + row)];
  const cwd = temporaryFolder({ "pairs.tsv": lines(pairs) });
  const [two, three] = [2, 3].map((threads) =>
    clsts(`score --pairs pairs.tsv --from es --to en --threads ${threads}`.split(" "), { cwd }),
  );
  expect(two.stdout.split("\n")).toHaveLength(pairs.length + 2);
  expect(two.stdout === three.stdout).toBe(true);
});

test.runIf(process.platform === "linux")("a helper starts under a limit on addresses", () => {
  const cwd = temporaryFolder({ "pairs.tsv": lines(rows.slice(0, 20_000)) });
  const script =
    'ulimit -v 1500000; exec "$0" "$1" score --pairs pairs.tsv --from es --to en --threads 2 --out scores.tsv';
  const env = { ...process.env, NODE_OPTIONS: "--disable-wasm-trap-handler" };
  expect(spawnSync("sh", ["-c", script, process.execPath, bin], { cwd, env }).status).toBe(0);
});

test("a plugin runs on every thread, and its failure names the line", () => {
  const { status, stdout, stderr } = run("--plugin ./plugin.mjs --format jsonl", 2);
  const results = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(new Set(results.map(({ score }) => score))).toEqual(new Set([0, 1, null]));
  expect(results.every(({ line }, at) => line === at + 1)).toBe(true);
  expect(status).toBe(2);
  expect(stderr).toMatch(/error: pairs.tsv, line 50001: The scorer "thread" failed/);
});

test("scorePairs gives the same on two threads", () => {
  const program = `
    import { isDeepStrictEqual } from "node:util";
    import { scorePairs } from "clsts";
    const pairs = Array.from({ length: 20000 }, (_, at) => ({ source: "El perro no duerme " + at, target: "The dog is asleep" }));
    const two = await scorePairs(pairs, { explain: true, threads: 2 });
    console.log(two.length, isDeepStrictEqual(two, await scorePairs(pairs, { explain: true })));`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "--eval", program], {
    encoding: "utf8",
  });
  expect(stdout).toBe("20000 true\n");
});
