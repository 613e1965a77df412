"""Usage: simlex.py PAIRS VECTORS  Prints gensim's verdict on a word2vec binary file."""

import sys

from gensim.models import KeyedVectors

vectors = KeyedVectors.load_word2vec_format(sys.argv[2], binary=True)
_, spearman, unknown = vectors.evaluate_word_pairs(sys.argv[1])
print(f"{100 * spearman[0]:.1f} on {100 - unknown:.1f}% of pairs")
