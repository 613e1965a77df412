import { execFileSync, spawnSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { readLocale } from "@clsts/formats";
import fc from "fast-check";
import { expect, test } from "vitest";

const hasJava = spawnSync("javac", ["-version"]).status === 0;
const PIECES = [..."abné😀=: \t\f#!\\\n\r", "\r\n", "\\\n", "\\u00e9", "\\u12", "\nkey", "key="];

async function propertiesOf(file: string) {
  try {
    const { entries } = await readLocale({ name: "a.properties", bytes: [Buffer.from(file)] });
    return Object.fromEntries(entries.map(({ key, text }) => [key, text]));
  } catch (error) {
    expect(error).toMatchObject({ code: "CLSTS_INVALID_TRANSLATIONS" });
    return null;
  }
}

test.skipIf(!hasJava)(".properties are read, or refused, as Java does", async () => {
  const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 16, size: "max" });
  // At the very end of a file, Java makes a property with no name of a lone backslash.
  const files = fc.sample(text, { numRuns: 2000, seed: 1 }).map((file) => `${file}\n\n`);
  const input = files.join("\0");
  const lines = execFileSync("java", [".ci/LoadProperties.java"], { input, encoding: "utf8" });
  const expected = lines.trim().split("\n");
  const disagreements = [];
  for (const [at, file] of files.entries()) {
    const [ours, java] = [await propertiesOf(file), JSON.parse(expected[at])];
    if (!isDeepStrictEqual(ours, java)) disagreements.push(JSON.stringify({ file, ours, java }));
  }
  expect(disagreements).toEqual([]);
});
