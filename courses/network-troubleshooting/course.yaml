title: Network troubleshooting
language: en
description: >-
  Learn eight common faults of a small office network and the signs that each leaves, then diagnose cases in which
  several could be to blame. You need to know only what an IP address and a ping are. The probabilities are
  illustrative: they were chosen for teaching, and are not field data.
