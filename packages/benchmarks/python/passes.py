"""Times warm passes over some work. The twin of src/harness/passes.ts."""

import itertools
import time


def time_passes(one_pass, warm_up=None, minimum_seconds=0.2):
    repeat(warm_up or one_pass, minimum_seconds)
    return repeat(one_pass, minimum_seconds)


def repeat(one_pass, minimum_seconds):
    start = time.perf_counter()
    for passes in itertools.count(1):
        answers = one_pass()
        seconds = time.perf_counter() - start
        if seconds >= minimum_seconds:
            return {"seconds": seconds / passes, "answers": answers}
