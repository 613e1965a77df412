import { gzipSync, unzipSync } from "fflate";
import { MAXIMUM_WHOLE_BYTES, tooLarge } from "../decoding/whole-file.js";

/** A file's header in the central directory: section 4.3.12 of the zip specification. */
const ENTRY = { signature: 0x504b0102, checksumOffset: 16, length: 46 };

/**
 * The wanted files of a zip archive, by their paths. fflate allocates the size that the archive
 * states and never more, so a false size costs no memory.
 *
 * @throws `CLSTS_FILE_TOO_LARGE`, or a plain error if the archive is damaged.
 */
export function unpack(
  name: string,
  archive: Uint8Array,
  isWanted: (path: string) => boolean,
): Map<string, Uint8Array> {
  let total = 0;
  const files = unzipSync(archive, {
    filter({ name: path, originalSize }) {
      if (!isWanted(path)) return false;
      total += originalSize;
      if (total > MAXIMUM_WHOLE_BYTES) throw tooLarge(name);
      return true;
    },
  });
  const unlisted = new Set(Object.values(files).map(checksumOf));
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  for (let at = archive.length - ENTRY.length; at >= 0 && unlisted.size > 0; at--) {
    const isEntry = view.getUint32(at) === ENTRY.signature;
    if (isEntry) unlisted.delete(view.getUint32(at + ENTRY.checksumOffset));
  }
  if (unlisted.size > 0) throw new Error("A file fails its checksum.");
  return new Map(Object.entries(files));
}

/** fflate neither checks nor exports CRC-32, but a gzip file ends in it, and then the size. */
function checksumOf(file: Uint8Array): number {
  return new DataView(gzipSync(file, { level: 0 }).slice(-8).buffer).getUint32(0);
}
