#!/usr/bin/env python3
"""Times a verdict on one spoken word: `parlour judge` beside ONNX Runtime on one thread.

    tools/speech_speed.py target/release/parlour MODELS/moonshine-base

It needs espeak-ng, sox, and `pip install numpy onnxruntime "tokenizers<0.23"`. Times are processor time, and
leave out loading the model. Half the verdicts are on the word that was said, and half on another.
"""

import argparse
import json
import pathlib
import resource
import subprocess
import tempfile
import time
import wave
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

WORDS = ["Giraffe", "Castle", "Brazil", "Umbrella", "Swimming", "Doctor", "Volcano", "Piano", "Lemon", "Winter"]
ROUNDS = 3
START, END = 1, 2
MOST_TOKENS = 12


class Reference:
    """The same model files under ONNX Runtime, with the key-value cache."""

    def __init__(self, folder: pathlib.Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.encoder = onnxruntime.InferenceSession(folder / "onnx/encoder_model_quantized.onnx", options)
        self.decoder = onnxruntime.InferenceSession(folder / "onnx/decoder_model_merged_quantized.onnx", options)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.past = [node.name for node in self.decoder.get_inputs() if node.name.startswith("past")]
        self.empty = dict.fromkeys(self.past, np.zeros((1, 8, 0, 52), np.float32))

    def decode(self, encoded: Any, tokens: list[int], cache: dict[str, Any]) -> list[Any]:
        inputs = {"input_ids": np.array([tokens]), "use_cache_branch": np.array([cache is not self.empty])}
        return list(self.decoder.run(None, inputs | cache | {"encoder_hidden_states": encoded}))

    def transcribe(self, file: pathlib.Path) -> Any:
        """Gives the encoded audio."""
        with wave.open(str(file)) as sound:
            samples = np.frombuffer(sound.readframes(sound.getnframes()), np.int16).astype(np.float32) / 32768
        encoded = self.encoder.run(None, {"input_values": samples[None]})[0]
        token, cache = START, self.empty
        for _ in range(MOST_TOKENS):
            logits, *present = self.decode(encoded, [token], cache)
            fresh = dict(zip(self.past, present, strict=True))
            cache = fresh if cache is self.empty else cache | {k: v for k, v in fresh.items() if "decoder" in k}
            if (token := int(logits[0, -1].argmax())) == END:
                break
        return encoded

    def score(self, encoded: Any, entry: str) -> None:
        """Runs the decoder over the entry, capitalised and not, as a verdict that uses the answer must."""
        for spelling in (entry, entry.lower()):
            self.decode(encoded, self.tokenizer.encode(spelling).ids, self.empty)


def parlour_seconds(program: str, cases: list[tuple[str, pathlib.Path]]) -> float:
    lines = "".join(json.dumps({"entry": entry, "guess_audio": str(file)}) + "\n" for entry, file in cases)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([program, "judge"], input=lines.encode(), stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def say(word: str, folder: pathlib.Path) -> pathlib.Path:
    file = folder / f"{word}.wav"
    speech = subprocess.run(["espeak-ng", "--stdout", "-v", "en-us", word], capture_output=True, check=True).stdout
    subprocess.run(["sox", "-V1", "-R", "-", "-r", "16000", file, "pad", "0.2"], input=speech, check=True)
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("model", type=pathlib.Path)
    args = parser.parse_args()

    reference = Reference(args.model)
    ours = transcribing = scoring = 0.0
    with tempfile.TemporaryDirectory() as folder:
        files = [say(word, pathlib.Path(folder)) for word in WORDS]
        cases = list(zip(WORDS + WORDS[::-1], files + files, strict=True))
        reference.transcribe(files[0])
        for _ in range(ROUNDS):
            ours += parlour_seconds(args.program, cases[:1] + cases) - parlour_seconds(args.program, cases[:1])
            for entry, file in cases:
                start = time.process_time()
                encoded = reference.transcribe(file)
                middle = time.process_time()
                reference.score(encoded, entry)
                transcribing += middle - start
                scoring += time.process_time() - middle

    each = 1000 / (ROUNDS * len(cases))
    print(f"Parlour, a verdict: {ours * each:.0f} ms")
    for task, seconds in [("a verdict", transcribing + scoring), ("the transcript alone", transcribing)]:
        print(f"ONNX Runtime, {task}: {seconds * each:.0f} ms. Parlour takes {ours / seconds:.2f} times that")
    print(f"Parlour's peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
