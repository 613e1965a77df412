import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openPack } from "@clsts/languages/node";
import { VectorTable, writePack } from "@clsts/vectors";
import { describe, expect, it } from "vitest";
import { lines } from "../test/samples.js";
import { type Files, inputFolder, oldContent, shell, snapshot, WRITERS } from "../test/writers.js";

const SIGNALS = Object.entries({ SIGINT: 130, SIGTERM: 143, SIGHUP: 129 });

/** Loaded before the CLI. After the first call of a method of open files, it runs `then`. */
function after(method: string, then: string): string {
  return `import { open } from "node:fs/promises";
    const file = await open(process.execPath);
    const prototype = Object.getPrototypeOf(file);
    await file.close();
    const original = prototype.${method};
    prototype.${method} = async function (...args) {
      await original.apply(this, args);
      ${then}
    };`;
}
const busy = (signal: string) => `process.kill(process.pid, "${signal}"); for (;;);`;
const waiting = (signal: string) =>
  `process.kill(process.pid, "${signal}"); await new Promise(() => setInterval(() => {}, 1000));`;
const PRELOAD = "NODE_OPTIONS=--import=./fault.mjs; export NODE_OPTIONS;";

/** The commonest English words, as the pack of another language. */
async function smallPack(): Promise<Uint8Array> {
  const pack = await openPack("en");
  const words = Array.from({ length: 1500 }, (_, row) => pack.wordAt(row));
  const data = Float32Array.from(words.flatMap((_, row) => [...pack.vectorAt(row)]));
  const table = new VectorTable(words, { rows: words.length, columns: pack.dimensions, data });
  return writePack(table, { language: "qaa", space: "other", licence: "MIT", sources: [] });
}
const ownPack = await smallPack();

/** Runs a line that has to leave its folder as it was after `setUp`. */
function harmless(line: string, files: Files = {}, setUp = "") {
  const cwd = inputFolder(files);
  writeFileSync(join(cwd, "own.pack"), ownPack);
  if (setUp) expect(shell(setUp, cwd).status).toBe(0);
  const before = snapshot(cwd);
  const { status, stdout, stderr } = shell(`export TMPDIR=.; ${line}; exit $?`, cwd);
  expect(snapshot(cwd), stderr).toEqual(before);
  return { status, stdout, stderr };
}

describe.runIf(process.platform === "linux")("a fault leaves the old file and nothing else", () => {
  describe.each(WRITERS.map((writer, row) => [...writer, row] as const))(
    "in %s %s",
    (command, option, file, row) => {
      const line = `clsts ${command} ${option} ${file}`;

      it.each([SIGNALS[row % SIGNALS.length]])("%s stops a busy thread", (signal, status) => {
        const files = { [file]: oldContent(file), "fault.mjs": after("appendFile", busy(signal)) };
        expect(harmless(`${PRELOAD} ${line}`, files)).toMatchObject({ status });
      });

      it("a lack of room is named", () => {
        const { status, stderr } = harmless(`ulimit -f 0; ${line}`, { [file]: oldContent(file) });
        expect(stderr).toMatch(new RegExp(`no room to write ${file}|Set TMPDIR`));
        expect(status).toBe(3);
      });

      it.runIf(oldContent(file) !== "old")("a file of another kind is refused", () => {
        const { status, stderr } = harmless(line, { [file]: "notes" });
        expect(stderr).toMatch(/it is not (an index|a pack|a mapping)\. Remove it/);
        expect(status).toBe(2);
      });

      it("a bad path is refused before any input is opened", () => {
        const absent = command.replace(/\w+\.(txt|tsv|vec|pack)/g, "absent.$1");
        const { status, stderr } = harmless(`clsts ${absent} ${option} nowhere/${file}`);
        expect(stderr).toContain(`Cannot write nowhere/${file}: there is no such`);
        expect(status).toBe(2);
      });
    },
  );

  it.each(SIGNALS)("%s just before the rename", (signal, status) => {
    const files = { "old.tsv": "old", "fault.mjs": after("sync", waiting(signal)) };
    const line = `${PRELOAD} clsts info a.vec --out old.tsv`;
    expect(harmless(line, files)).toMatchObject({ status });
  });

  it.each(SIGNALS)("%s in an append, which holds a lock", (signal, status) => {
    const build = "clsts index en.txt --from en --out saved";
    const files = { "fault.mjs": after("write", waiting(signal)) };
    expect(harmless(`${PRELOAD} ${build} --append`, files, build)).toMatchObject({ status });
  });

  it.each([
    ["SIGKILL", busy("SIGKILL"), 137, ""],
    ["a full heap", "for (const all = []; ; ) all.push(Array(1e5).fill(0));", 134, "out of memory"],
  ])("%s in mid-work", (_, fault, status, message) => {
    const files = { saved: oldContent("old.index"), "fault.mjs": after("appendFile", fault) };
    const limit = 'ulimit -c 0; NODE_OPTIONS="$NODE_OPTIONS --max-old-space-size=64";';
    const line = `${PRELOAD} ${limit} clsts index en.txt --from en --out saved`;
    expect(harmless(line, files)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });

  // The main thread waits in its first score until a worker has met the fault.
  const plugin = (inWorker: string, inMain = "") => `
    import { existsSync, rmSync, writeFileSync } from "node:fs";
    import { isMainThread } from "node:worker_threads";
    let hasWaited = false;
    export default { name: "faulty", score() {
      if (!isMainThread) { writeFileSync("met", ""); ${inWorker} }
      ${inMain || 'if (!hasWaited) { while (!existsSync("met")); rmSync("met"); hasWaited = true; }'}
      return 0;
    } };`;
  it.each([
    ["throws in a worker", plugin('throw new Error("boom");'), 2, "boom"],
    ["exits in a worker", plugin("process.exit(0);"), 3, "A worker thread stopped"],
    [
      "fills a worker's heap",
      plugin("for (const all = []; ; ) all.push(Array(1e4).fill(0));"),
      3,
      "ran out of memory",
    ],
    ["exits", "process.exit(0);", 3, "before its work was done"],
    ["throws later", 'await new Promise(() => setTimeout(() => { throw "boom"; }));', 3, "boom"],
  ])("a plugin that %s", (_, code, status, message) => {
    const texts = lines(Array.from({ length: 300 }, (_, row) => `the dog ${row}`));
    const line = `export NODE_OPTIONS=--max-old-space-size=96;
      clsts search many.txt many.txt --from en --to en --exact --threads 2 --plugin p.mjs --out old.tsv`;
    expect(harmless(line, { "p.mjs": code, "many.txt": texts, "old.tsv": "old" })).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});

describe.runIf(process.platform === "linux")("standard output", () => {
  /** Descriptor 4 becomes a pipe that nothing reads. */
  const CLOSED = "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; rm pipe;";
  const SCORE = "clsts score --pairs - --from es --to en";
  const CHECK = "clsts check late.tsv --from es --to en --format tsv";
  const late = lines([
    ...Array(3000).fill("El perro\tThe dog"),
    "Hay 250 perros\tThere are 375 dogs",
  ]);

  it.each([
    ["ends endless work when closed", `yes 'perro\tdog' | ${SCORE} >&4`, 0, /^$/],
    ["does not hide a late finding when closed", `${CHECK} >&4`, 1, /^$/],
    ["may close on the copy of check", `${CHECK} --keep - --out /dev/null >&4`, 1, /1 finding/],
    ["works with standard error closed", `${CHECK} 2>&4`, 1, /^$/],
    ["keeps an error's status with standard error closed", "clsts info absent 2>&4", 2, /^$/],
    [
      "is named when full",
      `${SCORE} <pairs.tsv >/dev/full`,
      3,
      /standard output: the disk is full/,
    ],
    [
      "is named when its last write is cut short",
      "exec >cut; rm cut; ulimit -f 1; clsts translate --lexicon 100 --from a.vec --to a.vec",
      3,
      /no room to write standard output/,
    ],
  ])("%s", (_, line, status, message) => {
    expect(harmless(`${CLOSED} ${line}`, { "late.tsv": late })).toMatchObject({
      status,
      stderr: expect.stringMatching(message),
    });
  });
});
