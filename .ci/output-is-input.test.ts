import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { bin } from "../test/command.js";
import { inputFolder, shell, snapshot, WRITERS } from "../test/writers.js";

const FILES = {
  "own.pack": "pack",
  "in.svg": "input",
  en: "input",
  "docs/deep/a.txt": "input",
  "plugin/package.json": '{ "main": "main.js" }',
  "plugin/main.js": "input",
};

function expectRefusal(line: string, message: string, setUp = ":"): void {
  const cwd = inputFolder(FILES);
  shell(setUp, cwd);
  const before = snapshot(cwd);
  const { status, stderr } = shell(line, cwd);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(snapshot(cwd)).toEqual(before);
}

describe.skipIf(process.platform === "win32")("an output is refused", () => {
  it.each(WRITERS)("as an input of %s %s", (command, option) => {
    const line = `clsts ${command.replace(/\w+\.(txt|tsv|vec|pack)/, "in.svg")} ${option} in.svg`;
    expectRefusal(line, "also an input");
  });

  it.each([
    "score a b --from in.svg",
    "score a b --to in.svg",
    "score a b --mapping in.svg",
    "score a b --plugin in.svg",
    "map a.vec b.vec --dictionary in.svg",
    "map a.vec b.vec --test in.svg",
    "map a.vec b.vec --target-words in.svg",
    "convert a.vec --words in.svg",
    "convert a.vec --space in.svg",
    "refit own.pack --via in.svg",
    "check pairs.tsv --source in.svg",
    "check pairs.tsv --ignore in.svg",
    "learn qaa --parallel es.txt in.svg",
    "index in.svg --append",
  ])("as the last file of %s", (command) => {
    expectRefusal(`clsts ${command} --out in.svg`, "also an input");
  });

  it.each([
    ["by another path", ":", "info a.vec --out docs/../a.vec"],
    ["by a symbolic link", "ln -s a.vec link", "info a.vec --out link"],
    ["by a hard link", "ln a.vec link", "info link --out a.vec"],
    ["as standard input", ":", "score - dog --out es.txt <es.txt"],
    ["as /dev/stdin", ":", "info /dev/stdin --out a.vec <a.vec"],
    ["as standard output", ":", "score --pairs pairs.tsv >>pairs.tsv"],
    ["as both standard streams", ":", "score --pairs - <pairs.tsv >>pairs.tsv"],
    ["as /dev/stdout", ":", "info a.vec --out /dev/stdout >>a.vec"],
    ["as a descriptor", ":", "info a.vec --out /dev/fd/3 3>>a.vec"],
    ["in a folder of documents", ":", "mine es.txt docs --out docs/deep/a.txt"],
    ["by a link in a folder", "ln -s ../en.txt docs", "plagiarism es.txt docs --out en.txt"],
    ["in a model's folder", ":", "score a b --encoder docs --out docs/deep/a.txt"],
    ["in a folder of data", ":", "eval paper-b --data docs --out docs/deep/a.txt"],
    ["as a plugin's module", ":", "score a b --plugin ./plugin/main --out plugin/main.js"],
    ["when it is named like a language", ":", "learn qaa --parallel es.txt en --out en"],
  ])("%s", (_, setUp, command) => {
    expectRefusal(`clsts ${command}`, "also an input", setUp);
  });

  it("as a shipped pack", () => {
    // Were it not refused, the absent input would end the command before it wrote.
    expectRefusal(`clsts info absent --out "${dirname(bin)}/../fi.pack"`, "also an input");
  });

  it.each([
    [":", "check pairs.tsv --keep new.tsv --out ./new.tsv"],
    ["ln -s new.tsv link", "check pairs.tsv --keep new.tsv --out link"],
    ["ln en link", "check pairs.tsv --keep en --out link"],
    [":", "check pairs.tsv --keep -"],
    [":", "check pairs.tsv --keep en >>en"],
    [":", "eval sts rated.tsv --plot new.svg --out docs/../new.svg"],
    [":", "map a.vec b.vec --out en >>en"],
  ])("as another output: %s; %s", (setUp, command) => {
    expectRefusal(`clsts ${command}`, "one place", setUp);
  });
});

it
  .skipIf(process.platform === "win32")
  .each([
    "score perro dog --from es --to en --out en",
    "score . docs --from es --to en --out docs/deep/a.txt",
    "mine es.txt docs --from es --to en >docs/new.tsv",
    "check pairs.tsv --from es --to en --keep /dev/null --out /dev/null",
    "info a.vec --out /dev/stdout >>in.svg",
  ])("%s is allowed", (command) => {
  const { status, stderr } = shell(`clsts ${command}`, inputFolder(FILES));
  expect(status, stderr).toBe(0);
});
