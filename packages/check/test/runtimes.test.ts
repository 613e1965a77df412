// Messages with a typing slip, judged by us and by the library that would show them.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import fc from "fast-check";
import { createInstance } from "i18next";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, it } from "vitest";
import { pairByKey, type SyntaxName } from "../src/index.js";
import { findFaults } from "./find-faults.js";

interface Runtime {
  syntax: SyntaxName;
  /** Parts of a message, each as a source and as a right translation. */
  parts: [string, string][];
  /** The other messages of the file. */
  others?: Record<string, string>;
  show(text: string, values: Record<string, string | number>): string;
}

const VALUES = [
  { n: 777, g: "x" },
  { n: 1, g: "x" },
  { n: 777, g: "male" },
  { n: 1, g: "male" },
].map((values) => ({
  ...values,
  name: "NAME",
  place: "PLACE",
}));
const PRINTED = /NAME|PLACE|777/g;

const i18next = createInstance();
const fail = () => {
  throw new Error("There is no such value or message.");
};
await i18next.init({
  lng: "de",
  resources: {},
  showSupportNotice: false,
  missingInterpolationHandler: fail,
  parseMissingKeyHandler: fail,
});

const RUNTIMES: Runtime[] = [
  {
    syntax: "formatjs",
    parts: [
      ["Hello {name}", "Grüß {name}"],
      ["it's <b>bold</b>", "gibt's <b>fett</b>"],
      [
        "{n, plural, one {# file} other {# files}}",
        "{n, plural, one {Datei} other {{n, number} Dateien}}",
      ],
      [
        "{g, select, male {his {place}} other {their {place}}}",
        "{g, select, male {sein {place}} other {ihr {place}}}",
      ],
    ],
    show: (text, values) =>
      String(
        new IntlMessageFormat(text, "de").format({
          ...values,
          b: (parts) => `B${parts.join("")}B`,
        }),
      ),
  },
  {
    syntax: "fluent",
    parts: [
      ["Hello { $name }", "Grüß {$name}"],
      ["{ -app } and { help }", '{ help } und { -app(case: "dative") }'],
      [
        "{ $n ->\n[one] { $n } file\n*[other] { $n } files\n}",
        "{ $n ->\n[one] Datei\n*[other] { NUMBER($n) } Dateien\n}",
      ],
      [
        "{ $g ->\n[male] his { $place }\n*[other] their { $place }\n}",
        "{ $g ->\n[male] sein { $place }\n*[other] ihr { $place }\n}",
      ],
    ],
    others: { "-app": "App", help: "Hilfe" },
    show(text, values) {
      const bundle = new FluentBundle("de", { useIsolating: false });
      bundle.addResource(
        new FluentResource(`-app = App\nhelp = Hilfe\nm = ${text.replaceAll("\n", "\n  ")}\n`),
      );
      return bundle.formatPattern(bundle.getMessage("m")?.value ?? fail(), values);
    },
  },
  {
    syntax: "i18next",
    parts: [
      ["Hello {{name}}", "Grüß {{ name }}"],
      ["in {{- place}}", "bei {{- place}}"],
      ["{{n}} files", "{{n, number}} Dateien"],
      ["see $t(help)", "siehe $t(help)"],
    ],
    others: { help: "Hilfe" },
    show(m, values) {
      // Its pattern backtracks for minutes on a $t( that is not closed, or has a stray quote.
      if (/\$t\((?![^()']*\))/.test(m)) fail();
      i18next.addResourceBundle("de", "translation", { m, help: "Hilfe" }, true, true);
      return i18next.t("m", values);
    },
  },
];

describe.each(RUNTIMES)("$syntax", ({ syntax, parts, others = {}, show }) => {
  const slips = fc.record({
    chosen: fc.shuffledSubarray(parts, { minLength: 1 }),
    at: fc.nat(),
    removed: fc.constantFrom(0, 1),
    typed: fc.constantFrom("", ..."{}<>'#$,*x"),
  });

  function showAll(text: string): string[] | undefined {
    try {
      return VALUES.map((values) => show(text, values));
    } catch {
      return undefined;
    }
  }

  it("is reported where it throws or loses a value, and not where it shows the same words", async () => {
    const seen = { broken: 0, valid: 0 };
    for (const { chosen, at, removed, typed } of fc.sample(slips, {
      numRuns: 400,
      unbiased: true,
    })) {
      const [source, right] = [0, 1].map((side) => chosen.map((part) => part[side]).join(" "));
      const start = at % right.length;
      const target = right.slice(0, start) + typed + right.slice(start + removed);
      const [expected, shown] = [right, target].map(showAll);
      const texts = (m: string) =>
        Object.entries({ ...others, m }).map(([key, text]) => ({ key, text }));
      const found = await findFaults(pairByKey(texts(source), texts(target), "de", { syntax }));

      const wordsOf = (lines: string[] = []) => lines.join("|").replace(/[^\p{L}\d|]/gu, "");
      const isLost = expected?.[0].match(PRINTED)?.some((value) => !shown?.[0].includes(value));
      if (shown === undefined || isLost) {
        seen.broken++;
        expect.soft(found, target).not.toEqual([]);
      } else if (wordsOf(shown) === wordsOf(expected) && !/[{}]/.test(shown.join())) {
        seen.valid++;
        expect
          .soft(
            found.map(({ reason }) => reason),
            target,
          )
          .toEqual([]);
      }
    }
    expect(Math.min(seen.broken, seen.valid)).toBeGreaterThan(50);
  });
});
