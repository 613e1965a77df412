import { readFileSync } from "node:fs";
import type { CatalogueEntry } from "@clsts/text";
import { buildProfile } from "@clsts/text/internal";
import { readPack } from "@clsts/vectors/node";
import { profileWords } from "../src/detect.js";
import { packPath, ROOT } from "./generated-files.js";

export const PROFILES = new URL("packages/text/src/detection/profiles.json", ROOT);

/** Hardly any other language is written in these, so a profile would add nothing. */
const TELLING_SCRIPTS = ["Geor", "Grek", "Hang", "Taml", "Thai"];

export function readProfiles(): { costs: Record<string, string | undefined> } {
  return JSON.parse(readFileSync(PROFILES, "utf8"));
}

/** A language's cost table as it is stored, from its pack alone. */
export async function costsOf({ tag, scripts }: CatalogueEntry): Promise<string | undefined> {
  if (TELLING_SCRIPTS.includes(scripts[0])) return undefined;
  const pack = await readPack(new URL(packPath(tag), ROOT));
  return new TextDecoder().decode(buildProfile(profileWords(pack), scripts).costs);
}
