"""examples:
  opmatrix run model.onnx --shape input_ids=1,128
  opmatrix run model.onnx --input inputs.npz -o outputs.npz

Without --input, the inputs are made from a seed.
An archive has an array for each name. A sequence is stored as NAME/0, NAME/1 and so on.
"""

import argparse

import numpy as np

from ..catalog.dialects import DIALECTS
from ..dialects.loading import load_model, with_signature
from ..graph.external import data_files
from ..graph.values import Value, describe
from ..messages.wording import counted
from ..reference.archives import to_json, write_archive
from ..reference.session import Session
from ..system.files import is_npz, is_stdout
from . import model_inputs, options
from .terminal import print_json, print_table, print_wrapped, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    model_inputs.add_arguments(parser)
    parser.add_argument(
        "--target", metavar="T", help="run it in the partitions of this target, and refuse what it would"
    )
    help_text = "a value to return in place of the outputs, which may be one in between; may be repeated"
    parser.add_argument("--value", metavar="NAME", action="append", help=help_text)
    parser.add_argument("-o", "--output", metavar="FILE.npz", help="where to save the outputs; - for standard output")
    options.add_force(parser)
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load_with_references(arguments)
    model = load_model(arguments.model)
    if arguments.output:
        guard = options.guard(arguments, config, [arguments.model, arguments.input, *data_files(model)])
        guard.check(arguments.output, is_npz, "this is not an .npz archive")
    model = with_signature(model, arguments.signature)
    session = Session(model, target=registry.target(arguments.target or DIALECTS[model.dialect].reference))
    inputs = model_inputs.read(arguments, model, registry)
    with model_inputs.blamed(inputs, arguments):
        outputs = session.run(inputs, outputs=arguments.value)
    if arguments.output:
        write_archive(arguments.output, outputs)
    if is_stdout(arguments.output):
        return 0
    staging = session.staging
    if arguments.format == "json":
        values = {name: {} if arguments.output else {"value": to_json(value)} for name, value in outputs.items()}
        listed = [{"name": name, "type": describe(value), **values[name]} for name, value in outputs.items()]
        placed = (
            {"target": str(session.target), "partitions": staging.partitions, "doubts": staging.doubts}
            if staging
            else {}
        )
        print_json(outputs=listed, **placed)
        return 0
    print_table(
        ["output", "type", "values"], [[name, describe(value), _glimpse(value)] for name, value in outputs.items()]
    )
    if inputs and not arguments.input:
        print_wrapped(model_inputs.seeded_in_words(inputs, arguments))
    if staging:
        share = f"{sum(map(len, staging.partitions)):,} of {counted(len(model.graph.nodes), 'node')}"
        print(printable(f"{session.target} runs {share}, in {counted(len(staging.partitions), 'partition')}."))
        for doubt in staging.doubts:
            print(printable(f"Unknown: {doubt}"))
    if arguments.output:
        print(printable(f"Wrote {arguments.output}"))
    return 0


def _glimpse(value: Value) -> str:
    if not isinstance(value, np.ndarray):
        return ""
    items = [f"{item:.6g}" if isinstance(item, float) else str(item) for item in value.flat[:8].tolist()]
    return " ".join([*items, "..."] if value.size > 8 else items)
