import { stringify } from "yaml";

const SETTINGS = `language: en
description: Two short topics on fractions. Replace them with your own.

# Optional: ask each learner something at the start. The tutor learns what suits each answer.
# intake:
#   - id: background
#     ask: Have you worked with fractions before?
#     choices: [never, a little, often]
`;

const FRACTIONS = String.raw`---
title: What a fraction is
---

<!-- One file is one topic. Each "##" heading starts a page or a question. Comments are never shown. -->

## Definition: Parts of a whole
Cut a whole into equal parts and take some. In $\frac{3}{4}$, the **denominator** 4 counts the parts
in the whole, and the **numerator** 3 counts the parts taken.

## Example: A bar in four parts
![A bar cut into four equal parts, three of them shaded](three-quarters.svg)

Three of the four equal parts are shaded, so $\frac{3}{4}$ of the bar is shaded.

## Exercise: Share a pizza
A pizza is cut into 8 equal slices, and you eat 3. What fraction of it did you eat?

Answer: 3/8

Hint: How many slices make the whole pizza?
  Answer: 8
Hint: That number goes below the line, and the slices eaten go above it.
Solution: You ate 3 of 8 equal slices, which is $\frac{3}{8}$.

<!-- Checks only measure. The more there are, the better the tutor can tell who knows the topic. -->

## Check {#denominator}
What is the denominator of $\frac{5}{9}$?

Answer: 9
Solution: The denominator is the number below the line: 9.

## Check {#larger}
Which is larger?

- [x] $\frac{1}{3}$
- [ ] $\frac{1}{5}$
  > Cutting a whole into more parts makes each part smaller.
- [ ] They are equal.

## Check {#week}
What fraction of a week is 2 days?

Answer: 2/7
Solution: A week has 7 days, so 2 days are $\frac{2}{7}$ of it.
`;

const ADDING = String.raw`---
title: Adding fractions
requires: [fractions]
---

## Definition: Add parts of the same size
With equal denominators, add the numerators:

$$\frac{a}{n} + \frac{b}{n} = \frac{a + b}{n}$$

With different denominators, first rewrite the fractions so that they share one.

## Exercise: A half and a quarter
Work out $\frac{1}{2} + \frac{1}{4}$.

### Step: Match the denominators
How many quarters make a half?

Answer: 2
Hint: Cut each half of a whole in two.

### Step: Add
What is the sum?

Answer: 3/4
Solution: $\frac{2}{4} + \frac{1}{4} = \frac{3}{4}$

## Check {#sevenths}
What is $\frac{2}{7} + \frac{3}{7}$?

Answer: 5/7

## Check {#eighths}
What is $\frac{1}{4} + \frac{3}{8}$?

Answer: 5/8
Solution: $\frac{2}{8} + \frac{3}{8} = \frac{5}{8}$

## Check {#wholes}
Which of these sums equal 1?

- [x] $\frac{2}{5} + \frac{3}{5}$
- [ ] $\frac{1}{2} + \frac{1}{3}$
  > That is $\frac{3}{6} + \frac{2}{6}$, one sixth short of a whole.
- [x] $\frac{1}{2} + \frac{2}{4}$
`;

const FIGURE = `<svg xmlns="http://www.w3.org/2000/svg" width="324" height="64" viewBox="0 0 324 64">
  <rect x="2" y="2" width="320" height="60" fill="#fff"/>
  <rect x="2" y="2" width="240" height="60" fill="#8bb8f0"/>
  <path d="M2 2h320v60H2zM82 2v60M162 2v60M242 2v60" fill="none" stroke="#1c2b40" stroke-width="2"/>
</svg>
`;

/** A small course that shows each part of the format, by file name. */
export const starterFiles = (title: string): Map<string, string> =>
  new Map([
    ["course.yaml", stringify({ title: title.trim() || "My course" }) + SETTINGS],
    ["01-fractions.md", FRACTIONS],
    ["02-adding.md", ADDING],
    ["three-quarters.svg", FIGURE],
  ]);
