// Checks the keys of the plurals and selects within a message.
import { PLURAL_CATEGORIES } from "@clsts/formats/internal";
import type { Entry, Fault } from "./entry.js";
import type { Message, MessagePair } from "./message.js";
import { lackingForms } from "./plurals/cldr.js";
import type { Choice } from "./syntax/syntax.js";

/** A plural that tells counts apart and prints them, but has no branch for some that the language needs. */
export function findMissingBranches(
  entry: Entry,
  { fields, choices }: Message,
  language: string,
): Fault | undefined {
  for (const { argument, kind, branches, fallback } of choices) {
    if (kind !== "cardinal" && kind !== "ordinal") continue;
    const keys = branches.map(({ key }) => key);
    if (branches.every((branch) => branch === fallback || ["=0", "zero"].includes(branch.key)))
      continue;
    // With no number beside it, a Russian noun has only a singular and a plural.
    const isPrinted = fields.some(({ name, role }) => name === argument && role !== "selector");
    if (!isPrinted && !entry.placeholders?.target.length) continue;
    const lacking = lackingForms(keys, fallback.key, language, kind);
    if (lacking.length === 0) continue;
    return {
      problem: "missing",
      reason: `The plural of ${argument} has no branch for ${lacking.join(" or ")}.`,
    };
  }
  return undefined;
}

/** Why a branch is never taken, as when its key was translated. */
export function findDeadBranch({ source, target }: MessagePair): string | undefined {
  for (const choice of target.choices) {
    const { argument } = choice;
    const originals = source.choices.filter((other) => other.argument === argument);
    const ours = originals.flatMap(keysOf);
    const theirs = target.choices.filter((other) => other.argument === argument).flatMap(keysOf);
    const gained = keysOf(choice).filter((key) => !ours.includes(key));
    if ([choice, ...originals].some(({ kind }) => kind !== "select")) {
      const unknown = gained.find(
        (key) => !PLURAL_CATEGORIES.includes(key) && !key.startsWith("="),
      );
      if (unknown) return `The plural of ${argument} has ${unknown}, which is no plural category.`;
      continue;
    }
    const lost = [...new Set(ours)].filter(
      (key) => !theirs.includes(key) && key !== choice.fallback.key,
    );
    if (lost.length === 0 || gained.length === 0) continue;
    return `The select of ${argument} has ${gained.join(", ")} where the source has ${lost.join(", ")}.`;
  }
  return undefined;
}

function keysOf({ branches, fallback }: Choice): string[] {
  return branches.filter((branch) => branch !== fallback).map(({ key }) => key);
}
