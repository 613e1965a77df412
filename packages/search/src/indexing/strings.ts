import { inputError } from "@clsts/errors";
import { withRoom } from "../layout/columns.js";

/** Strings as UTF-8, outside the heap. String `s` is `bytes[starts[s]]` up to `starts[s + 1]`. */
export interface Strings {
  starts: Int32Array;
  bytes: Uint8Array;
}

/** The most UTF-8 bytes that one UTF-16 code unit takes. */
const WIDEST = 3;
const MAXIMUM_BYTES = 2 ** 31 - 1;

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

export function createStrings(): Strings {
  return { starts: new Int32Array(1), bytes: new Uint8Array(0) };
}

/** Writes string `at`, which is the next. It may be given as UTF-8. */
export function setString(strings: Strings, at: number, value: string | Uint8Array): void {
  const start = strings.starts[at];
  const most = start + (typeof value === "string" ? WIDEST : 1) * value.length;
  if (most > MAXIMUM_BYTES) {
    throw inputError("CLSTS_TOO_LARGE", "An index can hold 2 GiB of text. Start another index.");
  }
  if (at + 1 >= strings.starts.length) strings.starts = withRoom(strings.starts, at + 2);
  if (most > strings.bytes.length) strings.bytes = withRoom(strings.bytes, most);
  let written = value.length;
  if (typeof value !== "string") strings.bytes.set(value, start);
  else if (value) ({ written } = encoder.encodeInto(value, strings.bytes.subarray(start)));
  strings.starts[at + 1] = start + written;
}

export function bytesAt({ starts, bytes }: Strings, at: number): Uint8Array {
  return bytes.subarray(starts[at], starts[at + 1]);
}

export function stringAt(strings: Strings, at: number): string {
  return strings.starts[at] === strings.starts[at + 1] ? "" : decoder.decode(bytesAt(strings, at));
}
