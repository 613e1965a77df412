import { inputError } from "@clsts/errors";

/** Enough for a licence in a comment before the first element or message. */
const HEAD_LENGTH = 65_536;
const XML_PROLOG = /<\?[^>]*>|<!--.*?(?:-->|$)|<!DOCTYPE[^>[]*(?:\[[^\]]*\]\s*)?>/gs;
const XML_ROOT = /^\s*<(?:\w+:)?(tmx|xliff)[\s>]/;
const PO_COMMENT = /^[ \t]*#.*/gm;
const PO_START = /^\s*msg(?:id|ctxt)\s*".*\bmsgstr(?:\[0\])?\s*"/s;

/** Read as text, a bilingual file would give its markup and both of its languages as sentences. */
export function refuseTranslations(name: string, text: string): void {
  const format = bilingualFormat(text.slice(0, HEAD_LENGTH));
  if (format === undefined) return;
  throw inputError(
    "CLSTS_INVALID_DOCUMENT",
    `${name} is a file of translations (${format}), not a document. Get its texts as a table with clsts convert FILE --out pairs.tsv.`,
  );
}

function bilingualFormat(head: string): string | undefined {
  if (PO_START.test(head.replace(PO_COMMENT, ""))) return "PO";
  return XML_ROOT.exec(head.replace(XML_PROLOG, ""))?.[1].toUpperCase();
}
