import { fold, tokenize } from "@clsts/text";

/** Numbers words in order of appearance. Figures are left out, since they match by spelling. */
export class WordNumbers {
  readonly words: string[] = [];
  readonly #byForm = new Map<string, number>();
  readonly #bySpelling = new Map<string, number>();

  of(text: string): number[] {
    const numbers: number[] = [];
    for (const { text: spelling } of tokenize(text)) {
      const number = this.#bySpelling.get(spelling) ?? this.#add(spelling);
      if (number >= 0) numbers.push(number);
    }
    return numbers;
  }

  #add(spelling: string): number {
    const form = fold(spelling);
    const number = /^\d/.test(form) ? -1 : (this.#byForm.get(form) ?? this.words.push(form) - 1);
    this.#byForm.set(form, number);
    this.#bySpelling.set(spelling, number);
    return number;
  }
}
