import { randomBits } from "@clsts/kernels/internal";

/** Gives a whole number below `sides`. */
export type Dice = (sides: number) => number;

export function createDice(seed: number): Dice {
  const bits = randomBits(seed);
  return (sides) => Math.floor((bits() / 2 ** 32) * sides);
}

export function shuffled<Item>(items: readonly Item[], roll: Dice): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = roll(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
