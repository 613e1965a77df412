const TAG = /^(?:[a-z]{2,3}|[ix](?=-))(?:[-_@][a-z\d]{1,12})*$/i;

/** Whether the text has the form of a tag of BCP 47 or gettext, such as `pt-BR` or `sr@latin`. */
export function isLanguageTag(text: string): boolean {
  return TAG.test(text);
}

/** Whether a value of `--from` or `--to` names a file, whichever files there are. */
export function isPath(value: string): boolean {
  return /[./\\]|^-$/.test(value);
}

/** The tag to write in a result. The user's may name a region, which a pack's does not. */
export function resultTag(given: string | undefined, language: string): string {
  return given !== undefined && isLanguageTag(given) ? given.replaceAll("_", "-") : language;
}
