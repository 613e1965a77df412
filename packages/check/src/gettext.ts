// What `msgfmt -c` refuses in a PO entry, beside its format.
import type { Entry, FileFacts } from "./entry.js";
import { readPluralRule } from "./plurals/plural-rule.js";

export function findGettextFault(
  { source, target = "", plural, flags }: Entry,
  { format, pluralForms }: FileFacts,
): string | undefined {
  if (pluralForms !== undefined && typeof plural?.form === "number") {
    const rule = readPluralRule(pluralForms);
    if (format === "po" && "forms" in rule && plural.form >= rule.forms.length) {
      return `The form msgstr[${plural.form}] is never shown: the header has nplurals=${rule.forms.length}.`;
    }
  }
  if (format !== "po" && flags === undefined) return undefined;
  for (const [edge, at] of [
    ["start", 0],
    ["end", -1],
  ] as const) {
    const [ours, theirs] = [source, target].map((text) => text.at(at) === "\n");
    if (ours && !theirs) return `The translation lacks the newline at the source's ${edge}.`;
    if (theirs && !ours)
      return `The translation has a newline at its ${edge}, and the source does not.`;
  }
  return undefined;
}

/** Why the header that an entry's plural depends on cannot be used. */
export function findHeaderFault({ plural }: Entry, { pluralForms }: FileFacts): string | undefined {
  const rule = plural && pluralForms !== undefined ? readPluralRule(pluralForms) : undefined;
  return rule && "error" in rule ? `The header Plural-Forms ${rule.error}.` : undefined;
}
