"""Time whole models on the reference, on `onnx.reference` and on ONNX Runtime, and check the reference's values.

    python benchmarks/models.py [MODEL...] [--repeats N]

Everything runs on one thread. Each of the three is timed in a fresh process of its own, so that none gains from the
state in which another left the allocator. MiniLM and Piper are downloaded from huggingface.co, with huggingface_hub.
The exit status is 1 if a value differs or a target is missed.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import geometric_mean

from contenders import CONTENDERS, onnxruntime_call, opmatrix_call  # isort: skip

import numpy as np
import onnx

LEAST_GAIN_EACH, LEAST_GAIN_MEAN, MOST_LOSS_MEAN = 4, 15, 1.5
TOLERANCE = 2e-3  # of an output's largest magnitude. On Piper, ONNX Runtime is 6e-4 from both references.


def classifier(name):
    """Return one of the networks that come with onnx, whose weights are each filled with one value."""
    model = onnx.load(Path(onnx.__file__).parent / "backend/test/data/light" / f"light_{name}.onnx")
    constants = {tensor.name for tensor in model.graph.initializer}
    (image,) = (value for value in model.graph.input if value.name not in constants)
    shape = [dimension.dim_value for dimension in image.type.tensor_type.shape.dim]
    return model, {image.name: np.random.default_rng(0).standard_normal(shape, np.float32)}


def with_random_weights(model):
    """Return a copy with noise for each filled weight. Equal weights give every class one score, whatever the bug."""
    model, rng = onnx.ModelProto.FromString(model.SerializeToString()), np.random.default_rng(0)
    constants = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type == "ConstantOfShape" and node.input[0] in constants:
            shape = onnx.numpy_helper.to_array(constants[node.input[0]]).tolist()
            fan_in = np.prod(shape[1:])
            # A vector may hold variances, which are positive.
            noise = rng.normal(0, fan_in**-0.5, shape) if fan_in > 1 else rng.uniform(0.5, 1, shape)
            value = onnx.numpy_helper.from_array(noise.astype(np.float32))
            node.CopyFrom(onnx.helper.make_node("Constant", [], list(node.output), value=value))
        elif node.op_type == "Softmax":  # it would hide all but the highest scores
            node.CopyFrom(onnx.helper.make_node("Identity", list(node.input), list(node.output)))
    return model


def download(repository, path):
    from huggingface_hub import hf_hub_download

    return onnx.load(hf_hub_download(repository, path))


def minilm():
    tokens = np.random.default_rng(0).integers(1000, 30000, (1, 128))
    feeds = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": np.zeros_like(tokens)}
    return download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"), feeds


def piper():
    phonemes = np.random.default_rng(0).integers(1, 100, (1, 50))
    no_noise = np.array([0, 1, 0], np.float32)  # the scales of the noise, the length and the durations' noise
    feeds = {"input": phonemes, "input_lengths": np.array([phonemes.size]), "scales": no_noise}
    return download("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"), feeds


CLASSIFIERS = {
    "ResNet-50": "resnet50",
    "SqueezeNet": "squeezenet",
    "ShuffleNet": "shufflenet",
    "Inception": "inception_v1",
}
MODELS = {name: partial(classifier, file) for name, file in CLASSIFIERS.items()} | {"MiniLM": minilm, "Piper": piper}


def best_time(contender, name, repeats):
    """Return the milliseconds of a run, with the model already loaded and run once."""
    call = contender(*MODELS[name]())
    call()
    return min(milliseconds(call) for _ in range(repeats))


def in_fresh_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def milliseconds(call):
    start = time.process_time()
    call()
    return (time.process_time() - start) * 1000


def largest_error(model, feeds):
    ours, theirs = opmatrix_call(model, feeds)(), onnxruntime_call(model, feeds)()
    pairs = list(zip(ours, theirs, strict=True))
    if any((a.dtype, a.shape) != (b.dtype, b.shape) for a, b in pairs):
        return np.inf
    return np.max([np.abs(a - b).max() / np.abs(b).max() for a, b in pairs])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="*", metavar="MODEL", help=f"any of {', '.join(MODELS)} (default: all)")
    parser.add_argument("--repeats", type=int, default=5, help="runs of each, of which the fastest counts")
    arguments = parser.parse_args()
    if unknown := set(arguments.models) - MODELS.keys():
        parser.error(f"no such model: {', '.join(sorted(unknown))}")

    print("| model | opmatrix, ms | `onnx.reference`, ms | ONNX Runtime, ms | gain on `onnx.reference` ", end="")
    print("| time over ONNX Runtime's | largest error |\n|---|--:|--:|--:|--:|--:|--:|")
    gains, losses, problems = [], [], []
    for name in arguments.models or MODELS:
        model, feeds = MODELS[name]()
        error = largest_error(with_random_weights(model) if name in CLASSIFIERS else model, feeds)
        ours, peer, runtime = (in_fresh_process(best_time, each, name, arguments.repeats) for each in CONTENDERS)
        gains.append(peer / ours)
        losses.append(ours / runtime)
        print(
            f"| {name} | {ours:.1f} | {peer:.0f} | {runtime:.1f} | {gains[-1]:.1f} | {losses[-1]:.2f} | {error:.0e} |"
        )
        if not error <= TOLERANCE:
            problems.append(f"{name}'s values differ from ONNX Runtime's.")
        if gains[-1] < LEAST_GAIN_EACH:
            problems.append(f"{name} is not {LEAST_GAIN_EACH} times as fast as onnx.reference.")
    gain, loss = geometric_mean(gains), geometric_mean(losses)
    print(f"| geometric mean | | | | {gain:.1f} | {loss:.2f} | |")
    if len(gains) == len(MODELS):  # onnx.reference is so slow on Inception that it would flatter us
        others = [number for number, name in enumerate(arguments.models or MODELS) if name != "Inception"]
        fair_gain, fair_loss = (geometric_mean(side[number] for number in others) for side in (gains, losses))
        print(f"| without Inception | | | | {fair_gain:.1f} | {fair_loss:.2f} | |")
        if fair_gain < LEAST_GAIN_MEAN:
            problems.append(f"Without Inception, the mean gain on onnx.reference is below {LEAST_GAIN_MEAN}.")
    if len(gains) == len(MODELS) and loss > MOST_LOSS_MEAN:
        problems.append(f"The mean time is over {MOST_LOSS_MEAN} times ONNX Runtime's.")
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
