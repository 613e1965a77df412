import { spawnSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { scratchFolder } from "./scratch-folder.js";

const MAIN = fileURLToPath(new URL("../src/main.ts", import.meta.url));

it("refuses to replace a file that is no pack, before it fetches anything", async () => {
  const folder = await scratchFolder({ "welsh.txt": "Mae'r ci yn cysgu\n" });
  const text = join(folder, "welsh.txt");
  const flags = ["--language", "cy", "--text", text, "--out", text];
  const args = ["--import", "tsx", MAIN, ...flags, "--cache", join(folder, "cache")];
  // With no programs to find, a build that did start could download nothing.
  const env = { ...process.env, PATH: "" };
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", env });
  expect(stderr).toContain("it is not a pack");
  expect(status).toBe(2);
  expect(await readFile(text, "utf8")).toBe("Mae'r ci yn cysgu\n");
  expect(await readdir(folder)).toEqual(["welsh.txt"]);
});
