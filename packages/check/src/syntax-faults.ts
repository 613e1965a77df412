import { findDeadBranch, findMissingBranches } from "./branches.js";
import type { Entry, Fault, FileFacts } from "./entry.js";
import { findHeaderFault, findLostNewline } from "./gettext.js";
import type { MessagePair } from "./message.js";
import { addsOnlyTags, comparePlaceholders } from "./placeholders.js";

/** What is wrong with an entry's placeholders, markup and plurals. `file` is one object for a whole file. */
export function findSyntaxFaults(entry: Entry, pair: MessagePair, file: FileFacts): Fault[] {
  if (pair.isPlain && !entry.placeholders && !entry.flags && file.format !== "po") return [];
  const faults = [
    findHeaderFault(entry, file),
    findMissingBranches(entry, pair.target, file.to),
    findPlaceholderFault(entry, pair, file),
  ];
  return faults.filter((fault) => fault !== undefined);
}

function findPlaceholderFault(entry: Entry, pair: MessagePair, file: FileFacts): Fault | undefined {
  const reason = findMismatch(entry, pair, file) ?? findLostNewline(entry, file);
  if (reason === undefined) return undefined;
  const isDoubtful = pair.isRare || (file.format === "po" && addsOnlyTags(pair));
  return { problem: "placeholders", reason, ...(isDoubtful && { isDoubtful }) };
}

function findMismatch(entry: Entry, pair: MessagePair, file: FileFacts): string | undefined {
  if (pair.target.broken) return `The translation ${pair.target.broken}.`;
  if (pair.source.broken) return undefined;
  return findDeadBranch(pair) ?? comparePlaceholders(entry, pair, file);
}
