"""Trains the words through the score: each text must find its own translation among others."""

import torch
from table import Table
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding, normalize
from translations import Group, look_up

STEPS = 450
FEWEST_PAIRS = 64
MOST_PAIRS = 192
BATCH_WORDS = 768
# A group is drawn by this power of its size, and everyday text more often.
SIZE_EXPONENT = 0.6
FAVOUR = {"dialogue": 3, "requests": 2}
# The translation must lead by the margin (Yang et al. 2019).
MARGIN = 0.2
SCALE = 28

VECTOR_RATE = 0.016
WEIGHT_RATE = 0.04


class Student(nn.Module):
    """Corrects each word's vector and weight by offsets of its own."""

    def __init__(self, start: Table) -> None:
        super().__init__()
        self.start = start
        size, dimensions = start.vectors.shape
        self.vector_offsets = nn.Embedding(size, dimensions, sparse=True)
        self.weight_offsets = nn.Embedding(size, 1, sparse=True)
        for correction in (self.vector_offsets, self.weight_offsets):
            nn.init.zeros_(correction.weight)

    def forward(self, rows: Tensor) -> Table:
        vectors, log_weights = (part[rows] for part in self.start)
        moved = normalize(vectors + self.vector_offsets(rows))
        return Table(moved * vectors.any(1, True), log_weights + self.weight_offsets(rows)[:, 0])


def train_to_find(start: Table, english: Table, groups: list[Group]) -> Table:
    """A batch has one kind and like lengths, so that only meaning tells its texts apart."""
    groups = [
        group for group in groups if group.own.shape[1] > 1 and len(group.own) >= FEWEST_PAIRS
    ]
    if not groups:
        return start
    shares = torch.tensor([FAVOUR.get(it.kind, 1) * len(it.own) ** SIZE_EXPONENT for it in groups])
    student = Student(start)
    optimizer = torch.optim.Adagrad(
        [
            {"params": student.vector_offsets.parameters(), "lr": VECTOR_RATE},
            {"params": student.weight_offsets.parameters(), "lr": WEIGHT_RATE},
        ],
        initial_accumulator_value=1e-5,
    )
    with torch.enable_grad(), torch.sparse.check_sparse_tensor_invariants(False):
        for drawn in torch.multinomial(shares, STEPS, replacement=True):
            _, own, other = groups[drawn]
            batch = torch.randperm(len(own))[: min(MOST_PAIRS, BATCH_WORDS // own.shape[1])]
            student.zero_grad()
            finding_loss(student, own[batch], english, other[batch]).backward()
            optimizer.step()
    return student(torch.arange(len(start.vectors)))


def finding_loss(student: Student, rows: Tensor, english: Table, others: Tensor) -> Tensor:
    distinct, places = rows.clamp_min(0).unique(return_inverse=True)
    own = student(distinct)
    vectors = embedding(places, own.vectors) * (rows >= 0)[..., None]
    cosines = torch.einsum("sid,tjd->stij", vectors, look_up(english.vectors, others))
    # Search takes the weights' roots.
    weights = (own.log_weights[places] / 2).exp() * (rows >= 0)
    other_weights = (english.log_weights[others.clamp_min(0)] / 2).exp() * (others >= 0)
    scores = association(cosines, weights[:, None], other_weights[None])
    logits = SCALE * (scores - MARGIN * torch.eye(len(rows)))
    right = torch.arange(len(rows))
    return (cross_entropy(logits, right) + cross_entropy(logits.T, right)) / 2


def association(cosines: Tensor, source_weights: Tensor, target_weights: Tensor) -> Tensor:
    """Weighted greedy, over the last two axes: each word takes its closest on the other side."""
    forward = (cosines.max(-1).values * normalize(source_weights, p=1, dim=-1)).sum(-1)
    backward = (cosines.max(-2).values * normalize(target_weights, p=1, dim=-1)).sum(-1)
    return (forward + backward) / 2
