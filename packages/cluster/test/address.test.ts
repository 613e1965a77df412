import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { describeSafely, parseAddress } from "../src/address.js";

describe("a queue's address", () => {
  it("has Redis's defaults", () => {
    const { label, connection } = parseAddress({ queue: "valkey://queue.test" });
    expect(label).toBe("queue.test:6379");
    expect(connection).toEqual({ host: "queue.test", port: 6379, db: 0 });
  });

  it("may have TLS, a user, an encoded password, an IPv6 host and a database", () => {
    expect(parseAddress({ queue: "rediss://ann:a%40b@[::1]:7000/2" })).toEqual({
      label: "[::1]:7000",
      connection: { host: "::1", port: 7000, db: 2, username: "ann", password: "a@b", tls: {} },
    });
  });

  it("takes a separate password only if the URL has none", () => {
    const passwordOf = (queue: string) =>
      parseAddress({ queue, password: "separate" }).connection.password;
    expect(passwordOf("redis://queue.test")).toBe("separate");
    expect(passwordOf("redis://:own@queue.test")).toBe("own");
  });

  it.each([
    "http://:secret@queue.test",
    "redis://:secret@queue.test:port",
    "redis://:secret%@queue.test",
    "redis://ann:1/secret@queue.test",
    "redis://queue.test?password=secret",
    "secret",
  ])("is refused without being quoted: %s", async (queue) => {
    const error = await (async () => parseAddress({ queue }))().catch((error: unknown) => error);
    expect(error).toMatchObject({ code: "CLSTS_INVALID_OPTION" });
    expect(inspect(error)).not.toContain("secret");
  });

  it("keeps its password out of a reply that repeats it", () => {
    const address = parseAddress({ queue: "redis://:secret@queue.test" });
    expect(describeSafely(new Error("unknown: AUTH secret"), address)).toBe("unknown: AUTH ***");
  });
});
