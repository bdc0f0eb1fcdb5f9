import { count } from "../../shared/strings.ts";

const topics = (n: number): string => count(n, "topic", "topics");
const questions = (n: number): string => count(n, "question", "questions");

export const placement = {
  name: "Placement check",
  invite: "Know some of this already?",
  about: (most: number): string =>
    `Answer at most ${questions(most)}, and skip the topics that you know. It isn’t graded, and you can leave it and come back.`,
  start: "Take the placement check",
  paused: "Your placement check is waiting",
  soFar: (n: number): string => `You’ve answered ${questions(n)}. Finish it to skip the topics that you know.`,
  resume: "Resume the check",
  place: (n: number, most: number): string => `Question ${n} of at most ${most}`,
  advice: "Some of these will be new to you. Choose “I don’t know” rather than guessing: it isn’t graded.",
  next: "Next",
  stop: "Finish the check now",
  confirmStop: "You can take this check only once. Finish it with your answers so far?",
  result: (n: number): string => (n > 0 ? `You can skip ${topics(n)}` : "Nothing to skip this time"),
  skipped: (answered: number): string =>
    `That’s from your ${count(answered, "answer", "answers")}. Each counts as completed once your later work bears it out. If one turns out to be shaky, we’ll teach it after all, and you can open any of them from the course map.`,
  noneSkipped: "That’s what the course is for. The check doesn’t count towards your grade.",
  list: (n: number): string => `The ${topics(n)} that you skip`,
};

export const review = {
  name: "Review",
  invite: (due: number): string => `${topics(due)} ${due === 1 ? "is" : "are"} due for review`,
  offer: "Keep it fresh",
  about: "A few mixed questions help you to remember. What you’ve completed stays completed, whatever you answer.",
  start: "Start a review",
  beforeExam: "Review first",
  place: (n: number, most: number): string => `Question ${n} of ${most}`,
  stop: "Finish the review now",
  result: (right: number, of: number): string =>
    of > 0 ? `You remembered ${right} of ${topics(of)}` : "The review has ended",
  kept: "What you’ve completed stays completed. Each topic comes back when it’s due again.",
  marks: { right: "Remembered", missed: "Comes back soon", again: "We’ll go over it next" },
};

export const notNow = "Not now";
