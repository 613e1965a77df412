/** Counts by a plural noun, such as "notes". */
export class Tally extends Map<string, number> {
  add(what: string, count = 1): void {
    if (count > 0) this.set(what, (this.get(what) ?? 0) + count);
  }
}
