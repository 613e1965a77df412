import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { BYTECODE_FILE, loadCli, SCRIPT_FILE } from "../src/node/load-cli.js";
import { bin, clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

test("the bytecode that the build saved is accepted", () => {
  expect(loadCli(pathToFileURL(bin)).usedBytecode).toBe(true);
});

test.each([BYTECODE_FILE, SCRIPT_FILE])(
  "a flipped bit in %s sets the bytecode aside",
  (damaged) => {
    const folder = temporaryFolder();
    for (const name of [BYTECODE_FILE, SCRIPT_FILE]) {
      const bytes = readFileSync(join(dirname(bin), name));
      // In the script, this lies in the closing comment.
      if (name === damaged) bytes[bytes.length - 20] ^= 1;
      writeFileSync(join(folder, name), bytes);
    }
    expect(loadCli(pathToFileURL(join(folder, SCRIPT_FILE))).usedBytecode).toBe(false);
  },
);

test("a Node that rejects the bytecode gives the same output", () => {
  const args = ["score", "El perro duerme en el sofá", "The dog is asleep", "--explain"];
  const flagged = spawnSync(process.execPath, ["--no-opt", bin, ...args], { encoding: "utf8" });
  expect(flagged).toMatchObject({ status: 0, stdout: clsts(args).stdout, stderr: "" });
});
