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

export interface Contender {
  name: string;
  /** A program and its arguments. The whole process is timed. */
  command: string[];
  environment?: Record<string, string>;
  /** So slow that it runs only in the first timed round. */
  once?: boolean;
}

export interface Contest {
  title: string;
  /** Times are given as ratios to the first. */
  contenders: Contender[];
  /** Judges a contender's standard output, so that a fast wrong answer shows. */
  quality: { name: string; of(output: string): number };
}

/** The default export of each file in benchmarks/. What it does itself is not timed. */
export type Benchmark = (setting: Setting) => Promise<Contest>;
