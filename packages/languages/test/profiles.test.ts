import { expect, it } from "vitest";
import { costsOf, readProfiles } from "../scripts/profiles.js";
import { catalogue, hasPack } from "../src/index.js";

const { costs } = readProfiles();

it.each(catalogue.filter(({ tag }) => hasPack(tag)))(
  "has the profile that `npm run profile` makes of the $tag pack",
  async (language) => {
    expect((await costsOf(language)) === costs[language.tag]).toBe(true);
  },
);
