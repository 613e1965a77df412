#!/bin/sh
# Usage: cbow-and-glove.sh DATA FOLDER
# Maps German onto English, with CBOW and GloVe vectors of Debian's text on either side.
# The text and the vectors stay in FOLDER, and are made only if they are missing.
set -eu
data=${1:?Name the folder of evaluation data} folder=${2:?Name a folder to work in}
here=$(dirname "$0")
clsts() { node "${CLSTS_BIN:-$here/../../../dist/lib/bin.js}" "$@"; }
train() { out=$1; shift; [ -f "$out" ] || clsts train "$@" --threads 1 --out "$out"; }

[ -f "$folder/de.txt" ] || python3 "$here/../python/debian_text.py" "$folder"
for language in de en; do
  train "$folder/$language.cbow.bin" "$folder/$language.txt" --model cbow --epochs 15
  train "$folder/$language.glove.bin" "$folder/$language.txt" --model glove --saturation 10
done
# Every fifth German word is for the test, with all of its translations.
awk -v train="$folder/train.tsv" -v test="$folder/test.tsv" '
  { word = $1; gsub("ß", "ss", word) }
  !(word in place) { place[word] = ++words }
  { print > (place[word] % 5 ? train : test) }
' "$data/dictionaries/muse/de-en.tsv"
for source in cbow glove; do
  for target in cbow glove; do
    echo "German $source to English $target"
    clsts map "$folder/de.$source.bin" "$folder/en.$target.bin" --method adam \
      --dictionary "$folder/train.tsv" --test "$folder/test.tsv" --out "$folder/$source-$target.mapping"
  done
done
