import { PROFILE_MODULES } from "./profile-modules.js";

/** A language's cost table, or its sketch. A language that its script alone tells has neither. */
export async function loadCosts(tag: string, isSketch: boolean): Promise<Uint8Array | undefined> {
  const table = isSketch
    ? (await loadSketches())[tag]
    : (await PROFILE_MODULES[tag]?.())?.default.costs;
  return table === undefined ? undefined : new TextEncoder().encode(table);
}

async function loadSketches(): Promise<Record<string, string | undefined>> {
  return (await import("./profiles/sketches.json")).default.costs;
}
