import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, it } from "vitest";

it("the package is under 12 kB, minified and gzipped", async () => {
  const entry = fileURLToPath(new URL("../src/index.ts", import.meta.url));
  const bundles = await build({
    configFile: false,
    logLevel: "error",
    // Vite leaves the whitespace in an ES library, but not in this format.
    build: { write: false, lib: { entry, name: "transport", formats: ["iife"] } },
  });
  const code = [bundles].flat().map((bundle) => ("output" in bundle ? bundle.output[0].code : ""));
  expect(code.join("")).toContain("CLSTS_INFEASIBLE");
  expect(gzipSync(code.join("")).length).toBeLessThan(12_000);
});
