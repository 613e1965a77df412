import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { loadCli } from "../src/node/load-cli.js";
import { bin, clsts } from "./command.js";

test("the bytecode that the build saved is accepted", () => {
  expect(loadCli(pathToFileURL(bin)).usedBytecode).toBe(true);
});

test("a Node that rejects the bytecode gives the same output", () => {
  const args = ["score", "El perro duerme en el sofá", "The dog is asleep", "--explain"];
  const flagged = spawnSync(process.execPath, ["--no-opt", bin, ...args], { encoding: "utf8" });
  expect(flagged).toMatchObject({ status: 0, stdout: clsts(args).stdout, stderr: "" });
});
