"""The flags that give a model and its inputs, to a command that runs it."""

import argparse
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ..catalog.registry import Registry
from ..graph.model import Model
from ..graph.values import Value, describe
from ..messages.errors import OpmatrixError, RunError
from ..messages.wording import first_few, sentence
from ..reference.archives import read_archive
from . import options

_MOST_INPUTS_SHOWN = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model", metavar="MODEL", help="an ONNX or TFLite model, or one in a bundle, as in face.task/detector.tflite"
    )
    help_text = "the model's inputs, as numpy.savez writes them (default: made from a seed)"
    parser.add_argument("--input", metavar="FILE.npz", help=help_text)
    options.add_shapes(parser)
    parser.add_argument("--seed", metavar="S", type=int, help="which inputs to make (default: 0)")
    parser.add_argument("--signature", metavar="KEY", help="the entry point of a TFLite model (default: its first)")


def read(arguments: argparse.Namespace, model: Model, registry: Registry) -> dict[str, Value]:
    if arguments.input is None:
        from ..reference.seeded import seeded_inputs

        return seeded_inputs(model, options.shapes(arguments), arguments.seed or 0, registry.signature_view())
    if arguments.shape or arguments.seed is not None:
        raise OpmatrixError("--shape and --seed are for inputs that are made, and do not go with --input.")
    declared = {value.name: value for value in model.graph.inputs}
    aliased = [declared[name]._replace(name=key) for key, name in model.graph.input_aliases.items() if name in declared]
    return read_archive(arguments.input, [*declared.values(), *aliased])


def seeded_in_words(inputs: Mapping[str, Value], arguments: argparse.Namespace) -> str:
    listed = first_few([f"{name} {describe(value)}" for name, value in inputs.items()], _MOST_INPUTS_SHOWN)
    return f"The inputs were made from seed {arguments.seed or 0}: {listed}."


@contextmanager
def blamed(inputs: Mapping[str, Value], arguments: argparse.Namespace) -> Iterator[None]:
    """A model may need sizes or values that it does not declare."""
    try:
        yield
    except RunError as error:
        if arguments.input or not inputs or type(error) is not RunError:
            raise
        hint = f"{seeded_in_words(inputs, arguments)} If it needs others, use --shape or --input."
        raise RunError(f"{sentence(str(error))} {hint}") from None
