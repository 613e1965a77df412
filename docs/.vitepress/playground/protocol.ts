// What a page and its worker say to each other.
import type { checkFiles } from "./check/check-files.js";
import type { analyse } from "./compare/analyse.js";
import type { answer } from "./search/answer.js";

export type Pair<Value> = [source: Value, target: Value];

export interface Jobs {
  compare: typeof analyse;
  search: typeof answer;
  check: typeof checkFiles;
}

export type InputOf<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
export type OutputOf<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

export interface Failure {
  message: string;
  /** Whether the same request may succeed if it is made again. */
  transient: boolean;
}

export interface Request<Job extends keyof Jobs = keyof Jobs> {
  id: number;
  job: Job;
  input: InputOf<Job>;
}

export type Reply<Job extends keyof Jobs = keyof Jobs> =
  | { kind: "download"; language: string; share: number }
  | { kind: "download-ended"; language: string }
  | { kind: "output"; id: number; output: OutputOf<Job> }
  | { kind: "failure"; id: number; failure: Failure };
