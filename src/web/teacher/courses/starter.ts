import { strToU8, zipSync } from "fflate";

export const starterTopic = (title: string): string => `---
title: ${JSON.stringify(title)}
---

## Definition: The idea {#idea}
Explain one idea here.

## Exercise: Try it {#try}
What is $2 + 3$?

Answer: 5

Hint: Count on from 2.

## Check {#check}
Which of these is even?

- [ ] 3
- [x] 4
`;

export function starterZip(title: string, language: string): Blob {
  const files = {
    "course.yaml": strToU8(`title: ${JSON.stringify(title)}\nlanguage: ${JSON.stringify(language)}\n`),
    "01-first-topic.md": strToU8(starterTopic("First topic")),
  };
  return new Blob([new Uint8Array(zipSync(files))]);
}
