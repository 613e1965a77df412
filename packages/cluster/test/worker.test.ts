import { expect, it } from "vitest";
import { closedPort } from "../../../test/closed-port.js";
import { startWorker } from "../src/worker.js";

it.each([{ lockSeconds: 0 }, { lockSeconds: 2 ** 31 }, { threads: 1.5 }])(
  "a worker refuses %j before it connects",
  async (options) => {
    const queue = `redis://127.0.0.1:${await closedPort()}`;
    await expect(startWorker({ queue, shared: ".", ...options })).rejects.toMatchObject({
      code: "CLSTS_INVALID_OPTION",
    });
  },
);
