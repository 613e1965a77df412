import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readDictionary } from "@clsts/formats";
import { openSource } from "@clsts/formats/node";
import { packUrl } from "@clsts/lang-en";
import { packToTable, parsePack } from "@clsts/vectors";
import type { Column, Contender, Contest, Setting } from "../harness/benchmark.js";
import { readLines } from "../inputs/lines.js";
import { pythonScript } from "../peers/python.js";

const CORPORA = ["bible", "news", "government"];
const DICTIONARIES = ["dictionary.csv", "examples.csv", "terms.xh-en.tsv"];

/** The peer gets its pairs parsed and its English vectors decoded, off the clock. */
async function writeForScipy(folder: string, scratch: string): Promise<string[]> {
  const lines = (file: string) => readLines(join(folder, file));
  const pairs = CORPORA.flatMap((name) => {
    const english = lines(`${name}.en`);
    return lines(`${name}.xh`).map((text, line) => [text, english[line]]);
  });
  for (const file of DICTIONARIES) {
    const columns = file.endsWith(".csv") ? (["xhosa", "english"] as const) : undefined;
    const dictionary = await readDictionary(openSource(join(folder, file)), { columns });
    pairs.push(...dictionary.pairs.map(({ source, target }) => [source, target]));
  }
  const { words, vectors } = packToTable(parsePack(readFileSync(packUrl)));
  const files = ["pairs.json", "words.txt", "vectors.f32"].map((file) => join(scratch, file));
  writeFileSync(files[0], JSON.stringify(pairs));
  writeFileSync(files[1], words.join("\n"));
  writeFileSync(files[2], vectors.data);
  return files;
}

/** The two checks differ, so they show that each learned something and not which learned more. */
const check: Column = {
  name: "Own check, P@1",
  of(output, reference) {
    const { p1, heldOut } = JSON.parse(output.stdout);
    return output === reference
      ? `${(100 * heldOut.p1).toFixed(1)} held out`
      : `${(100 * p1).toFixed(1)} FLORES, pooled`;
  },
};

export default async function learn({ data, scratch, python, clsts }: Setting): Promise<Contest[]> {
  const folder = join(data, "xhosa");
  const files = await writeForScipy(folder, scratch);
  const inputs = [
    ...CORPORA.flatMap((name) => [
      "--parallel",
      join(folder, `${name}.xh`),
      join(folder, `${name}.en`),
    ]),
    ...DICTIONARIES.flatMap((file) => ["--dictionary", join(folder, file)]),
  ];
  const output = ["--out", join(scratch, "xh.pack"), "--format", "jsonl"];
  const peer = (form: string): Contender => ({
    name: `scipy, ${form}`,
    command: [
      python,
      pythonScript("ngram_regression.py"),
      form,
      ...files,
      join(data, "tuning", "flores-dev"),
      join(scratch, "xh.npz"),
    ],
    seconds: ({ stdout }) => JSON.parse(stdout).seconds,
    once: true,
  });
  const contenders = [
    {
      name: "clsts",
      command: [process.execPath, clsts, "learn", "xh", ...inputs, ...output],
      once: true,
    },
    peer("direct"),
    peer("factored"),
  ];
  return [
    { title: "Xhosa from all its parallel text and dictionaries", contenders, columns: [check] },
  ];
}
