// A hash table from a spelling to a cost in nats. Its bytes are printable, so it ships inside a
// module and needs no file of its own in any runtime.

/** A slot is three bytes of six bits: 13 bits of fingerprint, then 5 of cost. */
const SLOT = 3;
/** The bytes run from "0" to "o". The one before them marks an empty slot. */
const ZERO = 0x30;
const PROBES = 4;
const STEP = 0.5;
const MAXIMUM_STEPS = 31;

export type Entry = readonly [hash: number, cost: number];

/** FNV-1a of a part of a string. `seed` keeps apart the kinds of key that share a table. */
export function hashOf(text: string, start: number, end: number, seed: number): number {
  let hash = Math.imul(0x811c9dc5 ^ seed, 0x01000193);
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 2;
}

/** The cost stored for a hash, or -1. One absent key in 3,000 is taken for another. */
export function findCost(table: Uint8Array, hash: number): number {
  const first = firstSlot(table, hash);
  for (let at = first; at < first + SLOT * PROBES && table[at] >= ZERO; at += SLOT) {
    if (table[at] - ZERO !== (hash & 63) || table[at + 1] - ZERO !== ((hash >>> 6) & 63)) continue;
    const tail = table[at + 2] - ZERO;
    if ((tail & 1) === ((hash >>> 12) & 1)) return (tail >>> 1) * STEP;
  }
  return -1;
}

/** A table of `size` slots. An entry that finds no room is left out, so the important go first. */
export function writeCosts(entries: readonly Entry[], size: number): Uint8Array {
  const table = new Uint8Array(SLOT * (size + PROBES)).fill(ZERO - 1);
  const homeOf = ([hash]: Entry) => firstSlot(table, hash) / SLOT;
  const slots = new Array<Entry | undefined>(size + PROBES).fill(undefined);
  for (const entry of entries) {
    // Each run of full slots stays in order of home, which packs it as tightly as can be.
    const home = homeOf(entry);
    const end = slots.indexOf(undefined, home);
    const later = slots.slice(home, end).filter((other) => other && homeOf(other) > home);
    const start = end - later.length;
    const moved = [entry, ...later];
    const fits = moved.every((each, at) => each && start + at - homeOf(each) < PROBES);
    if (fits) for (const [at, each] of moved.entries()) slots[start + at] = each;
  }
  for (const [slot, entry] of slots.entries()) if (entry) table.set(bytesOf(entry), SLOT * slot);
  return table;
}

function bytesOf([hash, cost]: Entry): number[] {
  const steps = Math.max(0, Math.min(MAXIMUM_STEPS, Math.round(cost / STEP)));
  const digits = [hash & 63, (hash >>> 6) & 63, (steps << 1) | ((hash >>> 12) & 1)];
  return digits.map((digit) => ZERO + digit);
}

function firstSlot(table: Uint8Array, hash: number): number {
  return SLOT * ((hash >>> 13) % (((table.length / SLOT) | 0) - PROBES));
}
