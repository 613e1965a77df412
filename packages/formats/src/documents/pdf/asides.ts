import { bodySize, type Line, splitWhere, startsColumn } from "./line.js";

/** "Table 3:", "Tab. 1.2.", "表 4：" and so on, in any language. */
const CAPTION = /^\p{L}+\.? ?[A-Z]?\.?\d+(?:[.-]\d+)* ?(?:[:：]|\.\s)/u;
const NOTE_MARK = /^(?:\d{1,3}|[*†‡])(?: (?=\D)|(?=\p{Lu}\P{Lu}))/u;
const CAPTION_LINES = 4;
/** In ems. The space around a float is wider than that between its rows. */
const FLOAT_GAP = 2.1;
/** How far on in a page's lines, and how far up, the other cells of a row are looked for. */
const ROW = { lines: 12, ems: 6 };

/**
 * Takes tables that have a caption, and footnotes, out of the pages. A typesetter puts
 * them where there is room, which is in mid-sentence and elsewhere in each translation.
 */
export function partAsides(pages: readonly Line[][]): { bodies: Line[][]; asides: Line[][] } {
  const size = bodySize(pages.flat());
  const [tables, notes]: Line[][][] = [[], []];
  const bodies = pages.map((lines) => {
    const body: Line[] = [];
    const blocks = blocksOf(lines);
    for (let at = 0; at < blocks.length; at++) {
      const pair = blocks.slice(at, at + 2);
      if (pair.length === 2 && isFloat(pair[0], pair[1])) {
        tables.push(pair.flat());
        at++;
      } else {
        for (const line of blocks[at]) body.push(line);
      }
    }
    return splitWhere(body, startsColumn).flatMap((column) => {
      const foot = column.findLastIndex((line) => line.size > 0.92 * size) + 1;
      if (foot === 0 || !NOTE_MARK.test(column[foot]?.text ?? "")) return column;
      notes.push(...splitNotes(column.slice(foot)));
      return column.slice(0, foot);
    });
  });
  return { bodies, asides: [...tables, ...notes] };
}

/** Each note without its mark. Notes count up, which a line that starts with a number does not. */
function splitNotes(lines: readonly Line[]): Line[][] {
  const notes: Line[][] = [];
  let expected: number | undefined;
  for (const line of lines) {
    const mark = NOTE_MARK.exec(line.text)?.[0];
    if (mark && (notes.length === 0 || /^\D/.test(mark) || Number(mark) === expected)) {
      notes.push([{ ...line, text: line.text.slice(mark.length) }]);
      expected = Number(mark) + 1;
    } else {
      notes[notes.length - 1].push(line);
    }
  }
  return notes;
}

function isFloat(first: Line[], second: Line[]): boolean {
  return (isCaption(first) && isTable(second)) || (isTable(first) && isCaption(second));
}

function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  let [top, bottom] = [0, 0];
  for (const [at, line] of lines.entries()) {
    // A short cell may stand in the middle of its row, below the start of those beside it.
    const row = lines.slice(at, at + ROW.lines).filter(({ y }) => y < line.y + ROW.ems * line.size);
    const rowTop = Math.max(line.y, ...row.map(({ y }) => y));
    const gap = FLOAT_GAP * line.size;
    if (blocks.length === 0 || rowTop < bottom - gap || line.y > top + gap) {
      blocks.push([]);
      [top, bottom] = [rowTop, line.y];
    }
    blocks[blocks.length - 1].push(line);
    bottom = Math.min(bottom, line.y);
  }
  return blocks;
}

function isCaption(block: readonly Line[]): boolean {
  return block.length <= CAPTION_LINES && CAPTION.test(block[0].text);
}

/** In a table, many a line stands to the right of the one before it. */
function isTable(block: readonly Line[]): boolean {
  const cells = block.filter((line, at) => at > 0 && line.left > block[at - 1].right).length;
  return cells >= Math.max(2, block.length / 8);
}
