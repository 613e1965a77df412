// Tables are plain records of typed arrays, so that they cross to a worker or a file as they are.
// An array may be longer than its table, which leaves room to grow.

export type Column = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A typed array's constructor. */
export interface ArrayKind<Cells> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Cells;
}

/** Zeroed cells. Workers can read and write shared ones. */
export function allocate<Cells>(kind: ArrayKind<Cells>, length: number, shared: boolean): Cells {
  const bytes = length * kind.BYTES_PER_ELEMENT;
  return new kind(shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes), 0, length);
}

/** The column, or a longer copy if it has fewer than `length` cells. */
export function withRoom<Cells extends Column>(column: Cells, length: number): Cells {
  if (length <= column.length) return column;
  return copyOf(column, Math.max(length, Math.ceil(1.5 * column.length) + 8), isShared(column));
}

/** Makes some columns of a table longer. They are full, and of one length. */
export function grow<Name extends string>(
  table: NoInfer<Record<Name, Column>>,
  names: readonly Name[],
): void {
  for (const name of names) table[name] = withRoom(table[name], table[name].length + 1);
}

/** Moves every column of a table, and of the tables in it, to memory that workers can read. */
export function share(table: object): void {
  for (const [name, value] of Object.entries(table)) {
    if (typeof value !== "object") continue;
    if (!ArrayBuffer.isView(value)) share(value);
    else if (!isShared(value)) {
      const column = value as Column;
      Object.assign(table, { [name]: copyOf(column, column.length, true) });
    }
  }
}

/** The length of list `index`, in a table where it runs from `starts[index]` up to the next. */
export function lengthOf({ starts }: { readonly starts: Int32Array }, index: number): number {
  return starts[index + 1] - starts[index];
}

function copyOf<Cells extends Column>(column: Cells, length: number, shared: boolean): Cells {
  const copy = allocate(column.constructor as unknown as ArrayKind<Cells>, length, shared);
  copy.set(column);
  return copy;
}

function isShared({ buffer }: ArrayBufferView): boolean {
  return typeof SharedArrayBuffer === "function" && buffer instanceof SharedArrayBuffer;
}
