const discounted = (gains: number[]): number =>
  gains.reduce((sum, gain, index) => sum + gain / Math.log2(index + 2), 0);

/** `gains` in the order returned, against the gains of the best ranking that the expected items allow. */
export function ndcg(gains: number[], idealGains: number[], depth: number): number {
  const ideal = discounted(idealGains.toSorted((a, b) => b - a).slice(0, depth));
  return ideal === 0 ? 0 : Math.min(1, discounted(gains.slice(0, depth)) / ideal);
}

/** `weights` are 1 for a relevant result and 0 for any other. A diluted result lies between. */
export function reciprocalRank(weights: number[]): number {
  return weights.reduce((best, weight, index) => Math.max(best, weight / (index + 1)), 0);
}
