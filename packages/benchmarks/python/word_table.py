"""Reads what src/inputs/word-table.ts writes."""

import json
from pathlib import Path

import numpy as np


def read_word_table(stem):
    table = json.loads(Path(f"{stem}.json").read_text("utf-8"))
    vectors = np.fromfile(f"{stem}.f32", np.float32).reshape(len(table["words"]), -1)
    return table["words"], vectors, [np.array(text, np.intp) for text in table["texts"]]
