import { decompress } from "../decoding/decompress.js";
import { peekBytes } from "../peek.js";
import type { Source } from "../source.js";
import { STORED_HEAD_BYTES, type StoredKind, storedKind } from "../stored-kind.js";
import type { Destination } from "./destination.js";
import { openSource } from "./open-source.js";
import { unwritable } from "./write-failure.js";

const NAMES = { index: "an index", pack: "a pack", mapping: "a mapping" };

/**
 * An index, a pack or a mapping replaces only a file of its own kind, and only such a file replaces
 * it. `kind` is that of the new content, or undefined for any other.
 *
 * @throws `CLSTS_UNWRITABLE_FILE`.
 */
export async function refuseOtherKind(
  { name, target, existing, isStream }: Destination,
  kind: StoredKind | undefined,
): Promise<void> {
  if (isStream || !existing?.size) return;
  const found = await kindOf(openSource(target));
  if (found === kind) return;
  const what = [found && NAMES[found], kind && `not ${NAMES[kind]}`].filter(Boolean).join(", ");
  throw unwritable(name, `it is ${what}. Remove it, or choose another file.`);
}

/** Looks inside gzip. What cannot be read is of no kind. */
export async function kindOf(source: Source): Promise<StoredKind | undefined> {
  const peeked = await peekBytes(decompress(source), STORED_HEAD_BYTES).catch(() => undefined);
  await peeked?.close();
  return peeked && storedKind(peeked.head);
}
