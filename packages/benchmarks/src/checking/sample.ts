// Usage: npm run check-sample [-- --alone] [--tuning] [--seed N]
// Prints 60 findings of meaning and 60 other errors in Debian's catalogues, as JSONL, for labelling.
// With --alone, each file is checked without its catalogue's other languages.
import { parseArgs } from "node:util";
import { type Entry, type Finding, Siblings } from "@clsts/check";
import { sampleQueries } from "@clsts/eval/internal";
import { findingsOf, isError, isOfMeaning } from "./findings.js";
import { PACKAGES, PLANTED_LANGUAGES, readDebian } from "./sets.js";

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
for (const catalogue of PACKAGES[values.tuning ? "tuning" : "sample"]) {
  const siblings = values.alone ? undefined : new Siblings();
  const unconfirmed: Finding<Placed>[] = [];
  for (const language of LANGUAGES) {
    const { entries, pluralForms } = await readDebian(catalogue, language);
    const placed = entries.map((entry) => ({ ...entry, catalogue, language }));
    count += entries.length;
    unconfirmed.push(
      ...(await findingsOf(placed, language, siblings, { format: "po", pluralForms })),
    );
  }
  findings.push(...unconfirmed.filter((finding) => siblings?.confirms(finding) ?? true));
}

const groups = {
  meaning: findings.filter(isOfMeaning),
  other: findings.filter((one) => isError(one) && !isOfMeaning(one) && one.problem !== "missing"),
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
