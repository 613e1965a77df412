"""Runs translate-toolkit's pofilter on locale JSON.

Usage: locales.py convert JSON_FOLDER PO_FOLDER NAME...
       locales.py filter PO_FOLDER    prints the check that failed, once for each failure
"""

import json
import re
import sys
from pathlib import Path

from translate.filters import pofilter
from translate.storage import po


def flatten(node, prefix=""):
    for key, value in node.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def read(path):
    return dict(flatten(json.loads(path.read_text(encoding="utf-8"))))


def convert(folder, out, *names):
    sources = read(Path(folder, "en.json"))
    for name in names:
        targets = read(Path(folder, name))
        store = po.pofile()
        store.settargetlanguage(Path(name).stem.replace("-", "_"))
        for key, text in sources.items():
            unit = store.addsourceunit(text)
            unit.setcontext(key)
            unit.target = targets.get(key, "")
        store.savefile(str(Path(out, name).with_suffix(".po")))


def run_filter(folder):
    Path(folder, "failed").mkdir(exist_ok=True)
    for path in sorted(Path(folder).glob("*.po")):
        failed = Path(folder, "failed", path.name)
        language = path.stem.replace("-", "_")
        sys.argv = ["pofilter", "--progress=none", f"--language={language}", str(path), str(failed)]
        pofilter.main()
        notes = failed.read_text(encoding="utf-8") if failed.exists() else ""
        for check in re.findall(r"# \(pofilter\) (\w+):", notes):
            print(check)


{"convert": convert, "filter": run_filter}[sys.argv[1]](*sys.argv[2:])
