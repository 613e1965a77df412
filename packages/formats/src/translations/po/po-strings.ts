// The strings of a PO file, which have the syntax of C's.

export const PO_ESCAPES = new Map(
  Object.entries({
    a: "\x07",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
    v: "\v",
    '"': '"',
    "\\": "\\",
  }),
);

const ESCAPE = /\\(?:([0-7]{1,3})|x([\da-fA-F]+)|(.))/gs;
/** Until a field is whole, a byte beyond ASCII is held as a lone surrogate, which no text has. */
const HELD_BYTE = 0xdc00;
const HELD_BYTES = /[\udc80-\udcff]+/gu;

/**
 * The joined strings of a line, which may end in a comment. Undefined if it holds anything else.
 * An unknown escape stays as it is written.
 */
export function parseStrings(line: string): string | undefined {
  let value: string | undefined;
  let rest = line;
  while (rest.startsWith('"')) {
    let end = 1;
    while (end < rest.length && rest[end] !== '"') end += rest[end] === "\\" ? 2 : 1;
    if (end >= rest.length) return undefined;
    value = (value ?? "") + rest.slice(1, end).replace(ESCAPE, unescapeSequence);
    rest = rest.slice(end + 1).trimStart();
  }
  return rest === "" || rest.startsWith("#") ? value : undefined;
}

function unescapeSequence(sequence: string, octal?: string, hex = "", letter?: string): string {
  if (letter !== undefined) return PO_ESCAPES.get(letter) ?? sequence;
  const byte = (octal ? Number.parseInt(octal, 8) : Number.parseInt(hex.slice(-2), 16)) & 0xff;
  return String.fromCharCode(byte < 0x80 ? byte : HELD_BYTE + byte);
}

/** Decodes the escaped bytes of a whole field, since a character's may be on two lines. */
export function decodeEscapedBytes(field: string, encoding: string): string | undefined {
  try {
    return field.replace(HELD_BYTES, (held) => {
      const bytes = Uint8Array.from(held, (byte) => byte.charCodeAt(0) - HELD_BYTE);
      return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    });
  } catch {
    return undefined;
  }
}
