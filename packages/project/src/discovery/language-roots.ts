// A YAML file with a root for each of several languages is a catalogue by itself.
import { readLocale } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { primaryLanguage } from "@clsts/text/internal";
import { unlessBroken } from "../reading/broken-file.js";
import type { Catalogue } from "../results.js";
import { isNamedAsLocale } from "./evidence.js";
import type { Search } from "./keyed-catalogues.js";
import { standardTag } from "./tags.js";

export async function catalogueOfRoots(
  file: string,
  { survey, areNamed, from = "en", to, encoding }: Search,
): Promise<Catalogue | undefined> {
  if (!/\.ya?ml$/i.test(file) || !(areNamed || isNamedAsLocale(file))) return undefined;
  if (survey.languageOf(file) !== undefined) return undefined;
  const locale = await unlessBroken(() => readLocale(openSource(file), { encoding }));
  const tags = locale?.languages?.map(standardTag);
  if (!tags) return undefined;
  const original =
    tags.find((tag) => tag === from) ??
    tags.find((tag) => primaryLanguage(tag) === primaryLanguage(from)) ??
    tags[0];
  const others = areNamed && to ? [to] : tags.filter((tag) => tag !== original);
  return {
    pattern: file,
    kind: "keyed",
    source: { file, language: original },
    translations: others.map((language) => ({ file, language })),
  };
}
