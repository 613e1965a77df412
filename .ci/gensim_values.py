"""Prints, as JSON, the words and values that gensim reads from one vector file.

Usage: gensim_values.py KIND FILE [UNKNOWN_WORD...]
"""

import json
import sys

from gensim.models import KeyedVectors
from gensim.models.fasttext import load_facebook_vectors

kind, path, *unknown = sys.argv[1:]
if kind == "fasttext":
    vectors = load_facebook_vectors(path)
else:
    vectors = KeyedVectors.load_word2vec_format(path, binary=kind == "binary", no_header=kind == "glove")
json.dump(
    {
        "words": vectors.index_to_key,
        "values": vectors.vectors.ravel().tolist(),
        "guesses": [value for word in unknown for value in vectors[word].tolist()],
    },
    sys.stdout,
)
