"""Usage: critical_errors_peer.py DATA MODEL > FILE

A sentence encoder's cosines on a seeded sample of MLQE-PE's critical errors: language, row and cosine.
`npm run differences -- critical-errors --peer FILE` gives them their best threshold.
MODEL is as for xquad_peers.py.
"""

import random
import sys
from pathlib import Path

from xquad_peers import Encoder

LANGUAGES = ["cs", "de", "ja", "zh"]
PAIRS_A_LANGUAGE = 400
SEED = 1


def main(data, name):
    encoder = Encoder(name)
    for language in LANGUAGES:
        text = Path(data, "meaning", f"critical-errors.en-{language}.tsv").read_text("utf-8")
        rows = [line.split("\t") for line in text.rstrip("\n").split("\n")]
        sample = sorted(random.Random(SEED).sample(range(len(rows)), PAIRS_A_LANGUAGE))
        sources, targets = (encoder.encode([rows[row][side] for row in sample]) for side in (0, 1))
        for row, cosine in zip(sample, (sources * targets).sum(axis=1)):
            print(f"{language}\t{row}\t{cosine:.6f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
