import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { readTable, type TableOptions } from "../../src/index.js";
import { gather, refusal, rowsOf, sourceOf } from "../sources.js";

const PAIRS = [
  ["Sí, claro.", "Yes, of course.", 4.5],
  ['Dijo "hola".', "She said hello.", 3],
  ["Hace frío.", "It is cold.", 0.25],
];
const TSV = PAIRS.map((pair) => `${pair.join("\t")}\n`).join("");
const CSV = `"Sí, claro.","Yes, of course.",4.5
"Dijo ""hola"".",She said hello.,3
Hace frío.,It is cold.,0.25
`;
const SEMICOLONS = `Sí, claro.;Yes, of course.;4,5
"Dijo ""hola"".";She said hello.;3
Hace frío.;It is cold.;0,25
`;

async function pairs(text: string, columns: (string | number)[] = [1, 2, 3]) {
  const table = await readTable(sourceOf(text));
  const [source, target, gold] = columns.map(table.column);
  const rows = await gather(table.rows);
  return rows.map((row) => [source.text(row), target.text(row), gold.number(row)]);
}

async function cells(text: string, options?: TableOptions): Promise<string[][]> {
  return (await rowsOf(sourceOf(text), options)).map((row) => row.cells);
}

test.each([
  ["tabs", TSV],
  ["commas", CSV],
  ["semicolons and decimal commas", SEMICOLONS],
  ["tabs and a spreadsheet's quotes", SEMICOLONS.replaceAll(";", "\t")],
  ["Excel's sep= line", `sep=;\n${SEMICOLONS}`],
  ["a header", `es,en,score\n${CSV}`],
  ["a header of unusual names", `foo,bar,baz\n${CSV}`],
  ["a title above a header", `Results, March\n\nes;en;score\n${SEMICOLONS}`],
  ["a title and no header", `My pairs\n${TSV}`],
  ["a padded title and no header", `My pairs\t\t\n\t\t\n${TSV}`],
  ["empty rows", `${CSV.replace("\n", "\n,,\n\n")},,\n`],
])("a table with %s reads as the clean one", async (_, text) => {
  expect(await pairs(text)).toEqual(PAIRS);
});

test("CSV gives back the cells and lines that were written, wherever the chunks end", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'añ🙂 ,;"\n') }).map((text) => `x${text}`);
  const tables = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  const sizes = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 });
  const delimiters = fc.constantFrom(",", ";");
  const ends = fc.constantFrom("\n", "\r\n", "\n\n");
  const quote = (text: string) => (/[,;"\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const property = fc.asyncProperty(
    tables,
    sizes,
    delimiters,
    ends,
    async (rows, cuts, by, end) => {
      let text = "";
      const expected = rows.map((row) => {
        const line = text.split("\n").length;
        text += row.map(quote).join(by) + end;
        return { line, cells: row };
      });
      expect(await rowsOf(sourceOf(text, cuts), { header: false })).toEqual(expected);
    },
  );
  await fc.assert(property);
});

test("rows beyond the sample keep their line numbers", async () => {
  const rows = await rowsOf(sourceOf('"a\nb",c\n\n'.repeat(3000), [1000]));
  expect(rows.map(({ line }) => line)).toEqual(Array.from({ length: 3000 }, (_, i) => 3 * i + 1));
});

test("a lone quote in TSV is text, and swallows no line", async () => {
  const rows = [
    ['"Ven', "Come"],
    ['aquí"', '5" disk'],
    ['"Sí"', '"'],
  ];
  expect(await cells(rows.map((row) => row.join("\t")).join("\n"))).toEqual(rows);
});

test("a spreadsheet's TSV gives back its tabs and line breaks, wherever the chunks end", async () => {
  const text = 'a\tb\n"one\n\ntwo"\t"say ""x""\n"\n"tab\there"\tc\nd\t"e\nf"\ng\th\n';
  for (const size of [1, 7, 100]) {
    expect(await rowsOf(sourceOf(text, [size]), { header: false })).toEqual([
      { line: 1, cells: ["a", "b"] },
      { line: 2, cells: ["one\n\ntwo", 'say "x"\n'] },
      { line: 6, cells: ["tab\there", "c"] },
      { line: 7, cells: ["d", "e\nf"] },
      { line: 9, cells: ["g", "h"] },
    ]);
  }
});

test.each(['"a\tb\nc"\td', 'a\t"b\nc\td"', '"a\tb"\nc\td', 'a\tb\nc\t"d'])(
  "the lone quotes of %j join nothing",
  async (text) => {
    const rows = text.split("\n").map((line) => line.split("\t"));
    expect(await cells(text, { header: false })).toEqual(rows);
  },
);

test.each([
  ["a,b\nc,d\ne\n", 2, /line 3: .* Add the cell/],
  ["a,b\nc,d\n", 3, /has 2 columns/],
  ["a b\nc d\n", 2, /--delimiter/],
])("the missing cell of %j is put down to its cause", async (text, column, message) => {
  const table = await readTable(sourceOf(text), { header: false });
  const rows = await gather(table.rows);
  expect(() => rows.map(table.column(column).text)).toThrow(message);
});

test("a stray quote within one CSV line is text", async () => {
  expect(await cells('un disco,a 5" disk\nsí,yes\n')).toEqual([
    ["un disco", 'a 5" disk'],
    ["sí", "yes"],
  ]);
});

test.each([
  ["to the end of the file", "e,f\n"],
  ["to the next quoted cell", 'e,"f, g"\n'],
  ["past the limit", `e,${"f".repeat(1000)}\n`.repeat(11_000)],
])("a CSV quote that stays open %s is refused with its line", async (_, rest) => {
  await expect(cells(`a,b\n"c,d\n${rest}`)).rejects.toEqual(
    refusal("CLSTS_INVALID_TABLE", /^in.txt, line 2: a quote/),
  );
});

test("a surplus cell is an error, but may be a note in bare TSV whose columns were named", async () => {
  const csv = "w,x\nc,d\ne,f\ng,h,i\nj,k,l\n";
  const tsv = csv.replaceAll(",", "\t");
  const surplus = refusal("CLSTS_INVALID_TABLE", /line 4: 3 cells/);
  await expect(cells(csv, { columns: [1, 2] })).rejects.toEqual(surplus);
  await expect(cells(tsv)).rejects.toEqual(surplus);
  await expect(cells(tsv, { columns: [1, 2], header: true })).rejects.toEqual(surplus);
  const onWarning = vi.fn();
  expect(await cells(tsv, { columns: [1, 2], onWarning })).toHaveLength(5);
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/line 4: 3 cells/)]]);
});

test("a guessed header and a skipped title are reported", async () => {
  const onWarning = vi.fn();
  const table = await readTable(sourceOf(`Pairs\nFrase\tPhrase\tGold\n${TSV}`), { onWarning });
  expect(table).toMatchObject({ header: ["Frase", "Phrase", "Gold"], numericColumns: [3] });
  expect(onWarning.mock.calls.flat()).toEqual([
    expect.stringMatching(/above line 2 is skipped/),
    expect.stringMatching(/line 2: taken as a header/),
  ]);
});

test("the header option overrules the guess", async () => {
  expect(await cells("es\ten\nsí\tyes\n", { header: false })).toHaveLength(2);
  expect(await cells("perro\tdog\nsí\tyes\n")).toHaveLength(2);
  expect(await cells("perro\tdog\nsí\tyes\n", { header: true })).toEqual([["sí", "yes"]]);
  expect(await cells("perro\tdog\nsí\tyes\n", { header: ["Dog"] })).toEqual([["sí", "yes"]]);
});

test("a first pair with an empty side is data, not a title", async () => {
  expect(await cells("Hola.\t\nSí.\tYes.\nNo.\tNo.\n")).toHaveLength(3);
});

test("columns are chosen by name in any case, or by number", async () => {
  const chosen = await pairs(`__proto__,English,Gold\n${CSV}`, [" english", "__proto__", 3]);
  expect(chosen).toEqual(PAIRS.map(([source, target, gold]) => [target, source, gold]));
});

test.each(["constructor", 0, 1.5])("the column %s is refused with the choices", async (column) => {
  await expect(pairs(`es,en,score\n${CSV}`, [column])).rejects.toEqual(
    refusal("CLSTS_UNKNOWN_COLUMN", /"es", "en", "score"/),
  );
});

test.each([
  ["CLSTS_INVALID_TABLE", /line 4: column 2 is missing/, "solo"],
  ["CLSTS_INVALID_NUMBER", /line 4, column 3: "" is not/, "a\tb\t"],
  ["CLSTS_INVALID_NUMBER", /"NaN" is not/, "a\tb\tNaN"],
  ["CLSTS_INVALID_NUMBER", /"1e999" is not/, "a\tb\t1e999"],
  ["CLSTS_INVALID_NUMBER", /"1,234" is ambiguous/, "a\tb\t1,234"],
  ["CLSTS_INVALID_NUMBER", /"\\u001b\[2J" is not/, "a\tb\t\x1b[2J"],
])("a bad row gives %s and %s", async (code, message, row) => {
  await expect(pairs(TSV + row)).rejects.toEqual(refusal(code, message));
});

test.each(["", ",,\n", "source,target\n"])(
  "the table %j has no data, and is named",
  async (text) => {
    await expect(cells(text)).rejects.toEqual(refusal("CLSTS_EMPTY_FILE", /^in.txt /));
  },
);

test.each(["", '"', "\n"])("the delimiter %j is refused", async (delimiter) => {
  await expect(cells(CSV, { delimiter })).rejects.toEqual(
    refusal("CLSTS_INVALID_OPTION", /--delimiter/),
  );
});

test("closing a table that was not read releases its source", async () => {
  const released = vi.fn();
  function* endless() {
    try {
      for (;;) yield Buffer.from(CSV);
    } finally {
      released();
    }
  }
  await (await readTable({ name: "in.txt", bytes: endless() })).close();
  expect(released).toHaveBeenCalled();
});

test.each([
  ['Sí.\n"No, gracias."\n"Dijo ""ya""."\n', ["Sí.", "No, gracias.", 'Dijo "ya".']],
  ["Sí.\nNo.\nYa; claro.\n", ["Sí.", "No.", "Ya; claro."]],
  ['Sí.\nNo, no.\n"Ya\nBien.\n', ["Sí.", "No, no.", '"Ya', "Bien."]],
])("the odd comma or semicolon in the one column of %j cuts nothing", async (text, texts) => {
  expect(await cells(text)).toEqual(texts.map((cell) => [cell]));
});

test("escapes are undone in a command's results, and in no other table", async () => {
  const row = "'=a\\tb\tC:\\\\new\t1\n";
  expect(await cells(`source\ttarget\tsource_line\n${row}`)).toEqual([["=a\tb", "C:\\new", "1"]]);
  expect(await cells(`source\ttarget\tscore\n${row}`)).toEqual([row.trim().split("\t")]);
});
