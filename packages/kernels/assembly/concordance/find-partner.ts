import { KEYS, PARTNER, SAMPLE, TEXT_ENDS } from "../../src/concordance/layout";
import { dice } from "./dice";
import { countList, findList, LENGTH, SPARE, START } from "./lists";

function startOf(place: i32): i32 {
  return KEYS + (place ? load<i32>(TEXT_ENDS + place * 4 - 4) * 4 : 0);
}

/** The other keys' spare cells tally their meetings with this one. */
export function findPartner(key: i32, first: i32, second: i32): f64 {
  const list = findList(key);
  const count = countList(list, first, second);
  const step = (count + SAMPLE - 1) / SAMPLE;
  const places = load<i32>(list, START);
  const end = places + load<i32>(list, LENGTH) * 2;
  let best: f64 = 0;
  // A second round takes the tallies back.
  for (let change = step; change > -2 * step; change -= 2 * step) {
    for (let next = places, turn = 0; next < end; next += 2) {
      const place = <i32>load<u16>(next);
      if (place === first || place === second || turn++ % step) continue;
      for (let at = startOf(place), limit = startOf(place + 1); at < limit; at += 4) {
        const other = load<i32>(at);
        if (!other || load<i32>(other) < 0 || !((load<i32>(other) ^ key) & 1)) continue;
        const together = load<i32>(other, SPARE) + change;
        store<i32>(other, together, SPARE);
        // Even a key that occurs nowhere else seldom beats the best.
        if (change < 0 || dice(together, count, min(together, count)) <= best) continue;
        const strength = dice(together, count, countList(other, first, second));
        if (strength <= best) continue;
        best = strength;
        store<i32>(PARTNER, place);
        store<i32>(PARTNER, (at - startOf(place)) >> 2, 4);
      }
    }
  }
  return best;
}
