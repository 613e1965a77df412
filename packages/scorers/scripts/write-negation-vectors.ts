// Writes the vectors by which negators, negative affixes and privatives are known in any language
// of the shared space. Run it from the repository's root when the English pack changes:
// npx tsx packages/scorers/scripts/write-negation-vectors.ts
import { readFileSync, writeFileSync } from "node:fs";
import { parsePack } from "@clsts/vectors";

const NEGATORS = "not n't never cannot no neither";

/** Model-written. Words that another language may render with a negator, a meaning to a line. */
const PRIVATIVES = [
  "fail failed fails failure",
  "lack lacking lacks absence absent",
  "missing missed",
  "refuse refused reject rejected declined",
  "deny denied denies",
  "prevent avoid avoiding preventing refrain",
  "stop stopped cease ceased",
  "forbidden prohibited banned illegal",
  "unable impossible incapable",
  "hardly barely scarcely",
  "rarely seldom rare",
  "few little",
  "only solely merely",
  "until till",
  "unless except excluding",
  "instead rather",
  "otherwise",
  "empty blank vacant",
  "ignore ignored ignoring",
  "regardless irrespective",
  "unknown unclear uncertain",
  "wrong incorrect invalid error",
  "difficult hard",
  "bad poor poorly",
  "different unlike differ",
  "disable disabled",
  "hide hidden",
  "less fewer",
  "still remain remains",
];

const pack = parsePack(readFileSync("packages/lang-en/en.pack"));

function vectorOf(word: string): Float32Array {
  return pack.vectorAt(pack.indexOf(word), new Float32Array(pack.dimensions));
}

function sum(vectors: readonly Float32Array[]): Float32Array {
  return vectors.reduce((total, vector) => total.map((value, at) => value + vector[at]));
}

function centroid(words: string): Float32Array {
  return sum(words.split(" ").map(vectorOf));
}

/** What un-, in- and their like add to an adjective, over every such pair that the pack holds. */
function affixDirection(): Float32Array {
  const steps: Float32Array[] = [];
  for (let row = 0; row < pack.size; row++) {
    const word = pack.wordAt(row);
    const stem = /^(?:un|i[nmlr])(.{2,}(?:ble|al|ent|ant|ive|ate|ous|ful|ed|ar|y))$/.exec(
      word,
    )?.[1];
    if (stem === undefined || pack.indexOf(stem) < 0) continue;
    const plain = vectorOf(stem);
    steps.push(vectorOf(word).map((value, at) => value - plain[at]));
  }
  return sum(steps);
}

/** A byte for each value, with the largest at ±127. */
function toBase64(vector: Float32Array): string {
  const scale = 127 / Math.max(...vector.map(Math.abs));
  return Buffer.from(Int8Array.from(vector, (value) => Math.round(value * scale))).toString(
    "base64",
  );
}

writeFileSync(
  "packages/scorers/src/differences/negation/vectors.generated.ts",
  `// Written by scripts/write-negation-vectors.ts from the English pack. Signed bytes, in base 64.

/** The negators' centroid, the direction of negative affixes, then each privative's centroid. */
export const VECTORS: readonly string[] = [
${[centroid(NEGATORS), affixDirection(), ...PRIVATIVES.map(centroid)]
  .map((vector) => `  "${toBase64(vector)}",`)
  .join("\n")}
];
`,
);
