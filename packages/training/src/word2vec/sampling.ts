// Which words are trained on, and which serve as noise (Mikolov et al. 2013). Chances are uint32s.
const ALWAYS = 2 ** 32 - 1;
const NOISE_POWER = 0.75;

/** Each word's chance of being kept, by the formula of the word2vec tool, which gensim shares. */
export function keepChances(counts: readonly number[], sample: number): Uint32Array {
  const threshold = sample * counts.reduce((sum, count) => sum + count, 0);
  return Uint32Array.from(counts, (count) => {
    const ratio = threshold / count;
    return sample === 0 ? ALWAYS : ALWAYS * Math.min(1, Math.sqrt(ratio) + ratio);
  });
}

/** Walker's alias table for counts to the power ¾: each word's chance, then who takes the rest. */
export function noiseTable(counts: readonly number[]): Uint32Array {
  const weights = counts.map((count) => count ** NOISE_POWER);
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
  const shares = weights.map((weight) => weight / mean);
  const table = new Uint32Array(2 * counts.length);
  const light: number[] = [];
  const heavy: number[] = [];
  for (const [word, share] of shares.entries()) {
    table[2 * word] = ALWAYS;
    (share < 1 ? light : heavy).push(word);
  }
  for (let next = 0; next < light.length && heavy.length > 0; next++) {
    const word = light[next];
    const alias = heavy[heavy.length - 1];
    table[2 * word] = ALWAYS * shares[word];
    table[2 * word + 1] = alias;
    shares[alias] -= 1 - shares[word];
    if (shares[alias] >= 1) continue;
    heavy.pop();
    light.push(alias);
  }
  return table;
}
