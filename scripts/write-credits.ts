// Writes CREDITS.md for each package that ships a pack or data made from one.
// The facts come from the packs' own metadata, so they cannot fall behind a rebuilt pack.
import { writeFileSync } from "node:fs";
import { shippedLanguages } from "@clsts/languages";
import type { Pack } from "@clsts/vectors";
import { readPack } from "@clsts/vectors/node";
import { MASSIVE, WIKTIONARY, WORDNET } from "../packages/pack-builder/src/sources.js";

function describeSource({ name, licence, url }: Pack["sources"][number]): string {
  return `- ${url ? `[${name}](${url})` : name}: ${licence}`;
}

function describePack({ language, licence, sources }: Pack): string {
  return [
    `## ${language}.pack`,
    `Under [${licence}](https://spdx.org/licenses/${licence}.html), with no warranty. Made from:`,
    sources.map(describeSource).join("\n"),
  ].join("\n\n");
}

function writeCredits(folder: string, packs: readonly Pack[], ...notes: string[]): void {
  const parts = [
    "# Licences and credits",
    "The code is under the MIT licence, in LICENSE. A language pack is an adaptation: its sources' " +
      "words were selected, and their vectors mapped, trained further and quantised.",
    ...notes,
    ...packs.map(describePack),
  ];
  writeFileSync(`${folder}/CREDITS.md`, `${parts.join("\n\n")}\n`);
}

const PROFILE =
  "The language detector's profiles are made from the packs' words, and have their licence.";

const NETWORKS =
  "The weights that tell opposites are under CC BY-SA 4.0. They were trained on the packs' vectors, " +
  `with:\n\n${[WORDNET, WIKTIONARY, MASSIVE].map(describeSource).join("\n")}`;

const packs = await Promise.all(
  shippedLanguages.map((tag) => readPack(`packages/lang-${tag}/${tag}.pack`)),
);

for (const pack of packs) writeCredits(`packages/lang-${pack.language}`, [pack]);
writeCredits("packages/languages", packs);
writeCredits("packages/text", packs, PROFILE);
writeCredits("packages/scorers", packs, NETWORKS);
writeCredits(".", packs, PROFILE, NETWORKS);
