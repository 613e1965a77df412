"""Trains the vectors and weights for the two things that users ask of them: finding and grading."""

import torch
from finding import FindingLoss
from grading import GradingLoss
from student import Student
from torch import Tensor

STEPS = 4000
WARM_UP = 50
NETWORK_RATE = 5e-4
VECTOR_RATE = 0.02
WEIGHT_RATE = 0.06
GRADING_FACTOR = 3


def train(student: Student, finding: FindingLoss, grading: GradingLoss) -> tuple[Tensor, Tensor]:
    """Every word's vector and weight."""
    layers = (student.linear, student.hidden, student.output)
    network = torch.optim.Adam([p for layer in layers for p in layer.parameters()], NETWORK_RATE)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        network, lambda step: min(1, (step + 1) / WARM_UP, 2 * (1 - step / STEPS))
    )
    offsets = torch.optim.Adagrad(
        [
            {"params": student.vector_offsets.parameters(), "lr": VECTOR_RATE},
            {"params": student.weight_offsets.parameters(), "lr": WEIGHT_RATE},
        ],
        initial_accumulator_value=1e-5,
    )
    with torch.enable_grad(), torch.sparse.check_sparse_tensor_invariants(False):
        for step in range(STEPS):
            loss = finding(student) + GRADING_FACTOR * grading(student)
            student.zero_grad()
            loss.backward()
            for stepper in (network, offsets, schedule):
                stepper.step()
            if step % 500 == 0:
                print(f"  step {step} of {STEPS}: loss {loss.item():.2f}", flush=True)

    blocks = [student(rows) for rows in torch.arange(len(student.start)).split(20_000)]
    vectors, weights = map(torch.cat, zip(*blocks))
    # The sentences hold few names and rare terms, so the weights learned from them undervalue those.
    # Their geometric mean with the weights by rank did better than either.
    return vectors, weights.sqrt() * student.log_rank
