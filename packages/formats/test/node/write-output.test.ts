import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../../../../test/folder.js";
import { writeOutput } from "../../src/node/index.js";
import { writeWithHeader } from "../../src/node/internal.js";
import { refusal } from "../sources.js";

const MODULE = new URL("../../src/node/index.ts", import.meta.url);

function contents(folder: string): Record<string, string> {
  const read = (name: string) => [name, readFileSync(join(folder, name), "utf8")];
  return Object.fromEntries(readdirSync(folder).map(read));
}

/** Runs a module that can call `writeOutput`, in a process of its own. */
function start(body: string) {
  const script = `import { writeOutput } from "${MODULE}"; ${body}`;
  const child = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("the old file stays until the new one is whole, and hands on its permissions", async () => {
  const folder = temporaryFolder({ out: "old" });
  const path = join(folder, "out");
  chmodSync(path, 0o640);
  function* chunks() {
    yield "ni";
    yield Buffer.from("ño");
    expect(readFileSync(path, "utf8")).toBe("old");
  }
  await writeOutput(path, chunks());
  expect(contents(folder)).toEqual({ out: "niño" });
  expect(statSync(path).mode & 0o777).toBe(0o640);
});

const stored = (kind: string) =>
  Buffer.from(`\x89CLSTS\r\nchecksum${kind.padEnd(16, "\0")}`, "latin1");

test.each([
  ["notes", stored("pack"), /it is not a pack/],
  [stored("index"), stored("mapping"), /it is an index, not a mapping/],
  [gzipSync(stored("pack")), "scores", /it is a pack\./],
])("a file of another kind is left as it is: %#", async (old, content, message) => {
  const path = join(temporaryFolder({ out: old }), "out");
  await expect(writeOutput(path, [content])).rejects.toThrow(message);
  expect(readFileSync(path)).toEqual(Buffer.from(old));
});

test("a stated kind is checked before any work, and replaces its own or an empty file", async () => {
  const folder = temporaryFolder({ notes: "notes", empty: "", pack: gzipSync(stored("pack")) });
  const work = vi.fn(() => [stored("pack")].values());
  const write = (name: string) =>
    writeOutput(join(folder, name), { [Symbol.iterator]: work }, { kind: "pack" });
  await expect(write("notes")).rejects.toMatchObject({ code: "CLSTS_UNWRITABLE_FILE" });
  expect(work).not.toHaveBeenCalled();
  for (const name of ["empty", "pack"]) {
    await write(name);
    expect(readFileSync(join(folder, name))).toEqual(stored("pack"));
  }
});

test.runIf(process.getuid?.() === 0).each([0, 4002])(
  "a file that user %i replaces keeps its owner",
  async (user) => {
    const folder = temporaryFolder({ out: "the old text" });
    const path = join(folder, "out");
    chmodSync(folder, 0o777);
    chmodSync(path, 0o666);
    chownSync(path, 4000, 4001);
    // The first write loads the code, which the other user may not be able to read.
    const child = start(`await writeOutput(${JSON.stringify(join(temporaryFolder(), "first"))}, []);
      process.setuid(${user});
      await writeOutput(${JSON.stringify(path)}, ["new"]);`);
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(contents(folder)).toEqual({ out: "new" });
    expect(statSync(path)).toMatchObject({ uid: 4000, gid: 4001 });
  },
);

test("a file of several blocks keeps its order, under its header", async () => {
  const path = join(temporaryFolder(), "out");
  const bytes = Buffer.from(Uint32Array.from({ length: 2_200_001 }, (_, index) => index).buffer);
  await writeWithHeader(path, [bytes], { header: () => Buffer.from("head") });
  bytes.write("head");
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test("a program that handles a signal itself can finish its file", async () => {
  const folder = temporaryFolder();
  const child = start(`import fs from "node:fs/promises";
    import { once } from "node:events";
    import { syncBuiltinESMExports } from "node:module";
    const { rename } = fs;
    fs.rename = async (...paths) => {
      const alive = setInterval(() => {}, 1000);
      await Promise.all([once(process, "SIGTERM"), process.kill(process.pid, "SIGTERM")]);
      clearInterval(alive);
      return rename(...paths);
    };
    syncBuiltinESMExports();
    await writeOutput(${JSON.stringify(join(folder, "out"))}, ["whole"]);`);
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(contents(folder)).toEqual({ out: "whole" });
});

test("no chunks make an empty file", async () => {
  const folder = temporaryFolder();
  await writeOutput(join(folder, "out"), []);
  expect(contents(folder)).toEqual({ out: "" });
});

test.each(["out", "new"])("a failure while writing %s changes nothing", async (name) => {
  const folder = temporaryFolder({ out: "old" });
  const listeners = process.listenerCount("SIGINT");
  function* failing() {
    yield "half";
    throw new Error("bad input");
  }
  await expect(writeOutput(join(folder, name), failing())).rejects.toThrow("bad input");
  expect(contents(folder)).toEqual({ out: "old" });
  expect(process.listenerCount("SIGINT")).toBe(listeners);
});

test("an interrupt ends a busy writer at once, and changes nothing", async () => {
  const folder = temporaryFolder({ out: "old" });
  const child =
    start(`await writeOutput(${JSON.stringify(join(folder, "out"))}, (async function* () {
    yield "half";
    console.log("writing");
    for (;;);
  })());`);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(contents(folder)).toEqual({ out: "old" });
});

test("a dash is standard output", async () => {
  const { stdout } = start('await writeOutput("-", ["a", "b"]);');
  expect((await stdout.toArray()).join("")).toBe("ab");
});

test("a symbolic link is written through, even to a file that is not there yet", async () => {
  const folder = temporaryFolder();
  symlinkSync("real", join(folder, "link"));
  await writeOutput(join(folder, "link"), ["new"]);
  expect(contents(folder)).toEqual({ link: "new", real: "new" });
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
});

test.each([
  ["in", "CLSTS_OUTPUT_IS_INPUT", /also an input/],
  ["link", "CLSTS_OUTPUT_IS_INPUT", /also an input/],
  [".", "CLSTS_UNWRITABLE_FILE", /it is a folder/],
  ["absent/out", "CLSTS_UNWRITABLE_FILE", /no such file or folder/],
])("the path %s is refused before any work is done", async (name, code, message) => {
  const folder = temporaryFolder({ in: "text" });
  symlinkSync("in", join(folder, "link"));
  const work = vi.fn(() => "result");
  function* chunks() {
    yield work();
  }
  const writing = writeOutput(join(folder, name), chunks(), { inputs: [join(folder, "in")] });
  await expect(writing).rejects.toEqual(refusal(code, message));
  expect(work).not.toHaveBeenCalled();
});
