import { z } from "zod";
import { type Catalogue, type History, historyOf, type Log } from "./log.ts";

// What `tutorloop export events` prints. Only the fields that are read here are checked.

const id = z.string().min(1);
const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("page"), topic: id, task: id }),
  z.object({ type: z.literal("question"), topic: id, question: id, purpose: id, misses: z.int(), hints: z.int() }),
]);
const anyEvent = z.looseObject({ type: id });
const issuedSchema = z.object({ learner: id, step: id, move: anyEvent });
const respondedSchema = z.object({ learner: id, step: id, response: z.looseObject({}), verdict: id.optional() });

type Move = z.infer<typeof moveSchema>;

/** Pages read and first unaided attempts, as the live tutor takes them. Exams and cases have models of their own. */
export function eventLog(text: string, catalogue: Catalogue): Log {
  const log: Log = { learners: new Map(), rows: 0, badRows: [] };
  const open = new Map<string, { step: string; move: Move | undefined }>();

  /** Returns what is wrong with it, if anything. */
  const take = (event: z.infer<typeof anyEvent>): string | undefined => {
    if (event.type === "issued") {
      const { learner, step, move } = issuedSchema.parse(event);
      open.set(learner, { step, move: ["page", "question"].includes(move.type) ? moveSchema.parse(move) : undefined });
    } else if (event.type === "responded") {
      const { learner, step, response, verdict } = respondedSchema.parse(event);
      const issued = open.get(learner);
      if (issued?.step !== step) return "This answers a step that is not open. Is a line missing or repeated?";
      open.delete(learner);
      const { move } = issued;
      if (!move || response.topic !== undefined) return undefined;
      if (move.type === "page") {
        historyOf(log, learner).push({ item: catalogue.item("page", move.topic, move.task), right: false, row: -1 });
      } else if (move.misses === 0 && move.hints === 0 && !response.example) {
        addAttempt(historyOf(log, learner), move, response.answer !== undefined && verdict === "right");
      }
    }
    return undefined;
  };

  const addAttempt = (history: History, move: Move & { type: "question" }, right: boolean): void => {
    const { topic, question, purpose } = move;
    const [name, step] = question.slice(topic.length + 1).split("/");
    const role = purpose === "exercise" && !step ? "exercise" : "check";
    // An exercise in steps teaches once, after its last.
    const lesson = step ? catalogue.item("page", topic, `${topic}/${name}`) : undefined;
    if (lesson && history.at(-1)?.item === lesson) history.pop();
    history.push({ item: catalogue.item(role, topic, question), right, row: log.rows++ });
    if (lesson) history.push({ item: lesson, right: false, row: -1 });
  };

  for (const [index, line] of text.split("\n").entries()) {
    let message: string | undefined;
    try {
      if (line.trim()) message = take(anyEvent.parse(JSON.parse(line)));
    } catch (error) {
      const field = error instanceof z.ZodError && z.core.toDotPath(error.issues[0]!.path);
      message = field ? `This event lacks a valid "${field}".` : "This is not a whole event in JSON.";
    }
    if (message) log.badRows.push({ line: index + 1, message });
  }
  return log;
}
