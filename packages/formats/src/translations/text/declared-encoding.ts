import type { DecodeOptions } from "../../decoding/decode-text.js";
import { isUtf8BeyondAscii, SAMPLE_BYTES } from "../../decoding/guess-encoding.js";
import { inputError } from "../../errors.js";

const XML_DECLARATION = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)/;
const PO_HEADER = /^[ \t]*(?:msgstr\s*)?"(?:.*\\n)?Content-Type:[^"]*charset=([\w.:-]+)/im;

/**
 * The legacy encoding that an XML declaration or a PO header names, for a file with no byte-order
 * mark. Editors change the bytes and leave the declaration, so it yields to plain evidence.
 */
export function declaredEncoding(
  name: string,
  bytes: Uint8Array,
  { onWarning }: DecodeOptions,
): string | undefined {
  const head = new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES));
  const label = (XML_DECLARATION.exec(head) ?? PO_HEADER.exec(head))?.[1];
  // "CHARSET" is the blank that a gettext template leaves.
  if (label === undefined || /^(utf-?(8|16.*)|charset)$/i.test(label)) return undefined;
  if (isUtf8BeyondAscii(bytes)) {
    onWarning?.(`${name} declares ${label} but holds UTF-8, and is read as that.`);
    return undefined;
  }
  try {
    return new TextDecoder(label).encoding;
  } catch (error) {
    const message = `${name} declares the encoding "${label}", which is not known. Give --encoding another name for it, or save the file as UTF-8.`;
    throw inputError("CLSTS_UNKNOWN_ENCODING", message, error);
  }
}
