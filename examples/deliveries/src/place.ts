/** A named point on a city's street grid, in kilometres. */
export interface Place {
  readonly name: string;
  readonly east: number;
  readonly north: number;
}

/** Along the streets, which run east and north. */
export function distance(from: Place, to: Place): number {
  return Math.abs(from.east - to.east) + Math.abs(from.north - to.north);
}
