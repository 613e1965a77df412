import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "./folder.js";

function scoped(name: string, needs: string[], sources: Record<string, string>) {
  const dependencies = Object.fromEntries(needs.map((dependency) => [dependency, "*"]));
  const files = Object.entries({ index: "export {};", ...sources });
  return {
    [`packages/${name}/package.json`]: JSON.stringify({ name: `@clsts/${name}`, dependencies }),
    ...Object.fromEntries(files.map(([path, code]) => [`packages/${name}/src/${path}.ts`, code])),
  };
}

test("the layer check reports each kind of fault, and nothing else", () => {
  const cwd = temporaryFolder({
    "package.json": '{ "name": "clsts", "type": "module" }',
    ...scoped("kernels", [], {}),
    ...scoped("align", [], {}),
    ...scoped("search", ["@clsts/kernels", "left-pad"], {
      "node/right": 'import "@clsts/kernels"; import "node:fs";',
      undeclared: 'await import("@clsts/text");',
      builtin: 'import type { Stats } from "node:fs";',
      local: 'import "./node/right.js";',
      relative: 'import "../../kernels/src/index.js";',
      library: 'import "left-pad";',
    }),
    ...scoped("vectors", ["@clsts/align"], { up: 'export * from "@clsts/align";' }),
    ...scoped("text", ["@clsts/formats"], { there: 'import "@clsts/formats";' }),
    ...scoped("formats", ["@clsts/text"], { back: 'import "@clsts/text";' }),
    ...scoped("stray", ["@clsts/kernels"], { lost: 'import "@clsts/kernels";' }),
  });
  const cruiser = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const flags = ["--config", resolve("scripts/layers/rules.js"), "--output-type", "json"];
  const options = { cwd, encoding: "utf8" } as const;
  const { stdout } = spawnSync(process.execPath, [cruiser, ...flags, "packages"], options);
  const found = JSON.parse(stdout).summary.violations.map(
    ({ rule, from }) => `${rule.name} ${from}`,
  );
  expect([...new Set(found)].sort()).toEqual([
    "has-no-layer packages/stray/src/lost.ts",
    "imports-a-later-package packages/text/src/there.ts",
    "imports-a-later-package packages/vectors/src/up.ts",
    "needs-node packages/search/src/builtin.ts",
    "needs-node packages/search/src/local.ts",
    "not-in-its-package-json packages/search/src/undeclared.ts",
    "not-in-the-root-package-json packages/search/src/library.ts",
    "path-into-another-package packages/search/src/relative.ts",
  ]);
});
