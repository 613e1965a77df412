"""Times warm passes over some work. The twin of src/passes.ts."""

import itertools
import time

LEAST_SECONDS = 0.2


def time_passes(one_pass, warm_up=None):
    repeat(warm_up or one_pass)
    return repeat(one_pass)


def repeat(one_pass):
    start = time.perf_counter()
    for passes in itertools.count(1):
        answers = one_pass()
        seconds = time.perf_counter() - start
        if seconds >= LEAST_SECONDS:
            return {"seconds": seconds / passes, "answers": answers}
