import {
  type CheckOptions,
  checkEntries,
  type Entry,
  type Finding,
  type Siblings,
  severityOf,
} from "@clsts/check";
import { openPack } from "@clsts/languages/node";
import { createEncoder, type Encoder } from "@clsts/scorers";

const encoders = new Map<string, Encoder>();

export function isOfMeaning({ problem }: Finding): boolean {
  return ["mistranslated", "misplaced", "contradicted", "incomplete"].includes(problem);
}

export function isError(finding: Finding): boolean {
  return severityOf(finding) === "error";
}

/** Checks translations from English. With `siblings`, the findings have yet to be confirmed. */
export async function findingsOf<Item extends Entry>(
  entries: readonly Item[],
  language: string,
  siblings?: Siblings,
  file?: Pick<CheckOptions, "format" | "pluralForms">,
): Promise<Finding<Item>[]> {
  const both = [await encoderOf("en"), await encoderOf(language)] as const;
  const options = { from: "en", to: language, encoders: both, siblings, ...file };
  const findings: Finding<Item>[] = [];
  for await (const finding of checkEntries(entries, options)) findings.push(finding);
  return findings;
}

async function encoderOf(language: string): Promise<Encoder> {
  const encoder = encoders.get(language) ?? createEncoder(await openPack(language));
  encoders.set(language, encoder);
  return encoder;
}
