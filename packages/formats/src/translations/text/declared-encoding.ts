import { inputError } from "@clsts/errors";

const HEAD_BYTES = 65_536;
const XML_DECLARATION = /^(\s*<\?xml[^>]*\sencoding\s*=\s*["'])([\w.:-]+)/;
const PO_HEADER = /^([ \t]*(?:msgstr\s*)?"(?:.*\\n)?Content-Type:[^"]*charset=)([\w.:-]+)/im;

/** The legacy encoding that an XML declaration or a PO header names. */
export function declaredEncoding(name: string, bytes: Uint8Array): string | undefined {
  const head = new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
  const label = XML_DECLARATION.exec(head)?.[2] ?? PO_HEADER.exec(head)?.[2];
  // What could be read as ASCII is not UTF-16. "CHARSET" is the blank of a gettext template.
  if (label === undefined || /^(utf-?(8|16.*)|charset)$/i.test(label)) return undefined;
  try {
    return new TextDecoder(label).encoding;
  } catch (error) {
    const message = `${name} declares the encoding "${label}", which is not known. Give --encoding another name for it, or save the file as UTF-8.`;
    throw inputError("CLSTS_UNKNOWN_ENCODING", message, error);
  }
}

/** The start of an XML or PO file that is to be saved as UTF-8. */
export function declareUtf8(head: string): string {
  const declaration = XML_DECLARATION.test(head) ? XML_DECLARATION : PO_HEADER;
  return head.replace(declaration, (whole, before: string, label: string) =>
    /^utf-8$/i.test(label) ? whole : `${before}UTF-8`,
  );
}
