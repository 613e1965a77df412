// The built root package in other runtimes and in bundles. Each has to give this Node's results.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, it } from "vitest";
import { temporaryFolder } from "../test/folder.js";
import { installCached, linkPackages, placeClsts } from "./consumer/cached.js";
import { checkout } from "./consumer/project.js";

const TOOLS = { bun: "1.5.0", deno: "2.9.6", esbuild: "0.28.2", miniflare: "4.20260721.0" };
const NODE = "nodejs=26";
const NO_PACK = { code: "CLSTS_UNREADABLE_FILE", message: expect.stringContaining("packs option") };

const project = mkdtempSync(join(tmpdir(), "clsts-runtimes-"));
afterAll(() => rmSync(project, { recursive: true }));

let tools: string;
let currentNode: string;
let expected: unknown;

function run(command: string, args: string[], cwd = project): string {
  // The test runner sets NODE_PATH, through which a bundle would find the checkout.
  const env = { ...process.env, NODE_PATH: "", DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  return execFileSync(command, args, { cwd, env, encoding: "utf8" });
}

const tool = (name: string, flags: string) =>
  run(join(tools, "node_modules/.bin", name), flags.split(" "));
const node = (file: string, cwd = project) => JSON.parse(run(process.execPath, [file], cwd));

function bundle(entry: string, out: string, flags: string): string {
  tool("esbuild", `${entry} --bundle --outfile=${out} --log-level=error ${flags}`);
  return join(project, out);
}

/** Runs a bundle where nothing is installed. */
function runAlone(file: string, name: string) {
  const folder = temporaryFolder();
  cpSync(file, join(folder, "out", name));
  return node(join("out", name), folder);
}

beforeAll(() => {
  tools = installCached("runtimes", TOOLS);
  currentNode = join(tools, "node/bin/node");
  if (!existsSync(currentNode)) {
    const flags = "create --yes --quiet --override-channels --channel conda-forge".split(" ");
    run("micromamba", [...flags, "--prefix", join(tools, "node"), NODE]);
  }
  cpSync(join(checkout, ".ci/runtimes"), project, { recursive: true });
  cpSync(join(tools, "package.json"), join(project, "package.json"));
  placeClsts(project);
  linkPackages(tools, project);

  const results = node("main.js");
  expect(results).toMatchObject({
    pair: { languages: ["es", "en"] },
    search: [{ 0: { index: 1 } }, { 0: { index: 0 } }],
  });
  // Engines differ in the last bits of Math.log, and the plain kernels from those in WebAssembly.
  expected = JSON.parse(JSON.stringify(results), (_, value) =>
    typeof value === "number" ? expect.closeTo(value, 5) : value,
  );
}, 900_000);

it("runs in a current Node", () => {
  expect(JSON.parse(run(currentNode, ["main.js"]))).toEqual(expected);
});

it("runs in Bun", () => {
  expect(JSON.parse(tool("bun", "--no-install main.js"))).toEqual(expected);
});

it("runs in Deno, with leave only to read", () => {
  const flags = "run --allow-read --node-modules-dir=manual --no-lock main.js";
  expect(JSON.parse(tool("deno", flags))).toEqual(expected);
});

it("runs in workerd with the packs that it is given, and asks for them otherwise", () => {
  for (const pack of ["en.pack", "es.pack"])
    cpSync(join(checkout, "dist", pack), join(project, pack));
  bundle("worker.js", "worker.bundle.js", "--format=esm --conditions=workerd --external:*.pack");
  expect(JSON.parse(run(currentNode, ["in-workerd.js"]))).toEqual([expected, NO_PACK]);
});

it.each([
  ["cjs", "main.cjs"],
  ["esm", "main.mjs"],
])("an esbuild bundle in %s finds the installed packs, or asks for them", (format, name) => {
  const file = bundle("main.js", `build/deep/${name}`, `--platform=node --format=${format}`);
  expect(node(file, temporaryFolder())).toEqual(expected);
  expect(runAlone(file, name)).toEqual(NO_PACK);
});

it("a bundle that is asked for threads says why it has none", () => {
  const file = bundle("threads.js", "threads.cjs", "--platform=node");
  expect(run(process.execPath, [file])).toContain("not bundled");
});

it("an esbuild bundle that holds two packs needs nothing else", () => {
  const file = bundle(
    "own-packs.js",
    "own.cjs",
    "--platform=node --target=node20 --loader:.pack=binary",
  );
  expect(runAlone(file, "own.cjs")).toEqual(expected);
});

it("a page that Vite builds with clsts-own-packs ships only its own", async () => {
  const outDir = temporaryFolder();
  await build({
    root: project,
    logLevel: "error",
    resolve: { conditions: ["clsts-own-packs", "browser"] },
    build: { outDir, minify: false, rollupOptions: { input: join(project, "page.js") } },
  });
  const packs = readdirSync(join(outDir, "assets")).filter((name) => name.endsWith(".pack"));
  expect(packs.map((name) => name.slice(0, 2)).sort()).toEqual(["en", "es"]);
});
