// Usage: npm run paper-a-factors -- DATA VECTORS
// Changes one thing at a time in paper A's replica, to find why it falls short of the paper.
import { join } from "node:path";
import { formatTable, type ResultCell } from "@clsts/eval";
import { readVectors } from "@clsts/vectors/node";
import { commonestPairs, musePairs, readSets } from "./inputs.js";
import { withSymbols } from "./symbols.js";
import {
  backgroundCosine,
  correlate,
  ENGLISH_SPACE,
  type EncodedSet,
  type Fitting,
  fitSpace,
  moveSet,
} from "./variant.js";
import { centred, countDistinctVectors, pruned, unit } from "./vectors.js";

const SETS = ["2016-news", "2016-multisource"];
const FREQUENT = [0, 100];

const [data, vectors] = process.argv.slice(2);
if (!vectors) throw new Error("Usage: npm run paper-a-factors -- DATA VECTORS");
const [english, spanish, german] = await Promise.all(
  ["en", "es", "de"].map((language) => readVectors(join(vectors, `${language}.bin`))),
);
const setPaths = (ending: string) => SETS.map((name) => join(data, "sts", `${name}.${ending}.tsv`));

const tables: Fitting["tables"] = [spanish, english];
const sets = readSets(setPaths("es-en"), tables);
const replica: Fitting = { tables, pairs: musePairs(data, "es", tables), method: "adam" };
const commonest = await commonestPairs("es", tables);
const centring: Fitting["preparations"] = [centred(spanish), centred(english)];

function refit(change: Partial<Fitting>): EncodedSet[] {
  const space = fitSpace({ ...replica, ...change });
  return sets.map((set) => moveSet(set, space));
}

const mapped = refit({});
const byCca = refit({ method: "cca" });
const adding = (pattern: RegExp, to = mapped) =>
  to.map((set) => withSymbols(set, pattern, english.dimensions));
const inEnglish = readSets(setPaths("translated.en-en"), [english, english]);
const NUMERAL = /\d+/g;

printTable("Spanish and English", SETS, {
  "The replica": mapped,
  "Vectors of unit length": refit({ preparations: [unit, unit] }),
  "Centred vectors": refit({ preparations: centring }),
  "Numerals as words": adding(NUMERAL),
  "Punctuation as words": adding(/\p{P}/gu),
  "A dictionary of the commonest words": refit({ pairs: commonest }),
  "Fitted by least squares": refit({ method: "least-squares" }),
  "Fitted by Procrustes": refit({ method: "procrustes" }),
  "Fitted by CCA": byCca,
  "Fitted by CCA, with numerals": adding(NUMERAL, byCca),
  "No Spanish: machine-translated": inEnglish.map((set) => moveSet(set, ENGLISH_SPACE)),
});

// We have no whole Spanish table, so the whole German one is cut down to as many vectors instead.
const distinct = countDistinctVectors(spanish);
const whole: Fitting = {
  tables: [german, english],
  pairs: musePairs(data, "de", [german, english]),
  method: "adam",
};
const cutDown: Fitting = {
  ...whole,
  preparations: [pruned(german, distinct), ENGLISH_SPACE.target],
};
const [germanSet] = readSets([join(data, "tuning", "stsb-dev.de-en.tsv")], whole.tables);
printTable("German and English", ["stsb-dev"], {
  [`${countDistinctVectors(german)} distinct vectors`]: [moveSet(germanSet, fitSpace(whole))],
  [`${distinct}, as in Spanish`]: [moveSet(germanSet, fitSpace(cutDown))],
});

function printTable(title: string, names: string[], variants: Record<string, EncodedSet[]>): void {
  const headings = FREQUENT.flatMap((count) =>
    names.map((name) => (count ? `${name}, less ${count}` : name)),
  );
  const rows = Object.entries(variants).map(([change, changed]): ResultCell[] => [
    change,
    ...FREQUENT.flatMap((count) => changed.map((set) => correlate(set, count))),
    backgroundCosine(changed[0]),
  ]);
  const columns = [
    { heading: "Change" },
    ...headings.map((heading) => ({ heading, digits: 1 })),
    { heading: "Cosine of unrelated words", digits: 2 },
  ];
  console.log(
    formatTable({ title: `${title}: Pearson ×100 of optimal`, columns, rows }, "markdown"),
  );
}
