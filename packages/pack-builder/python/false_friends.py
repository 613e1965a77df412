"""The teacher is not told a word's language, so it reads German "war" as English "war"."""

import torch
from lexicon import Lexicon
from torch import Tensor
from torch.nn.functional import normalize

# A rarer word's own vector is too poor to overrule the teacher.
TRUSTED_RANK = 15_000
# A word whose namesake fits the teacher's reading better by this much gets half of a new vector.
HALF_GAP = 0.15
GAP_WIDTH = 0.04


def mend_false_friends(lexicon: Lexicon, taught: Tensor, meanings: Tensor) -> Tensor:
    """Replaces a taught vector that plainly describes the same spelling in another language.

    `meanings` are in one space and owe nothing to the teacher. Regressed onto its vectors, they say
    what it would have made of each word had it known the language.
    """
    rows = (lexicon.rank < TRUSTED_RANK).nonzero()[:, 0]
    inputs, given = meanings[rows], taught[rows]
    expected = normalize(inputs @ torch.linalg.solve(inputs.T @ inputs, inputs.T @ given))
    fits = (expected * given).sum(1)

    ids: dict[str, int] = {}
    spellings = torch.tensor(
        [ids.setdefault(lexicon.words[row], len(ids)) for row in rows.tolist()]
    )
    best = torch.full((len(ids),), -1.0).scatter_reduce(0, spellings, fits, "amax")
    doubt = torch.sigmoid((best[spellings] - fits - HALF_GAP) / GAP_WIDTH)[:, None]
    return taught.index_copy(0, rows, normalize(torch.lerp(given, expected, doubt)))
