"""Usage: sgemm.py VECTORS SIZE  The twin of src/programs/time-kernel.ts, on numpy's BLAS."""

import json
import sys

import numpy as np
from passes import time_passes


def main(path, size):
    left, right = np.fromfile(path, np.float32).reshape(2, int(size), -1)
    out = np.empty((len(left), len(right)), np.float32)
    timing = time_passes(lambda: np.matmul(left, right.T, out=out))
    print(json.dumps({**timing, "answers": out[-1].clip(0).tolist()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
