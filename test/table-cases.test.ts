// Tables and translation files that are easy to misread, through the commands that share them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "./folder.js";
import { runInProcess } from "./in-process.js";

const sample = (name: string) => fileURLToPath(new URL(`fixtures/tables/${name}`, import.meta.url));

/** Runs a command that ends in its input, and gives what it wrote to a file of that extension. */
async function run(command: string, input: string, extension = "jsonl") {
  const out = join(temporaryFolder(), `out.${extension}`);
  const { status, messages } = await runInProcess([...command.split(" "), input, "--out", out]);
  return { status, messages, out, text: status === 0 ? readFileSync(out, "utf8") : "" };
}

function pairsIn(jsonl: string): string[][] {
  const records = jsonl.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
  return records.map(({ source, target }) => [source, target]);
}

/** The pairs that a command read. The results of `score` have their texts only as TSV. */
async function pairsRead(command: string, input: string): Promise<string[][]> {
  if (!command.startsWith("score")) return pairsIn((await run(command, input)).text);
  return pairsRead("convert --columns source,target", (await run(command, input, "tsv")).out);
}

const READERS = ["score --pairs", "convert"];

test.each(["col-sku.csv", "col-ids.tsv", "col-genre.csv", "col-text1.csv"])(
  "the Spanish and English columns of %s are read",
  async (name) => {
    for (const command of [...READERS, "convert --from es --to en"]) {
      expect(await pairsRead(command, sample(name)), command).toEqual([
        ["El perro duerme en el sofá", "The dog is asleep on the couch"],
        ["La casa es muy grande", "The house is very big"],
        ["Me gusta el café", "I like coffee"],
      ]);
    }
  },
);

test.each(READERS)(
  "%s keeps a glossary's first pair, though it names a language",
  async (command) => {
    const pairs = await pairsRead(command, sample("gloss3.csv"));
    expect([pairs.length, pairs[0]]).toEqual([4, ["Deutsch", "German"]]);
  },
);

test.each([...READERS, "check", "words --pairs", "convert --columns 1,2"])(
  "%s refuses a row with a tab in its texts",
  async (command) => {
    expect(await run(command, sample("extra-tab.tsv"))).toMatchObject({
      status: 2,
      messages: expect.stringContaining("line 3: 4 cells"),
    });
  },
);

test.each(READERS)("%s asks for the encoding of Windows-1250, and obeys it", async (command) => {
  const told = command.replace(/^\w+/, "$& --from en --to pl");
  expect(await run(told, sample("cp1250.csv"))).toMatchObject({
    status: 2,
    messages: expect.stringMatching(/line 2: .*--encoding .*windows-1250 for Polish/),
  });
  const pairs = await pairsRead(
    told.replace("--from", "--encoding windows-1250 --from"),
    sample("cp1250.csv"),
  );
  expect(pairs.map(([, target]) => target)).toEqual([
    "Otwórz plik źródłowy",
    "Droga jest zamknięta dla łodzi",
  ]);
});

test.each(["tsv", "csv"])("texts come back from %s, where none is a formula", async (format) => {
  const table = await run("convert", sample("dash.jsonl"), format);
  expect(table.text).not.toMatch(/(^|[\t,])"?[=+\-@]/m);
  const original = pairsIn(readFileSync(sample("dash.jsonl"), "utf8"));
  for (const command of READERS) {
    expect(await pairsRead(command, table.out), command).toEqual(original);
  }
});

test("a placeholder of XLIFF stays in PO, and the rest is counted", async () => {
  const { text, messages } = await run("convert", sample("codes.xlf"), "po");
  expect(text).toContain('msgid "Hello {{name}}, welcome"\nmsgstr "Hallo {{name}}, willkommen"');
  expect(messages).toBe(
    "warning: Left out: alternative translations (1), units that are not to be translated (1), states (2), attributes (2).\n",
  );
});

test.each(["convert", "convert --from en --to de"])(
  "%s loses nothing from XLIFF to XLIFF",
  async (command) => {
    expect(await run(command, sample("codes.xlf"), "xlf")).toMatchObject({
      text: readFileSync(sample("codes.xlf"), "utf8"),
      messages: "",
    });
  },
);

test("XLIFF that is turned round keeps its states and attributes", async () => {
  const { text } = await run("convert --from de --to en", sample("codes.xlf"), "xlf");
  expect(text).toMatch(/<target state="final">Hello <x id="INTERPOLATION" equiv-text="{{name}}"/);
  expect(text).toMatch(
    /id="2" translate="no".*id="3" approved="yes" maxwidth="10".*"signed-off">Close/s,
  );
});

test("states take the names of the other version of XLIFF, and come back", async () => {
  const statesIn = (text: string) => text.match(/(?<=state=")[^"]+|translate="no"/g);
  const second = await run("convert --format xliff2", sample("codes.xlf"), "xlf");
  expect(statesIn(second.text)).toEqual(["final", 'translate="no"', "translated", "reviewed"]);
  const first = await run("convert --format xliff", second.out, "xlf");
  expect(statesIn(first.text)).toEqual(["final", 'translate="no"', "translated", "signed-off"]);
});
