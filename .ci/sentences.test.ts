import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { splitSentences } from "@clsts/text";
import { joinSentences } from "@clsts/text/internal";
import { expect, it } from "vitest";
import { data } from "./evaluate.js";

const folder = join(data, "tuning/flores-dev");
const LINES_A_PARAGRAPH = 6;
/** Thai has no mark for the end of a sentence. */
const LEAST_RECALL = { usual: 0.96, th: 0.5 };

/** About one line of FLORES in eight holds two sentences, so precision cannot reach 1. */
it.skipIf(!existsSync(folder))(
  "finds the ends of FLORES's lines in paragraphs made of them",
  () => {
    for (const file of readdirSync(folder)) {
      const language = basename(file, ".txt");
      const lines = readFileSync(join(folder, file), "utf8")
        .trim()
        .split(/\s*\n\s*/);
      const counts = { expected: 0, found: 0, right: 0 };
      for (let first = 0; first < lines.length; first += LINES_A_PARAGRAPH) {
        const own = lines.slice(first, first + LINES_A_PARAGRAPH);
        const expected = own.slice(1).map((_, at) => joinSentences(own.slice(0, at + 1)).length);
        const found = splitSentences(joinSentences(own), { language }).slice(0, -1);
        counts.expected += expected.length;
        counts.found += found.length;
        counts.right += found.filter(({ end }) => expected.includes(end)).length;
      }
      const least = language === "th" ? LEAST_RECALL.th : LEAST_RECALL.usual;
      expect.soft(counts.right / counts.expected, `${language} recall`).toBeGreaterThan(least);
      expect.soft(counts.right / counts.found, `${language} precision`).toBeGreaterThan(0.7);
    }
  },
);
