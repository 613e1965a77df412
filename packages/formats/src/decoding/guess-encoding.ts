/** How many bytes a guess looks at. */
export const SAMPLE_BYTES = 65_536;

/** The encoding that a byte-order mark declares. */
export function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return undefined;
}

/** UTF-16 with no mark shows in its spaces and line ends, whose zero bytes all fall on one side. */
export function unmarkedUtf16(sample: Uint8Array): string | undefined {
  const zeros = [0, 0];
  sample.forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  const [even, odd] = zeros;
  const stray = Math.max(1, 4 * Math.min(even, odd), sample.length / 100);
  if (Math.max(even, odd) <= stray) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/**
 * Whether bytes are Western European text in Windows-1252, rather than UTF-8 (whole or damaged)
 * or another script's code page, where whole words lie outside ASCII.
 */
export function isPlausiblyWindows1252(sample: Uint8Array): boolean {
  const asUtf8 = new TextDecoder().decode(sample, { stream: sample.length >= SAMPLE_BYTES });
  const invalid = count(asUtf8, /\ufffd/g) - count(singleBytes(sample), /ï¿½/g);
  const valid = count(asUtf8, /[^\p{ASCII}\ufffd]/gu);
  if (invalid <= 4 * valid) return false;

  const text = singleBytes(sample);
  const unassigned = /[\x81\x8d\x8f\x90\x9d]/.test(text);
  return !unassigned && 4 * count(text, /\P{ASCII}{4,}/gu) < count(text, /\P{ASCII}/gu);
}

/**
 * Editors save a file as UTF-8 and leave its old declaration, so this overrules one. Text in another
 * encoding is hardly ever valid UTF-8.
 */
export function isUtf8BeyondAscii(bytes: Uint8Array): boolean {
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    // The bytes may be a file's start, and end inside a character.
    return /\P{ASCII}/u.test(decoder.decode(bytes, { stream: true }));
  } catch {
    return false;
  }
}

function singleBytes(bytes: Uint8Array): string {
  // Without `stream`, some releases of Node decode this label as ISO-8859-1.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.join("").length ?? 0;
}
