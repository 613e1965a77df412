import type { Control } from "@clsts/kernels";

/** The control for one stage, whose progress fills the whole from the share `from` to `to`. */
export function stage({ signal, onProgress }: Control, from: number, to: number): Control {
  return {
    signal,
    onProgress:
      onProgress && ((done, total) => onProgress(from + (to - from) * (done / (total || 1)), 1)),
  };
}

/** The same control, which counts its progress in `total` whole units and never goes back. */
export function countingTo(total: number, { signal, onProgress }: Control): Control {
  let reported = -1;
  return {
    signal,
    onProgress(done, whole) {
      const units = Math.round((total * done) / (whole || 1));
      if (units <= reported) return;
      reported = units;
      onProgress?.(units, total);
    },
  };
}
