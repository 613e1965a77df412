/// <reference lib="es2024.arraybuffer" />
// Tables are plain records of typed arrays, so that they cross to a worker or a file as they are.
// An array may be longer than its table, which leaves room to grow.

export type Column = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** The most of a movable column that is held twice while it grows. */
const MOVED_BYTES = 2 ** 20;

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

/** The column, or a longer one in its place if it has fewer than `length` cells. */
export function withRoom<Cells extends Column>(column: Cells, length: number): Cells {
  if (length <= column.length) return column;
  const room = Math.max(length, Math.ceil(1.5 * column.length) + 8);
  const { buffer } = column;
  if (!isResizable(buffer)) return copyOf(column, room, isShared(column));
  const longer = movableLike(column, room);
  moveBytes(buffer, new Uint8Array(longer.buffer));
  return longer;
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
  replaceColumns(table, (column) =>
    isShared(column) ? column : copyOf(column, column.length, true),
  );
}

/**
 * Makes a table's columns give their memory back as they are outgrown, where others wait to be
 * collected. They are slower to read and browsers' text codecs refuse them, so it is for a table
 * that is only built and written to a file.
 */
export function makeMovable(table: object): void {
  replaceColumns(table, (column) => {
    if (isResizable(column.buffer)) return column;
    const movable = movableLike(column, column.length);
    movable.set(column);
    return movable;
  });
}

/** Gives a movable column's memory back now. It is empty afterwards. */
export function release({ buffer }: Column): void {
  if (isResizable(buffer)) buffer.resize(0);
}

/** The length of list `index`, in a table where it runs from `starts[index]` up to the next. */
export function lengthOf({ starts }: { readonly starts: Int32Array }, index: number): number {
  return starts[index + 1] - starts[index];
}

function replaceColumns(table: object, replace: (column: Column) => Column): void {
  for (const [name, value] of Object.entries(table)) {
    if (ArrayBuffer.isView(value)) Object.assign(table, { [name]: replace(value as Column) });
    else if (value && typeof value === "object") replaceColumns(value, replace);
  }
}

function kindOf<Cells extends Column>(column: Cells): ArrayKind<Cells> {
  return column.constructor as unknown as ArrayKind<Cells>;
}

function movableLike<Cells extends Column>(column: Cells, length: number): Cells {
  const bytes = length * column.BYTES_PER_ELEMENT;
  return new (kindOf(column))(new ArrayBuffer(bytes, { maxByteLength: bytes }), 0, length);
}

/** From the end backwards, so that the source shrinks as the target fills. */
function moveBytes(source: ArrayBuffer, target: Uint8Array): void {
  while (source.byteLength > 0) {
    const start = Math.max(0, source.byteLength - MOVED_BYTES);
    target.set(new Uint8Array(source, start), start);
    source.resize(start);
  }
}

function copyOf<Cells extends Column>(column: Cells, length: number, shared: boolean): Cells {
  const copy = allocate(kindOf(column), length, shared);
  copy.set(column);
  return copy;
}

function isResizable(buffer: ArrayBufferLike): buffer is ArrayBuffer {
  return buffer instanceof ArrayBuffer && buffer.resizable;
}

function isShared({ buffer }: ArrayBufferView): boolean {
  return typeof SharedArrayBuffer === "function" && buffer instanceof SharedArrayBuffer;
}
