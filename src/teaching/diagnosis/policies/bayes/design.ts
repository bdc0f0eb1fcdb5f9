import type { Scene, Sign, Weights } from "../../../../inference/altered/scene.ts";
import type { Random } from "../../../random.ts";
import { type Answer, beliefsOf, FAINT, keyOf, MOST, rankingOf, type Subject, sceneWithout } from "../subject.ts";
import { type Particle, weightsOf } from "./chain.ts";
import { chanceWithCare } from "./manner.ts";
import { effortFor, pick } from "./posterior.ts";

/** Cases drawn afresh, and cases tried in all. */
const STARTS = 15;
const TRIES = 80;
/** A rarer case is not plausible. */
const RAREST = 1e-5;
/** A longer right answer is a chore. */
const LONGEST = 5;

export interface Design {
  scene: Scene;
  /** In nats. */
  gain: number;
}

/** What the answer would tell: the entropy of the particles' answers, each counted as far as it is sure. */
function gainOf(scene: Scene, particles: Particle[], maps: Weights[], beliefs: Float64Array): number {
  const groups = new Map<number, { size: number; sureness: number }>();
  particles.forEach(({ manner }, at) => {
    scene.weigh(maps[at]!, manner.singly, beliefs);
    const ranking = rankingOf(beliefs, manner.share);
    if (ranking.length > manner.most) ranking.length = manner.most;
    let key = 0;
    for (const hypothesis of ranking) key = (Math.imul(key, 131) + hypothesis + 1) & 0x3fffffff;
    const group = groups.get(key) ?? { size: 0, sureness: 0 };
    group.size++;
    group.sureness += (1 - manner.slip) * chanceWithCare(beliefs, ranking, manner);
    groups.set(key, group);
  });
  let gain = 0;
  for (const { size, sureness } of groups.values()) gain += sureness * Math.log(particles.length / size);
  return gain / particles.length;
}

/** Climbs to the new case that best tells apart the particles within each group. It shows the finding `about`, if one is given. */
export function designCase(
  subject: Subject,
  groups: Particle[][],
  answers: Answer[],
  random: Random,
  about?: number,
): Design | undefined {
  const { domain, count, weights } = subject;
  const maps = groups.map((particles) => particles.map(({ changes }) => weightsOf(subject, changes, answers.length)));
  const tried = new Set(answers.map(({ scene }) => keyOf(scene.signs)));
  const beliefs = new Float64Array(count);
  const below = (limit: number): number => Math.floor(random() * limit);
  const signOf = (finding: number): Sign => ({ finding, state: below(domain.findings[finding]!.states.length) });
  const anySign = (): Sign => signOf(below(domain.findings.length));
  /** In a large domain, few findings have to do with the hypotheses in play. */
  function signFor(hypothesis: number): Sign {
    const linked = [...domain.findings.keys()].filter(
      (finding) => Math.abs(weights[finding * count + hypothesis]!) >= FAINT,
    );
    return linked.length > 0 ? signOf(pick(linked, random)) : anySign();
  }
  const rightOf = (scene: Scene): number[] => rankingOf(beliefsOf(subject, scene, weights));
  let best: (Design & { score: number; right: number[] }) | undefined;

  function consider(drawn: Sign[]): void {
    const signs = [...new Map(drawn.map((sign) => [sign.finding, sign])).values()];
    const present = signs.filter(({ state }) => state === 0).length;
    const key = keyOf(signs);
    if (tried.has(key) || signs.length > MOST.findings || present > MOST.present || present === 0) return;
    if (about !== undefined && !signs.some(({ finding }) => finding === about)) return;
    tried.add(key);
    const scene = subject.sceneOf(signs);
    if (scene.chance === 0) return;
    const right = rightOf(scene);
    const flaws = Number(right.length < 2) + Number(right.length > LONGEST) + Number(scene.chance < RAREST);
    // A flawed case is asked only where the domain has no other.
    if (right.length === 0 || (best && best.score >= 0 && flaws > 0)) return;
    const gain = groups.reduce((sum, group, at) => sum + gainOf(scene, group, maps[at]!, beliefs), 0) / groups.length;
    let score = gain - 10 * flaws;
    if (best && score <= best.score) return;
    // A revisit that can be answered without its finding shows little.
    if (about !== undefined && rightOf(sceneWithout(subject, scene, about)).join() === right.join()) score -= gain / 2;
    if (!best || score > best.score) best = { scene, gain, score, right };
  }

  for (let attempt = 0; attempt < TRIES * effortFor(subject); attempt++) {
    if (!best || attempt < STARTS) {
      const causes = [below(count), below(count)];
      const signs = Array.from({ length: 1 + below(MOST.findings - 1) }, () => signFor(pick(causes, random)));
      consider([...signs, about === undefined ? anySign() : signOf(about)]);
    } else {
      const { signs } = best.scene;
      const dropped = below(MOST.findings);
      const added = random() < 0.1 ? [] : [random() < 0.5 ? anySign() : signFor(pick(best.right, random))];
      consider([...signs.filter((_, at) => at !== dropped), ...added]);
    }
  }
  return best;
}
