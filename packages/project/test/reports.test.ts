import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with {
  type: "json",
};
import Ajv from "ajv";
import draft4 from "ajv/lib/refs/json-schema-draft-04.json" with { type: "json" };
import fc from "fast-check";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/folder.js";
import { formatCheck } from "../src/reports/format-check.js";

const negation = {
  file: "locales/de.json",
  line: 2,
  id: "pump",
  language: "de",
  severity: "error",
  problem: "contradicted",
  reason: "The translation lacks a negation.",
  source: "Do not stop",
  target: "Anhalten",
  differences: [{ kind: "negation", source: { text: "not", start: 3, end: 6 } }],
};
const plain = { ...negation, differences: undefined };
const missing = (id) => ({ ...plain, id, line: null, problem: "missing", target: null });
const space = {
  ...plain,
  severity: "warning",
  problem: "whitespace",
  reason: "A space.",
  target: "Halt ",
};
const files = [
  { file: "locales/de.json", language: "de", entries: 1200, hasMeaning: true },
  { file: "locales/kab.json", language: "kab", entries: 7, hasMeaning: false },
];
const format = (name, reports, options = { root: "." }) =>
  formatCheck({ files, reports }, name, options);

test("text marks words, counts what is missing and sums up by language", () => {
  expect(format("text", [..."abcd"].map(missing).concat(negation, space))).toBe(
    `locales/de.json:2: contradicted [pump]: The translation lacks a negation.
  source: Do ⟦not⟧ stop
  target: Anhalten
locales/de.json:2: warning: whitespace [pump]: A space.
  source: "Do not stop"
  target: "Halt "
locales/de.json: missing: 4 entries have no translation (a, b, c, …).

language   entries   missing    errors  warnings
de           1,200         4         1         1
kab              7         0         0         0  meaning not checked
`,
  );
  expect(format("text", [..."abcd"].map(missing), { listMissing: true })).toContain("missing [d]");
  expect(format("text", [])).toBe("");
});

test("a long text is cut around its mark", () => {
  const source = `${"word ".repeat(100)}not ${"word ".repeat(100)}`;
  const differences = [{ kind: "negation", source: { text: "not", start: 500, end: 503 } }];
  expect(format("text", [{ ...negation, source, differences }])).toMatch(/source: ….*⟦not⟧.*…\n/);
});

test("an annotation escapes its properties and its message", () => {
  const report = { ...plain, file: "a,b/de.json", id: "x::y", reason: "Lacks %0A." };
  expect(format("github", [report])).toBe(
    "::error file=a%2Cb/de.json,line=2,title=contradicted [x%3A%3Ay]::Lacks %250A.%0Asource: Do not stop%0Atarget: Anhalten\n",
  );
});

const awkward = fc.string({
  unit: fc.constantFrom(...'\n\r :#[%<"é\u0085', "::error::", "##[error]", "##vso[a]", "<script>"),
  minLength: 1,
});
const awkwardReport = fc
  .record({
    file: awkward,
    id: awkward,
    context: awkward,
    reason: awkward,
    source: awkward,
    target: awkward,
  })
  .map((texts) => ({ ...plain, ...texts }));

test("no text becomes a command in a CI log, or an element of the page", () => {
  fc.assert(
    fc.property(awkwardReport, (report) => {
      for (const name of ["text", "github", "sarif", "html"]) {
        const output = format(name, [report]);
        expect(output).not.toMatch(/##\w*\[/);
        const commands = output.split(/[\r\n]/).filter((line) => /^[\s\u0085]*::/.test(line));
        expect(commands).toHaveLength(name === "github" ? 1 : 0);
      }
      expect(format("html", [report]).match(/<script/g)).toHaveLength(1);
    }),
  );
});

const resultsOf = (reports, options) =>
  JSON.parse(format("sarif", reports, options)).runs[0].results;

test("SARIF is valid by its schema, and gives back the texts", () => {
  const validate = new Ajv({ schemaId: "auto", format: "full" })
    .addMetaSchema(draft4)
    .compile(sarifSchema);
  fc.assert(
    fc.property(
      fc.array(fc.oneof(awkwardReport, fc.constantFrom(negation, space, missing(null)))),
      (reports) => {
        const log = JSON.parse(format("sarif", reports));
        validate(log);
        expect(validate.errors).toBeNull();
        const [{ results, tool }] = log.runs;
        expect(
          results.map(({ ruleIndex, level, properties }) => [
            tool.driver.rules[ruleIndex].id,
            level,
            properties.source,
          ]),
        ).toEqual(reports.map(({ problem, severity, source }) => [problem, severity, source]));
      },
    ),
    { numRuns: 30 },
  );
  expect(validate(JSON.parse(format("sarif", [{ ...negation, line: 0 }])))).toBe(false);
});

test("a fingerprint outlasts a move, and tells twins apart", () => {
  const prints = (...reports) =>
    resultsOf(reports).map((result) => result.partialFingerprints["entry/v1"]);
  expect(prints(space, { ...negation, line: 40 })[1]).toBe(prints(negation)[0]);
  expect(new Set(prints(negation, negation, space)).size).toBe(3);
});

test("a path starts at its repository's root", () => {
  const folder = temporaryFolder({ ".git": "" });
  const [{ locations }] = resultsOf([{ ...negation, file: `${folder}/my app/de.json` }], {});
  expect(locations[0].physicalLocation.artifactLocation.uri).toBe("my%20app/de.json");
});
