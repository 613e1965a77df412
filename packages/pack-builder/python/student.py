"""The word vectors and weights that training adjusts, and the score that it trains them for."""

from typing import NamedTuple

import torch
from lexicon import Lexicon
from torch import Tensor, nn
from torch.nn.functional import embedding, gelu, normalize

HIDDEN = 256


class Texts(NamedTuple):
    """Padding and unknown words have zero for both."""

    vectors: Tensor
    weights: Tensor


class Student(nn.Module):
    """Corrects each word twice: by a network that all words share, and by an offset of its own.

    The network carries what training teaches over to words, and languages, that its texts lack.
    """

    def __init__(self, lexicon: Lexicon, start: Tensor, features: Tensor) -> None:
        super().__init__()
        self.start, self.features = start, features
        self.log_rank = torch.log(2.0 + lexicon.rank)
        dimensions = start.shape[1]
        inputs = dimensions + features.shape[1]
        self.vector_offsets = nn.Embedding(len(lexicon), dimensions, sparse=True)
        self.weight_offsets = nn.Embedding(len(lexicon), 1, sparse=True)
        self.linear = nn.Linear(inputs, dimensions, bias=False)
        self.hidden = nn.Linear(inputs + 1, HIDDEN)
        self.output = nn.Linear(HIDDEN, dimensions + 1, bias=False)
        for correction in (self.vector_offsets, self.weight_offsets, self.linear, self.output):
            nn.init.zeros_(correction.weight)

    def forward(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        start, log_rank = self.start[rows], self.log_rank[rows]
        inputs = torch.cat([start, self.features[rows]], 1)
        # Each input then has a spread of about 1.
        scaled = torch.cat([8 * inputs, (log_rank[:, None] - 7) / 2], 1)
        output = self.output(gelu(self.hidden(scaled)))
        vectors = start + self.linear(inputs) + 0.1 * output[:, :-1] + self.vector_offsets(rows)
        weights = log_rank**2 * torch.exp(output[:, -1] + self.weight_offsets(rows)[:, 0])
        return normalize(vectors), weights

    def encode(self, *batches: Tensor) -> list[Texts]:
        """Works each distinct word of the batches out once."""
        rows = torch.cat([batch.flatten() for batch in batches])
        distinct, places = rows.clamp_min(0).unique(return_inverse=True)
        vectors, weights = self(distinct)
        encoded = []
        for batch, own in zip(batches, places.split([batch.numel() for batch in batches])):
            own, is_word = own.view(batch.shape), batch >= 0
            encoded.append(
                Texts(embedding(own, vectors) * is_word[..., None], weights[own] * is_word)
            )
        return encoded


def association(cosines: Tensor, source_weights: Tensor, target_weights: Tensor) -> Tensor:
    """Weighted greedy, over the last two axes: each word takes its closest on the other side."""
    forward = (cosines.max(-1).values * normalize(source_weights, p=1, dim=-1)).sum(-1)
    backward = (cosines.max(-2).values * normalize(target_weights, p=1, dim=-1)).sum(-1)
    return (forward + backward) / 2
