// Every command that reads text, on every form in which people save it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { clsts } from "../test/command.js";
import { temporaryFolder } from "../test/folder.js";
import { runInProcess } from "../test/in-process.js";
import { english, lines, spanish, swahili } from "../test/samples.js";

type Content = string | Uint8Array;

const sentences = (texts: string[]) => lines(texts.map((text) => `${text}.`));
const table = (texts: string[]) =>
  lines(texts.map((text, row) => `${text}\t${english[row]}\t${[4.5, 1, 3][row]}`));

interface Case {
  /** IN is the file whose form changes, EN holds the English lines, and OUT takes the result. */
  command: string;
  file: (texts: string[]) => string;
  /** What the result for the clean file has to show. */
  shows: RegExp;
}

const LANGUAGES = "--from es --to en --format tsv --out OUT";
const CASES: Case[] = [
  { command: `score --pairs IN ${LANGUAGES}`, file: table, shows: /^3\t0\.[89].*Los niños/m },
  { command: `words --pairs IN ${LANGUAGES}`, file: table, shows: /^3\t1\t1\tniños\tchildren/m },
  { command: `eval sts IN --samples 0 ${LANGUAGES}`, file: table, shows: /\t3\t3\t1\t/ },
  { command: `search IN EN --top 1 ${LANGUAGES}`, file: lines, shows: /^3\t1\t3\t.*niños/m },
  { command: `eval retrieval IN EN ${LANGUAGES}`, file: lines, shows: /^1\t1\t3\t3\t1\t/m },
  { command: `mine IN EN ${LANGUAGES}`, file: sentences, shows: /^Los niños.*\tThe children/m },
  { command: `align IN EN ${LANGUAGES}`, file: sentences, shows: /^Los niños.*\tThe children/m },
  { command: `plagiarism EN IN --format tsv --out OUT`, file: sentences, shows: /\tes\t.*niños/ },
  { command: "index IN --from es --out OUT", file: lines, shows: /Los niños juegan/ },
  { command: "learn es --parallel IN EN --held-out 0 --out OUT", file: lines, shows: /niños/ },
  {
    command: "train IN --minimum-count 1 --dimensions 2 --threads 1 --out OUT",
    file: lines,
    shows: /^niños \S+ \S+$/m,
  },
];

const FORMS: Record<string, (text: string) => Content> = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16 and CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  CR: (text) => text.replaceAll("\n", "\r"),
  "gzip in two members": (text) =>
    Buffer.concat([gzipSync(text.slice(0, 9)), gzipSync(text.slice(9))]),
  "decomposed accents": (text) => text.normalize("NFD"),
  "no last newline": (text) => text.trimEnd(),
  "blank lines at the end": (text) => `${text}\n \n`,
  "a DOS end-of-file byte": (text) => `${text}\x1a`,
};

/** Writes the files of a command, and gives its arguments. */
function prepare(command: string, content: Content) {
  const folder = temporaryFolder({ EN: sentences(english), OUT: "" });
  const path = (name: string) => join(folder, name === "IN" ? "mi año" : name);
  writeFileSync(path("IN"), content);
  const args = command.split(" ").map((word) => (/^[A-Z]+$/.test(word) ? path(word) : word));
  return { args, path, result: () => readFileSync(path("OUT"), "utf8").replaceAll(folder, "") };
}

async function run(command: string, content: Content) {
  const { args, result } = prepare(command, content);
  return { ...(await runInProcess(args)), result: result() };
}

/** Without what rightly follows the file's form: its name, its offsets and its spelling of texts. */
function essence(command: string, result: string): string {
  const text = result.normalize().replace(/\/mi año|standard input/g, "");
  if (command.startsWith("plagiarism")) return text.replace(/\t\d+\t\d+\tes|\\[nr]/g, "");
  return command.startsWith("index") ? spanish.filter((line) => text.includes(line)).join() : text;
}

describe.each(CASES)("$command", ({ command, file, shows }) => {
  test("gives the clean file's result for every form, and for standard input", async () => {
    const clean = await run(command, file(spanish));
    expect(clean).toMatchObject({ status: 0, result: expect.stringMatching(shows) });
    const expected = essence(command, clean.result);
    for (const [name, form] of Object.entries(FORMS)) {
      const { result, messages } = await run(command, form(file(spanish)));
      expect(essence(command, result), `${name}: ${messages}`).toBe(expected);
    }
    const named = await run(`${command} --encoding latin1`, Buffer.from(file(spanish), "latin1"));
    expect(essence(command, named.result)).toBe(expected);
    const piped = prepare(command.replace("IN", "-"), "");
    expect(clsts(piped.args, { input: file(spanish) }).status).toBe(0);
    expect(essence(command, piped.result())).toBe(expected);
  });

  test("names a file that it cannot read, and writes nothing", async () => {
    const unreadable: [Content, RegExp][] = [
      ["", /mi año is empty/],
      [Buffer.from("\xf1\xee\xe1\xe0\xea\xe0 \xf1\xef\xe8\xf2\n", "latin1"), /line 1.*--encoding/],
      ["BZh91AY&SY\0\x01", /mi año is a bzip2 file/],
    ];
    for (const [content, message] of unreadable) {
      const messages = expect.stringMatching(message);
      expect(await run(command, content)).toEqual({ status: 2, messages, result: "" });
    }
  });

  if (/^(?:learn|train)/.test(command)) return;
  test("names the language of a text that is not in the one given, or has no pack", async () => {
    const told = command.replace("plagiarism", "plagiarism --to es");
    expect((await run(told, file(english))).messages).toMatch(/in English \(en\), but/);
    const untold = command.replace(" --from es", "");
    expect((await run(untold, file([swahili, swahili, swahili]))).messages).toMatch(/has no pack/);
  });
});

test.each(["eval retrieval IN EN", "learn es --parallel IN EN --out OUT"])(
  "%s gives both counts for files of unequal length",
  async (command) => {
    const messages = expect.stringMatching(/has 2 lines and .* has 3/);
    expect(await run(command, lines(spanish.slice(1)))).toMatchObject({ status: 2, messages });
  },
);

test.each([
  [`score --pairs IN ${LANGUAGES}`, table, /^5\t.*niños/m],
  [`words --pairs IN ${LANGUAGES}`, table, /^5\t.*niños/m],
  [`search IN EN --top 1 ${LANGUAGES}`, lines, /^5\t1\t3\t.*niños/m],
  [`mine IN EN ${LANGUAGES}`, lines, /^Los niños.*\t5\t3\t/m],
  [`align IN EN --lines ${LANGUAGES}`, lines, /^Los niños.*\t5\t3$/m],
])("%s counts blank lines", async (command, file, row) => {
  expect((await run(command, file(spanish).replaceAll("\n", "\n\n"))).result).toMatch(row);
});

describe("a table as other programs export it", () => {
  const rows = (spell: (es: string, en: string, gold: number, row: number) => string) =>
    lines(
      spanish.map((text, row) => spell(`"${text}"`, `"${english[row]}"`, [4.5, 1, 3][row], row)),
    );
  const plain = rows((es, en, gold) => `${es},${en},${gold}`);
  const EXPORTS = {
    "pandas' index": `,Frase,Satz,Note\n${rows((es, en, gold, row) => `${row},${es},${en},${gold}`)}`,
    "pandas' numbered columns": `0,1,2\n${plain}`,
    "R's write.table": `"source"\t"target"\t"y"\n${rows((es, en, gold, row) => `"${row + 1}"\t${es}\t${en}\t${gold}`)}`,
    "empty columns and rows around it": `,,,,\n${rows((es, en, gold) => `,${gold},${es},${en},`)},,,,\n`,
    "keys, and the languages swapped": `key,en,es,score\n${rows((es, en, gold, row) => `k${row},${en},${es},${gold}`)}`,
    "a label headed match": `query,text,match\n${plain}`,
    "a label headed target": `source,translation,target\n${plain}`,
    "Numbers' title": `Table 1\nes;en;score\n${rows((es, en, gold) => `${es};${en};${String(gold).replace(".", ",")}`)}`,
    "files joined": `\ufeffes,en,score\n${plain.replace("\n", "\n\ufeffes,en,score\n")}`,
  };
  const withoutLines = (result: string) => result.replace(/^\d+\t/gm, "");

  test.each(CASES.filter(({ file }) => file === table))("is read by $command", async (each) => {
    const clean = withoutLines((await run(each.command, table(spanish))).result);
    for (const [name, text] of Object.entries(EXPORTS)) {
      const { result, messages } = await run(each.command, text);
      expect(withoutLines(result), `${name}: ${messages}`).toBe(clean);
    }
  });

  test.each([
    ["text1,text2,source,target\nperro,dog,es,en\n", /\tperro\tdog$/m, /^$/],
    ["source,translation,comment\nperro,,ask\n", /\tperro\t$/m, /no score for 1 of 1/],
    ["0,1\n5,5\n", /^1\t.*\t0\t1$/m, /no score for 1 of 2/],
  ])("has no column or row passed over in silence: %j", async (text, row, message) => {
    const { result, messages } = await run(`score --pairs IN ${LANGUAGES}`, text);
    expect(result).toMatch(row);
    expect(messages).toMatch(message);
  });

  test("loses its row of totals in eval sts", async () => {
    const { result, messages } = await run(`eval sts IN ${LANGUAGES}`, `${plain}Total,,8.5\n`);
    expect(result).toMatch(/\t3\t3\t1\t/);
    expect(messages).toMatch(/line 4: skipped as a row of totals/);
  });
});

test.each(["mine IN EN", "align IN EN --lines", "search IN EN --top 1"])(
  "the TSV of %s is scored with its texts unchanged, and so is that result",
  async (command) => {
    const hostile = [`=${spanish[0]}\t<script>`, `'-${spanish[1]} C:\\new`, `"${spanish[2]}\x1b[m`];
    const written = [
      `'=${spanish[0]}\\t<script>`,
      `''-${spanish[1]} C:\\\\new`,
      `'"${spanish[2]}\\u001b[m`,
    ];
    let { result } = await run(`${command} ${LANGUAGES}`, lines(hostile));
    for (let round = 0; round < 2; round++) {
      const scored = await run(`score --pairs IN ${LANGUAGES}`, result);
      ({ result } = scored);
      expect(scored.messages).toBe("");
      expect(result.match(/^\d.*/gm)?.map((row) => row.split("\t")[4])).toEqual(written);
    }
  },
);

test.each(["search IN EN", "mine IN EN"])(
  "%s warns of a table whatever its name",
  async (command) => {
    const { messages } = await run(`${command} ${LANGUAGES}`, table(spanish));
    expect(messages).toMatch(/looks like a table.*--columns/);
  },
);

test.each(["search - /dev/stdin", "train - - --out OUT", "eval sts - -"])(
  "%s is refused before standard input is read",
  async (command) => {
    const messages = expect.stringMatching(/only once/);
    expect(await run(command, "")).toMatchObject({ status: 2, messages });
  },
);
