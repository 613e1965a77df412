/** What a contender that warms and times itself prints, as JSON. */
export interface Timing {
  /** The time of one warm pass. */
  seconds: number;
  answers: (number | null)[];
}

/** Repeats `pass` to warm up, and again on the clock. The twin of python/passes.py. */
export function timePasses(pass: () => Timing["answers"], minimumSeconds = 0.2): Timing {
  repeat(pass, minimumSeconds);
  return repeat(pass, minimumSeconds);
}

function repeat(pass: () => Timing["answers"], minimumSeconds: number): Timing {
  const start = performance.now();
  for (let passes = 1; ; passes++) {
    const answers = pass();
    const seconds = (performance.now() - start) / 1000;
    if (seconds >= minimumSeconds) return { seconds: seconds / passes, answers };
  }
}
