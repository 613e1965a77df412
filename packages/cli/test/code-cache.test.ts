import { chmodSync, mkdtempSync, readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { openCodeCache } from "../src/launch/code-cache.js";

let root = "";
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "clsts-cache-"));
  vi.stubEnv("TMPDIR", root).stubEnv("NODE_DISABLE_COMPILE_CACHE", "");
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

const folder = () => join(root, readdirSync(root)[0]);
const stored = () => join(folder(), readdirSync(folder())[0]);

let runs = 0;

/** Each run has a path of its own, or V8 would answer from its memory. */
function run(build, answer) {
  const cache = openCodeCache(build);
  const script = cache.compile(`(() => ${answer})()`, `/${runs++}/part.cjs`);
  const value = script.runInThisContext();
  cache.complete();
  return { value, fromCache: script.cachedDataRejected === false };
}

it("reuses a build's bytecode, and not that of another build of the same length", () => {
  expect([run("a", 1), run("a", 1), run("b", 2)]).toEqual([
    { value: 1, fromCache: false },
    { value: 1, fromCache: true },
    { value: 2, fromCache: false },
  ]);
});

it("replaces a file that was cut short", () => {
  run("a", 1);
  truncateSync(stored(), statSync(stored()).size >> 1);
  expect([run("a", 1), run("a", 1)].map(({ fromCache }) => fromCache)).toEqual([false, true]);
});

it("does not trust a folder that others can write to", () => {
  run("a", 1);
  chmodSync(folder(), 0o777);
  expect(run("a", 1)).toEqual({ value: 1, fromCache: false });
});

it.each([
  ["NODE_DISABLE_COMPILE_CACHE", () => "1"],
  ["TMPDIR", () => join(root, "missing")],
])("runs and writes nothing when %s rules a cache out", (name, value) => {
  vi.stubEnv(name, value());
  expect(run("a", 1).value).toBe(1);
  expect(readdirSync(root)).toEqual([]);
});
