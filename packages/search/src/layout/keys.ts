import { withRoom } from "./columns.js";

/** A table whose rows each have a hash. Rows are only ever added. */
interface Keyed {
  readonly count: number;
  readonly keys: Int32Array;
}

/** A chained hash table of row numbers, counted from 1 so that 0 ends a chain. */
interface Chains {
  count: number;
  heads: Int32Array;
  next: Int32Array;
}

/** Made when a table is first looked in, so they are neither saved nor sent to workers. */
const chainsOfTable = new WeakMap<Keyed, Chains>();

/** Making a large table's chains takes as long as scanning it many times, which one query does not need. */
const SCANNED = { rows: 2 ** 18, times: 16 };
const scansOfTable = new WeakMap<Keyed, number>();

/** Stirs a number into a hash. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** The last row with this key that `accepts`, or -1. */
export function findRow(table: Keyed, key: number, accepts?: (row: number) => boolean): number {
  if (table.count > SCANNED.rows && isSoonerScanned(table)) return scan(table, key, accepts);
  const { heads, next } = chainsOf(table);
  for (let row = heads[key & (heads.length - 1)] - 1; row >= 0; row = next[row] - 1) {
    if (table.keys[row] === key && (!accepts || accepts(row))) return row;
  }
  return -1;
}

function isSoonerScanned(table: Keyed): boolean {
  if (chainsOfTable.has(table)) return false;
  const scans = scansOfTable.get(table) ?? 0;
  scansOfTable.set(table, scans + 1);
  return scans < SCANNED.times;
}

function scan({ count, keys }: Keyed, key: number, accepts?: (row: number) => boolean): number {
  for (let row = count - 1; row >= 0; row--) {
    if (keys[row] === key && (!accepts || accepts(row))) return row;
  }
  return -1;
}

function chainsOf(table: Keyed): Chains {
  const { count, keys } = table;
  let chains = chainsOfTable.get(table);
  if (!chains || chains.heads.length < count) {
    const slots = 2 ** Math.ceil(Math.log2(2 * count + 8));
    chains = { count: 0, heads: new Int32Array(slots), next: new Int32Array(0) };
    chainsOfTable.set(table, chains);
  }
  if (chains.count === count) return chains;
  chains.next = withRoom(chains.next, count);
  const { heads, next } = chains;
  for (let row = chains.count; row < count; row++) {
    const slot = keys[row] & (heads.length - 1);
    next[row] = heads[slot];
    heads[slot] = row + 1;
  }
  chains.count = count;
  return chains;
}
