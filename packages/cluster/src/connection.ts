import { setTimeout as sleep } from "node:timers/promises";
import { inputError } from "@clsts/errors";
import { Queue, RedisConnection } from "bullmq";
import { type Address, describeSafely } from "./address.js";
import { messageOf } from "./errors.js";

export const QUEUE_NAME = "clsts";
const FIRST_ANSWER_SECONDS = 4;
const RECONNECT_MILLISECONDS = 500;

/**
 * BullMQ drops a connection's listeners when it is closed, and may still emit the error that kept
 * it from opening. Unheard, that would end the process and print the AUTH command.
 */
export class QuietConnection extends RedisConnection {
  override emit(event: string | symbol, ...values: unknown[]): boolean {
    return this.listenerCount(event) > 0 && super.emit(event, ...values);
  }
}

/** Commands wait through an outage. Whoever cannot wait for ever sets a deadline with `within`. */
export function clientOptions({ connection }: Address) {
  return {
    ...connection,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MILLISECONDS,
    disconnectTimeout: 100,
  };
}

/**
 * Connects, or fails within seconds. In a cluster, the node that is asked may name another as the
 * holder of the keys with this prefix, and the `address` given back is then that one's.
 */
export async function openQueue(
  address: Address,
  prefix: string,
  follows = true,
): Promise<{ queue: Queue; address: Address }> {
  const queue = new Queue(
    QUEUE_NAME,
    { connection: clientOptions(address), prefix, skipMetasUpdate: true },
    QuietConnection,
  );
  const refusal = new Promise<never>((_, reject) => queue.on("error", reject));
  try {
    await within(FIRST_ANSWER_SECONDS, Promise.race([queue.isPaused(), refusal]));
    return { queue, address };
  } catch (error) {
    await hangUp(queue);
    const [, host, port] = /^MOVED \d+ (.*):(\d+)$/.exec(messageOf(error)) ?? [];
    if (!follows || !port) throw queueError(error, address);
    const connection = {
      ...address.connection,
      host: host || address.connection.host,
      port: Number(port),
    };
    return openQueue({ label: `${connection.host}:${port}`, connection }, prefix, false);
  }
}

/** Closes a connection even if the server is gone, when a polite QUIT would wait for ever. */
export async function hangUp(client: Pick<Queue, "close" | "disconnect">): Promise<void> {
  await within(1, client.close()).catch(() => void client.disconnect().catch(() => {}));
}

export function queueError(error: unknown, address: Address): Error {
  const reason = describeSafely(error, address);
  const queue = `The queue at ${address.label}`;
  if (/^(WRONGPASS|NOAUTH|NOPERM|ERR DB index|ERR SELECT)/.test(reason)) {
    const advice = "Check the user, the password and the database.";
    return inputError("CLSTS_QUEUE_REFUSED", `${queue} refused: ${reason}. ${advice}`);
  }
  const advice = "Check the address, and that the server is running.";
  const message = `${queue} is not available: ${reason}. ${advice}`;
  return Object.assign(new Error(message), { code: "QUEUE_UNAVAILABLE" });
}

/** Gives up on `answer` after `seconds`, or when `signal` is aborted. */
export function within<Value>(
  seconds: number,
  answer: Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const settled = new AbortController();
  const abort = () => settled.abort();
  signal?.addEventListener("abort", abort, { signal: settled.signal });
  const deadline = sleep(seconds * 1000, undefined, { signal: settled.signal }).then(() => {
    throw new Error(`no answer in ${seconds} seconds`);
  });
  return Promise.race([answer, deadline]).finally(abort);
}
