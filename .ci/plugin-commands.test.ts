import { describe, expect, it } from "vitest";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";
import { english, lines, randomLines, records, spanish } from "../test/samples.js";

const table = (targets: string[]) =>
  lines(spanish.map((text, line) => `${text}\t${targets[line]}`));
const rated = lines(spanish.map((text, line) => `${text}\t${english[line]}\t${line}`));

/** Only a scorer that was given its options and then prepared gives a score of 4200 and some. */
const MARKED = `export default ({ mark }) => ({
  name: "marked",
  score: () => null,
  prepare: () => ({ name: "marked", score: (a, b) => mark + b.words.length }),
});`;

const FILES = {
  "es.txt": lines(spanish.map((text) => `${text}.`)),
  "en.txt": lines(english.map((text) => `${text}.`)),
  "pairs.tsv": table(english),
  "wrong.tsv": table([english[0], "Quarterly taxes require separate invoices", english[2]]),
  "sts/pets.es-en.tsv": rated,
  "retrieval/pets/es-en.es": lines(spanish),
  "retrieval/pets/es-en.en": lines(english),
  "node_modules/marked/package.json":
    '{"name":"marked","type":"module","exports":{"import":"./a.js"}}',
  "node_modules/marked/a.js": MARKED,
  "node_modules/old/package.json": '{"exports":{"require":"./a.cjs"}}',
  "node_modules/old/a.cjs": 'module.exports = { name: "old", score: () => 7 };',
  "throws.mjs": 'export default { name: "thrower", score() { throw new Error("no luck"); } };',
  "nan.mjs": 'export default { name: "undecided", score: () => NaN };',
  "stalls.mjs": "await new Promise(() => {});",
};

const LANGUAGES = "--from es --to en";
const SCORE = /"score":42\d\d/;

/** Each command, and what shows that the plugin's scores were used. */
const COMMANDS: [string, RegExp][] = [
  [`score --pairs pairs.tsv ${LANGUAGES} --format jsonl`, SCORE],
  [`search es.txt en.txt ${LANGUAGES} --format jsonl`, SCORE],
  [`search es.txt en.index --from es --format jsonl`, SCORE],
  [`mine es.txt en.txt ${LANGUAGES} --lines --minimum-confidence 0 --format jsonl`, SCORE],
  [
    `mine es.txt en.txt ${LANGUAGES} --lines --threshold 4210 --format jsonl`,
    /^(.*"score":4210.*\n){3}$/,
  ],
  [`align es.txt en.txt ${LANGUAGES} --format jsonl`, SCORE],
  [`words --pairs pairs.tsv ${LANGUAGES} --format jsonl`, SCORE],
  [`check wrong.tsv ${LANGUAGES} --columns 1,2 --no-header`, /second opinion of marked: 4205/],
  [
    `plagiarism es.txt en.txt ${LANGUAGES} --minimum-evidence 1 --format jsonl`,
    /"score":0\.\d+,.*"secondOpinion":\{"scorer":"marked","score":42\d\d/,
  ],
  // The lengths 7, 10 and 8 against 0, 1 and 2.
  [`eval sts sts/pets.es-en.tsv ${LANGUAGES} --format jsonl`, /"pearson":0\.327/],
  // The longest line comes first for every query.
  [`eval retrieval es.txt en.txt ${LANGUAGES} --format jsonl`, /"p1":0\.333/],
  ["eval paper-a --data .", /marked.*0?\.327|marked.*32\.7/],
  ["eval paper-b --data . --systems clsts", /marked[\s\S]*(\.333|33\.3)/],
];

const FAULTS = [
  ["throws.mjs", /The scorer "thrower" failed: no luck/],
  ["nan.mjs", /The scorer "undecided" failed: it returned NaN/],
  ["stalls.mjs", /The plugin \S+stalls\.mjs did not load: it awaits a promise that never settles/],
] as const;

describe.each(COMMANDS)("%s", (command, evidence) => {
  it("uses an ESM-only package's scorer, and names a plugin that fails", () => {
    const cwd = temporaryFolder(FILES);
    const run = (line: string) => clsts(line.split(" "), { cwd });
    if (command.includes("en.index")) run("index en.txt --out en.index");

    const { stdout, stderr } = run(`${command} --plugin marked --scorer-option mark=4200`);
    expect(stdout, stderr).toMatch(evidence);
    for (const [plugin, message] of FAULTS) {
      const failed = run(`${command} --plugin ${plugin}`);
      expect(failed.stderr).toMatch(message);
      expect(failed.status).toBe(2);
    }
  });
});

describe("--plugin", () => {
  it.each([
    ["an ESM-only package's folder", "node_modules/marked --scorer-option mark=1", 2],
    ["a package that can only be required", "old", 7],
  ])("takes %s", (_, plugin, score) => {
    const command = `score perro dog ${LANGUAGES} --plugin ${plugin}`;
    expect(records(command.split(" "), { cwd: temporaryFolder(FILES) })).toMatchObject([{ score }]);
  });

  it("changes the links of words by its similarities, and is refused where it would change nothing", () => {
    const crossed = `export default { name: "crossed", score: () => 0,
      similarities: () => ({ rows: 2, columns: 2, data: Float32Array.of(0, 1, 1, 0) }) };`;
    const cwd = temporaryFolder({ "crossed.mjs": crossed, "a.tsv": "perro gato\tdog cat\n" });
    const run = (flags: string) =>
      clsts(`words --pairs a.tsv ${LANGUAGES} --format pharaoh ${flags}`.split(" "), { cwd });
    expect(run("--scorer weighted").stdout).toBe("0-0 1-1\n");
    expect(run("--plugin crossed.mjs").stdout).toBe("0-1 1-0\n");
    expect(run("--scorer mean").stderr).toContain("gives only scores");
  });

  it.each([
    "plagiarism es.txt en.txt --format pan",
    "align es.txt en.txt --format srt",
    `words --pairs pairs.tsv ${LANGUAGES} --format pharaoh`,
  ])("is refused where the output has no scores: %s", (command) => {
    const cwd = temporaryFolder(FILES);
    const { status, stderr } = clsts(`${command} --plugin marked`.split(" "), { cwd });
    expect(stderr).toContain("gives only scores");
    expect(status).toBe(2);
  });

  it.each([
    ["throws", 'throw new Error("no luck");', "", /"threaded" failed: no luck/],
    ["returns NaN", "return NaN;", "", /"threaded" failed: it returned NaN/],
    ["fails to load", "", 'mark(); throw new Error("no luck");', /a\.mjs did not load: no luck/],
  ])("is named when it %s on a worker thread alone", (_, onScore, onLoad, message) => {
    // The main thread would do all the work before a worker starts, so it waits for one, and then dawdles.
    const plugin = `
      import { existsSync, writeFileSync } from "node:fs";
      import { isMainThread } from "node:worker_threads";
      const mark = () => writeFileSync("reached", "");
      const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      if (!isMainThread) { ${onLoad} }
      export default { name: "threaded", score() {
        if (!isMainThread) { mark(); ${onScore} }
        do pause(); while (!existsSync("reached"));
        return 0;
      } };`;
    const cwd = temporaryFolder({ "a.mjs": plugin, "en.txt": randomLines("en", 160) });
    const command = "search en.txt en.txt --from en --to en --exact --threads 2 --plugin a.mjs";
    const { status, stderr } = clsts(command.split(" "), { cwd, timeout: 50_000 });
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});
