import { inputError } from "@clsts/errors";
import { messageOf } from "./errors.js";

const DEFAULT_PORT = 6379;

export interface QueueOptions {
  /** `redis://[user:password@]host[:port][/database]`, or `valkey://`. A further `s` means TLS. */
  queue: string;
  /** Used if the URL has none. */
  password?: string;
}

export interface Address {
  /** What messages call the server. It holds no secret. */
  readonly label: string;
  readonly connection: {
    readonly host: string;
    readonly port: number;
    readonly db: number;
    readonly username?: string;
    readonly password?: string;
    readonly tls?: { readonly servername?: string };
  };
}

export function parseAddress({ queue, password }: QueueOptions): Address {
  try {
    const url = new URL(queue);
    const scheme = /^(?:redis|valkey)(s?):$/.exec(url.protocol);
    const database = /^\/?(\d*)$/.exec(url.pathname);
    if (scheme && database && url.hostname && !url.search && !url.hash) {
      const port = Number(url.port || DEFAULT_PORT);
      const isName = !/^\[|^[\d.]+$/.test(url.hostname);
      const connection = {
        host: url.hostname.replace(/^\[|\]$/g, ""),
        port,
        db: Number(database[1]),
        username: decodeURIComponent(url.username) || undefined,
        password: decodeURIComponent(url.password) || password || undefined,
        tls: scheme[1] ? { servername: isName ? url.hostname : undefined } : undefined,
      };
      return { label: `${url.hostname}:${port}`, connection };
    }
  } catch {
    // Node's error quotes the URL, and any part of a malformed one may be the password.
  }
  throw inputError(
    "CLSTS_INVALID_OPTION",
    "The queue is not a URL such as redis://host:6379/0. It may start with redis, rediss, valkey " +
      "or valkeys. Percent-encode a password's special characters.",
  );
}

/** A client's error as text. The error itself is never passed on: it may hold the AUTH command. */
export function describeSafely(error: unknown, { connection: { password } }: Address): string {
  const message = messageOf(error).replace(/\.$/, "");
  return password ? message.replaceAll(password, "***") : message;
}
