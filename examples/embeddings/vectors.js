import { embed } from "clsts";

/**
 * A plain array for each text. Neither framework has a way to say that a text has no vector, and
 * zeros would give a cosine of NaN, so such a text is an error.
 */
export async function vectorsOf(texts, options) {
  return (await embed(texts, options)).map((vector, index) => {
    if (vector) return Array.from(vector);
    throw new Error(`${JSON.stringify(texts[index].slice(0, 40))} has no word that a pack knows.`);
  });
}
