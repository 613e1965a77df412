export interface Row {
  /** The line of the file on which the row starts, counted from 1. */
  line: number;
  cells: string[];
  /** The cells as the file has them, if escapes were undone. */
  written?: string[];
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

/** The commonest of some counts; of equally common ones, the first seen. Zero if there are none. */
export function commonest(counts: number[]): number {
  const tally = new Map<number, number>();
  for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
