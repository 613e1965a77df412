import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { checkProject } from "../src/node/index.js";

const CASES = fileURLToPath(new URL("fixtures/check-cases", import.meta.url));

/** For each case, its original if it has one, and the entries that are at fault, by key or line. */
const EXPECTED: Record<string, { source?: string; faults: string[] }> = {
  "arb-apostrophe": { source: "app_en.arb", faults: [] },
  "arb-language": { source: "app_en.arb", faults: [] },
  "bare-plural": { source: "en.json", faults: ["pl.json item_few", "pl.json item_many"] },
  extension: {
    source: "_locales/en/messages.json",
    faults: ["by", "hi", "saved"].map((key) => `messages.json ${key}.message`),
  },
  "free-translations": { source: "en.json", faults: [] },
  galician: { source: "es.json", faults: [] },
  "icu-apostrophe": { source: "en.json", faults: ["fr.json help", "fr.json owner"] },
  "json-plurals": { source: "en.json", faults: ["ru.json msg_one"] },
  "literal-percent": { faults: [] },
  namespaces: { source: "en/common.json", faults: [] },
  "po-formats": { faults: ["de.po 12", "de.po 16", "de.po 24", "de.po 8"] },
  "po-plurals": { faults: ["ru.po 8"] },
  "python-format": { faults: ["de.po 12", "de.po 8"] },
  subtle: {
    source: "en.json",
    faults: "ant dollar ext neg nl num obsolete omit punct same1 same2 stale tag unit url"
      .split(" ")
      .map((key) => `de.json ${key}`),
  },
  "three-letter-tag": { source: "en.json", faults: [] },
  times: { faults: ["p.tsv 7"] },
  xliff: { faults: [] },
};

async function faultsOf(...args: Parameters<typeof checkProject>): Promise<string[]> {
  const { reports, files } = await checkProject(...args);
  expect(files.some(({ entries }) => entries > 0)).toBe(true);
  const places = reports.map(({ file, id, line, source }) =>
    [basename(file), id === null || id === source ? line : id].join(" "),
  );
  return [...new Set(places)].sort();
}

it("knows the right result of every case", () => {
  expect(Object.keys(EXPECTED)).toEqual(readdirSync(CASES).sort());
});

describe.each(Object.entries(EXPECTED))("%s", (name, { source, faults }) => {
  const folder = join(CASES, name);

  it("is right by its folder", async () => {
    expect(await faultsOf(folder)).toEqual(faults);
  });

  it("is right by its files", async () => {
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => path.includes("."))
      .map((path) => join(folder, path));
    expect(await faultsOf(files, { source: source && join(folder, source) })).toEqual(faults);
  });
});
