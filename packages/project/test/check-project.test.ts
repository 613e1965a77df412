import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { checkProject } from "../src/index.js";

const json = (value: object) => JSON.stringify(value, null, 1);
const ENGLISH = json({ hi: "Hi {{name}}", save: "Save" });

async function reportsOf(root: string, options = {}): Promise<string[]> {
  const { reports } = await checkProject(root, options);
  return reports.map(({ file, line, id, severity, problem }) =>
    [relative(root, file), id ?? line, severity, problem].join(" "),
  );
}

describe("checkProject", () => {
  it("reports a broken file with its line, and checks the others", async () => {
    const root = temporaryFolder({
      "en.json": ENGLISH,
      "de.json": '{\n"hi": "Hallo {{name}}"\n"save": "Sichern"}',
      "sw.json": json({ hi: "Habari", save: "Hifadhi" }),
      "po/sw.po": 'msgid "Save"\nmsgstr "Hifadhi\n',
    });
    expect(await reportsOf(root)).toEqual([
      "de.json 3 error broken-file",
      "sw.json hi error placeholders",
      "po/sw.po 2 error broken-file",
    ]);
  });

  it("pairs Android's keys across the files of a values folder", async () => {
    const xml = (texts: object) =>
      `<resources>${Object.entries(texts)
        .map(([name, text]) => `<string name="${name}">${text}</string>`)
        .join("")}</resources>`;
    const root = temporaryFolder({
      "values/strings.xml": xml({ hi: "Hi %s", save: "Save", open: "Open" }),
      "values/menu.xml": xml({ quit: "Quit" }),
      "values-sw/strings.xml": xml({ save: "Hifadhi" }),
      "values-sw/menu.xml": xml({ quit: "Ondoka", hi: "Habari" }),
      "values-zu/strings.xml": xml({ hi: "Sawubona %s", save: "Gcina", open: "Vula" }),
    });
    expect(await reportsOf(root)).toEqual([
      "values-sw/menu.xml hi error placeholders",
      "values-zu/menu.xml quit error missing",
      "values-sw/strings.xml open error missing",
    ]);
  });

  it("checks each language of a YAML file that has several", async () => {
    const root = temporaryFolder({
      "locales/app.yml": "sw:\n  hi: Habari\nen:\n  hi: Hi %{name}\nzu:\n  hi: Sawubona %{name}\n",
    });
    for (const path of [root, join(root, "locales/app.yml")]) {
      const { reports, files } = await checkProject(path);
      expect(files.map(({ language }) => language)).toEqual(["sw", "zu"]);
      expect(reports).toMatchObject([{ language: "sw", line: 2, problem: "placeholders" }]);
    }
  });

  it("reports a broken original once", async () => {
    const root = temporaryFolder({ "en.json": "{\n,", "de.json": "{}", "fr.json": "{}" });
    expect(await reportsOf(root)).toEqual(["en.json 2 error broken-file"]);
  });

  it("lets a regional file inherit, but not one in another script", async () => {
    const whole = json({ hi: "Hi {{name}}", save: "OK" });
    const files = { "en.json": ENGLISH, "sw.json": whole, "uz.json": whole };
    const partial = json({ hi: "Hi {{name}}" });
    const variants = { "en-GB.json": partial, "sw-KE.json": partial, "uz-Cyrl.json": partial };
    expect(await reportsOf(temporaryFolder({ ...files, ...variants }))).toEqual([
      "uz-Cyrl.json save error missing",
    ]);
  });

  it("goes by the name of a file that still declares the source language", async () => {
    const arb = json({ "@@locale": "en", save: "Save" });
    const root = temporaryFolder({ "app_en.arb": arb, "app_sw.arb": json({ "@@locale": "en" }) });
    expect(await reportsOf(root)).toEqual(["app_sw.arb save error missing"]);
  });

  it("takes keys for sources, and sources for keys", async () => {
    const root = temporaryFolder({
      "lang/sw.json": json({ "Hello {{name}}": "Habari" }),
      "po/en.po": 'msgid "app.hi"\nmsgstr "Hi {name}"\n\nmsgid "app.bye"\nmsgstr "Bye {name}"\n',
      "po/sw.po": 'msgid "app.hi"\nmsgstr "Habari {name}"\n\nmsgid "app.bye"\nmsgstr "Kwaheri"\n',
    });
    expect(await reportsOf(root)).toEqual([
      "lang/sw.json Hello {{name}} error placeholders",
      "po/sw.po app.bye error placeholders",
    ]);
  });

  it("checks each language of a string catalog", async () => {
    const unit = (value: string) => ({ stringUnit: { state: "translated", value } });
    const localizations = { sw: unit("Habari"), zu: unit("Sawubona %@") };
    const catalog = { sourceLanguage: "en", strings: { "Hi %@": { localizations } } };
    const { reports, files } = await checkProject(
      temporaryFolder({ "L.xcstrings": json(catalog) }),
    );
    expect(files.map(({ language }) => language)).toEqual(["sw", "zu"]);
    expect(reports).toMatchObject([{ language: "sw", problem: "placeholders" }]);
  });

  it("passes with warnings, unless it is strict", async () => {
    const swahili = json({ hi: "Habari {{name}}", save: "Hifadhi", old: "Zamani" });
    const root = temporaryFolder({ "en.json": ENGLISH, "sw.json": swahili });
    expect(await checkProject(root)).toMatchObject({ passed: true, reports: [{ id: "old" }] });
    expect(await checkProject(root, { strict: true })).toMatchObject({ passed: false });
  });
});

describe("the configuration", () => {
  const faulty = json({ hi: "Habari" });
  const files = {
    "l/en.json": ENGLISH,
    "l/sw.json": faulty,
    "l/zu.json": faulty,
    "l/xh.json": "{",
  };

  it("sets severities and exclusions, also from above the folder", async () => {
    const root = temporaryFolder({
      ...files,
      "clsts.config.json": json({
        exclude: ["l/xh.json"],
        severity: { missing: "off", placeholders: "warning" },
        overrides: [{ languages: ["zu"], severity: { placeholders: "error" } }],
      }),
    });
    expect(await reportsOf(join(root, "l"))).toEqual([
      "sw.json hi warning placeholders",
      "zu.json hi error placeholders",
    ]);
  });

  it.each([
    ['{"exlude": []}', 'no setting "exlude"'],
    ['{"severity": {"typos": "off"}}', 'no setting "severity.typos"'],
    ['{"overrides": [{"severity": {"url": 1}}]}', "overrides[0].severity.url has to be"],
    ['{"__proto__": {}}', 'no setting "__proto__"'],
    ["module.exports = {}", "not valid JSON"],
  ])("refuses %s", async (text, message) => {
    const root = temporaryFolder({ ...files, "clsts.config.json": text });
    await expect(checkProject(root)).rejects.toThrow(message);
  });
});

describe("since", () => {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
  const git = (cwd: string, ...args: string[]) =>
    execFileSync("git", [...identity, ...args], { cwd, stdio: "pipe" });
  const english = { hi: "Hi {{name}}", save: "Save", bye: "Bye {{name}}" };
  const swahili = { hi: "Habari", save: "Hifadhi", bye: "Kwaheri {{name}}" };

  function repository(): string {
    const root = temporaryFolder({
      "a/en.json": json(english),
      "a/sw.json": json(swahili),
      "po/sw.po": 'msgid "Save"\nmsgstr "Hifadhi"\n',
    });
    git(root, "init");
    git(root, "add", ".");
    git(root, "commit", "-m", "Start");
    return root;
  }

  it("reports what changed, through a move, and what changed under a translation", async () => {
    const root = repository();
    expect(await reportsOf(root, { since: "HEAD" })).toEqual([]);
    git(root, "mv", "a", "b");
    git(root, "commit", "-m", "Move");
    writeFileSync(join(root, "b/en.json"), json({ ...english, save: "Save all" }));
    writeFileSync(join(root, "b/sw.json"), json({ ...swahili, bye: "Kwaheri" }));
    writeFileSync(join(root, "b/zu.json"), json({ ...swahili, hi: "Sawubona" }));
    writeFileSync(join(root, "po/sw.po"), 'msgid "Delete"\nmsgstr "Hifadhi"\n');
    expect(await reportsOf(root, { since: "HEAD~1" })).toEqual([
      "b/sw.json bye error placeholders",
      "b/sw.json save warning stale",
      "b/zu.json hi error placeholders",
      "po/sw.po 1 warning stale",
    ]);
  });

  it("says why a ref cannot be used", async () => {
    const root = repository();
    await expect(checkProject(root, { since: "nowhere" })).rejects.toThrow('no commit "nowhere"');
    git(root, "commit", "--allow-empty", "-m", "More");
    const clone = temporaryFolder();
    await expect(checkProject(clone, { since: "HEAD" })).rejects.toThrow("needs a git repository");
    git(clone, "clone", "--depth", "1", pathToFileURL(root).href, ".");
    await expect(checkProject(clone, { since: "HEAD~1" })).rejects.toThrow("shallow");
  });
});
