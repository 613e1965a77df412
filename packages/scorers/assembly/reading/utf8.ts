export function continuesLetter(byte: i32): bool {
  return (byte & 0xc0) === 0x80;
}

/** Where the character after the one at `at` starts. */
export function nextLetter(at: i32): i32 {
  return at + max(1, clz(~((<i32>load<u8>(at)) << 24)));
}

/** A character of four bytes comes out above those of three, and no more can be said of it. */
export function codeAt(at: i32): i32 {
  const first = <i32>load<u8>(at);
  if (first < 0x80) return first;
  const two = ((first & 0x1f) << 6) | (load<u8>(at, 1) & 0x3f);
  return first < 0xe0 ? two : (two << 6) | (load<u8>(at, 2) & 0x3f);
}

/** The length in UTF-16. */
export function unitsBetween(start: i32, end: i32): i32 {
  let units = 0;
  for (let at = start; at < end; at++) {
    const byte = load<u8>(at);
    units += i32(!continuesLetter(byte)) + i32(byte >= 0xf0);
  }
  return units;
}
