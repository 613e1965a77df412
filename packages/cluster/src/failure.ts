// BullMQ keeps only the message of a failed job, so the rest of the cause travels inside it.
import { hostname } from "node:os";
import { codeOf } from "@clsts/errors";
import { messageOf } from "./errors.js";

export function toJobFailure(error: unknown): Error {
  const { side, index }: { side?: string; index?: number } = Object(error);
  const code = codeOf(error);
  const cause = { message: messageOf(error), code, side, index, host: hostname() };
  // BullMQ does not retry an error of this name.
  const name = code.startsWith("CLSTS_") ? "UnrecoverableError" : "Error";
  return Object.assign(new Error(JSON.stringify(cause)), { name });
}

export function fromJobFailure(reason: string): Error {
  try {
    const { message, host, ...details } = JSON.parse(reason);
    return Object.assign(new Error(`${message} (From the worker on ${host}.)`), details);
  } catch {
    // BullMQ's own reason, such as a job that stalled too often.
    return new Error(`A job failed: ${reason}. Check that the workers have enough memory.`);
  }
}
