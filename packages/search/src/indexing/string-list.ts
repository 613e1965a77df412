/** Strings as UTF-8, outside the heap. String `s` is `bytes[starts[s]]` up to `starts[s + 1]`. */
export interface StringList {
  readonly starts: Int32Array;
  readonly bytes: Uint8Array;
}

/** The most UTF-8 bytes that one UTF-16 code unit takes. */
const WIDEST = 3;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function listStrings(strings: readonly string[]): StringList {
  const encoder = new TextEncoder();
  const starts = new Int32Array(strings.length + 1);
  const room = new Uint8Array(WIDEST * strings.reduce((sum, { length }) => sum + length, 0));
  for (const [at, string] of strings.entries()) {
    const { written } = encoder.encodeInto(string, room.subarray(starts[at]));
    starts[at + 1] = starts[at] + written;
  }
  return { starts, bytes: room.slice(0, starts[strings.length]) };
}

export function stringAt({ starts, bytes }: StringList, at: number): string {
  return decoder.decode(bytes.subarray(starts[at], starts[at + 1]));
}
