"""Carries the teacher's view of a word into the shipped space, as it does for the anchors' words."""

from pathlib import Path

import torch
from table import Table, read_anchor
from teaching import teach
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, dropout, gelu, mse_loss, normalize
from word_teacher import LAYERS, WIDTH

# Rarer words go through half of the teacher, which halves their cost and loses little.
DEEP_WORDS = 6000
# But not in these, where most words join several parts, which the middle layer has not yet combined.
DEEP_LANGUAGES = ("ar", "ko")
# The words that stand for a language, denser where text is.
SAMPLE = [*range(1000), *range(1000, 9000, 4), *range(9000, 39_000, 20)]
CENTRED_WORDS = 1000
RIDGE = 1.0
HIDDEN = 512
EPOCHS = 6
BATCH = 512
RATE = 1.5e-3
DROPOUT = 0.15


class Projection(nn.Module):
    """A linear map, and a small network for what that misses and for the weight."""

    def __init__(self, features: int, dimensions: int) -> None:
        super().__init__()
        self.linear = nn.Linear(features, dimensions).requires_grad_(False)
        self.hidden = nn.Linear(features + 1, HIDDEN)
        self.output = nn.Linear(HIDDEN, dimensions + 1)
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.output.bias)

    def forward(self, features: Tensor, ranks: Tensor) -> Table:
        log_ranks = torch.log(2.0 + ranks)
        # Each input then has a spread of about 1.
        inputs = torch.cat([30 * features, log_ranks[:, None] - 7], 1)
        hidden = gelu(self.hidden(dropout(inputs, DROPOUT, self.training)))
        output = self.output(dropout(hidden, DROPOUT, self.training))
        vectors = self.linear(features) + 0.05 * output[:, :-1]
        return Table(normalize(vectors), 2 * log_ranks.log() + 0.3 * output[:, -1])


def project(cache: Path, language: str, words: list[str]) -> Table:
    """The table of a language's words. One that the teacher cannot read is zero."""
    folder = cache / "teacher" / language
    common = words if language in DEEP_LANGUAGES else words[:DEEP_WORDS]
    deep = centre(teach(folder, common, LAYERS, words))
    shallow = centre(teach(folder, words, LAYERS[:1], words))
    # In this order, the anchors go through the teacher once.
    head, table = (apply_projection(cache, features) for features in (deep, shallow))
    for part, better in zip(table, head):
        part[: len(better)] = better
    return table


def centre(features: Tensor) -> Tensor:
    """Subtracts what all of a language's words have in common: the mean of its common ones."""
    is_read = features.any(1, True)
    return (features - features[:CENTRED_WORDS].sum(0) / is_read[:CENTRED_WORDS].sum()) * is_read


def apply_projection(cache: Path, features: Tensor) -> Table:
    layers = LAYERS[: features.shape[1] // WIDTH]
    path = cache / f"projection-{max(layers)}.pt"
    if not path.exists():
        partial = path.with_suffix(".partial")
        torch.save(fit_projection(*read_examples(cache, layers)).state_dict(), partial)
        partial.rename(path)
    state = torch.load(path)
    projection = Projection(*reversed(state["linear.weight"].shape)).eval()
    projection.load_state_dict(state)
    vectors, log_weights = projection(features, torch.arange(len(features)))
    return Table(vectors * features.any(1, True), log_weights)


def read_examples(cache: Path, layers: tuple[int, ...]) -> tuple[Tensor, Tensor, Table]:
    """The features, ranks and shipped values of each anchor's sample, centred by language."""
    examples = []
    for path in sorted((cache / "anchors").glob("*.words")):
        words, table = read_anchor(path)
        features = teach(
            cache / "teacher" / path.stem, [words[row] for row in SAMPLE], layers, words
        )
        examples.append((centre(features), torch.tensor(SAMPLE), *(part[SAMPLE] for part in table)))
    features, ranks, *table = map(torch.cat, zip(*examples))
    return features, ranks, Table(*table)


def fit_projection(features: Tensor, ranks: Tensor, shipped: Table) -> Projection:
    torch.manual_seed(1)
    projection = Projection(features.shape[1], shipped.vectors.shape[1])
    mean = shipped.vectors.mean(0)
    projection.linear.weight.copy_(ridge(features, shipped.vectors - mean, RIDGE).T)
    projection.linear.bias.copy_(mean)

    batches = [rows for _ in range(EPOCHS) for rows in torch.randperm(len(ranks)).split(BATCH)]
    learned = [*projection.hidden.parameters(), *projection.output.parameters()]
    optimizer = torch.optim.AdamW(learned, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, len(batches), pct_start=0.1)
    with torch.enable_grad():
        for rows in batches:
            vectors, log_weights = projection(features[rows], ranks[rows])
            loss = 0.3 * mse_loss(log_weights, shipped.log_weights[rows])
            loss -= cosine_similarity(vectors, shipped.vectors[rows]).mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
    return projection.eval()


def ridge(inputs: Tensor, outputs: Tensor, penalty: float) -> Tensor:
    """The matrix M that minimises ‖inputs · M − outputs‖² + penalty · ‖M‖²."""
    gram = inputs.T @ inputs + penalty * torch.eye(inputs.shape[1])
    return torch.linalg.solve(gram, inputs.T @ outputs)
