import { checkEntries, type Entry, type Finding, RULES, Siblings } from "@clsts/check";
import { openPack } from "@clsts/languages/node";
import { createEncoder, type Encoder } from "@clsts/scorers";

const encoders = new Map<string, Encoder>();

export function isOfMeaning({ problem }: Finding): boolean {
  return ["mistranslated", "misplaced", "contradicted", "incomplete"].includes(problem);
}

export function isError(finding: Finding): boolean {
  return RULES[finding.problem].severity === "error";
}

/** The findings in a catalogue's languages, each weighed by the others. */
export async function findingsOfAll<Item extends Entry>(
  entriesOf: ReadonlyMap<string, readonly Item[]>,
): Promise<Finding<Item>[]> {
  const siblings = new Siblings();
  const findings: Finding<Item>[] = [];
  for (const [language, entries] of entriesOf)
    findings.push(...(await findingsOf(entries, language, siblings)));
  return findings.filter((finding) => siblings.confirms(finding));
}

/** Checks translations from English. With `siblings`, the findings have yet to be confirmed. */
export async function findingsOf<Item extends Entry>(
  entries: readonly Item[],
  language: string,
  siblings?: Siblings,
): Promise<Finding<Item>[]> {
  const both = [await encoderOf("en"), await encoderOf(language)] as const;
  const options = { from: "en", to: language, encoders: both, siblings };
  const findings: Finding<Item>[] = [];
  for await (const finding of checkEntries(entries, options)) findings.push(finding);
  return findings;
}

async function encoderOf(language: string): Promise<Encoder> {
  const encoder = encoders.get(language) ?? createEncoder(await openPack(language));
  encoders.set(language, encoder);
  return encoder;
}
