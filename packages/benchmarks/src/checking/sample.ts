// Usage: npm run check-sample [-- --alone] [--tuning] [--seed N]
// Prints 60 findings of meaning and 60 other errors in Debian's catalogues, as JSONL, for labelling.
// With --alone, each file is checked without its catalogue's other languages.
import { parseArgs } from "node:util";
import type { Entry, Finding } from "@clsts/check";
import { sampleQueries } from "@clsts/eval/internal";
import { findingsOf, findingsOfAll, isError, isOfMeaning } from "./findings.js";
import { debianCatalogue, PACKAGES, PLANTED_LANGUAGES } from "./sets.js";

const SAMPLE = 60;
const LANGUAGES = [...PLANTED_LANGUAGES, "it", "nl", "pl", "pt", "sv", "zh"];

const { values } = parseArgs({
  options: {
    alone: { type: "boolean" },
    tuning: { type: "boolean" },
    seed: { type: "string", default: "1" },
  },
});

type Placed = Entry & { readonly catalogue: string; readonly language: string };

const findings: Finding<Placed>[] = [];
let count = 0;
for (const { name, read } of PACKAGES[values.tuning ? "tuning" : "sample"].map(debianCatalogue)) {
  const entriesOf = new Map<string, Placed[]>();
  for (const language of LANGUAGES) {
    const entries = (await read(language)).map((entry) => ({
      ...entry,
      catalogue: name,
      language,
    }));
    entriesOf.set(language, entries);
    count += entries.length;
    if (values.alone) findings.push(...(await findingsOf(entries, language)));
  }
  if (!values.alone) findings.push(...(await findingsOfAll(entriesOf)));
}

const errors = findings.filter((finding) => isError(finding) && finding.problem !== "missing");
const groups = {
  meaning: errors.filter(isOfMeaning),
  other: errors.filter((one) => !isOfMeaning(one)),
};
for (const [group, all] of Object.entries(groups)) {
  console.error(`${group}: ${all.length} findings in ${count} entries`);
  for (const at of sampleQueries(all.length, Math.min(SAMPLE, all.length), Number(values.seed))) {
    const { entry, problem, reason, belongsTo } = all[at];
    const { catalogue, language, source, target } = entry;
    const record = { group, catalogue, language, problem, reason, source, target };
    console.log(JSON.stringify({ ...record, belongsTo: belongsTo?.source }));
  }
}
