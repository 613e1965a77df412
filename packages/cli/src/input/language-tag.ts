import { isLanguageTag, primaryLanguage } from "@clsts/text/internal";

/** Whether a value of `--from` or `--to` names a file, whichever files there are. */
export function isPath(value: string): boolean {
  return /[./\\]|^-$/.test(value) && !isLanguageTag(value);
}

/** The tag to write in a result. The user's may name a region or a script, which a pack's does not. */
export function resultTag(given: string | undefined, language: string): string {
  if (given === undefined || !isLanguageTag(given)) return language;
  const [code, ...subtags] = given.replace(/^b\+|\.[^@]*/g, "").split(/[-_+]/);
  // Android writes the region CN as rCN.
  const rest = subtags.map((subtag) => subtag.replace(/^r(?=[A-Z]{2}$)/, ""));
  return [/^[a-z]{3}$/i.test(code) ? primaryLanguage(code) : code, ...rest].join("-");
}
