/** What a benchmark is given. */
export interface Setting {
  /** The folder of evaluation data. */
  data: string;
  /** An empty folder for the benchmark's own files. */
  scratch: string;
  /** Where peers and models are kept between runs. */
  cache: string;
  python: string;
  /** The path of the built CLI. */
  clsts: string;
  threads: number;
  /** The size to use for an input of `count` items: all of them, or a few in a trial run. */
  size(count: number): number;
  /** Adds the inputs that are too slow for an ordinary run. */
  long: boolean;
  /** Those that `growth` measures. All by default. */
  commands?: string[];
}

/** What a contender printed. */
export interface Output {
  stdout: string;
  stderr: string;
}

export interface Contender {
  name: string;
  /** A program and its arguments. If `NODE` is among them, it runs on each Node. */
  command: string[];
  environment?: Record<string, string>;
  /** Reads the time from a contender that warms and times itself. By default the whole process is timed. */
  seconds?(output: Output): number;
  /** So slow that it runs only in the first timed round. */
  once?: boolean;
  /** So slow that a warm-up round would change nothing but the wait. */
  cold?: boolean;
  /** How many times it does the work. Its time is divided by this. */
  jobs?: number;
}

export interface Run {
  seconds: number;
  /** Of all its threads. Other work on the machine changes this less than `seconds`. */
  processorSeconds: number;
  peakBytes: number;
  output: Output;
}

/** A row of the speed page, which sets two contenders side by side. */
export interface Comparison {
  name: string;
  ours: string;
  /** Without a peer, the row gives our own figure. */
  theirs?: string;
  /** Of time, which is the default, or of peak memory. */
  unit?: "s" | "MB";
  /** A figure to show beside each side's. */
  quality?(output: Output): string;
}

export interface Column {
  name: string;
  /** `reference` is the first contender's output in the same round. */
  of(output: Output, reference: Output, contender: string): string;
}

export interface Contest {
  title: string;
  /** Times are given as ratios to the first. */
  contenders: Contender[];
  /** Judges of each contender's output, so that a fast wrong answer shows. */
  columns: Column[];
  comparisons?: Comparison[];
  /** Runs of each contender in a round, for times so short that they need more. 1 by default. */
  repeats?: number;
}

/**
 * The default export of each file in benchmarks/. What it does itself is not timed. One that has
 * nothing to time returns its findings as Markdown.
 */
export type Benchmark = (setting: Setting) => Promise<Contest[] | string>;
