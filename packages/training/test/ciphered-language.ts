const WORDS =
  `water house mother river child bread horse stone fire tree night king road money doctor
  school window garden music winter island letter market soldier mountain table church bird ship
  milk friend city storm knife forest teacher bridge apple silver village`.split(/\s+/);

/** A word of the made-up language: the English letters shifted, between two affixes. */
export function cipher(word: string, prefix = "", suffix = ""): string {
  const shifted = [...word].map((letter) => 97 + ((letter.charCodeAt(0) - 97 + 7) % 26));
  return prefix + String.fromCharCode(...shifted) + suffix;
}

export const vocabulary: readonly string[] = WORDS;

/** Seeded sentences of five words. The made-up side has them backwards, with affixes. */
export function cipheredPairs(count: number): { source: string; target: string }[] {
  let state = 1;
  function pick(choices: readonly string[]): string {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  }
  return Array.from({ length: count }, () => {
    const words = Array.from({ length: 5 }, () => pick(WORDS));
    const forms = words.map((word) =>
      cipher(word, pick(["u", "ama", "izi"]), pick(["", "ni", "yo"])),
    );
    return { source: forms.reverse().join(" "), target: words.join(" ") };
  });
}
