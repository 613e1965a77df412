import { multiplyTransposed, topK } from "@clsts/kernels";
import { standardize } from "@clsts/mapping";
import { parsePack, VectorTable } from "@clsts/vectors";
import { expect, it } from "vitest";
import { align } from "../src/align.js";
import { encodePacks } from "../src/encode.js";
import type { Translation } from "../src/freedict.js";
import { refine } from "../src/refine.js";
import type { Language } from "../src/sources.js";
import { tilt } from "../src/tilt.js";

const [WORDS, DIMENSIONS, MISPLACED] = [300, 48, 150];
const rows = [...Array(WORDS).keys()];

/** Word i means the same in each language, whose axes are shifted round by `shift`. */
function invent(tag: string, shift: number, into?: string): Language {
  const data = Float32Array.from({ length: WORDS * DIMENSIONS }, (_, cell) => {
    const row = Math.floor(cell / DIMENSIONS);
    const meaning = tag === "xx" && row === MISPLACED ? WORDS : row;
    return Math.sin((meaning * DIMENSIONS + ((cell + shift) % DIMENSIONS)) ** 2);
  });
  const vectors = standardize({ rows: WORDS, columns: DIMENSIONS, data });
  const table = new VectorTable(
    rows.map((row) => spell(tag, row)),
    vectors,
  );
  if (!into) return { tag, table, dictionaries: [], sources: [] };
  const translations = rows
    .slice(0, 200)
    .map((row): Translation => [[spell(tag, row)], [spell(into, row)]]);
  return { tag, table, dictionaries: [{ into, translations }], sources: [] };
}

/** No two words share a stem. */
function spell(tag: string, row: number): string {
  return `${String(row).padStart(3, "0")}${tag}`;
}

function mistranslated([, source, target]: readonly Language[]): number[] {
  const { data } = multiplyTransposed(source.table.vectors, target.table.vectors);
  return rows.filter((row) => topK(data.subarray(row * WORDS, (row + 1) * WORDS), 1)[0] !== row);
}

const aligned = align([invent("en", 0), invent("xx", 3, "en"), invent("yy", 7, "en")], DIMENSIONS);

it("aligns two languages through the pivot, except for a word with a wrong vector", () => {
  expect(mistranslated(aligned)).toEqual([MISPLACED]);
});

it("corrects that word from the dictionary", () => {
  expect(mistranslated(refine(aligned))).toEqual([]);
});

it("keeps translations together when it tilts the space", () => {
  expect(mistranslated(refine(aligned).map(tilt))).toEqual([]);
});

it("gives the packs of one build one space, and those of another build another", () => {
  const packs = [aligned, refine(aligned)].flatMap((build) => [...encodePacks(build).values()]);
  const spaces = packs.map((bytes) => parsePack(bytes, "test").space);
  expect(spaces.map((space) => spaces.indexOf(space))).toEqual([0, 0, 0, 3, 3, 3]);
});
