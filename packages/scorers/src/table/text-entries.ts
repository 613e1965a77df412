import { LONGEST_LIST } from "@clsts/kernels/internal";
import type { EncodedText } from "../encoder.js";
import { ReadText } from "../encoders/read-text.js";
import { checkWordCount } from "../limits.js";
import { wordTable } from "./word-table.js";

const listed = { count: 0, entries: /* @__PURE__ */ new Int32Array(LONGEST_LIST) };

/**
 * A text's entries are the first `count`, until the next call. A caller may hold thousands of texts,
 * so one that the kernels can list again is not made to keep its list.
 *
 * @throws `CLSTS_TEXT_TOO_LONG`.
 */
export function entriesOf(text: EncodedText): Readonly<typeof listed> {
  const table = wordTable();
  table.makeRoom();
  const place = text instanceof ReadText ? text.locate() : undefined;
  const texts = table.bulk?.texts;
  const address = place !== undefined && texts?.addressOf(place);
  if (texts && address) {
    listed.count = texts.countAt(address);
    checkWordCount(listed.count);
    texts.writeEntries(listed.entries, address);
  } else {
    const entries = table.list(text);
    listed.count = entries.length;
    listed.entries.set(entries);
  }
  return listed;
}
