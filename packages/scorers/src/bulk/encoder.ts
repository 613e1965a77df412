import type { Pack } from "@clsts/vectors";
import type { SynchronousEncoder } from "../encoders/lookup.js";
import { createPackEncoder } from "../encoders/pack-encoder.js";
import { forKernels } from "./pack-parts.js";
import { openRunReader } from "./run-reader.js";

/** `createEncoder`, but several times as fast once it has read a few texts. */
export function createBulkEncoder(pack: Pack): SynchronousEncoder {
  return createPackEncoder(pack, (language) => openRunReader(language, forKernels(pack)));
}
