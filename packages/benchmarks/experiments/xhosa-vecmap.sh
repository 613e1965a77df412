#!/bin/sh
# Usage: xhosa-vecmap.sh DATA FOLDER
# Trains Xhosa and English vectors, maps them with VecMap, and retrieves translations.
# The vectors stay in FOLDER, and are trained only if they are missing.
set -eu
data=${1:?Name the folder of evaluation data} folder=${2:?Name a folder to work in}
clsts() { node "${CLSTS_BIN:-$(dirname "$0")/../../../dist/lib/bin.js}" "$@"; }

train() {
  out=$1; shift
  [ -f "$out" ] || clsts train "$@" --model skip-gram --ngrams 3-6 --minimum-count 1 \
    --epochs 10 --learning-rate 0.05 --threads 1 --out "$out"
}
map() {
  clsts map "$folder/xh.bin" "$@" --method vecmap \
    --dictionary "$folder/dictionary.tsv" --dictionary "$data/xhosa/terms.xh-en.tsv"
}
retrieve() {
  sets=$data/retrieval
  clsts eval retrieval "$sets/tatoeba/xh-en.xh" "$sets/tatoeba/xh-en.en" "$@"
  clsts eval retrieval "$sets/ntrex/xh.txt" "$sets/ntrex/en.txt" "$@"
  clsts eval retrieval "$sets/bible/xh.txt" "$sets/bible/en.txt" "$@"
}

mkdir -p "$folder"
python3 -c '
import csv, sys
for row in csv.DictReader(sys.stdin): print(row["xhosa"], row["english"], sep="\t")
' < "$data/xhosa/dictionary.csv" > "$folder/dictionary.tsv"
train "$folder/xh.bin" "$data/xhosa/monolingual.txt" "$data"/xhosa/*.xh
train "$folder/en.bin" "$data"/xhosa/*.en

echo "Onto the English pack: Tatoeba, NTREX, Bible"
map en --language xh --out "$folder/xh.pack"
retrieve --from "$folder/xh.pack" --to en

echo "Onto the trained English vectors: Tatoeba, NTREX, Bible"
map "$folder/en.bin" --out "$folder/xh-en.mapping"
retrieve --from "$folder/xh.bin" --to "$folder/en.bin" --mapping "$folder/xh-en.mapping"
