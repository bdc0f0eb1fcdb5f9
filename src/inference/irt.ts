// One-parameter item response theory: P(right) = 1 / (1 + e^−(θ − δ)), for an ability θ and a difficulty δ.

/** All right and all wrong have no likeliest ability, so the scale ends here on both sides. */
export const ABILITY_BOUND = 4;

export const chanceOfRight = (ability: number, difficulty: number): number => 1 / (1 + Math.exp(difficulty - ability));

export function information(ability: number, difficulty: number): number {
  const chance = chanceOfRight(ability, difficulty);
  return chance * (1 - chance);
}

/** Maximum likelihood by Newton steps, θ ← θ + Σ(u − P) / ΣP(1 − P). It is 0 before any answer. */
export function estimateAbility(answers: { difficulty: number; right: boolean }[]): number {
  let ability = 0;
  for (let change = answers.length; Math.abs(change) > 1e-10; ) {
    let [surplus, total] = [0, 0];
    for (const { difficulty, right } of answers) {
      surplus += Number(right) - chanceOfRight(ability, difficulty);
      total += information(ability, difficulty);
    }
    // Far from every item a whole step overshoots, and can swing for ever.
    const step = Math.sign(surplus) * Math.log1p(Math.abs(surplus) / total);
    change = Math.max(-ABILITY_BOUND, Math.min(ABILITY_BOUND, ability + step)) - ability;
    ability += change;
  }
  return ability;
}
