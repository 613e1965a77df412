import { findDeadBranch, findMissingBranches } from "./branches.js";
import type { Entry, Fault, FileFacts } from "./entry.js";
import { findGettextFault, findHeaderFault } from "./gettext.js";
import type { MessagePair } from "./message.js";
import { comparePlaceholders } from "./placeholders.js";

/** The files that have had a finding on their header, which is wrong once and not for each plural. */
const reported = new WeakSet<FileFacts>();

/** What is wrong with an entry's placeholders, markup and plurals. `file` is one object for a whole file. */
export function findSyntaxFaults(entry: Entry, pair: MessagePair, file: FileFacts): Fault[] {
  const faults: Fault[] = [];
  const header = findHeaderFault(entry, file);
  if (header && !reported.has(file)) {
    reported.add(file);
    faults.push({ problem: "broken-file", reason: header });
  }
  const missing = findMissingBranches(entry, pair.target, file.to);
  if (missing) faults.push(missing);
  const reason = findMismatch(entry, pair, file) ?? findGettextFault(entry, file);
  if (reason) faults.push({ problem: "placeholders", reason });
  return faults;
}

function findMismatch(entry: Entry, pair: MessagePair, file: FileFacts): string | undefined {
  if (pair.target.broken) return `The translation ${pair.target.broken}.`;
  if (pair.source.broken) return undefined;
  return findDeadBranch(pair) ?? comparePlaceholders(entry, pair, file);
}
