// From text that was taken out of markup back to its place in the file.
import type { Span } from "../span.js";

/** Some of the extracted text, and the range of the file that holds it. */
export interface Piece extends Span {
  text: string;
}

export interface Origin {
  /** The decoded file with its markup, less any byte-order mark. */
  text: string;
  /** Where a range of the document's text stands in the file. White space at its ends is left off. */
  locate(range: Span): Span;
}

/** `pieces` must spell `extracted`, white space apart. They are not read until they are needed. */
export function originOf(file: string, extracted: string, pieces: Iterable<Piece>): Origin {
  let places: ReturnType<typeof placeCharacters> | undefined;
  return {
    text: file,
    locate({ start, end }) {
      places ??= placeCharacters(extracted, pieces);
      const first = places.starts[start] ?? file.length;
      return { start: first, end: Math.max(first, places.ends[end - 1] ?? 0) };
    },
  };
}

/** Narrows pieces that are only known to lie somewhere in their ranges, in order. */
export function* narrow(file: string, pieces: Iterable<Piece>): Generator<Piece> {
  let reached = 0;
  for (const piece of pieces) {
    reached = Math.max(reached, piece.start);
    const rest = () => file.slice(reached, piece.end);
    for (const line of piece.text.match(/\S(?:.*\S)?/g) ?? []) {
      for (const text of rest().includes(line) ? [line] : line.split(/\s+/)) {
        const found = rest().indexOf(text);
        if (found >= 0) {
          reached += found + text.length;
          yield { text, start: reached - text.length, end: reached };
          continue;
        }
        // A word with an entity, an escape or a tag in it is spelt otherwise, and is the next one.
        reached += rest().search(/\S|$/);
        yield { text, start: reached, end: reached + rest().search(/\s|$/) };
      }
    }
  }
}

/** The range of the file from one line up to another, counted from 0. */
export function lineRanges(file: string, lineEnd: RegExp): (from: number, to: number) => Span {
  const ends = file.matchAll(new RegExp(lineEnd, "g"));
  const starts = [0, ...Array.from(ends, (match) => match.index + match[0].length)];
  return (from, to) => ({ start: starts[from] ?? file.length, end: starts[to] ?? file.length });
}

/** White space starts where the next character does, and ends where the last one did. */
function placeCharacters(extracted: string, pieces: Iterable<Piece>) {
  const [starts, ends] = [new Uint32Array(extracted.length), new Uint32Array(extracted.length)];
  let at = 0;
  for (const { text, start, end } of pieces) {
    const isVerbatim = end - start === text.length;
    for (let index = 0; index < text.length; index++) {
      if (/\s/.test(text[index])) continue;
      const first = isVerbatim ? start + index : start;
      for (; /\s/.test(extracted.charAt(at)); at++) [starts[at], ends[at]] = [first, ends[at - 1]];
      [starts[at], ends[at]] = [first, isVerbatim ? first + 1 : end];
      at++;
    }
  }
  return { starts, ends };
}
