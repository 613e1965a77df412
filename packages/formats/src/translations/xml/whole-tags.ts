/** The same text, cut so that each tag is in one piece with the white space before it. */
export async function* withWholeTags(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let held = "";
  for await (const piece of pieces) {
    held += piece;
    if (!piece.includes("<")) continue;
    const cut = startOfSpace(held, held.lastIndexOf("<"));
    yield held.slice(0, cut);
    held = held.slice(cut);
  }
  yield held;
}

/** Where the white space that stands before `end` starts. */
export function startOfSpace(text: string, end: number): number {
  let start = end;
  while (start > 0 && text.charCodeAt(start - 1) <= 0x20) start--;
  return start;
}
