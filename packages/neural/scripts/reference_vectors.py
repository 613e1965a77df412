"""Prints Python's vectors as JSON, for check-vectors.ts, which sends the request on standard input."""

import json
import sys

import torch
from sentence_transformers import SentenceTransformer


def word_vectors(encoder, pieces):
    """The mean of each piece's subwords, by the tokenizer's own record of where they came from."""
    inputs = encoder.tokenizer(pieces, is_split_into_words=True, return_tensors="pt")
    with torch.no_grad():
        states = encoder[0].auto_model(**inputs).last_hidden_state[0]
    spans = (inputs.word_to_tokens(index) for index in range(len(pieces)))
    return [states[span.start : span.end].mean(0).tolist() if span else None for span in spans]


request = json.load(sys.stdin.buffer)
encoder = SentenceTransformer(request["model"], device="cpu")
json.dump(
    {
        "pooled": encoder.encode(request["texts"]).tolist(),
        "pieces": [word_vectors(encoder, pieces) for pieces in request["pieces"]],
    },
    sys.stdout,
)
