/** The language of a tag: `pt` for `PT-br` and `pt_BR.UTF-8`, and `sr` for gettext's `sr@latin`. */
export function primaryLanguage(tag: string): string {
  return tag
    .trim()
    .toLowerCase()
    .split(/[-_@]|\.utf-?8$/)[0];
}
