/** Offsets into a text, in UTF-16 code units, or into bytes. `end` is excluded. */
export interface Span {
  start: number;
  end: number;
}
