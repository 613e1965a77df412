/** The files that clsts makes to read them again. */
export type StoredKind = "index" | "pack" | "mapping";

/** The magic number, the checksum and the kind, as docs/file-formats.md lays them out. */
const HEADER = /^\x89CLSTS\r\n.{8}(index|pack|mapping)\0/s;

export const STORED_HEAD_BYTES = 32;

/** Which of them a file is, going by its first bytes. */
export function storedKind(head: Uint8Array): StoredKind | undefined {
  const start = String.fromCharCode(...head.subarray(0, STORED_HEAD_BYTES));
  return HEADER.exec(start)?.[1] as StoredKind | undefined;
}
