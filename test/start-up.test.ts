import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const WITNESS = `
  const imported = () => process.moduleLoadList.includes("NativeModule internal/modules/esm/module_job");
  process.on("exit", () => require("node:fs").writeFileSync(
    "loaded.json", JSON.stringify({ files: Object.keys(require.cache), imported: imported() })));`;

test("scoring two texts loads no library, no ES module, and little code", () => {
  const cwd = temporaryFolder({ "witness.cjs": WITNESS });
  const env = { ...process.env, NODE_OPTIONS: "--require ./witness.cjs" };
  const { status } = clsts(["score", "El perro duerme", "The dog is asleep"], { cwd, env });
  const { files, imported } = JSON.parse(readFileSync(join(cwd, "loaded.json"), "utf8"));
  expect(status).toBe(0);
  expect(files.filter((file) => file.includes("node_modules"))).toEqual([]);
  if (process.versions.node.startsWith("20.")) expect(imported).toBe(false);
  expect(files.length).toBeLessThan(6);
  expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(360_000);
});
