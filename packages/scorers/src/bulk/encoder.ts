import type { Pack } from "@clsts/vectors";
import type { SynchronousEncoder } from "../encoders/lookup.js";
import { createPackEncoder } from "../encoders/pack-encoder.js";
import { forKernels } from "./pack-parts.js";
import { openRunReader } from "./run-reader.js";

/** `createEncoder` for thousands of texts. It gives the same words sooner, and adds to a bundle. */
export function createBulkEncoder(pack: Pack): SynchronousEncoder {
  return createPackEncoder(pack, (language) => openRunReader(language, forKernels(pack)));
}
