import { execFileSync } from "node:child_process";
import type { Contender, Contest } from "./benchmark.js";

/** In a contender's command, stands for each Node that clsts is measured on. */
export const NODE = "<node>";

export interface Node {
  path: string;
  /** Such as "Node 20.20". */
  name: string;
}

export function nodeAt(path: string): Node {
  const version = execFileSync(path, ["-p", "process.versions.node"], { encoding: "utf8" });
  return { path, name: `Node ${version.split(".", 2).join(".")}` };
}

export function nameOn(contender: string, node: Node): string {
  return `${contender}, ${node.name}`;
}

/** The contest with a contender for each Node in place of each one that names `NODE`. */
export function onEachNode(contest: Contest, nodes: Node[]): Contest {
  const on = (node: Node, contender: Contender): Contender => ({
    ...contender,
    name: nameOn(contender.name, node),
    command: contender.command.map((word) => (word === NODE ? node.path : word)),
  });
  const contenders = contest.contenders.flatMap((contender) =>
    contender.command.includes(NODE) ? nodes.map((node) => on(node, contender)) : contender,
  );
  return { ...contest, contenders };
}
