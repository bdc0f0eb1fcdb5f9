title: Sampling and aliasing
language: en
description: >-
  A refresher for a first course in signal processing: how fast to sample a signal, what goes wrong when you sample
  too slowly, and how to prevent it. It ends with a short exam. You need only arithmetic and sine waves.
intake:
  - id: signals
    ask: Have you studied signals before?
    choices: [never, "yes, but it has faded", "yes, recently"]
  - id: spectra
    ask: Can you read a frequency spectrum?
    choices: [not yet, I think so]
