import { ask, openTask, stillExists } from "../attempts.ts";
import { type Situation, settingsOf } from "../classroom.ts";
import type { Move } from "../events.ts";
import type { Decision } from "../goal.ts";
import { afresh, isCompleted, type Learner } from "../learner.ts";
import { isAhead, isUnlocked } from "../limits.ts";
import type { Plan } from "../syllabus.ts";
import { canOccur } from "./cases.ts";
import { idsOf } from "./links.ts";
import type { Inquiry } from "./policy.ts";
import { diagnosisOf } from "./record.ts";
import { classPrior } from "./tally.ts";

export function nextMove(situation: Situation, plan: Plan): Decision {
  const record = diagnosisOf(situation.learner, plan.id);
  const { round, answered, right, assessment } = record;
  const topic = plan.id;
  const material = record.onCases ? nextRequired(situation.learner, plan) : nextMaterial(situation.learner, plan);
  if (material) return material;
  if (record.finished) {
    return { type: "diagnosis-result", topic, round, cases: answered.length, right, links: assessment.links };
  }
  if (record.assessedIn !== situation.room.syllabus.version) {
    return { type: "inquiry", topic, inquiry: inquiryOf(situation, plan) };
  }
  return { type: "case", topic, number: answered.length + 1, ...assessment.next! };
}

/** The tasks in the author's order, as far as `after` allows, and then the checks, each once. */
function nextMaterial(learner: Learner, plan: Plan): Move | undefined {
  const { studied, attempt } = diagnosisOf(learner, plan.id);
  if (attempt && stillExists(plan, attempt)) return attempt;
  const task = plan.tasks.find((task) => !studied.includes(task.id) && isUnlocked(learner, task));
  const check = plan.checks.find(({ id }) => !studied.includes(id));
  return task ? openTask(task) : check && ask(check, "check");
}

/** An edit can require a task of a learner who is already on the cases. */
function nextRequired(learner: Learner, plan: Plan): Move | undefined {
  const task = isCompleted(learner, plan.id) ? undefined : plan.needed.find((task) => isAhead(learner, task));
  return task && openTask(task);
}

/** A policy is told only of what the topic still has. */
function inquiryOf({ room, learner }: Situation, plan: Plan): Inquiry {
  const domain = plan.diagnosis!;
  const { round, answered } = diagnosisOf(learner, plan.id);
  const hypotheses = idsOf(domain.hypotheses);
  return {
    domain,
    teaching: settingsOf(room, plan),
    answered: answered
      .filter(({ findings }) => canOccur(domain, findings))
      .map((answer) => ({ ...answer, ranking: answer.ranking.filter((id) => hypotheses.has(id)) })),
    tally: classPrior(domain, room.model.tallies.get(plan.id)),
    seed: `${room.seed} ${learner.id} ${plan.id} ${round}${afresh(learner, plan.id)}`,
  };
}
