"""What a multilingual BERT makes of single words."""

from collections import defaultdict

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention
from transformers import AutoModel, AutoTokenizer

# Middle layers tell translations apart best, and the last one grades similarity best.
LAYERS = (6, 12)


class WordTeacher:
    """Gives each word the mean of its pieces' states at `LAYERS`.

    [CLS] and [SEP] would be over half of the work for a single word. So their states are worked
    out once, around some sample words, and every word then attends to the mean of those.
    """

    def __init__(self, name: str, sample: list[str]) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModel.from_pretrained(name).eval().requires_grad_(False)
        framed = [ids for ids in self.tokenizer(sample)["input_ids"] if len(ids) == 4]
        states = self.model(torch.tensor(framed), output_hidden_states=True).hidden_states
        self.frames = [state[:, [0, -1]].mean(0) for state in states]

    def encode(self, words: list[str]) -> Tensor:
        """The vectors, as words × `LAYERS` × the model's width."""
        pieces = [self.cut(word) for word in words]
        by_length = defaultdict(list)
        for row, ids in enumerate(pieces):
            by_length[len(ids)].append(row)
        vectors = torch.zeros(len(words), len(LAYERS), self.model.config.hidden_size)
        for rows in by_length.values():
            for batch in torch.tensor(rows).split(256):
                vectors[batch] = self.run(torch.tensor([pieces[row] for row in batch]))
        return vectors

    def cut(self, word: str) -> list[int]:
        """Folded words have lost their case. The model knows best the spelling that it cuts least."""
        spellings = [word, word.capitalize()]
        spellings += [spelling.replace("ss", "ß") for spelling in spellings if "ss" in spelling]
        unknown = self.tokenizer.unk_token_id
        return min(
            self.tokenizer(spellings)["input_ids"], key=lambda ids: (unknown in ids, len(ids))
        )

    def run(self, ids: Tensor) -> Tensor:
        states = self.model.embeddings(ids)[:, 1:-1]
        means = []
        for layer, frame in zip(self.model.encoder.layer[: max(LAYERS)], self.frames):
            states = layer.attention.output(
                self.attend(layer.attention.self, states, frame), states
            )
            states = layer.output(layer.intermediate(states), states)
            means.append(states.mean(1))
        return torch.stack([means[layer - 1] for layer in LAYERS], 1)

    def attend(self, attention: torch.nn.Module, states: Tensor, frame: Tensor) -> Tensor:
        def heads(joined: Tensor) -> Tensor:
            return joined.unflatten(-1, (self.model.config.num_attention_heads, -1)).transpose(1, 2)

        keys, values = (
            heads(torch.cat([project(frame).expand(len(states), -1, -1), project(states)], 1))
            for project in (attention.key, attention.value)
        )
        mixed = scaled_dot_product_attention(heads(attention.query(states)), keys, values)
        return mixed.transpose(1, 2).flatten(2)
