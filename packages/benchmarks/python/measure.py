"""Usage: measure.py OUTPUT COMMAND...  Prints the command's times and peak memory as JSON."""

import json
import resource
import subprocess
import sys
import time

with open(sys.argv[1], "wb") as output:
    start = time.perf_counter()
    status = subprocess.call(sys.argv[2:], stdout=output)
    seconds = time.perf_counter() - start
unit = 1 if sys.platform == "darwin" else 1024
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
processor = usage.ru_utime + usage.ru_stime
print(json.dumps({"seconds": seconds, "processorSeconds": processor, "peakBytes": usage.ru_maxrss * unit}))
sys.exit(status)
