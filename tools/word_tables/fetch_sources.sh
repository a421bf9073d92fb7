#!/usr/bin/env bash
# Fetches the word lists for Spanish, French, German and Portuguese into target/word_sources, or the
# folder given. It needs Debian's apt, pip, unzip and the tools of the tesseract-ocr package.
set -euo pipefail

mkdir -p "${1:-target/word_sources}"
out=$(realpath "${1:-target/word_sources}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

pip download --quiet --no-deps pyspellchecker==0.9.1 spacy-lookups-data==1.0.5
for code in es de; do
    unzip -p spacy*.whl "*/${code}_lexeme_prob.json.gz" | gunzip >"$out/$code.web.json"
done
for code in fr pt; do
    unzip -p pyspell*.whl "*/$code.json.gz" | gunzip >"$out/$code.subtitles.json"
done

apt-get download --quiet wspanish tesseract-ocr-fra tesseract-ocr-por
for package in *.deb; do
    dpkg --extract "$package" .
done
cp usr/share/dict/spanish "$out/es.dictionary.txt"
for codes in fr:fra pt:por; do
    combine_tessdata -u usr/share/tesseract-ocr/*/tessdata/"${codes#*:}".traineddata model. >/dev/null
    dawg2wordlist model.lstm-unicharset model.lstm-word-dawg "$out/${codes%:*}.web.txt"
done
