// Usage: npm run profile [-- TAG…]
import { writeFileSync } from "node:fs";
import { catalogueEntry } from "@clsts/text/internal";
import { languagesWithPacks } from "./generated-files.js";
import { costsOf, PROFILES, readProfiles } from "./profiles.js";

const named = process.argv.slice(2).map((tag) => {
  const language = catalogueEntry(tag);
  if (language) return language;
  throw new Error(`The catalogue has no language "${tag}". Add it there first.`);
});

const profiles = readProfiles();
for (const language of named.length > 0 ? named : languagesWithPacks()) {
  profiles.costs[language.tag] = await costsOf(language);
}
writeFileSync(PROFILES, `${JSON.stringify(profiles, null, 2)}\n`);
