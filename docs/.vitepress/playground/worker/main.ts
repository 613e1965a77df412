import type { Packs } from "clsts";
import type { InputOf, Jobs, OutputOf, Reply, Request } from "../protocol.js";
import { DownloadError, packsReportingTo } from "./packs.js";

type Run<Job extends keyof Jobs> = (input: InputOf<Job>, packs: Packs) => Promise<OutputOf<Job>>;

/** A page downloads only the code of its own job. */
const JOBS: { [Job in keyof Jobs]: () => Promise<Run<Job>> } = {
  compare: async () => (await import("../compare/analyse.js")).analyse,
  search: async () => (await import("../search/answer.js")).answer,
  check: async () => (await import("../check/check-files.js")).checkFiles,
};

const packs = packsReportingTo(reply);

function reply(message: Reply): void {
  postMessage(message);
}

async function run<Job extends keyof Jobs>({ job, input }: Request<Job>): Promise<OutputOf<Job>> {
  return (await JOBS[job]())(input, packs);
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    reply({ kind: "output", id: data.id, output: await run(data) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    // What the input caused has a code, and would only happen again.
    const transient = error instanceof DownloadError || !("code" in Object(error));
    reply({ kind: "failure", id: data.id, failure: { message, transient } });
  }
});
