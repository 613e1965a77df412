/** A part of a text to highlight, by the offsets of `String.prototype.slice`. */
export interface Mark {
  start: number;
  end: number;
  /** Shown beside it. */
  label?: string;
}

/** The whole text, in pieces that are marked or not. Of marks that overlap, the earlier has the overlap. */
export function cutAtMarks(text: string, marks: readonly Mark[]): { text: string; mark?: Mark }[] {
  let done = 0;
  const pieces = marks
    .toSorted((a, b) => a.start - b.start)
    .flatMap((mark) => {
      if (mark.end <= done) return [];
      const start = Math.max(done, mark.start);
      const before = text.slice(done, start);
      done = mark.end;
      return [{ text: before }, { text: text.slice(start, done), mark }];
    });
  return [...pieces, { text: text.slice(done) }].filter((piece) => piece.text !== "");
}
