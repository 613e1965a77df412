// Adds and multiplies neighbouring pieces into numbers: two hundred and five, 2万5000, quatre-vingt-dix.
import type { Piece } from "./pieces.js";

/** Pieces that make one number. */
export interface Composite {
  readonly pieces: readonly Piece[];
  readonly value: number;
  /** What its last words multiply the rest by: 1e6 in "2.3 million". */
  readonly scale: number;
}

/** One of the descending terms whose sum is a number. */
interface Term {
  readonly value: number;
  /** Only a smaller term may follow. */
  readonly room: number;
  /** The position of its first piece. */
  readonly from: number;
}

/** These count in twenties: soixante-dix-sept. */
const VIGESIMAL = ["fr", "eu", "ka"];
/** These put a word before a scale: 20 de milioane. */
const LINKING = ["ro", "ca", "fil"];
const GAP = /^[\s‐‑\u200c-]?$/;

export function compose(pieces: readonly Piece[], text: string, language: string): Composite[] {
  const composites: Composite[] = [];
  const isVigesimal = VIGESIMAL.includes(language);
  let terms: Term[] = [];

  /** Ends the number before the piece at `end`. */
  function close(end: number): void {
    if (terms.length === 0) return;
    const own = pieces.slice(terms[0].from, end).filter(({ role }) => role !== "joiner");
    let scale = 1;
    for (let at = own.length - 1; at > 0 && own[at].role === "multiplier"; at--)
      scale *= own[at].value;
    composites.push({ pieces: own, value: rounded(sumOf(terms)), scale: scale > 100 ? scale : 1 });
    terms = [];
  }

  function multiply(factor: number, at: number): void {
    let kept = terms.length;
    while (kept > 0 && terms[kept - 1].value < factor) kept--;
    // Figures take any scale, as in 25000万, and so does the same scale, as in "million million".
    const previous = pieces[at - 1];
    if (kept > 0 && kept === terms.length && (previous.notation || previous.value === factor))
      kept--;
    const multiplied = terms.splice(kept);
    const from = multiplied[0]?.from ?? at;
    const value = (multiplied.length > 0 ? sumOf(multiplied) : 1) * factor;
    // As in "between two hundred and three hundred".
    if (kept > 0 && value >= terms[kept - 1].room) close(from);
    terms.push({ value, room: factor, from });
  }

  function add({ value, role, notation, start }: Piece, at: number): void {
    const last = terms.at(-1);
    const previous = pieces[at - 1];
    const isUnitFirst =
      last !== undefined &&
      last.value < 10 &&
      !pieces[last.from].notation &&
      (role === "teen" ||
        (value >= 20 &&
          value < 100 &&
          previous.role === "joiner" &&
          (language === "ar" || !text.slice(pieces[last.from].start, start).includes(" "))));
    if (last && isUnitFirst && !notation) {
      terms[terms.length - 1] = { value: last.value + value, room: 0, from: last.from };
      return;
    }
    if (last && !(value < last.room && mayFollow(at))) close(at);
    const room = notation ? 0 : isVigesimal && value % 20 === 0 && value < 100 ? 20 : roomOf(value);
    terms.push({ value, room, from: at });
  }

  /** Figures go on a number only as in 2万5000 and "2 millones 500 mil". */
  function mayFollow(at: number): boolean {
    const [previous, piece, next] = [pieces[at - 1], pieces[at], pieces[at + 1]];
    if (!piece.notation) return true;
    if (previous.role !== "multiplier" || piece.notation !== "digits") return false;
    if (previous.end === piece.start || previous.value === 1e4) return true;
    return next?.role === "multiplier" && areAdjacent(piece, next, text);
  }

  function take(piece: Piece, at: number): void {
    const previous = pieces[at - 1];
    if (previous && !areAdjacent(previous, piece, text)) close(at);
    if (piece.role === "joiner") return;
    if (piece.role !== "multiplier") {
      const isFourScore = language === "fr" && piece.value === 20 && terms.at(-1)?.value === 4;
      if (isFourScore && !previous.notation) multiply(20, at);
      else add(piece, at);
      return;
    }
    // An abbreviation is a scale only after figures.
    const isAfterFigures = terms.length > 0 && pieces[terms[0].from].notation === "digits";
    const isScale = isAfterFigures || !piece.isDoubtful;
    if (!isScale || (previous?.role === "joiner" && !LINKING.includes(language))) close(at);
    if (isScale) multiply(piece.value, at);
  }

  pieces.forEach(take);
  close(pieces.length);
  return composites;
}

export function areAdjacent(first: Piece, second: Piece, text: string): boolean {
  return second.start - first.end <= 1 && GAP.test(text.slice(first.end, second.start));
}

/** Without the noise of binary fractions, so that 2.3 × 1e6 is 2,300,000. */
export function rounded(value: number): number {
  if (Number.isInteger(value)) return value;
  return value < 1e6 ? Math.round(value * 1e9) / 1e9 : Math.round(value * 100) / 100;
}

function sumOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { value }) => sum + value, 0);
}

function roomOf(value: number): number {
  let room = 1;
  while (value >= 10 * room && value % (10 * room) === 0) room *= 10;
  return room;
}
