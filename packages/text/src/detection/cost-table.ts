// A hash table from a spelling to a cost in nats. Its bytes are printable, so it ships inside a
// module and needs no file of its own in any runtime.

/** A slot is three bytes of six bits: 13 bits of fingerprint, then 5 of cost. */
const SLOT = 3;
/** The bytes run from "0" to "o". The one before them marks an empty slot. */
const ZERO = 0x30;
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
export function writeCosts(
  entries: readonly [hash: number, cost: number][],
  size: number,
): Uint8Array {
  const table = new Uint8Array(SLOT * (size + PROBES)).fill(ZERO - 1);
  for (const [hash, cost] of entries) {
    const first = firstSlot(table, hash);
    const free = table.subarray(first, first + SLOT * PROBES).indexOf(ZERO - 1);
    if (free < 0) continue;
    const steps = Math.max(0, Math.min(MAXIMUM_STEPS, Math.round(cost / STEP)));
    const digits = [hash & 63, (hash >>> 6) & 63, (steps << 1) | ((hash >>> 12) & 1)];
    table.set(
      digits.map((digit) => ZERO + digit),
      first + free,
    );
  }
  return table;
}

function firstSlot(table: Uint8Array, hash: number): number {
  return SLOT * ((hash >>> 13) % (((table.length / SLOT) | 0) - PROBES));
}
