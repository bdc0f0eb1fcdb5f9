/** The best action with probability e, and otherwise any; ties share alike. */
export function eGreedy(values: number[], e: number): number[] {
  const best = Math.max(...values);
  const ties = values.filter((value) => value === best).length;
  return values.map((value) => (1 - e) / values.length + (value === best ? e / ties : 0));
}

/** P(a) ∝ exp(Q(s,a) / τ) */
export function boltzmann(values: number[], temperature: number): number[] {
  const best = Math.max(...values);
  const weights = values.map((value) => Math.exp((value - best) / temperature));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
