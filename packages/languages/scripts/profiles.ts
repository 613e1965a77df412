import { readFileSync } from "node:fs";
import type { CatalogueEntry } from "@clsts/text";
import { buildProfile, SKETCH } from "@clsts/text/internal";
import { readPack } from "@clsts/vectors/node";
import { profileWords } from "../src/detect.js";
import { packPath, ROOT } from "./generated-files.js";

export const DETECTION = new URL("packages/text/src/detection/", ROOT);

/** Hardly any other language is written in these, so a profile would add nothing. */
const TELLING_SCRIPTS = ["Geor", "Grek", "Hang", "Taml", "Thai"];

/** A language's file, or "sketches", the one that all languages share. */
export function profileFile(name: string): URL {
  return new URL(`profiles/${name}.json`, DETECTION);
}

export function readSketches(): { licence: string; costs: Record<string, string | undefined> } {
  return JSON.parse(readFileSync(profileFile("sketches"), "utf8"));
}

/** A language's cost table as it is stored, or its sketch, from its pack alone. */
export async function costsOf(
  { tag, scripts }: CatalogueEntry,
  isSketch = false,
): Promise<string | undefined> {
  if (TELLING_SCRIPTS.includes(scripts[0])) return undefined;
  const words = profileWords(await readPack(new URL(packPath(tag), ROOT)));
  const { costs } = buildProfile(words, scripts, isSketch ? SKETCH : undefined);
  return new TextDecoder().decode(costs);
}
