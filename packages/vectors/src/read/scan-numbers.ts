const [TAB, SPACE, PLUS, MINUS, POINT, ZERO, LOWER_E] = [9, 32, 43, 45, 46, 48, 101];
const LOWER_CASE_BIT = 32;

/** The powers of ten that a double holds exactly. */
const POWERS = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/**
 * Fills `out` from a line's bytes after its word, making no strings. False unless they are exactly
 * that many plain numbers: `splitRow`, the plain twin, then decides. `line` must end in a byte that
 * ends lines, which spares the loops a test for their bounds.
 *
 * Up to 15 digits, this is Clinger's exact case: one operation on two exact doubles. Beyond that
 * the error is some eight orders of magnitude below a float32's spacing.
 */
export function scanNumbers(out: Float32Array, line: Uint8Array, start: number): boolean {
  let at = start;
  let byte = line[at];
  for (let column = 0; column < out.length; column++) {
    if (byte !== SPACE && byte !== TAB) return false;
    do byte = line[++at];
    while (byte === SPACE || byte === TAB);

    const sign = byte === MINUS ? -1 : 1;
    if (byte === MINUS) byte = line[++at];
    const first = at;
    let digits = 0;
    for (; isDigit(byte); byte = line[++at]) digits = digits * 10 + (byte - ZERO);
    if (at === first) return false;

    let exponent = 0;
    if (byte === POINT) {
      const point = at;
      for (byte = line[++at]; isDigit(byte); byte = line[++at]) {
        digits = digits * 10 + (byte - ZERO);
      }
      exponent = point + 1 - at;
    }
    if ((byte | LOWER_CASE_BIT) === LOWER_E) {
      byte = line[++at];
      const direction = byte === MINUS ? -1 : 1;
      if (byte === MINUS || byte === PLUS) byte = line[++at];
      if (!isDigit(byte)) return false;
      let power = 0;
      for (; isDigit(byte); byte = line[++at]) power = power * 10 + (byte - ZERO);
      exponent += direction * power;
    }
    if (Math.abs(exponent) >= POWERS.length) return false;
    out[column] = sign * (exponent < 0 ? digits / POWERS[-exponent] : digits * POWERS[exponent]);
  }
  return line.subarray(at).every((rest) => rest <= SPACE);
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}
