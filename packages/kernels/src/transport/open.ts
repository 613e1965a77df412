import { instantiate } from "../arena.js";
import { transportBinary } from "../binaries.generated.js";
import type { TransportKernels } from "./kernels.js";

/**
 * For an arena that is not shared. Their module is apart, so that the default scorer never loads it.
 * The plain twin only defines their results, as `@clsts/transport` is quicker than it.
 */
export function openTransportKernels(memory: WebAssembly.Memory): TransportKernels {
  return instantiate(transportBinary, memory);
}
