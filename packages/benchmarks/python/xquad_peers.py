"""Usage: xquad_peers.py DATA MODEL

A sentence encoder's P@1 in the four settings of .ci/index.test.ts, by cosine and by margin.
MODEL is LaBSE or paraphrase-multilingual-MiniLM-L12-v2. Needs torch and transformers.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from ranking import rank_by_margin, tiles
from safetensors.torch import load_file
from transformers import AutoModel, AutoTokenizer

LANGUAGES = "en ar de el es hi ru th tr vi zh".split()
ASKED_IN = ["de", "es", "ru"]
WINDOW = 256
SUBWORDS_A_BATCH = 1024


class Encoder:
    def __init__(self, name):
        repository = f"sentence-transformers/{name}"
        self.tokenizer = AutoTokenizer.from_pretrained(repository)
        self.model = AutoModel.from_pretrained(repository)
        self.dense = None
        if name == "LaBSE":
            self.dense = load_file(hf_hub_download(repository, "2_Dense/model.safetensors"))
        self.vectors = {}

    def encode(self, texts):
        """Unit vectors. Each text is encoded once, beside others of its length, so none is padded."""
        groups = {}
        for text in dict.fromkeys(texts):
            if text not in self.vectors:
                ids = self.tokenizer(text, truncation=True, max_length=WINDOW).input_ids
                groups.setdefault(len(ids), {})[text] = ids
        for length, group in groups.items():
            batches = torch.tensor(list(group.values())).split(SUBWORDS_A_BATCH // length)
            self.vectors.update(zip(group, np.concatenate([self.run(ids) for ids in batches])))
        return np.stack([self.vectors[text] for text in texts])

    @torch.inference_mode()
    def run(self, ids):
        states = self.model(ids).last_hidden_state
        if self.dense:
            pooled = torch.tanh(states[:, 0] @ self.dense["linear.weight"].T + self.dense["linear.bias"])
        else:
            pooled = states.mean(dim=1)
        return torch.nn.functional.normalize(pooled).numpy()


def main(data, name):
    def lines_of(path):
        return Path(data, "retrieval", path).read_text("utf-8").rstrip("\n").split("\n")

    def rows_of(stem):
        return [line.split("\t") for line in lines_of(f"xquad/{stem}.tsv")]

    answers, questions = zip(*(row for tag in ASKED_IN for row in rows_of(f"questions.{tag}")))
    articles, english = zip(*rows_of("paragraphs.en"))
    versions = [rows_of(f"paragraphs.{tag}") for tag in LANGUAGES]
    paragraphs = range(len(english))
    spread = [versions[at % len(versions)][at][1] for at in paragraphs]
    among_ted = [*english, *lines_of("ted/de-en.en")]
    # An article is far longer than the window, so it is found by its best paragraph.
    settings = {
        "English paragraphs": (english, paragraphs),
        "Spread over 11 languages": (spread, paragraphs),
        "Among TED's lines": (among_ted, paragraphs),
        "Whole articles among TED's lines": (among_ted, articles),
    }
    encoder = Encoder(name)
    for setting, (corpus, entries) in settings.items():
        scores = encoder.encode(questions) @ encoder.encode(corpus).T
        by_margin = rank_by_margin(scores, lambda work, count: list(map(work, tiles(count))))
        for ranking, bests in {"cosine": scores.argmax(axis=1), "margin": by_margin[:, 0]}.items():
            right = [
                best < len(entries) and entries[best] == entries[int(answer) - 1]
                for best, answer in zip(bests, answers)
            ]
            print(f"{setting}\t{ranking}\t{100 * np.mean(right):.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
