// Usage: npm run profile
import { writeFileSync } from "node:fs";
import { shippedLanguages } from "../src/node/index.js";
import { digestOf, readVocabularies, trainProfile } from "./train-profile.js";

const vocabularies = await readVocabularies();
const weights = trainProfile(vocabularies).map((row, at) => [shippedLanguages[at], row]);
const profile = {
  licence: "CC-BY-SA-4.0",
  source: "Written by `npm run profile` from the packs' words, as ranked by Robyn Speer's wordfreq",
  vocabularies: digestOf(vocabularies),
  weights: Object.fromEntries(weights),
};
const path = new URL("../src/detection/profile.json", import.meta.url);
writeFileSync(path, `${JSON.stringify(profile, null, 2)}\n`);
