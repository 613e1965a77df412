// One text's trigrams go into a chained hash table, which each other word then probes. Its room
// holds the chains' heads, a link and an owner for each trigram, and two cells for each word.

/** As in `src/search/kernels.ts`. */
const SLOTS: u32 = 2048;

export function raiseBytes(
  out: usize,
  width: usize,
  room: usize,
  own: usize,
  ownCount: u32,
  starts: usize,
  trigrams: usize,
  words: usize,
  count: u32,
  least: f64,
): void {
  raise<u8>(out, 1, width, room, own, ownCount, starts, trigrams, words, count, least);
}

export function raiseFloats(
  out: usize,
  width: usize,
  room: usize,
  own: usize,
  ownCount: u32,
  starts: usize,
  trigrams: usize,
  words: usize,
  count: u32,
  least: f64,
): void {
  raise<f32>(out, width * 4, 4, room, own, ownCount, starts, trigrams, words, count, least);
}

/** Entries count from 1, so that 0 ends a chain. */
function chain(heads: usize, own: usize, ownCount: u32): void {
  const trigrams = own + (ownCount + 1) * 4;
  const links = heads + SLOTS * 4;
  memory.fill(heads, 0, SLOTS * 4);
  for (let place: u32 = 0, at: u32 = 0; place < ownCount; place++) {
    for (const end = load<u32>(own + place * 4, 4); at < end; at++) {
      const head = heads + (load<u32>(trigrams + at * 4) & (SLOTS - 1)) * 4;
      store<u32>(links + at * 8, load<u32>(head));
      store<u32>(links + at * 8, place, 4);
      store<u32>(head, at + 1);
    }
  }
}

function raise<Cell>(
  out: usize,
  ownStep: usize,
  wordStep: usize,
  room: usize,
  own: usize,
  ownCount: u32,
  starts: usize,
  trigrams: usize,
  words: usize,
  count: u32,
  least: f64,
): void {
  const total = load<u32>(own + ownCount * 4);
  if (total === 0) return;
  const ownTrigrams = own + (ownCount + 1) * 4;
  const links = room + SLOTS * 4;
  const tallies = links + total * 8;
  const touched = tallies + ownCount * 4;
  chain(room, own, ownCount);
  memory.fill(tallies, 0, ownCount * 4);
  for (let word: u32 = 0; word < count; word++) {
    const bounds = starts + load<usize>(words + word * 4) * 4;
    const first = load<u32>(bounds);
    const end = load<u32>(bounds, 4);
    let last = touched;
    for (let at = first; at < end; at++) {
      const trigram = load<u32>(trigrams + at * 4);
      for (let entry = load<u32>(room + (trigram & (SLOTS - 1)) * 4); entry-- > 0; ) {
        if (load<u32>(ownTrigrams + entry * 4) === trigram) {
          const place = load<u32>(links + entry * 8, 4);
          const shared = load<u32>(tallies + place * 4);
          store<u32>(tallies + place * 4, shared + 1);
          store<u32>(last, place);
          last += shared ? 0 : 4;
        }
        entry = load<u32>(links + entry * 8);
      }
    }
    for (let at = touched; at < last; at += 4) {
      const place = load<u32>(at);
      const shared: f64 = load<i32>(tallies + place * 4);
      const ours: f64 = load<i32>(own + place * 4, 4) - load<i32>(own + place * 4);
      const theirs: f64 = <i32>(end - first);
      store<u32>(tallies + place * 4, 0);
      if (shared * shared <= least * least * ours * theirs) continue;
      const similarity = shared / sqrt(ours * theirs);
      const cell = out + place * ownStep + word * wordStep;
      if (isFloat<Cell>()) store<f32>(cell, max(load<f32>(cell), <f32>similarity));
      else store<u8>(cell, max(<i32>load<u8>(cell), <i32>(similarity * 255 + 0.5)));
    }
  }
}
