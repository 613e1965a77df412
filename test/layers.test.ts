import { describe, expect, it } from "vitest";
import { findViolations } from "../scripts/layers/rules.js";
import { readWorkspace } from "../scripts/layers/workspace.js";
import { temporaryFolder } from "./folder.js";

function scoped(name: string, needs: string[], source = "", path = "index.ts") {
  const dependencies = Object.fromEntries(needs.map((dependency) => [dependency, "*"]));
  return {
    [`packages/${name}/package.json`]: JSON.stringify({ name: `@clsts/${name}`, dependencies }),
    [`packages/${name}/src/${path}`]: source,
  };
}

function violations(files: Record<string, string>): string[] {
  const root = temporaryFolder({ "package.json": '{ "name": "clsts" }', ...files });
  return findViolations(readWorkspace(root));
}

describe("the layer check", () => {
  it("accepts declared imports that point down, and Node's modules under src/node", () => {
    const source = 'import "@clsts/kernels/node"; import "node:fs";';
    expect(violations(scoped("search", ["@clsts/kernels"], source, "node/pool.ts"))).toEqual([]);
  });

  it.each([
    ["higher layer", scoped("text", ["@clsts/search"], 'export * from "@clsts/search";')],
    ["does not declare", scoped("search", [], 'const text = await import("@clsts/text");')],
    ["needs Node", scoped("text", [], 'import type { Stats } from "node:fs";')],
    ["needs Node", scoped("text", [], 'import "./node/files.js";')],
    ["needs Node", scoped("search", ["@clsts/kernels"], 'import "@clsts/kernels/node";')],
    ["from another package", scoped("text", [], 'import "../../search/src/index.js";')],
    ["A cycle", { ...scoped("text", ["@clsts/formats"]), ...scoped("formats", ["@clsts/text"]) }],
    ["has no layer", scoped("stray", [])],
    ["the root does not declare", scoped("text", ["left-pad"])],
  ])('reports "%s"', (fault, files) => {
    expect(violations(files)).toEqual([expect.stringContaining(fault)]);
  });
});
