/** The mean share of a text's words that are known, which every evaluation reports. */
export function meanCoverage(coverages: number[]): number {
  return coverages.reduce((sum, share) => sum + share, 0) / Math.max(1, coverages.length);
}
