"""Loads word2vec text with gensim, and prints the time taken and a digest of the words and values."""

import hashlib
import json
import sys
import time

from gensim.models import KeyedVectors

start = time.perf_counter()
table = KeyedVectors.load_word2vec_format(sys.argv[1])
seconds = time.perf_counter() - start
digest = hashlib.sha1("\n".join(table.index_to_key).encode())
digest.update(table.vectors)
print(json.dumps({"seconds": seconds, "bytes": table.vectors.nbytes, "digest": digest.hexdigest()}))
