title: Database design
language: en
description: >-
  Learn to turn a description in plain words into an entity/relationship (E/R) diagram, the plan from which a
  database is built. The diagrams use Chen's notation. You need no SQL and no programming.
intake:
  - id: background
    ask: Have you written SQL before?
    choices: [never, a little, often]
