// Sets our findings on formats and plurals beside those of `msgfmt -c`, message by message.
import { spawnSync } from "node:child_process";
import { checkEntries } from "@clsts/check";
import { readTranslations, type TranslationUnit } from "@clsts/formats";

export interface Verdict {
  /** The forms of one message. */
  readonly units: readonly TranslationUnit[];
  readonly ours?: string;
  readonly theirs?: string;
}

const flagsOf = ({ units }: Verdict) => units[0].flags ?? [];

/** Each way in which the two are known to differ, and why. */
const EXPLANATIONS: readonly [why: string, applies: (verdict: Verdict) => boolean][] = [
  [
    "only ours: the message has no format flag, so msgfmt does not read its placeholders",
    (verdict) =>
      !verdict.theirs && !flagsOf(verdict).some((flag) => /^(?!no-).*-format$/.test(flag)),
  ],
  [
    "only ours: markup, which msgfmt does not read",
    ({ ours = "", theirs }) => !theirs && /<\/?\w+\/?>/.test(ours),
  ],
  [
    "only ours: a form for two to four counts drops the count, which msgfmt allows under five",
    ({ ours = "", theirs }) => !theirs && /serves \d+(?:, \d+){1,2}\.$/.test(ours),
  ],
  [
    "only ours: a form for one count drops more than the count, which msgfmt allows",
    ({ units, ours = "", theirs }) =>
      !theirs && units.length > 1 && /^The translation lacks [^ ]+(?: [%{][^ ]+)*\.$/.test(ours),
  ],
];

/** "agree", an explanation, or "unexplained". */
export function kindOf(verdict: Verdict): string {
  if (Boolean(verdict.ours) === Boolean(verdict.theirs))
    return verdict.ours ? "both report" : "both pass";
  return EXPLANATIONS.find(([, applies]) => applies(verdict))?.[0] ?? "unexplained";
}

export async function readPo(bytes: Uint8Array) {
  const file = await readTranslations({ name: "messages.po", bytes: [bytes] });
  const messages = new Map<number, TranslationUnit[]>();
  for (const unit of file.units)
    messages.set(unit.line, [...(messages.get(unit.line) ?? []), unit]);
  // msgfmt passes over drafts and what is not translated.
  const compiled = [...messages.values()].filter(
    ([{ fuzzy, target }]) => !fuzzy && target !== undefined,
  );
  return { language: file.to ?? "und", pluralForms: file.pluralForms, messages: compiled };
}

export async function judgeBoth(bytes: Uint8Array): Promise<Verdict[]> {
  const { language, pluralForms, messages } = await readPo(bytes);
  const ours = new Map<number, string>();
  // With one language on both sides, no time goes to telling languages apart.
  const options = { from: language, to: language, format: "po", pluralForms };
  for await (const { entry, problem, reason } of checkEntries(messages.flat(), options)) {
    if (["placeholders", "broken-file", "missing"].includes(problem)) ours.set(entry.line, reason);
  }
  const { stderr, error } = spawnSync("msgfmt", ["--check", "--output-file=/dev/null", "-"], {
    input: bytes,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (error) throw error;
  const theirs = new Map<number | undefined, string>();
  for (const [, line, reason] of stderr.matchAll(/^<stdin>:(\d+): (?!warning)(.*)/gm)) {
    theirs.set(messages.findLast(([unit]) => unit.line <= Number(line))?.[0].line, reason);
  }
  return messages.map((units) => ({
    units,
    ours: ours.get(units[0].line),
    theirs: theirs.get(units[0].line),
  }));
}
