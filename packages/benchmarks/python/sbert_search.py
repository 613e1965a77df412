"""Usage: sbert_search.py MODEL QUERIES CORPUS THREADS

Search by mean-pooled int8 SBERT vectors, ranked with margin.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from ranking import print_matches, rank_by_margin, tiles
from tokenizers import Tokenizer

WINDOW = 128
SUBWORDS_A_BATCH = 512


class Sbert:
    def __init__(self, folder):
        self.tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(WINDOW)
        # A batch on each thread leaves none of them waiting between operators.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(f"{folder}/onnx/model_quantized.onnx", options)

    def encode(self, lines, pool):
        """Unit vectors. A line that repeats is encoded once."""
        distinct = list(dict.fromkeys(lines))
        subwords = [encoding.ids for encoding in self.tokenizer.encode_batch_fast(distinct)]
        batches = list(batches_by_length(subwords))
        pooled = pool.map(lambda batch: self.run([subwords[at] for at in batch]), batches)
        vectors = {distinct[at]: row for batch, rows in zip(batches, pooled) for at, row in zip(batch, rows)}
        matrix = np.stack([vectors[line] for line in lines])
        return matrix / np.linalg.norm(matrix, axis=1, keepdims=True)

    def run(self, subwords):
        ids = np.array(subwords, np.int64)
        (states,) = self.session.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids)})
        return states.mean(axis=1)


def batches_by_length(subwords):
    """Each batch's texts are equally long, so nothing is spent on padding."""
    groups = {}
    for at, ids in enumerate(subwords):
        groups.setdefault(len(ids), []).append(at)
    for length, members in groups.items():
        size = SUBWORDS_A_BATCH // length
        yield from (members[start : start + size] for start in range(0, len(members), size))


def main(folder, queries_path, corpus_path, threads):
    model = Sbert(folder)
    queries, corpus = (
        Path(path).read_text("utf-8").rstrip("\n").split("\n") for path in (queries_path, corpus_path)
    )
    with ThreadPoolExecutor(int(threads)) as pool:

        def each(work, count):
            return list(pool.map(work, tiles(count)))

        source, target = np.split(model.encode(queries + corpus, pool), [len(queries)])
        scores = np.concatenate(each(lambda tile: source[tile] @ target.T, len(source)))
        rankings = rank_by_margin(scores, each)
    print_matches(rankings, np.take_along_axis(scores, rankings, 1))


if __name__ == "__main__":
    main(*sys.argv[1:])
