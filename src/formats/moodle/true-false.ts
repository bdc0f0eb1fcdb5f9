import type { Field, Rich } from "./model.ts";

export const trueOrFalse = (isTrue: boolean, onTrue?: Rich, onFalse?: Rich): Field => ({
  kind: "choice",
  single: true,
  shuffle: false,
  answers: [
    { text: "True", format: "plain", fraction: Number(isTrue), feedback: onTrue },
    { text: "False", format: "plain", fraction: Number(!isTrue), feedback: onFalse },
  ],
});
