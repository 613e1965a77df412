// MessagePack, because machines may run different versions of Node, and an older one need not read
// what a newer `v8.serialize` writes.
import { decode, ExtensionCodec, encode } from "@msgpack/msgpack";

const extensionCodec = new ExtensionCodec();
for (const [type, kind] of [Int32Array, Float32Array, Float64Array].entries()) {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof kind
        ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
        : null,
    // A copy, which is aligned.
    decode: (bytes) => new kind(new Uint8Array(bytes).buffer),
  });
}

export function encodeData(data: unknown): Uint8Array {
  return encode(data, { extensionCodec, ignoreUndefined: true });
}

/** Nothing if the bytes are not valid. */
export function decodeData(bytes: Uint8Array): unknown {
  try {
    return decode(bytes, { extensionCodec, maxArrayLength: bytes.length });
  } catch {
    return undefined;
  }
}
