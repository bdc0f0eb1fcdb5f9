import { setImmediate } from "node:timers/promises";
import type { Evidence } from "../../insights/evidence.ts";
import { examStops } from "../../insights/learned/exam-stops.ts";
import { findingsOf } from "../../insights/learned/findings.ts";
import { studyTeaching } from "../../insights/learned/teaching.ts";
import { timeByDay, timeByWave } from "../../insights/learned/time.ts";
import type { Learned } from "../../insights/learned/views.ts";
import { wrongKeysOf } from "../../insights/questions/wrong-key.ts";
import { prepare } from "./screens.ts";

export async function learnedScreen(evidence: Evidence): Promise<Learned> {
  await prepare(evidence, [wrongKeysOf]);
  const study = studyTeaching(evidence);
  let step = study.next();
  for (; !step.done; step = study.next()) await setImmediate();
  const [days, waves] = [timeByDay(evidence), timeByWave(evidence)];
  await setImmediate();
  return { findings: findingsOf(step.value), ...step.value, exams: examStops(evidence), days, waves };
}
