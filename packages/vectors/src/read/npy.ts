import type { Matrix } from "@clsts/kernels";
import { invalidVectors } from "../errors.js";
import type { VectorTable } from "../vector-table.js";
import type { ByteReader } from "./byte-reader.js";
import { type FloatRows, floatRows, readMatrix } from "./float-rows.js";
import { NPY_HEADER_BYTES, parseNpyHeader } from "./npy-header.js";
import type { ReadVectorsOptions } from "./options.js";
import { TableBuilder } from "./table-builder.js";

/** A NumPy matrix whose rows belong to `options.words`. */
export async function readNpy(
  reader: ByteReader,
  options: ReadVectorsOptions,
): Promise<VectorTable> {
  const shape = await readShape(reader);
  const { rows, columns } = shape;
  const { words } = options;
  if (words?.length !== rows) {
    const list = words ? `the word list has ${words.length} words` : "it stores no words";
    const remedy = 'List one word for each row, as in "clsts convert --words FILE"';
    throw invalidVectors(reader.name, `is a NumPy matrix of ${rows} rows, but ${list}. ${remedy}`);
  }
  const builder = new TableBuilder(reader.name, { rows, dimensions: columns }, options);
  let row = 0;
  for await (const vector of floatRows(reader, shape)) {
    builder.add(words[row++], vector);
    if (builder.isFull) break;
  }
  return builder.finish();
}

export async function readNpyMatrix(reader: ByteReader): Promise<Matrix> {
  return readMatrix(reader, await readShape(reader));
}

async function readShape(reader: ByteReader): Promise<FloatRows> {
  const { rows, columns, type, isColumnOrder, dataStart } = parseNpyHeader(
    await reader.peek(NPY_HEADER_BYTES),
    reader.name,
  );
  if (!/^<f[248]$/.test(type)) {
    throw invalidVectors(reader.name, `holds values of type ${type}. Save it with astype("<f4")`);
  }
  reader.position += dataStart;
  return { rows, columns, width: Number(type[2]), isColumnOrder };
}
