import { describe, expect, it } from "vitest";
import type { SyntaxName } from "../src/index.js";
import { candidatesOf } from "../src/syntax/syntaxes.js";
import { findFaults } from "./find-faults.js";

type Row = [
  syntax: SyntaxName | undefined,
  source: string,
  right: string,
  wrong: string,
  to?: string,
];

const RUSSIAN = "one {# файл} few {# файла} many {# файлов} other {# файла}";
const FILES = "{n, plural, one {# file} other {# files}}";

const ROWS: Row[] = [
  [undefined, "Hi {{user-name}}", "Hallo {{ user-name }}", "Hallo {{username}}"],
  [undefined, "Sum {0,10:N2}", "Summe {0:N2}", "Summe"],
  [undefined, "Got %v", "%v erhalten", "Erhalten"],
  [undefined, "%,d rows", "%,d Zeilen", "Zeilen"],
  [undefined, "%n file(s)", "%n Datei(en)", "Dateien"],
  [undefined, "Hello $name", "Hallo $name", "Hallo $nom"],
  [undefined, "Hello $USER$", "Hallo $user$", "Hallo"],
  [undefined, "Cannot open %s: %m", "%s: %m", "%d: %m"],
  [undefined, "{share}% done", "%{share} bitti", "bitti", "tr"],
  [undefined, "Costs $" + "{price}", "Kostet {price} $", "Kostet {preis} $"],
  [undefined, "See https://a.org/b%20c for %s", "%s: https://a.org/d%20e", "https://a.org/b%20c"],
  [undefined, "Tap <b>Save</b>", "<b>Jetzt</b> <b>sichern</b>", "</b>Sichern<b>"],
  [undefined, "Tap <b>Save</b>", "<b>Sichern</b>", "<B>Sichern</B>"],
  [undefined, "<b><i>Go</i></b>", "<i><b>Los</b></i>", "<b><i>Los</b></i>"],
  [undefined, "<a>Go</a><br>", "<a>Los</a><br />", "<a>Los</a><a><br>"],
  [
    undefined,
    FILES,
    `{n, plural, ${RUSSIAN}}`,
    `{n, plural, ${RUSSIAN.replace("# файлов", "файлов")}}`,
    "ru",
  ],
  [
    undefined,
    FILES,
    `{n, plural, =1 {Один файл} ${RUSSIAN}}`,
    `{n, plural, ${RUSSIAN.replace("#", "Один")}}`,
    "ru",
  ],
  [
    undefined,
    FILES,
    "{n, plural, =0 {Keine} one {Eine} other {# Dateien}}",
    "{n, plural, eins {Eine} other {# Dateien}}",
  ],
  [
    undefined,
    "{n, plural, =1 {Delete {name}} other {Delete # files}}",
    "{n}件を削除",
    "削除",
    "ja",
  ],
  [
    undefined,
    "{n, plural, =1 {Delete {name}} other {Delete # files}}",
    "{n, plural, one {{name} löschen} other {# löschen}}",
    "{n, plural, one {Löschen} other {# löschen}}",
  ],
  ["formatjs", "On {day, date}", "Am {day, date, short}", "Am {day, datum}"],
  ["icu", "See <0>{what}</0>", "Voir l'<0>{what}</0>", "Voir <0>l'{what}</0>", "fr"],
  [
    "flutter",
    "{n, plural, =1{A file} other{{n} files}}",
    "{n, plural, =1{Eine} other{{n} Dateien}}",
    "{n, plural, =1{Eine} other{# Dateien}}",
  ],
  [
    "flutter",
    "{n, plural, =1{A file} other{{n} files}}",
    "{n, plural, =1{{n} файл} few{{n} файла} other{{n} файлов}}",
    "{n, plural, =1{Файл} few{{n} файла} other{{n} файлов}}",
    "ru",
  ],
  ["c", "%*d of %lu", "%3$lu: %2$*1$d", "%*d von %u"],
  ["c", "%s in %s", "%2$s: %1$s", "%2$s: %s"],
  ["java", "%1$d%% of %2$s", "%2$s: %1$d %%", "%2$s: %1$d %"],
  ["java", "%s has %,d", "%2$d hat %1$s%n", "% s hat %d"],
  ["java", "50% done", "50 % fertig", "%s fertig"],
  ["apple", "%@ has %ld", "%2$d hat %1$@", "%s hat %ld"],
  ["go", "%s has %d", "%[2]d hat %[1]q", "%d hat %s"],
  ["php", "%s has %d", "%2$'05d hat %1$s", "%s hat %s"],
  ["python", "%(a)s has %(b)d", "%(b)i hat %(a)r", "%(a)s hat %d"],
  ["python-brace", "{a} {{x}}", "{{y}} {a!r:>{a}}", "{a} }"],
  ["dotnet", "{0} of {1:N0}", "{1,5} {{von}} {0}", "{0} von { 1}"],
  ["message-format", "{0,choice,0#none|1#{0} files} in {1}", "{0} dans l''{1}", "{0} dans l'{1}"],
  ["qt", "%1s of %L2", "%2: %1 s", "%1 s von %3"],
  ["ruby", "%{a} has %<b>d", "%{b} hat %{a}", "{a} hat %{b}"],
  ["laravel", "The :attribute is :min", ":Attribute ist :min", ":Attribut ist :min"],
  ["vue", "no cars | one car | {n} cars", "keine | eins | {count} Autos", "keine | eins | Autos"],
  ["vue", "Open @:app.name.", "@.upper:app.name öffnen", "@:app.nam öffnen"],
  [
    "fluent",
    "{ $n } files",
    "{ $n ->\n[one] Eine Datei\n*[other] { NUMBER($n) } Dateien\n}",
    "{ $n ->\n[one] { $n } Datei\n*[other] Dateien\n}",
  ],
];

describe.each(ROWS)("%s: %s", (syntax, source, right, wrong, to = "de") => {
  it(`allows ${right}, but not ${wrong}`, async () => {
    const found = await findFaults(
      [right, wrong].map((target) => ({ source, target, syntax })),
      { to },
    );
    const faults = found.filter(
      ({ entry, problem }) => entry.target === right || problem === "placeholders",
    );
    expect(faults.map(({ entry }) => entry.target)).toEqual([wrong]);
  });
});

describe("a form for one count", () => {
  it.each([
    ["c-format", "%d file", [], "Eine Datei"],
    ["python-format", "%(n)d file", [], "Eine Datei"],
    ["python-format", "%d file", ["placeholders"], "Eine Datei"],
    ["c-format", "%d file in %s", ["placeholders"], "Eine Datei in %s"],
    ["python-brace-format", "{who} has {days} day", ["placeholders"], "Hat {days} Tag"],
  ])("with %s and %s gives %j", async (flag, source, problems, target) => {
    const plural = { form: 0, sources: [source, source.replace(/file|day\b/, "$&s")] };
    const found = await findFaults([{ source, target, plural, flags: [flag] }]);
    expect(found.map(({ problem }) => problem)).toEqual(problems);
  });
});

it("refuses an unknown syntax with a code", async () => {
  await expect(candidatesOf("jinja")).rejects.toMatchObject({ code: "CLSTS_INVALID_OPTION" });
});
