import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { generatedFiles, ROOT } from "../scripts/generated-files.js";
import { catalogue, shippedLanguages } from "../src/index.js";
import { openPack } from "../src/node/index.js";

it("has the files that `npm run languages` writes", () => {
  const shipped = catalogue.filter(({ tag }) => shippedLanguages.includes(tag));
  for (const [path, content] of Object.entries(generatedFiles(shipped))) {
    expect(readFileSync(new URL(path, ROOT), "utf8"), path).toBe(content);
  }
});

it("ships each pack under its own tag, in one space", async () => {
  for (const tag of shippedLanguages) {
    expect(await openPack(tag)).toMatchObject({ language: tag, space: "clsts-e7a3f958333c" });
  }
});
