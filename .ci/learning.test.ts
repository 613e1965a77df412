import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { clsts } from "../test/command.js";

/** The texts may not be redistributed, so they and the pack stay outside the repository. */
const data = process.env.CLSTS_DATA ?? "../shared/data";

describe.skipIf(!existsSync(join(data, "xhosa")))(
  "a pack learned from Xhosa's parallel text",
  () => {
    let pack = "";

    beforeAll(() => {
      const folder = mkdtempSync(join(tmpdir(), "clsts-"));
      pack = join(folder, "xh.pack");
      const inputs = [
        ...["bible", "news", "government"].flatMap((name) => [
          "--parallel",
          `${name}.xh`,
          `${name}.en`,
        ]),
        ...["dictionary.csv", "examples.csv", "terms.xh-en.tsv"].flatMap((file) => [
          "--dictionary",
          file,
        ]),
      ];
      const { status, stderr } = clsts(["learn", "xh", ...inputs, "--out", pack], {
        cwd: join(data, "xhosa"),
      });
      expect(status, stderr).toBe(0);
      return () => rmSync(folder, { recursive: true });
    }, 300_000);

    it("takes at most 5,000,000 bytes", () => {
      expect(statSync(pack).size).toBeLessThanOrEqual(5_000_000);
    });

    it.each([
      { files: ["tatoeba/xh-en.xh", "tatoeba/xh-en.en"], least: 0.87 },
      { files: ["ntrex/xh.txt", "ntrex/en.txt"], least: 0.93 },
      { files: ["bible/xh.txt", "bible/en.txt"], least: 0.96 },
    ])("reaches a P@1 of $least on $files.0, with no warning", ({ files, least }) => {
      const args = [
        "eval",
        "retrieval",
        ...files,
        "--from",
        pack,
        "--to",
        "en",
        "--format",
        "jsonl",
      ];
      const { stdout, stderr } = clsts(args, { cwd: join(data, "retrieval") });
      console.log(files[0], stdout.trim());
      expect(stderr).toBe("");
      expect(JSON.parse(stdout).p1).toBeGreaterThanOrEqual(least);
    });
  },
);
