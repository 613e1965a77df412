/** Gathers the text of paragraphs, headings, list items and cells. */
export class Blocks {
  readonly #finished: string[] = [];
  #open = "";

  /** White space in markup, line ends included, only parts words. */
  add(text: string): void {
    this.#open += text.replace(/[\t\n\f\r]/g, " ");
  }

  breakLine(): void {
    this.#open += "\n";
  }

  end(): void {
    const lines = this.#open.split("\n").map((line) => line.replace(/ +/g, " ").trim());
    const block = lines.join("\n").trim();
    if (block !== "") this.#finished.push(block.replace(/\n{3,}/g, "\n\n"));
    this.#open = "";
  }

  /** The blocks, with a blank line between them. */
  text(): string {
    this.end();
    return this.#finished.join("\n\n");
  }
}
