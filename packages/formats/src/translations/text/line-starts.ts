/** Where the lines of a streaming text start. Lines count from 1. */
export class LineStarts {
  readonly #starts = [0];
  #firstLine = 1;
  #length = 0;

  /** No piece may end between a CR and its LF. */
  add(piece: string): void {
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(piece)) this.#starts.push(this.#length + lineEnd.lastIndex);
    this.#length += piece.length;
  }

  lineAt(offset: number): number {
    let [low, high] = [1, this.#starts.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#starts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return this.#firstLine + low - 1;
  }

  /** Past the last line, the length of the text. */
  startOf(line: number): number {
    return this.#starts[line - this.#firstLine] ?? this.#length;
  }

  /** Allows the lines above an offset to be forgotten. */
  release(offset: number): void {
    const count = this.lineAt(offset) - this.#firstLine;
    // Waiting for half of them keeps the cost of moving the others linear.
    if (2 * count < this.#starts.length) return;
    this.#starts.splice(0, count);
    this.#firstLine += count;
  }
}
