import profiles from "./profiles.json";

/** The cost table of each language that has one, by tag. */
export const storedCosts: Readonly<Record<string, Uint8Array | undefined>> = Object.fromEntries(
  Object.entries(profiles.costs).map(([tag, table]) => [tag, new TextEncoder().encode(table)]),
);
