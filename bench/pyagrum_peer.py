"""Times pyAgrum for inference.ts. Usage: pyagrum_peer.py FOLDER NETWORK RUNS. Prints CPU ms a query, as JSON."""
import json
import sys
import time

import numpy
import pyagrum

folder, name, runs = sys.argv[1:]
pyagrum.setNumberOfThreads(1)
network = pyagrum.loadBN(f"{folder}/{name}.bif")
with open(f"{folder}/{name}.json") as file:
    reference = json.load(file)
variables = list(network.nodes())
over = set(reference["hypothesis"])
whole, joint = pyagrum.LazyPropagation(network), pyagrum.LazyPropagation(network)
joint.eraseAllTargets()
joint.addJointTarget(over)


def marginals(evidence):
    whole.setEvidence(evidence)
    whole.makeInference()
    return [whole.posterior(variable) for variable in variables]


def top(evidence):
    joint.setEvidence(evidence)
    joint.makeInference()
    return numpy.argsort(-joint.jointPosterior(over).toarray(), axis=None)[:10]


def mean_of_best(query):
    best = [float("inf")] * len(reference["cases"])
    for _ in range(int(runs)):
        for at, case in enumerate(reference["cases"]):
            start = time.process_time()
            query(case["evidence"])
            best[at] = min(best[at], time.process_time() - start)
    return 1000 * sum(best) / len(best)


print(json.dumps({"version": pyagrum.__version__, "marginals": mean_of_best(marginals), "top": mean_of_best(top)}))
