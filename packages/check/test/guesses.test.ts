import { describe, expect, it } from "vitest";
import type { Entry } from "../src/index.js";
import { findFaults } from "./find-faults.js";

const times = (count: number, source: string, target: string): Entry[] =>
  Array.from({ length: count }, () => ({ source, target }));
const PLAIN = times(100, "Open", "Öffnen");
const FLAGGED = [{ source: "Open %s", target: "%s öffnen", flags: ["c-format"] }];

describe("in a PO message with no flag", () => {
  it.each([
    ["braces that nothing else has are text", "{unset}", "{leer}", PLAIN, false],
    [
      "braces that others keep are a field",
      "Hi {name}",
      "Hallo {Name}",
      [...PLAIN, ...times(4, "By {who}", "Von {who}")],
      true,
    ],
    [
      "so are braces that many sources have",
      "Hi {name}",
      "Hallo {Name}",
      [...PLAIN, ...times(20, "By {who}", "Von {wer}")],
      true,
    ],
    [
      "another form shows nothing",
      "%D{ format }",
      "%D{ Format }",
      [...PLAIN, ...times(4, "By {who}", "Von {who}")],
      false,
    ],
    ["a small file is taken at its word", "Hi {name}", "Hallo {Name}", [], true],
    ["a typical directive is a field", "Open %s", "Öffnen", PLAIN, true],
    ["but not where others are flagged", "Use %s for a file", "Für eine Datei", FLAGGED, false],
    ["nor among a program's own codes", "%s size, %N name", "%N Name", PLAIN, false],
    ["nor where the translation shows them", "ten to %1", "%0:50", PLAIN, false],
    ["braces that end a command are text", "The node {name}", "Le n@oe{}ud {name}", [], false],
    ["a style may become another", "<span>Old</span>", "<b>Alt</b>", [], false],
    ["but has to be closed", "<span>Old</span>", "<b>Alt</i>", [], true],
  ])("%s", async (_, source, target, others, isFault) => {
    const entry = { source, target };
    const found = await findFaults([entry, ...others], { format: "po" });
    expect(found.some((finding) => finding.entry === entry)).toBe(isFault);
  });
});
