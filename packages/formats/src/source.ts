/** Bytes to read once, and what messages call them. */
export interface Source {
  name: string;
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}
