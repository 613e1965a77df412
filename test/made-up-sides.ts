import { chooseEncoders } from "@clsts/languages/node";
import fc from "fast-check";

const WORDS =
  `perro:dog gato:cat casa:house agua:water libro:book ciudad:city madre:mother niño:child
  noche:night guerra:war dinero:money escuela:school río:river coche:car música:music puerta:door
  rey:king sol:sun mar:sea árbol:tree pan:bread médico:doctor tren:train iglesia:church ojo:eye
  fuego:fire caballo:horse invierno:winter mesa:table amigo:friend montaña:mountain leche:milk
  ventana:window ley:law isla:island nieve:snow pájaro:bird calle:street luna:moon vino:wine`
    .split(/\s+/)
    .map((pair) => pair.split(":"));

/** Spanish and English lines of random words. Lines of the same number translate each other. */
export function madeUpSides(sources: number, targets: number): [string[], string[]] {
  const words = fc.array(fc.constantFrom(...WORDS), { minLength: 4, maxLength: 10 });
  const all = fc.sample(words, { numRuns: Math.max(sources, targets), seed: 1, unbiased: true });
  const side = (language: number, count: number) =>
    all.slice(0, count).map((line) => line.map((pair) => pair[language]).join(" "));
  return [side(0, sources), side(1, targets)];
}

export async function encodedSides(sources: number, targets: number) {
  const sides = madeUpSides(sources, targets).map((texts) => ({ texts, name: "A side" }));
  const encoders = await chooseEncoders(sides[0], sides[1], { from: "es", to: "en" });
  return Promise.all(encoders.map((encoder, side) => encoder.encode(sides[side].texts)));
}
