import { Model } from "./model";

/** A global belongs to one instance, so threads do not share it. */
let state: u32 = 0;

export function seedRandom(seed: u32): void {
  state = seed;
}

function random(): u32 {
  state += 0x9e3779b9;
  let bits = (state ^ (state >> 16)) * 0x21f0aaad;
  bits = (bits ^ (bits >> 15)) * 0x735a2d97;
  return bits ^ (bits >> 15);
}

export function randomBelow(limit: u32): u32 {
  return u32((u64(random()) * u64(limit)) >> 32);
}

export function drawNoise(model: Model): u32 {
  const word = randomBelow(model.words);
  const entry = model.noise + word * 8;
  return select<u32>(word, load<u32>(entry, 4), random() <= load<u32>(entry));
}

/** Moves the tokens that are kept to the front, and returns the address after them. */
export function subsample(model: Model, tokens: usize, count: usize): usize {
  let end = tokens;
  for (let at = tokens; at < tokens + count * 4; at += 4) {
    const word = load<i32>(at);
    store<i32>(end, word);
    end += usize(word < 0 || random() <= load<u32>(model.keep + word * 4)) * 4;
  }
  return end;
}
