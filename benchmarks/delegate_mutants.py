"""Changes each rule of the Core ML and NNAPI delegates in turn, and lists the changes that no recorded node notices.

A mutant is one operator's entries with one thing removed, loosened or tightened. Name operators to try only those.
"""

import json
import re
import sys
from collections import Counter
from itertools import product
from pathlib import Path

import yaml

import opmatrix
from opmatrix.catalog.layer import RegistryLayer
from opmatrix.dialects.loading import analyse, load_model
from opmatrix.graph.view import GraphNode
from opmatrix.spec.compiler import compile_registry

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests" / "support"))
from recorded_cases import read_cases, target_and_options  # noqa: E402

BUNDLED = opmatrix.load()
DELEGATES = ("litert-coreml", "litert-nnapi")
EXTRA_TYPES = ("float", "float16", "any_int8", "any_uint8", "int16", "qint16", "any_int32", "int64", "bool")


def listed(value):
    return value if isinstance(value, list) else [value]


def without(entry, key):
    return {name: value for name, value in entry.items() if name != key}


def read_rules(name):
    """Return a target's header, and for each operator its kernels, each with all the conditions on it."""
    header, kernels, shared = {}, [], []
    for path in sorted((ROOT / "registry" / name).glob("*.yaml")):
        document = yaml.safe_load(path.read_text())
        kernels += document.pop("kernels", [])
        shared += document.pop("conditions", [])
        header |= document
    rules = {}
    for kernel in kernels:
        for op in listed(kernel["op"]):
            when = kernel.get("when", []) + [without(each, "ops") for each in shared if op in listed(each["ops"])]
            rules.setdefault(op, []).append(kernel | {"op": op, "when": when})
    return header, rules


def each_changed(items, mutants_of):
    """Yield a label and a list for each item's removal, and for each of its mutants."""
    for position, item in enumerate(items):
        name = item.get("id", f"kernel {position + 1}") if isinstance(item, dict) else item
        yield f"without {name}", items[:position] + items[position + 1 :]
        for label, mutant in mutants_of(item):
            yield f"{name}: {label}", [*items[:position], mutant, *items[position + 1 :]]


def neighbours(release, releases):
    position = releases.index(str(release))
    return [releases[other] for other in (position - 1, position + 1) if 0 <= other < len(releases)]


def date_mutants(entry, releases):
    for key, narrower in (("since", releases[1]), ("until", releases[-2])):
        if key in entry:
            yield f"no {key}", without(entry, key)
        for release in neighbours(entry[key], releases) if key in entry else [narrower]:
            yield f"{key} {release}", entry | {key: release}


def type_mutants(text, releases):
    name, _, since = text.partition(" since ")
    variants = [f"{name} since {release}" for release in (neighbours(since, releases) if since else releases[1:2])]
    if since:
        variants.append(name)
    if name == "any_8bit":
        variants += [text.replace(name, half) for half in ("any_int8", "any_uint8")]
    return [(variant, variant) for variant in variants]


def clause_mutants(text):
    """Move each number by one, drop each alternative, and turn each test round."""
    for found in re.finditer(r"(?<![\w.])-?[\d.]+\b", text):
        numbers = [float(found[0]) * 2] if "." in found[0] else [int(found[0]) - 1, int(found[0]) + 1]
        yield from (f"{text[: found.start()]}{number}{text[found.end() :]}" for number in numbers)
    for found in re.finditer(r"[\w-]+(, | or )| or [\w-]+", text):
        yield text[: found.start()] + text[found.end() :]
    for found in re.finditer(r"\b(is|are) (not )?", text):
        yield f"{text[: found.start()]}{found[1]} {'' if found[2] else 'not '}{text[found.end() :]}"


def condition_mutants(condition, releases):
    yield from date_mutants(condition, releases)
    for key in sorted(condition.keys() & {"if", "require"}):
        yield from ((f"{key} {text}", condition | {key: text}) for text in clause_mutants(condition[key]))
    if "if" in condition:
        yield "always", without(condition, "if")
        yield from ((f"if {guard}", condition | {"if": guard}) for guard in condition["if"].split(" and "))


def kernel_mutants(kernel, releases):
    yield from date_mutants(kernel, releases)
    versions = [int(number) for number in re.findall(r"\d+", str(kernel["opset"]))]
    first, last = versions[0], versions[-1]
    ranges = [f"{first}+", f"{first + 1}+"] if "+" in str(kernel["opset"]) else [f"{first}+", f"{first + 1}-{last}"]
    for opset in (*ranges, f"{first - 1}-{last}", f"{first}-{last - 1}", f"{first}-{last + 1}"):
        yield f"opset {opset}", kernel | {"opset": opset}
    for key, types in kernel.get("types", {}).items():
        lists = [*each_changed(listed(types), lambda text: type_mutants(text, releases)), ("all", "all")]
        lists += [(f"with {extra}", [*listed(types), extra]) for extra in EXTRA_TYPES]
        yield from ((f"{key} {label}", kernel | {"types": kernel["types"] | {key: new}}) for label, new in lists)
    for label, when in each_changed(kernel["when"], lambda condition: condition_mutants(condition, releases)):
        yield label, kernel | {"when": when}


def compiled(header, kernels):
    """Return a target of these kernels alone, by release."""
    document = json.dumps(header | {"target": "mutant", "kernels": kernels}).encode()
    layer = RegistryLayer(compile_registry("", {"mutant.yaml": document}, BUNDLED.layers), "")
    registry = opmatrix.Registry([*BUNDLED.layers, layer])
    return {release: registry.target(f"mutant@{release}") for release in registry.releases("mutant")}


def meaning(target):
    kernels = (kernel for operator in target.operators() for kernel in target.kernels(operator))
    return [(kernel.opsets, kernel.types, kernel.conditions) for kernel in kernels]


def mutants(header, kernels):
    """Yield each valid mutant that differs from all before it, with its targets at the releases where it differs."""
    original = {release: meaning(target) for release, target in compiled(header, kernels).items()}
    seen = [original]
    for label, changed in each_changed(kernels, lambda kernel: kernel_mutants(kernel, list(original))):
        try:
            targets = compiled(header, changed)
        except opmatrix.RegistryError:
            continue
        meanings = {release: meaning(target) for release, target in targets.items()}
        if meanings not in seen:
            seen.append(meanings)
            yield label, {release: targets[release] for release in targets if meanings[release] != original[release]}


def nodes_of(model):
    analysis = analyse(load_model(model), BUNDLED.signature_view())
    return {place.position: GraphNode(kind, place, {}) for kind in analysis.kinds for place in kind.places}


def noticing(name, targets, nodes, expected):
    """Yield the position of each node on which a mutant contradicts the delegate."""
    judges = []
    for key, answers in expected.items():
        target, options = target_and_options(key)
        delegate, _, release = target.partition("@")
        if delegate == name and release in targets:
            judges.append((targets[release].judge_with(options), answers))
    for (position, node), (judge, answers) in product(nodes.items(), judges):
        if position in answers["accepted" if judge.decide(node).is_refused else "refused"]:
            yield position


def main():
    cases, counts = {case.name: case for case in read_cases("delegate-nodes")}, Counter()
    for name in DELEGATES:
        header, rules = read_rules(name)
        for op in sorted(rules.keys() & (sys.argv[1:] or rules)):
            nodes = nodes_of(cases[op].model)
            for label, targets in mutants(header, rules[op]):
                survives = next(noticing(name, targets, nodes, cases[op].expected), None) is None
                counts.update(mutants=1, survivors=int(survives))
                if survives:
                    print(f"{name} {op} {label}")
    print(f"{counts['survivors']:,} of {counts['mutants']:,} mutants survive.")


if __name__ == "__main__":
    main()
