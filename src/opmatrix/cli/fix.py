"""examples:
  opmatrix fix model.onnx --target ort-cpu@1.20 -o fixed.onnx
  opmatrix fix model.onnx --target ort-cpu --target ort-webgpu --allow-lossy -o fixed.onnx
  opmatrix fix model.onnx --shape input_ids=1,128 --input sample.npz -o fixed.onnx

Exits 0 only if the new file is known to run on every target, and has kept the original's values on the reference.
Otherwise it says what is left, writes nothing, and exits 1. The original is never changed.
"""

import argparse

from ..catalog.dialects import ONNX
from ..catalog.registry import ALL
from ..dialects.loading import load_model
from ..fixing.fixer import fix
from ..fixing.outcome import Outcome
from ..messages.errors import OpmatrixError
from ..messages.wording import counted, series
from ..reference.archives import read_archive
from . import options, scan_output
from .terminal import paint, print_json, print_wrapped, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="an ONNX model, binary or as text")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="the new model")
    options.add_targets(parser, "those of your registry, or else ort-cpu")
    options.add_list(
        parser, "--shape", "NAME=1,224,224,3", "make an input's shape static, and fold what follows from it"
    )
    options.add_list(parser, "--option", "NAME=VALUE", "a setting that the target declares")
    parser.add_argument("--allow-lossy", action="store_true", help="allow casts that lose precision or range")
    help_text = "inputs for the proof, as numpy.savez writes them (default: made from a seed)"
    parser.add_argument("--input", metavar="FILE.npz", help=help_text)
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="which inputs to make (default: 0)")
    help_text = "the difference allowed, as a share of an output's largest value (default: by the model's types)"
    parser.add_argument("--tolerance", metavar="X", type=float, help=help_text)
    parser.add_argument("--no-proof", action="store_true", help="do not run the models, so that no values are compared")
    options.add_force(parser)
    options.add_registry(parser)
    options.add_format(parser)


def run(arguments: argparse.Namespace) -> int:
    config, registry = options.load(arguments)
    names = arguments.target or config.targets or registry.names(own=True)
    targets = registry.selected(names) if names else []
    if arguments.no_proof and (arguments.input or arguments.tolerance is not None):
        raise OpmatrixError("--input and --tolerance are for the proof, and do not go with --no-proof.")
    is_named = arguments.target and ALL not in arguments.target
    outcome = fix(
        arguments.model,
        [target for target in targets if is_named or target.dialect is ONNX],
        arguments.output,
        registry=registry,
        shapes=options.shapes(arguments),
        options=dict(options.pair(text, "--option", "VALUE") for text in arguments.option),
        inputs=read_archive(arguments.input, load_model(arguments.model).graph.inputs) if arguments.input else None,
        seed=arguments.seed,
        allow_lossy=arguments.allow_lossy,
        tolerance=arguments.tolerance,
        prove=not arguments.no_proof,
        guard=options.guard(arguments, config, [arguments.input]),
    )
    if arguments.format == "json":
        print_json(**outcome.to_json())
    else:
        _print(outcome, series(registry.ranges(report.target for report in outcome.reports)), arguments)
    return int(not outcome)


def _print(outcome: Outcome, targets: str, arguments: argparse.Namespace) -> None:
    edits = counted(len(outcome.edits), "edit")
    label = (
        (f"fixed with {edits}" if outcome.edits else "it needs no edit", "green") if outcome else ("not fixed", "red")
    )
    print(f"{paint(f'{outcome.model} on {targets}', 'bold')}: {paint(*label)}")
    if outcome.problem:
        print_wrapped(outcome.problem + " These were tried:" * bool(outcome.edits))
    for number, edit in enumerate(outcome.edits, start=1):
        print_wrapped(f"{number}. {edit.message}", indent=2)
    if outcome.difference:
        inputs = f"the inputs in {arguments.input}" if arguments.input else f"inputs from seed {arguments.seed}"
        print_wrapped(f"\nBoth models ran on the reference, with {inputs}. {outcome.difference}")
    elif outcome and outcome.edits:
        print_wrapped("\nNo values were compared.")
    if outcome.repairs:
        repairs = " ".join(edit.message for edit in outcome.repairs)
        print_wrapped(f"The original breaks the standard, and has values only after this: {repairs}")
    for report in (report for report in outcome.reports if report.findings):
        print("\nWhat is left:")
        scan_output.print_report(report, verbose=False)
    print(f"Wrote {printable(series(outcome.files))}." if outcome else "Nothing was written.")
