import { encoderOf, hasPack } from "@clsts/languages/node";
import { languageName } from "@clsts/languages/node/internal";
import type { Encoder } from "@clsts/scorers";
import { UNDETERMINED } from "@clsts/text/internal";
import { usageError } from "../../errors.js";
import { isPath } from "../../input/language-tag.js";
import type { LanguageFlags } from "../../options/scoring.js";
import { openGivenVectors } from "../../scoring/encoders.js";

interface Language {
  tag?: string;
  encoder?: Encoder;
}

/** What `--from` and `--to` say of each side. A tag may have no pack, and a vector file has no tag. */
export async function openLanguages(flags: LanguageFlags): Promise<Language[]> {
  const names = [flags.from, flags.to];
  const tags = names.map(tagOf);
  const [from, to] = names.map((name, side) => (isPackless(tags[side]) ? undefined : name));
  const given = await openGivenVectors({ ...flags, from, to });
  return Promise.all(
    [given.from, given.to].map(async (vectors, side) => {
      if (vectors === undefined || vectors === tags[side]) return { tag: tags[side] };
      const encoder = await encoderOf(vectors);
      const own = encoder.language === UNDETERMINED ? undefined : encoder.language;
      return { tag: tags[side] ?? own, encoder };
    }),
  );
}

function tagOf(name: string | undefined): string | undefined {
  if (name === undefined || isPath(name)) return undefined;
  if (languageName(name)) return name;
  throw usageError(`"${name}" is not a language tag. Give one such as de or pt-BR, or a pack.`);
}

function isPackless(tag: string | undefined): boolean {
  return tag !== undefined && !hasPack(tag);
}
