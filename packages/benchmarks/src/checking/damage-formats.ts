// Seeded slips of the kinds that translators make in format strings.
import type { TranslationUnit } from "@clsts/formats";
import { seededRandom } from "@clsts/mapping/internal";
import { readPo } from "./msgfmt.js";

const FIELD = /%(?:\d\$|\(\w+\))?[-#0]*[\d.*]*[lhzj]*[a-zA-Z]|\{\w*\}/g;
const SHARE = 0.5;

/** Each takes a field and gives what is typed for it. Some do no harm. */
const SLIPS: readonly ((field: string) => string)[] = [
  () => "",
  (field) => `${field} ${field}`,
  (field) => field.slice(1),
  (field) => field.slice(0, -1),
  (field) => `${field[0]} ${field.slice(1)}`,
  (field) => `${field} 5%`,
  (field) => `${field} 5%%`,
  (field) => field.toUpperCase(),
  (field) => field.replace(/[a-z]$/, (type) => (type === "s" ? "d" : "s")),
  (field) => field.replace(/[du]$/, (type) => (type === "d" ? "i" : "x")),
  (field) => field.replace(/[du]$/, "l$&"),
  (field) => field.replace("%", "%1$"),
  (field) => field.replace("%", "%2$"),
  (field) => field.replace("%", "%-8"),
  (field) => field.replace(/(?<=[({])\w/, "x"),
];

/** The messages that have a format flag, with a slip in half of them. */
export async function damageFormats(bytes: Uint8Array, seed: number): Promise<Uint8Array> {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];

  function damage(text: string): string {
    const fields = [...text.matchAll(FIELD)];
    if (fields.length === 0 || random() < 0.1)
      return text.endsWith("\n") ? text.slice(0, -1) : `${text}\n`;
    const { 0: field, index } = pick(fields);
    return text.slice(0, index) + pick(SLIPS)(field) + text.slice(index + field.length);
  }

  function write(units: readonly TranslationUnit[], at: number): string {
    const [{ source, flags = [], plural }] = units;
    const victim = random() < SHARE ? pick(units) : undefined;
    const forms = units.map((unit, form) => {
      const { target = "" } = unit;
      return `msgstr${plural ? `[${form}]` : ""} ${quote(unit === victim ? damage(target) : target)}`;
    });
    const [singular, general] = plural?.sources ?? [source];
    const ids = [`msgid ${quote(singular)}`, ...(plural ? [`msgid_plural ${quote(general)}`] : [])];
    return [`#, ${flags.join(", ")}`, `msgctxt "${at}"`, ...ids, ...forms].join("\n");
  }

  const { language, pluralForms, messages } = await readPo(bytes);
  const rule = pluralForms ? `Plural-Forms: ${pluralForms}\n` : "";
  const header = `Language: ${language}\nContent-Type: text/plain; charset=UTF-8\n${rule}`;
  const flagged = messages.filter(([{ flags }]) =>
    flags?.some((flag) => /^(?!no-).*-format$/.test(flag)),
  );
  return new TextEncoder().encode(
    [`msgid ""\nmsgstr ${quote(header)}`, ...flagged.map(write), ""].join("\n\n"),
  );
}

function quote(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
