import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import MarkdownIt from "markdown-it";
import { afterAll, beforeAll, expect, it } from "vitest";

const pages = [
  "README.md",
  "packages/formats/README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** Each TypeScript block of the docs, named by its page and line. `ts no-run` is only type-checked. */
const samples = pages.flatMap((page) =>
  new MarkdownIt()
    .parse(readFileSync(page, "utf8"), {})
    .filter(({ type, info }) => type === "fence" && /^(ts|typescript)\b/.test(info))
    .map(({ content, info, map }) => ({
      file: `${page.replaceAll("/", "-")}-${map?.[0]}.ts`,
      code: content,
      runs: !info.split(" ").includes("no-run"),
    })),
);

const MEMORY = `<tmx version="1.4"><header srclang="en"/><body><tu>
<tuv xml:lang="en"><seg>The dog</seg></tuv><tuv xml:lang="de"><seg>Der Hund</seg></tuv>
</tu></body></tmx>`;

const folder = mkdtempSync(join(tmpdir(), "clsts-samples-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A user's project, with the built packages installed and the files that samples read. */
beforeAll(async () => {
  mkdirSync(join(folder, "node_modules"));
  const links = {
    "node_modules/clsts": ".",
    "node_modules/@clsts": "packages",
    "node_modules/@types": "node_modules/@types",
    "node_modules/vitest": "node_modules/vitest",
  };
  const files = {
    "package.json": JSON.stringify({ type: "module" }),
    "tsconfig.json": JSON.stringify({ extends: resolve("tsconfig.base.json") }),
    "pairs.csv": "source,target\nEl perro,The dog\n",
    "memory.tmx": MEMORY,
    "memory.tmx.gz": gzipSync(MEMORY),
    ...Object.fromEntries(samples.map(({ file, code }) => [file, code])),
  };
  for (const [path, to] of Object.entries(links)) await symlink(resolve(to), join(folder, path));
  for (const [path, data] of Object.entries(files)) await writeFile(join(folder, path), data);
});

function node(...args: string[]) {
  return spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
}

let compiled: ReturnType<typeof node>;
beforeAll(() => {
  const tsc = resolve("node_modules/typescript/bin/tsc");
  compiled = node(tsc, "--noUnusedLocals", "false", "--moduleDetection", "force");
}, 120_000);

it("the docs' samples type-check against the built packages", () => {
  expect(samples).not.toHaveLength(0);
  expect(compiled.stdout).toBe("");
  expect(compiled.status).toBe(0);
});

it.each(samples.filter(({ runs }) => runs).map(({ file }) => file))("%s runs", (file) => {
  const { status, stderr } = node(file.replace(/ts$/, "js"));
  expect(status, stderr).toBe(0);
});
