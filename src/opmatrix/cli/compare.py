"""examples:
  opmatrix compare model.onnx --target ort-cpu -o report
  opmatrix compare model.tflite --input inputs.npz --format html > report.html
  opmatrix compare model.onnx --backend acme.backend --shape input_ids=1,128

Each node runs alone on the runtime, and is judged against the NumPy reference on the same inputs.
Exits 1 if a node is at fault, and 2 if the runtime does not run the model.
"""

import argparse
import os
import shlex

from ..catalog.dialects import DIALECTS
from ..comparing.comparer import DEFAULT_TIMEOUT, compare
from ..comparing.report import Comparison
from ..dialects.loading import load_model, with_signature
from ..graph.external import data_files
from ..graph.model import Model
from ..messages.errors import OpmatrixError
from ..messages.wording import first_few
from ..system.files import Guard, is_npz, write_files
from ..verify.report import is_model
from . import model_inputs, options
from .terminal import paint, print_json, print_wrapped, printable, width, wrap

_STEM = "fault"
_MOST_SHOWN = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    model_inputs.add_arguments(parser)
    add("--target", metavar="T", help="whose real runtime runs it (default: ort-cpu, and litert for a TFLite model)")
    add("--backend", metavar="MODULE", help="an onnx.backend module to run it, in place of onnxruntime")
    add("--python", metavar="PATH", help="the interpreter, or virtual environment, that has the runtime")
    help_text = "the error to allow a node, as a share of its largest value, if that is more than its type's own"
    add("--tolerance", metavar="E", type=float, default=0.0, help=help_text)
    help_text = f"seconds after which a run counts as a hang (default: {DEFAULT_TIMEOUT:g})"
    add("--timeout", metavar="S", type=float, default=DEFAULT_TIMEOUT, help=help_text)
    add("-o", "--output", metavar="DIR", help="where to write the first fault as a small model, with its inputs")
    options.add_force(parser)
    options.add_registry(parser)
    options.add_format(parser, "html")


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load_with_references(arguments)
    model = with_signature(load_model(arguments.model), arguments.signature)
    if folder := arguments.output:
        _check(folder, model, options.guard(arguments, config, [arguments.model, arguments.input, *data_files(model)]))
    inputs = model_inputs.read(arguments, model, registry)
    settings = {key: getattr(arguments, key) for key in ("backend", "python", "tolerance", "timeout")}
    with model_inputs.blamed(inputs, arguments):
        comparison = compare(model, arguments.target, inputs, registry=registry, **settings)
    paths = comparison.write_reproduction(os.path.join(folder, _STEM)) if folder else None
    made = [model_inputs.seeded_in_words(inputs, arguments)] if inputs and not arguments.input else []
    if arguments.format == "json":
        print_json(**comparison.to_json(), reproduction=paths and {"model": paths[0], "inputs": paths[1]})
    elif arguments.format == "html":
        from ..website.comparison import render_comparison

        write_files({"-": render_comparison(comparison, made).encode()})
    else:
        _print(comparison, made)
        if paths:
            flags = [
                word
                for key in ("target", "backend", "python")
                if (v := getattr(arguments, key))
                for word in (f"--{key}", v)
            ]
            print("To see it again:")
            print("  " + printable(shlex.join(["opmatrix", "compare", paths[0], "--input", paths[1], *flags])))
        elif comparison.fault:
            print_wrapped("Add -o DIR for a small model that shows it, with its inputs.")
    return int(not comparison)


def _check(folder: str, model: Model, guard: Guard) -> None:
    if folder == "-" or (os.path.exists(folder) and not os.path.isdir(folder)):
        raise OpmatrixError(f"{folder}: a fault gives two files, so -o takes the name of a folder.")
    stem = os.path.join(folder, _STEM)
    guard.check(stem + DIALECTS[model.dialect].suffixes[0], is_model, "this is not a model")
    guard.check(stem + ".npz", is_npz, "this is not an .npz archive")


def _print(comparison: Comparison, made: list[str]) -> None:
    print_wrapped(str(comparison), colour="red" if comparison.fault else "bold" if comparison.remarks() else "green")
    if comparison.fault:
        print()
        for heading, text in comparison.particulars(comparison.fault):
            for number, line in enumerate(wrap(text, max(width() - 14, 20))):
                print(f"  {paint((heading if number == 0 else '').ljust(12), 'bold')}{printable(line)}")
        print()
    if later := [fault.node.label() for fault in comparison.faults[1:]]:
        print_wrapped(f"Also at fault: {first_few(later, _MOST_SHOWN)}.")
    if errors := [f"{error:.2g} in '{name}'" for name, error in comparison.worst_outputs()]:
        print_wrapped(f"The whole model's error, as a share of the largest value: {first_few(errors, _MOST_SHOWN)}.")
    for remark in comparison.remarks():
        print_wrapped(remark, colour="yellow")
    for line in made:
        print_wrapped(line)
