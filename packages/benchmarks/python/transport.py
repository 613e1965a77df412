"""Usage: transport.py PROBLEMS [REGULARIZATION TOLERANCE]

Solves with POT: exactly, or by Sinkhorn if a regularisation is given. Prints the costs and the
seconds of one warm pass, as JSON. src/inputs/problems.ts writes the problems.
"""

import json
import sys
import warnings
from functools import partial

import numpy as np
import ot
from passes import time_passes

ITERATIONS = 10**7


def read_problems(path):
    rest = np.fromfile(path)
    while rest.size:
        rows, columns = map(int, rest[:2])
        source, target, costs, rest = np.split(rest[2:], np.cumsum([rows, columns, rows * columns]))
        yield source, target, costs.reshape(rows, columns)


def exact_call(problem):
    return partial(ot.emd2, *problem, numItermax=ITERATIONS)


def sinkhorn_call(problem, regularization, tolerance):
    """clsts bounds the L1 norm of the marginals' error and POT the L2 norm, which is smaller.

    So this finds, off the clock, the threshold at which POT's plan meets the L1 tolerance.
    """
    arguments = (*problem, regularization)
    threshold = tolerance
    while True:
        options = {"numItermax": ITERATIONS, "stopThr": threshold, "warn": True}
        gaps = ot.sinkhorn(*arguments, **options).sum(axis=0) - problem[1]
        error = np.abs(gaps).sum()
        if error <= tolerance:
            return partial(ot.sinkhorn2, *arguments, **options)
        threshold = tolerance * np.linalg.norm(gaps) / error


def main(path, *settings):
    # POT only warns when it gives up.
    warnings.simplefilter("error", UserWarning)
    prepare = sinkhorn_call if settings else exact_call
    calls = [prepare(problem, *map(float, settings)) for problem in read_problems(path)]
    timing = time_passes(lambda: [call() for call in calls])
    print(json.dumps(timing))


if __name__ == "__main__":
    main(*sys.argv[1:])
