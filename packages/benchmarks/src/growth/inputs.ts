import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { readLines, writeLines } from "../inputs/lines.js";

const SETS = ["ted", "emea", "jrc"];
const DIMENSIONS = 100;
/** How far a word's translation lies from it, against coordinates from −0.5 to 0.5. */
const NOISE = 0.3;

/** Writes inputs of any size into a folder. Each method returns the path of its file. */
export class Inputs {
  constructor(
    private readonly data: string,
    private readonly folder: string,
  ) {}

  path(name: string): string {
    return join(this.folder, name);
  }

  /** German lines, or their English translations. */
  text(language: "de" | "en", count: number): string {
    return this.#write(`${count}.${language}`, this.#lines(language, count));
  }

  /** A table of those pairs. The ratings mean nothing. */
  pairs(count: number, { rated = false } = {}): string {
    const english = this.#lines("en", count);
    const rows = this.#lines("de", count).map((line, at) =>
      [line, english[at], ...(rated ? [at % 6] : [])].join("\t"),
    );
    return this.#write("pairs.tsv", rows);
  }

  bible(language: "xh" | "en", count: number): string {
    const verses = readLines(join(this.data, `xhosa/bible.${language}`));
    return this.#write(`bible.${language}`, verses.slice(0, count));
  }

  /** word2vec text. Word `b…` is near word `a…` of the same row, and no other. */
  vectors(side: "a" | "b", count: number): string {
    const file = this.#write(`${side}.vec`, [`${count} ${DIMENSIONS}`]);
    for (let row = 0; row < count; row++) {
      const values = Array.from({ length: DIMENSIONS }, (_, column) => {
        const cell = row * DIMENSIONS + column;
        return (scatter(cell) + (side === "b" ? NOISE * scatter(~cell) : 0)).toFixed(4);
      });
      appendFileSync(file, `${wordAt(side, row)} ${values.join(" ")}\n`);
    }
    return file;
  }

  dictionary(count: number): string {
    const rows = Array.from(
      { length: count },
      (_, row) => `${wordAt("a", row)}\t${wordAt("b", row)}`,
    );
    return this.#write("dictionary.tsv", rows);
  }

  /**
   * The sets take turns, so that every size has the same mix. A Tatoeba sentence ends each line,
   * and a different one each time that the sets start over.
   */
  #lines(language: string, count: number): string[] {
    const [endings, ...sets] = ["tatoeba", ...SETS].map((set) =>
      readLines(join(this.data, `retrieval/${set}/de-en.${language}`)),
    );
    return Array.from({ length: count }, (_, at) => {
      const set = sets[at % sets.length];
      const row = Math.floor(at / sets.length);
      const ending = endings[(at + Math.floor(row / set.length)) % endings.length];
      return `${set[row % set.length]} ${ending}`.replaceAll("\t", " ");
    });
  }

  #write(name: string, lines: string[]): string {
    return writeLines(this.path(name), lines);
  }
}

/** Letters only, since numbers are no ordinary words. */
export function wordAt(side: "a" | "b", row: number): string {
  return side + `${row}`.replace(/\d/g, (digit) => "cdefghijkl"[Number(digit)]);
}

/** A number from −0.5 to 0.5 that looks random, by the finaliser of MurmurHash3. */
function scatter(key: number): number {
  const first = Math.imul(key ^ (key >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) / 2 ** 32;
}
