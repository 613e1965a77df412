"""The first loss: each text of a batch must find its own translation among the others."""

from itertools import pairwise

import torch
from lexicon import PIVOT
from student import Student, association
from torch import Tensor
from torch.nn.functional import cross_entropy
from translations import Translations

LENGTHS = (1, 3, 6, 10, 16)
FEWEST_PAIRS = 64
MOST_PAIRS = 192
BATCH_WORDS = 768
# A source is drawn by this power of its size, and dialogue, the only everyday text, more often.
SIZE_EXPONENT = 0.6
DIALOGUE_FACTOR = 3
# The translation must lead by the margin (Yang et al. 2019).
MARGIN = 0.3
SCALE = 35


class FindingLoss:
    """A batch has one source and like lengths, so that only meaning tells its texts apart."""

    def __init__(self, translations: list[Translations]) -> None:
        self.groups, shares = [], []
        for collection in translations:
            if PIVOT not in collection.languages:
                continue
            factor = DIALOGUE_FACTOR if collection.kind == "dialogue" else 1
            for above, most in pairwise(LENGTHS):
                if len(group := collection.of_length(above, most)) >= FEWEST_PAIRS:
                    self.groups.append(group)
                    shares.append(factor * len(group) ** SIZE_EXPONENT)
        self.shares = torch.tensor(shares)

    def __call__(self, student: Student) -> Tensor:
        group = self.groups[torch.multinomial(self.shares, 1)]
        batch = group[torch.randperm(len(group))[: min(MOST_PAIRS, BATCH_WORDS // group.shape[2])]]
        sources, targets = student.encode(batch[:, 0], batch[:, 1])
        cosines = torch.einsum("sid,tjd->stij", sources.vectors, targets.vectors)
        # Search takes the weights' roots. Only grading trains them, since only it needs them steep.
        own, others = (texts.weights.detach().sqrt() for texts in (sources, targets))
        scores = association(cosines, own[:, None], others[None])
        logits = SCALE * (scores - MARGIN * torch.eye(len(batch)))
        right = torch.arange(len(batch))
        return (cross_entropy(logits, right) + cross_entropy(logits.T, right)) / 2
