let english: Intl.DisplayNames | undefined;

/** A language's name in English and in itself, in lower case. None if there is no such language. */
export function namesOfLanguage(tag: string): string[] {
  const [code] = tag.split(/[_-]/);
  if (!/^[a-z]{2,3}$/i.test(code)) return [];
  english ??= new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const name = english.of(code);
  if (name === undefined) return [];
  const own = new Intl.DisplayNames([code, "en"], { type: "language" }).of(code) ?? name;
  return [name.toLowerCase(), own.toLowerCase()];
}
