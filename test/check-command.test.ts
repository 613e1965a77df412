import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { clsts } from "./command.js";
import { temporaryFolder } from "./folder.js";

const ENGLISH_GERMAN: [english: string, german: string][] = [
  ["The file could not be saved.", "Die Datei konnte nicht gespeichert werden."],
  ["Please enter your password again.", "Bitte geben Sie Ihr Passwort erneut ein."],
  ["The printer has run out of paper.", "Der Drucker hat kein Papier mehr."],
  ["Your order will arrive tomorrow morning.", "Ihre Bestellung kommt morgen früh an."],
  ["Choose a colour for the background.", "Wählen Sie eine Farbe für den Hintergrund."],
  ["The battery is almost empty.", "Die Batterie ist fast leer."],
];
const english = ENGLISH_GERMAN.map(([text]) => text);
const german = ENGLISH_GERMAN.map(([, text]) => text);
const UNRELATED = "Der Hund schläft im Garten unter einem Baum.";

function check(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = clsts(["check", ...args, "--format", "jsonl"], { cwd });
  const records = stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
  return { status, stdout, stderr, records };
}

function aligned(targets: string[]): string {
  return temporaryFolder({ "a.txt": english.join("\n"), "b.txt": targets.join("\n") });
}

function po(targets: string[]): string {
  const messages = english.map((text, at) => `msgid "${text}"\nmsgstr "${targets[at]}"\n`);
  return ['msgid ""\nmsgstr "Language: de\\n"\n', ...messages].join("\n");
}

describe("clsts check", () => {
  it("passes good translations in languages that it has to detect", () => {
    expect(check(aligned(german), "a.txt", "b.txt")).toMatchObject({ status: 0, stdout: "" });
  });

  it.each([
    ["json", JSON.stringify({ a: german[0] }), ["--source", "en.json"]],
    ["txt", german[0], ["--source", "en.txt"]],
    ["po", `msgid "${english[0]}"\nmsgstr "${german[0]}"\n`, ["--from", "en"]],
  ])("warns only of the %s file whose name contradicts --to", (ending, content, flags) => {
    const names = ["de-AT", "fr", "app"].map((name) => `${name}.${ending}`);
    const cwd = temporaryFolder({
      "en.json": JSON.stringify({ a: english[0] }),
      "en.txt": english[0],
      ...Object.fromEntries(names.map((name) => [name, content])),
    });
    const { status, stderr } = check(cwd, ...names, ...flags, "--to", "de");
    expect(stderr.match(/\S+ is named as.*?\./g)).toEqual([
      `fr.${ending} is named as French, but --to has it read as German.`,
    ]);
    expect(status).toBe(0);
  });

  it("finds swapped lines, and says where each belongs", () => {
    const cwd = aligned(german.with(1, german[4]).with(4, german[1]));
    const { status, records } = check(cwd, "a.txt", "b.txt", "--keep", "kept.jsonl");
    expect(status).toBe(1);
    expect(records).toMatchObject([
      { file: "b.txt", line: 2, problem: "misplaced", reason: expect.stringContaining("line 5") },
      { file: "b.txt", line: 5, problem: "misplaced", reason: expect.stringContaining("line 2") },
    ]);
    const kept = readFileSync(join(cwd, "kept.jsonl"), "utf8").trimEnd().split("\n");
    expect(kept.map((line) => JSON.parse(line).target)).toEqual([0, 2, 3, 5].map((i) => german[i]));
  });

  it("finds every line of a shifted file", () => {
    const { records } = check(aligned([...german.slice(1), german[0]]), "a.txt", "b.txt");
    expect(records.map(({ problem }) => problem)).toEqual(german.map(() => "misplaced"));
  });

  it("tells a catalogue's problems apart, and keeps the rest of it", () => {
    const french = "Veuillez saisir votre mot de passe une nouvelle fois.";
    const targets = [UNRELATED, french, english[2], "", german[4], german[5]];
    const cwd = temporaryFolder({ "app.po": po(targets) });
    const { records } = check(cwd, "app.po", "--keep", "clean.po");
    expect(records.map(({ problem }) => problem)).toEqual([
      "mistranslated",
      "wrong-language",
      "untranslated",
      "missing",
    ]);
    expect(check(cwd, "clean.po")).toMatchObject({
      status: 0,
      stderr: "0 findings in 2 entries.\n",
    });
  });

  it("ignores sources, earlier findings and whole problems", () => {
    const cwd = temporaryFolder({
      "app.po": po(german.with(0, UNRELATED).with(1, "")),
      "by-source": `# agreed\n${english[0]}\n`,
      empty: "",
    });
    writeFileSync(join(cwd, "baseline"), check(cwd, "app.po").stdout);
    expect(check(cwd, "app.po", "--ignore", "baseline").status).toBe(0);
    expect(check(cwd, "./app.po", "--ignore", "baseline").status).toBe(0);
    expect(check(cwd, "app.po", "--ignore", "empty").records).toHaveLength(2);
    expect(check(cwd, "app.po", "--ignore", "by-source").records).toHaveLength(1);
    expect(check(cwd, "app.po", "--ignore", "by-source", "--skip", "missing").status).toBe(0);
  });

  it("pairs locale files by key, with each language's plurals, with or without a pack", () => {
    const json = (value: object) => JSON.stringify(value, null, 2);
    const swahili = json({ hi: "Habari", file_one: "Faili moja", file_other: "Faili {{count}}" });
    const cwd = temporaryFolder({
      "en.json": json({ hi: "Hi {{name}}", file_one: "One file", file_other: "{{count}} files" }),
      "pl.json": json({ file_one: "Jeden plik", file_few: "{{count}} pliki", hi: "Hej {{name}}" }),
      "sw/app.json": swahili,
      "app.sw-KE.json": swahili,
    });
    const files = ["en.json", "pl.json", "sw/app.json", "app.sw-KE.json"];
    const { records, stderr } = check(cwd, "--source", "en.json", ...files);
    expect(records).toMatchObject([
      { file: "pl.json", id: "file_many", problem: "missing" },
      { file: "sw/app.json", line: 2, id: "hi", problem: "placeholders" },
      { file: "app.sw-KE.json", line: 2, id: "hi", problem: "placeholders" },
    ]);
    expect(stderr.match(/Swahili.*has no pack/g)).toHaveLength(1);
  });

  it("checks the working directory, and writes its report there, but over no input", () => {
    const cwd = temporaryFolder({
      "locales/en.json": '{"a": "Hi {name}"}',
      "locales/sw.json": '{"a": "Habari"}',
      "found.jsonl": "of an earlier run",
    });
    const { status, stderr } = check(cwd, "--out", "found.jsonl");
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("1 translation of locales/en.json"),
    ]);
    expect(check(cwd, "--out", "locales/sw.json")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("also an input"),
    });
  });

  it("passes over a browser extension's notes for translators", () => {
    const paths = ["_locales/en/messages.json", "_locales/de/messages.json"];
    const cwd = temporaryFolder({
      [paths[0]]: JSON.stringify({ a: { message: english[0], description: english[1] } }),
      [paths[1]]: JSON.stringify({ a: { message: german[0] } }),
    });
    expect(check(cwd, "--source", ...paths)).toMatchObject({ status: 0, stdout: "" });
  });

  it("shows an entry's context, and that it is fuzzy", () => {
    const cwd = temporaryFolder({
      "de.po": '#, fuzzy\nmsgctxt "menu"\nmsgid "Open %s"\nmsgstr "Auf"\n',
    });
    const { stdout } = clsts(["check", "de.po", "--from", "en"], { cwd });
    expect(stdout).toContain("  context: menu\n  source: Open %s\n  target (fuzzy): Auf\n");
  });

  it("says nothing of the meaning of single words", () => {
    const cwd = temporaryFolder({ "a.en": "Open\nClose\n", "a.de": "Hund\nKatze\n" });
    expect(check(cwd, "a.en", "a.de")).toMatchObject({ status: 0, stdout: "" });
  });

  it("refuses a table whose sources are all blank", () => {
    const { status, stderr } = check(
      temporaryFolder({ "a.csv": "en,de\n,Hund\n,Katze\n" }),
      "a.csv",
    );
    expect(status).toBe(2);
    expect(stderr).toContain("blank");
  });

  it("ignores a text whose accents are decomposed, and compresses a copy named .gz", () => {
    const table = "source\ttarget\nÖffne %s\tOpen\n".normalize("NFD");
    const cwd = temporaryFolder({ "a.tsv": table, list: "Öffne %s\n" });
    const flags = ["--from", "de", "--to", "en", "--ignore", "list", "--keep", "b.tsv.gz"];
    expect(check(cwd, "a.tsv", ...flags).status).toBe(0);
    expect(String(gunzipSync(readFileSync(join(cwd, "b.tsv.gz"))))).toBe(table);
  });

  it.each([
    [["other.json"], "--source"],
    [["--source", "en.toml", "de.toml"], "Export it"],
    [["--source", "en.json", "en.json"], "only file"],
    [["--source", "none.json", "en.json"], "no messages"],
    [["a.txt", "short.txt"], "6 lines"],
    [["app.po", "--keep", "app.po"], "app.po"],
    [["app.po", "copy.po", "--keep", "b.po"], "one file"],
    [["app.po", "--skip", "typos"], "Choose from"],
    [["app.po", "--to", "klingon"], "not a language tag"],
  ])("refuses %j", (args, message) => {
    const files = {
      "a.txt": english.join("\n"),
      "short.txt": "Hallo",
      "app.po": po(german),
      "copy.po": po(german),
      "en.json": '{"a": "Hi"}',
      "none.json": "{}",
      "other.json": '{"a": "Hallo"}',
    };
    const { status, stderr } = check(temporaryFolder(files), ...args);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
  });
});
