// BullMQ runs this in a thread, so that long computations cannot keep it from renewing a job's lock.
import { workerData } from "node:worker_threads";
import { toJobFailure } from "../failure.js";
import { RunFolder } from "../run-folder.js";
import { type JobData, openSession, type Session, type WorkerSettings } from "../session.js";

/** A worker does not hear that a run has ended, so it lets go of the corpus after this long. */
const IDLE_MILLISECONDS = 300_000;

const settings: WorkerSettings = workerData;
let session: Session | undefined;
let idle: NodeJS.Timeout | undefined;

async function closeSession(): Promise<void> {
  const closing = session;
  session = undefined;
  await closing?.close();
}

async function perform({ run, stage, part }: JobData): Promise<void> {
  const folder = new RunFolder(settings.shared, run);
  // A job comes again if its worker or the server died just after the result was written.
  const [step] = await folder.unfinished([{ stage, part }]);
  if (!step) return;
  if (session?.run !== run) await closeSession();
  session ??= await openSession(folder, settings);
  await session.perform(step);
}

export default async function processJob(job: { data: JobData; parentKey?: string }) {
  // A flow's parent only marks the end of its stage.
  if (!job.parentKey) return;
  clearTimeout(idle);
  try {
    await perform(job.data);
    idle = setTimeout(closeSession, IDLE_MILLISECONDS).unref();
  } catch (error) {
    await closeSession();
    throw toJobFailure(error);
  }
}
