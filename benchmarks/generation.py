"""Generate text with a language model on the reference and on ONNX Runtime, and compare the tokens and the times.

    python -m onnxruntime_genai.models.builder -m HuggingFaceTB/SmolLM2-135M-Instruct -p int4 -e cpu -o smol
    python benchmarks/generation.py smol [--tokens N] [--prompt TEXT]...

The folder is the builder's, and its tokenizer needs the package `tokenizers`. Each side keeps its own cache and
takes the likeliest token. The exit status is 1 if their tokens differ.

The builder sets `accuracy_level` 4, which lets the runtime round activations to 8 bits. That noise can swap two close
tokens, so the runtime is also run with level 0, and it is those tokens that must be the same.
"""

import argparse
import json
import sys
import time
from functools import partial
from pathlib import Path

import contenders  # noqa: F401 (it limits NumPy to one thread)  # isort: skip

import numpy as np
import onnx
import onnxruntime
from tokenizers import Tokenizer

import opmatrix

PROMPTS = ["The capital of France is", "def fibonacci(n):\n", "Once upon a time, in a village by the sea,"]


def runtime_session(model):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


def at_full_precision(model):
    for node in model.graph.node:
        for attribute in node.attribute:
            if attribute.name == "accuracy_level":
                attribute.i = 0
    return model


def generate(run, inputs, decoder, prompt, count):
    """Return the new tokens, and the seconds for each. `run` returns the logits, then a present for each past."""
    names = {each.name for each in inputs}
    pasts = [each.name for each in inputs if each.name.startswith("past")]
    caches = [np.zeros((1, decoder["num_key_value_heads"], 0, decoder["head_size"]), np.float32)] * len(pasts)
    tokens, new, start = list(prompt), len(prompt), time.process_time()
    for _ in range(count):
        feeds = {
            "input_ids": np.array([tokens[-new:]]),
            "attention_mask": np.ones((1, len(tokens)), np.int64),
            "position_ids": np.arange(len(tokens))[None, -new:],
        }
        logits, *caches = run({k: v for k, v in feeds.items() if k in names} | dict(zip(pasts, caches, strict=True)))
        tokens.append(int(logits[0, -1].argmax()))
        new = 1
    return tokens[len(prompt) :], (time.process_time() - start) / count


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--prompt", action="append", help="may be repeated")
    parser.add_argument("--tokens", type=int, default=32, help="how many to generate for each prompt")
    arguments = parser.parse_args()
    path, tokenizer = arguments.folder / "model.onnx", Tokenizer.from_file(str(arguments.folder / "tokenizer.json"))
    decoder = json.loads((arguments.folder / "genai_config.json").read_text())["model"]["decoder"]
    reference, model = opmatrix.Session(path), onnx.load(path)
    as_built, exact = runtime_session(model), runtime_session(at_full_precision(model))

    print("| prompt | ONNX Runtime | same tokens | reference, ms a token | ONNX Runtime, ms a token |")
    print("|---|---|--:|--:|--:|")
    agrees = True
    for text in arguments.prompt or PROMPTS:
        task = exact.get_inputs(), decoder, tokenizer.encode(text).ids, arguments.tokens
        ours, our_time = generate(lambda feeds: reference.run(feeds).values(), *task)
        for label, session in (("accuracy_level 0", exact), ("as built", as_built)):
            theirs, their_time = generate(partial(session.run, None), *task)
            same = np.logical_and.accumulate(np.equal(ours, theirs)).sum()
            agrees &= session is as_built or ours == theirs
            print(f"| {text!r} | {label} | {same} of {len(ours)} | {our_time * 1000:.1f} | {their_time * 1000:.1f} |")
        print(repr(text + tokenizer.decode(ours)), file=sys.stderr)
    sys.exit(None if agrees else "The tokens differ.")


if __name__ == "__main__":
    main()
