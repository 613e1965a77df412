import type { Encoder } from "@clsts/scorers";
import { tokenize } from "@clsts/text";

/** The words `sa` and `ta` translate each other, and are unrelated to all others. */
const encoder: Encoder = {
  language: "mul",
  space: "test",
  encode: (texts) =>
    texts.map((text) => {
      const tokens = tokenize(text);
      const words = tokens.map(({ text: form }) => {
        const meaning = Number.parseInt(form.slice(1), 26);
        const wave = (_: unknown, at: number) => Math.sign(Math.sin((meaning + 1) * (at + 1) ** 2));
        const vector = Float32Array.from({ length: 256 }, wave).map((sign) => sign / 16);
        return { form, vector, norm: 1, known: true, weight: 1, rank: 0 };
      });
      return { tokens, words };
    }),
};
export const options = { from: "en", to: "de", encoders: [encoder, encoder] } as const;

export function sentence(side: "s" | "t", index: number): string {
  const names = [0, 1, 2, 3].map((word) => (4 * index + word).toString(26));
  return names.map((name) => side + name).join(" ");
}
