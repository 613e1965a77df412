import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { withLock } from "./lock.js";
import { root } from "./steps.js";

/** @import { Step } from "./steps.js" */

const stamps = join(root, ".cache", "set-up");

/**
 * The name, size and time of change of every file under `path`. Reading none keeps this cheap.
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status) return [];
  if (!status.isDirectory()) return [`${path} ${status.size} ${status.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
}

/** @param {Step} step */
function fingerprint(step) {
  const files = step.inputs().flatMap((path) => describeFiles(join(root, path)));
  return createHash("sha256")
    .update([step.command, ...files].join("\n"))
    .digest("hex");
}

function toolEnvironment() {
  // Windows spells it "Path", and a second spelling would be ignored.
  const path = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return {
    ...process.env,
    [path]: [join(root, "node_modules", ".bin"), process.env[path]].join(delimiter),
    // .npmrc silences npm, which would also hide why an install failed.
    npm_config_loglevel: "warn",
    npm_config_update_notifier: "false",
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
  };
}

/** @param {Step} step */
function execute(step) {
  console.error(`${step.doing}…`);
  const { status, signal, error, stdout, stderr } = spawnSync(step.command, {
    cwd: root,
    env: toolEnvironment(),
    shell: true,
    // Standard input and output belong to the command that follows.
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status === 0) return true;
  const cause = error?.message ?? signal ?? `exit status ${status}`;
  console.error(`${stdout ?? ""}${stderr ?? ""}\nSet-up failed (${cause}) at: ${step.command}`);
  return false;
}

/** @param {Step} step */
function isDone(step) {
  const stamp = join(stamps, step.name);
  const isUnchanged = existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(step);
  return isUnchanged && step.outputs().every((path) => existsSync(join(root, path)));
}

/** @param {Step} step */
function redo(step) {
  const stamp = join(stamps, step.name);
  // Taken first, so that a file edited during the step makes it run again.
  const before = fingerprint(step);
  rmSync(stamp, { force: true });
  const succeeded = execute(step);
  if (succeeded) writeFileSync(stamp, before);
  return succeeded;
}

/**
 * Runs the steps whose inputs changed or whose outputs are gone. Exits with status 3 if one fails.
 * @param {Step[]} steps
 */
export async function runSteps(steps) {
  if (steps.every(isDone)) return;
  mkdirSync(stamps, { recursive: true });
  const runAll = () => steps.every((step) => isDone(step) || redo(step));
  if (!(await withLock(join(stamps, "lock"), runAll))) process.exit(3);
}
