// The texts that a message with plurals and selects can come out as, each beside the source's.
import type { Message } from "./message.js";
import { isOneCount } from "./plurals/cldr.js";
import { countsOfBranch, isNamedAsCount } from "./plurals/served-counts.js";
import type { Branch, Choice, Field } from "./syntax/syntax.js";

export interface Variant {
  /** The fields that each side prints. */
  readonly source: readonly Field[];
  readonly target: readonly Field[];
  /** The names of counts that the words say by themselves. */
  readonly implied: readonly string[];
  /** The innermost branch that leads here. Absent for the general text. */
  readonly step?: Step;
}

interface Step {
  readonly choice: Choice;
  readonly branch: Branch;
  /** Absent for a select. */
  readonly counts?: readonly number[];
}

const CATEGORY_OF_COUNT = ["zero", "one", "two"];

/** The general text, and then one for each other branch of the translation. */
export function* variantsOf(
  source: Message,
  target: Message,
  language: string,
): Generator<Variant> {
  yield { source: printed(source), target: printed(target), implied: [] };
  const steps = target.choices.flatMap((choice) =>
    choice.branches.map((branch): Step => {
      const counts =
        choice.kind === "select" ? undefined : countsOfBranch(choice, branch, language);
      return { choice, branch, counts };
    }),
  );
  for (const step of steps.filter(({ choice, branch }) => branch !== choice.fallback)) {
    const path = steps.filter(
      ({ branch }) => branch.start <= step.branch.start && branch.end >= step.branch.end,
    );
    const stepFor = ({ argument }: Choice) =>
      path.findLast(({ choice }) => choice.argument === argument);
    const ours = printed(source, (choice) => counterpart(choice, stepFor(choice)));
    const theirs = printed(target, (choice) => {
      const own = path.find((other) => other.choice === choice) ?? stepFor(choice);
      return choice.branches.find(({ key }) => key === own?.branch.key);
    });
    // "Nothing here" may be worded freely, where the source has no such branch to follow.
    const isFree = path.some(
      (one) =>
        isForZero(one) &&
        !source.choices.some(
          (choice) => choice.argument === one.choice.argument && counterpart(choice, one),
        ),
    );
    const implied = path.flatMap((one) => impliedBy(one, source, ours));
    yield { source: isFree ? [] : ours, target: theirs, implied, step };
  }
}

function printed(
  { fields, choices }: Message,
  pick?: (choice: Choice) => Branch | undefined,
): Field[] {
  const hidden = choices.flatMap((choice) => {
    const shown = pick?.(choice) ?? choice.fallback;
    return choice.branches.filter((branch) => branch !== shown);
  });
  return fields.filter(
    ({ role, start }) =>
      role !== "selector" && !hidden.some((branch) => start >= branch.start && start < branch.end),
  );
}

/** The source's branch for the same value. A form that serves many counts answers to the general one. */
function counterpart({ branches }: Choice, step: Step | undefined): Branch | undefined {
  if (step === undefined || (step.counts && !isOneCount(step.counts))) return undefined;
  const count = step.counts?.at(-1);
  const keys = count === undefined ? [step.branch.key] : [`=${count}`, CATEGORY_OF_COUNT[count]];
  return keys.flatMap((key) => branches.filter((branch) => branch.key === key))[0];
}

/** Or for no count at all, as `one` is in Japanese. */
function isForZero({ counts }: Step): boolean {
  return counts?.every((count) => count === 0) ?? false;
}

function impliedBy({ choice, counts }: Step, source: Message, fields: readonly Field[]): string[] {
  if (!counts || !isOneCount(counts)) return [];
  const names = fields.map(({ name }) => name);
  const isPrinted = source.fields.some(
    ({ name, role }) => name === choice.argument && role !== "selector",
  );
  if (isPrinted) return [choice.argument];
  // The count then comes formatted, in another argument.
  return choice.kind === "listed" && names.length === 1 ? names : names.filter(isNamedAsCount);
}
