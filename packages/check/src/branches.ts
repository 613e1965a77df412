// Checks the branches of ICU plurals and selects.
import type { Fault } from "./entry.js";
import type { IcuMessage } from "./icu.js";
import { pluralForms } from "./plurals.js";

/** A plural that tells counts apart, but has no branch for some that the language needs. */
export function findMissingBranches({ plurals }: IcuMessage, language: string): Fault | undefined {
  for (const { value, options, pluralType } of plurals) {
    if (Object.keys(options).length === 1) continue;
    const forms = pluralForms(language, pluralType);
    const lacking = [...forms]
      .filter(([name, counts]) => !options[name] && counts.some((count) => !options[`=${count}`]))
      .filter(([, counts]) => !(options["=1"] && counts.every((count) => count <= 1)))
      .map(([name]) => name);
    // No whole number is `other` in Russian or Polish, so that branch is free to stand for one form.
    if (lacking.length <= (forms.has("other") ? 0 : 1)) continue;
    const reason = `The plural of {${value}} has no branch for ${lacking.join(" or ")}.`;
    return { problem: "missing", reason };
  }
  return undefined;
}

/** Finds a plural that no longer prints its count, or a select whose keys were translated. */
export function compareBranches(source: IcuMessage, target: IcuMessage): Fault | undefined {
  const silent = target.plurals.find(
    ({ value }) => source.printed.includes(value) && !target.printed.includes(value),
  );
  if (silent) {
    return { problem: "placeholders", reason: `The plural of {${silent.value}} lacks # in other.` };
  }
  for (const { value } of target.selects) {
    const [ours, theirs] = [keysOf(source, value), keysOf(target, value)];
    const lost = ours.filter((key) => !theirs.includes(key));
    const gained = theirs.filter((key) => !ours.includes(key));
    if (lost.length === 0 || gained.length === 0) continue;
    const reason = `The select of {${value}} has ${gained.join(", ")} where the source has ${lost.join(", ")}.`;
    return { problem: "placeholders", reason };
  }
  return undefined;
}

/** Whether an argument only picks a wording, which a language without that distinction need not do. */
export function onlySelects({ names, selects }: IcuMessage, name: string): boolean {
  const uses = names.filter((other) => other === name).length;
  return uses > 0 && uses === selects.filter(({ value }) => value === name).length;
}

function keysOf({ selects }: IcuMessage, name: string): string[] {
  const named = selects.filter(({ value }) => value === name);
  return [...new Set(named.flatMap(({ options }) => Object.keys(options)))];
}
