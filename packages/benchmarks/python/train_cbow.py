"""Usage: train_cbow.py TOKENS OUT THREADS SETTINGS  Trains gensim's CBOW, and times itself."""

import json
import sys
import time

from gensim.models import Word2Vec

tokens, out, threads, settings = sys.argv[1:]
settings = json.loads(settings)
start = time.perf_counter()
# With corpus_file, the threads read the tokens themselves and never wait for Python's lock.
model = Word2Vec(
    corpus_file=tokens,
    workers=int(threads),
    vector_size=settings["dimensions"],
    window=settings["window"],
    min_count=settings["minimum-count"],
    epochs=settings["epochs"],
    alpha=settings["learning-rate"],
    min_alpha=settings["learning-rate"] * 1e-4,
    negative=settings["negatives"],
    sample=settings["sample"],
)
model.wv.save_word2vec_format(out, binary=True)
seconds = time.perf_counter() - start
summary = f"Trained {len(model.wv):,} vectors on {model.corpus_total_words:,} words in {seconds:.1f} s."
print(summary, file=sys.stderr)
