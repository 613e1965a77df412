/** As in CSS, a line end of the markup is no space between Chinese or Japanese characters. */
const WRAP_WITHOUT_SPACE =
  /([\u3001-\u9fff\uff01-\uff9f]) *\r[ \r]*(?=[\u3001-\u9fff\uff01-\uff9f])/g;

/** Gathers the text of paragraphs, headings, list items and cells. */
export class Blocks {
  readonly #finished: string[] = [];
  /** "\n" is a line break of the text, and "\r" one of the markup. */
  #open = "";

  /** White space in markup, line ends included, only parts words. */
  add(text: string): void {
    this.#open += text.replace(/[\t\f]/g, " ").replaceAll("\n", "\r");
  }

  breakLine(): void {
    this.#open += "\n";
  }

  end(): void {
    const lines = this.#open
      .replace(WRAP_WITHOUT_SPACE, "$1")
      .split("\n")
      .map((line) => line.replace(/[ \r]+/g, " ").trim());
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
