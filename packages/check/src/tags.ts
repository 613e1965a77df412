/** `pt` for `PT-br` and `pt_BR`, and `sr` for gettext's `sr@latin`. */
export function primaryLanguage(tag: string): string {
  return tag.toLowerCase().split(/[-_@.]/)[0];
}
