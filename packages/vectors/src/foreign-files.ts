const BINARY_SIGNATURES: readonly (readonly [number[], string])[] = [
  [[0x50, 0x4b, 0x03, 0x04], "a zip archive. Unpack it first"],
  [[0x1f, 0x8b], "a gzip file. Unpack it first"],
  [[0x93, 0x4e, 0x55, 0x4d, 0x50, 0x59], "a NumPy array. Convert it first"],
];

const TEXT_SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer. Run "git lfs pull" to get the real file'],
  [/^\s*<(?:!doctype html|html|head|body|!--)/i, "an HTML page. Check the address it came from"],
  [/^\s*<\?xml/, "an XML document"],
];

/** What a file that is not ours seems to be and what to do about it, if its first bytes tell. */
export function describeForeignFile(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0x80 && bytes[1] >= 2 && bytes[1] <= 5)
    return "a Python pickle. Convert it first";
  const text = new TextDecoder().decode(Uint8Array.from(bytes.subarray(0, 256)));
  const match =
    BINARY_SIGNATURES.find(([start]) => start.every((byte, index) => bytes[index] === byte)) ??
    TEXT_SIGNATURES.find(([pattern]) => pattern.test(text));
  return match?.[1];
}
