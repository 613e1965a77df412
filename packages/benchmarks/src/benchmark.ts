/** What a benchmark is given. */
export interface Setting {
  /** The folder of evaluation data. */
  data: string;
  /** An empty folder for the benchmark's own files. */
  scratch: string;
  python: string;
  /** The path of the built CLI. */
  clsts: string;
  threads: number;
}

/** What a contender printed. */
export interface Output {
  stdout: string;
  stderr: string;
}

export interface Contender {
  name: string;
  /** A program and its arguments. */
  command: string[];
  environment?: Record<string, string>;
  /** Reads the time from a contender that warms and times itself. By default the whole process is timed. */
  seconds?(output: Output): number;
  /** So slow that it runs only in the first timed round. */
  once?: boolean;
}

export interface Column {
  name: string;
  /** `reference` is the first contender's output in the same round. */
  of(output: Output, reference: Output): string;
}

export interface Contest {
  title: string;
  /** Times are given as ratios to the first. */
  contenders: Contender[];
  /** Judges of each contender's output, so that a fast wrong answer shows. */
  columns: Column[];
}

/** The default export of each file in benchmarks/. What it does itself is not timed. */
export type Benchmark = (setting: Setting) => Promise<Contest[]>;
