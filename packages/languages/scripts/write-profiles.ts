// Usage: npm run profile [-- TAG…]
import { writeFileSync } from "node:fs";
import { catalogueEntry } from "@clsts/text/internal";
import { languagesWithPacks } from "./generated-files.js";
import { costsOf, DETECTION, profileFile, readSketches } from "./profiles.js";

const named = process.argv.slice(2).map((tag) => {
  const language = catalogueEntry(tag);
  if (language) return language;
  throw new Error(`The catalogue has no language "${tag}". Add it there first.`);
});

function writeProfile(name: string, content: object): void {
  writeFileSync(profileFile(name), `${JSON.stringify(content, null, 2)}\n`);
}

const sketches = readSketches();
for (const language of named.length > 0 ? named : languagesWithPacks()) {
  const costs = await costsOf(language);
  if (costs === undefined) continue;
  writeProfile(language.tag, { licence: sketches.licence, costs });
  sketches.costs[language.tag] = await costsOf(language, true);
}
writeProfile("sketches", sketches);

const imports = Object.keys(sketches.costs)
  .sort()
  .map((tag) => `  ${tag}: () => import("./profiles/${tag}.json"),\n`);
writeFileSync(
  new URL("profile-modules.ts", DETECTION),
  `// Written by \`npm run profile\`.
type ProfileModule = { default: { costs: string } };

export const PROFILE_MODULES: Partial<Record<string, () => Promise<ProfileModule>>> = {
${imports.join("")}};
`,
);
