import { expect, it } from "vitest";
import { loadCosts } from "../../text/src/detection/stored-costs.js";
import { costsOf } from "../scripts/profiles.js";
import { catalogue, hasPack } from "../src/index.js";

async function storedCosts(tag: string, isSketch: boolean) {
  const table = await loadCosts(tag, isSketch);
  return table && new TextDecoder().decode(table);
}

it.each(catalogue.filter(({ tag }) => hasPack(tag)))(
  "has the profile that `npm run profile` makes of the $tag pack",
  async (language) => {
    expect((await costsOf(language)) === (await storedCosts(language.tag, false))).toBe(true);
  },
);

it("has the sketch that it makes of a pack", async () => {
  const [language] = catalogue;
  expect((await costsOf(language, true)) === (await storedCosts(language.tag, true))).toBe(true);
});
