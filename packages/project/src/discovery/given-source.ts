import { isFolder } from "@clsts/formats/node/internal";
import type { Catalogue, LanguageFile } from "../results.js";
import type { Found, Search } from "./keyed-catalogues.js";
import { fill, languageIn, placesOf, SLOT } from "./places.js";
import { isFile } from "./walk.js";

/**
 * Pairs files with the original that the user gave. If that is a folder, or one of several
 * namespaces, each file goes with the namespace of its own name.
 */
export async function pairWithSource(
  files: string[],
  source: string,
  { survey, read }: Search,
): Promise<Found> {
  const sample = isFolder(source) ? `${source}/messages` : source;
  const beside = (pattern: string) =>
    pattern.slice(0, pattern.lastIndexOf("/", pattern.indexOf(SLOT)));
  const own = isFolder(source) ? placesOf(sample)[0] : survey.placeOf(source);

  function originalOf(file: string): LanguageFile {
    const language = own && languageIn(own.layout, own.spelling);
    const namesake = placesOf(file)
      .flatMap(({ pattern, layout, unmarked }) => [
        ...(layout === own?.layout && beside(pattern) === beside(own.pattern)
          ? [fill(pattern, own.spelling)]
          : []),
        ...(layout === "android" ? unmarked.filter((path) => sameFolder(path, sample)) : []),
      ])
      .find(isFile);
    return { file: namesake ?? source, language: namesake ? language : survey.languageOf(source) };
  }

  const catalogues = new Map<string, Catalogue>();
  const leftOut: Found["leftOut"] = [];
  for (const file of files) {
    const original = originalOf(file);
    if (file === original.file) continue;
    const language = survey.languageOf(file);
    if (isFolder(original.file)) {
      leftOut.push({ file, reason: "it has no original" });
    } else if (language === undefined && files.length > 2 && (await read(file))?.length === 0) {
      leftOut.push({ file, reason: "it has no messages" });
    } else {
      const place = survey.placeOf(file);
      const hasParent = place && language && survey.hasParent(place, language);
      const catalogue = catalogues.get(original.file) ?? {
        pattern: place?.pattern ?? file,
        kind: "keyed",
        source: original,
        translations: [],
      };
      catalogue.translations.push({ file, language, ...(hasParent && { hasParent }) });
      catalogues.set(original.file, catalogue);
    }
  }
  return { catalogues: [...catalogues.values()], leftOut };
}

function sameFolder(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => path.slice(0, path.lastIndexOf("/")));
  return a === b;
}
