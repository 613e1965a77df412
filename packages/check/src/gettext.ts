// What `msgfmt -c` refuses in a PO file, beside its format strings.
import type { Entry, Fault, FileFacts } from "./entry.js";
import { readPluralRule } from "./plurals/plural-rule.js";

/** What gettext assumes without the header. */
const DEFAULT_RULE = "nplurals=2; plural=n != 1;";

export function findLostNewline(
  { source, target = "", flags }: Entry,
  { format }: FileFacts,
): string | undefined {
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

/** The files that have had such a finding. As with msgfmt, one stands for all their plurals. */
const reported = new WeakSet<FileFacts>();

/** A `Plural-Forms` that cannot be used, or that has no place for a form. */
export function findHeaderFault({ plural }: Entry, file: FileFacts): Fault | undefined {
  if (file.format !== "po" || typeof plural?.form !== "number" || reported.has(file))
    return undefined;
  const rule = readPluralRule(file.pluralForms ?? DEFAULT_RULE);
  if ("forms" in rule && plural.form < rule.forms.length) return undefined;
  reported.add(file);
  if ("error" in rule)
    return { problem: "broken-file", reason: `The header Plural-Forms ${rule.error}.` };
  const cause = file.pluralForms ? `has nplurals=${rule.forms.length}` : "lacks Plural-Forms";
  const reason = `The header ${cause}, so msgstr[${plural.form}] is never shown, here or in any later entry.`;
  return { problem: "placeholders", reason };
}
