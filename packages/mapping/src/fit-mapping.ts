import { inputError } from "@clsts/errors";
import { type Matrix, multiplyTransposed } from "@clsts/kernels";
import type { VectorTable } from "@clsts/vectors";
import { fingerprintOf } from "./fingerprint.js";
import type { Mapping } from "./mapping.js";
import type { LinearMaps } from "./methods/linear-maps.js";
import {
  MAPPING_METHODS,
  type MappingMethod,
  METHODS,
  type MethodOptions,
} from "./methods/methods.js";
import { fitProcrustes } from "./methods/procrustes.js";
import { usablePairs, type WordPair } from "./pairs.js";
import { centerUnitRows, meanDirection, normalizeRows } from "./unit-vectors.js";

export interface FitMappingOptions extends MethodOptions {
  /** Default `cca`. */
  readonly method?: MappingMethod;
  /** Leaves the target's vectors as they are. A two-sided method is folded into the source's side. */
  readonly keepTarget?: boolean;
  /** The space of the pack that the target came from. It implies `keepTarget`. */
  readonly space?: string;
}

/**
 * Fits a mapping on word pairs, given as rows of the two tables, whose dimensions may differ.
 * Pairs with a zero or non-finite vector are left out. It blocks the calling thread, and only `adam`
 * and `rcsls`, which take steps, report progress.
 *
 * Throws `CLSTS_TOO_FEW_PAIRS` if no pair is left, `CLSTS_INVALID_PAIRS` for a row outside its table
 * or a weight that is not positive, and `CLSTS_INVALID_OPTION`.
 *
 * @example
 * const mapping = fitMapping(spanish, english, pairs, { method: "procrustes" });
 * const mapped = applyMapping(mapping, "source", spanish);
 */
export function fitMapping(
  source: VectorTable,
  target: VectorTable,
  pairs: readonly WordPair[],
  options: FitMappingOptions = {},
): Mapping {
  checkOptions(options);
  options.signal?.throwIfAborted();
  const { method = "cca", space } = options;
  const { standardizes, fit } = METHODS[method];
  const usable = usablePairs({ source: source.vectors, target: target.vectors, pairs });
  const from = prepare(source, standardizes);
  const to = prepare(target, standardizes);
  const maps = fit({ source: from.vectors, target: to.vectors, pairs: usable }, options);

  if (!options.keepTarget && space === undefined) {
    return {
      method,
      source: { ...from.transform, matrix: maps.source },
      target: { ...to.transform, matrix: maps.target },
    };
  }
  // The target's mean is not added back: that draws every word toward the hubs near it.
  const { fingerprint } = to.transform;
  return {
    method,
    source: { ...from.transform, matrix: foldMaps(maps) },
    target: { fingerprint },
    space,
  };
}

export function checkOptions({ method = "cca", dimensions }: FitMappingOptions): void {
  if (!MAPPING_METHODS.includes(method)) {
    const message = `There is no method "${method}". Choose from ${MAPPING_METHODS.join(", ")}.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  if (dimensions === undefined) return;
  if (method !== "cca" && method !== "vecmap") {
    const message = `The method ${method} keeps the target's dimensions. Use cca or vecmap to set them.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  if (!Number.isInteger(dimensions) || dimensions < 1) {
    const message = `A space cannot have ${dimensions} dimensions. Give a whole number from 1.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
}

function prepare(table: VectorTable, standardizes: boolean) {
  const mean = standardizes ? meanDirection(table.vectors) : undefined;
  return {
    transform: { fingerprint: fingerprintOf(table), mean },
    vectors: mean ? centerUnitRows(normalizeRows(table.vectors), mean) : table.vectors,
  };
}

/**
 * Takes the target's map for the rotation that is nearest to it, and turns the source back by that.
 * It is exact where the map is a rotation, and CCA's into a pack, already a CCA space, nearly is.
 */
function foldMaps({ source, target }: LinearMaps): Matrix {
  return target ? multiplyTransposed(source, fitProcrustes({ cross: target })) : source;
}
