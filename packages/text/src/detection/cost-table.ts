// A hash table from a spelling to a cost in nats. It is stored as a string and read in place, so it
// needs no file of its own in any runtime, and no decoding.

/** A slot is three characters of six bits: 13 bits of fingerprint, then 5 of cost. */
const SLOT = 3;
/** The characters run from 0 to o. The one before them marks an empty slot. */
const ZERO = 0x30;
const EMPTY = "/";
const PROBES = 4;
const STEP = 0.5;
const MAXIMUM_STEPS = 31;

/** FNV-1a of a part of a string. `seed` keeps apart the kinds of key that share a table. */
export function hashOf(text: string, start: number, end: number, seed: number): number {
  let hash = Math.imul(0x811c9dc5 ^ seed, 0x01000193);
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 2;
}

/** The cost stored for a hash, or -1. One absent key in 2,000 is taken for another. */
export function findCost(table: string, hash: number): number {
  const first = SLOT * ((hash >>> 13) % (table.length / SLOT - PROBES));
  for (let at = first; at < first + SLOT * PROBES; at += SLOT) {
    const head = table.charCodeAt(at) - ZERO;
    if (head < 0) return -1;
    if (head !== (hash & 63) || table.charCodeAt(at + 1) - ZERO !== ((hash >>> 6) & 63)) continue;
    const tail = table.charCodeAt(at + 2) - ZERO;
    if ((tail & 1) === ((hash >>> 12) & 1)) return (tail >>> 1) * STEP;
  }
  return -1;
}

/** A table of `size` slots. An entry that finds no room is left out, so the important go first. */
export function writeCosts(entries: readonly [hash: number, cost: number][], size: number): string {
  const slots = new Array<string | undefined>(size + PROBES).fill(undefined);
  for (const [hash, cost] of entries) {
    const first = (hash >>> 13) % size;
    const free = slots.slice(first, first + PROBES).indexOf(undefined);
    if (free < 0) continue;
    const steps = Math.min(MAXIMUM_STEPS, Math.round(cost / STEP));
    const digits = [hash & 63, (hash >>> 6) & 63, (steps << 1) | ((hash >>> 12) & 1)];
    slots[first + free] = String.fromCharCode(...digits.map((digit) => ZERO + digit));
  }
  return slots.map((slot) => slot ?? EMPTY.repeat(SLOT)).join("");
}
