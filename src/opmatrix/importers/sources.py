"""From a SOURCE on the command line to its listing."""

import json
import os
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from ..catalog.dialects import Dialect
from ..catalog.kernel import Kernel
from ..catalog.operators import dialect_in
from ..catalog.profile import Release
from ..catalog.registry import Registry
from ..catalog.signature import DEFAULT_DOMAINS, Operator
from ..catalog.versions import OPEN, RELEASE_PATTERN, find_release, minor_release, release_order, short_release
from ..docs.reader import Table, read_tables
from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..system import interpreters
from ..system.files import decode, read_bytes
from ..system.process import Launch, ask_once
from .kernel_list import choose_provider, parse_json, read_kernels, read_signatures
from .listing import Listing, version_in

RUNTIME = "onnxruntime"
CPU = "CPUExecutionProvider"
_BUNDLED = {RUNTIME: "ort-cpu", "litert": "litert"}
_WHEEL = re.compile(rf"(onnxruntime|litert)(?:==v?(?=\d+\.\d)({RELEASE_PATTERN}))?")
_WEB = re.compile(rf"onnxruntime-web(?:==v?({RELEASE_PATTERN}))?")
_PLUGIN = re.compile(rf"(onnxruntime-ep-webgpu)(?:==v?({RELEASE_PATTERN}))?")
_FUNCTION = re.compile(r"[^\W\d][\w.]*:[^\W\d][\w.]*")
_GPU_HINT = (
    " A GPU build crashes when asked for every provider on a machine that lacks one's driver. "
    "From onnxruntime 1.25, --provider and --library ask for one alone."
)


class Source(NamedTuple):
    text: str
    provider: str | None = None
    python: str | None = None
    library: str | None = None
    folder: str = "."  # where module:function is looked for first
    preferred: tuple[str, ...] = ()  # providers to take, in this order, if the source has several and none is named


def is_source(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in (_WHEEL, _WEB, _PLUGIN, _FUNCTION)) or os.path.isfile(text)


def read_source(source: Source, registry: Registry, release: str | None = None) -> list[Listing]:
    """Return the listing, or for a document of several providers with none chosen, one for each.

    `release` is the number that the user gave the source, which helps to tell whose signatures a document used.
    """
    text = source.text
    if wheel := _WHEEL.fullmatch(text):
        patches = registry.layers[0].patches(_BUNDLED[wheel[1]])
        is_series = patches.get(wheel[2]) and wheel[2] == minor_release(wheel[2])
        version = patches[wheel[2]][-1] if is_series else wheel[2]  # the wheel that @1.24 describes
        return [(_read_wheel if wheel[1] == RUNTIME else _probe_litert)(source, registry, version)]
    if package := _WEB.fullmatch(text):
        from .web import read_web

        return [read_web(registry, package[1], source.python)]
    if package := _PLUGIN.fullmatch(text):
        return [_read_plugin(source, registry, package[1], package[2])]
    if text == "onnx":
        answer = ask_once(Launch(text, RUNTIME, source.python, "standard_listing", in_scratch=True))
        pinned = "onnx@" + minor_release(answer["package"].split()[1])
        return [Listing(text, [], Release(signatures=pinned), None, read_signatures(answer["signatures"], text))]
    if _FUNCTION.fullmatch(text) and not os.path.exists(text):
        arguments = {"function": text, "folder": os.path.abspath(source.folder)}
        document = json.loads(ask_once(Launch(text, "generic", source.python, "listing", arguments)))
        return [_read_list(document, source, f"the function {text}", registry)]
    if not os.path.exists(text):
        raise OpmatrixError(
            f"{text}: no such file.{did_you_mean(text, [RUNTIME, 'litert'])} A source is onnxruntime, "
            "onnxruntime-web or litert, each perhaps with ==VERSION, a JSON kernel list, an "
            "OperatorKernels.md or module:function."
        )
    content = read_bytes(text)
    if text.lower().endswith(".json") or content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"{", b"[{")):
        return [_read_list(parse_json(content, text), source, f"the kernel list {os.path.basename(text)}", registry)]
    tables = {table.name: table for table in read_tables(decode(content, text), text)}
    wanted = source.provider or _preferred(source, list(tables))
    names = [choose_provider(text, list(tables), wanted)] if wanted else list(tables)
    return [_read_table(tables[name], text, registry, release) for name in names]


def read_one(source: Source, registry: Registry, release: str | None = None) -> Listing:
    listings = read_source(source, registry, release)
    choose_provider(source.text, [listing.provider or "" for listing in listings], None)
    return listings[0]


def _preferred(source: Source, offered: list[str]) -> str | None:
    """Return the first preferred provider on offer. One of ONNX Runtime's is insisted on: another is never meant."""
    stems = {name.partition("@")[0] for name in offered}
    found = (name for name in source.preferred if name in stems)
    return next(found, None) or next((name for name in source.preferred if name.endswith("ExecutionProvider")), None)


def _read_wheel(source: Source, registry: Registry, version: str | None) -> Listing:
    provider = source.provider or _preferred(source, [])
    if source.library and not provider:
        raise OpmatrixError("--library needs --provider: the name of the provider in that library.")
    arguments = {"provider": provider, "library": source.library and os.path.abspath(source.library)}
    launch = Launch(source.text, RUNTIME, source.python, "listing", arguments, in_scratch=True, crash_hint=_GPU_HINT)
    with _installed(source, RUNTIME, version, "1.19") as packages:
        answer = ask_once(launch._replace(packages=packages))
    _check_version(source, version, answer["package"])
    provider, kernels = read_kernels(answer, source.text, provider or "cpu")
    limits = answer["limits"]
    release = Release(
        None if source.library else version_in(answer["package"]),  # a library has release numbers of its own
        f"{os.path.basename(source.library)} on {answer['package']}"
        if source.library
        else f"the {answer['package']} wheel",
        answer["platform"],
        f"{RUNTIME}@{_build(registry, answer['package'], is_cpu=provider == CPU)}",
        limits.get("ir_version"),
        {domain or DEFAULT_DOMAINS["onnx"]: opset for domain, opset in limits.get("opsets", {}).items()},
    )
    return Listing(answer["package"], kernels, release, provider, read_signatures(answer["signatures"], source.text))


def _read_plugin(source: Source, registry: Registry, package: str, version: str | None) -> Listing:
    """A plugin is listed on the onnxruntime that is installed."""
    from ..runtimes.onnxruntime.backend import PLUGINS

    [(provider, plugin)] = [(name, plugin) for name, plugin in PLUGINS.items() if plugin.package == package]
    arguments = {"provider": provider, "plugin": plugin._asdict()}
    with _installed(source, package, version, "0") as packages:
        answer = ask_once(Launch(source.text, RUNTIME, source.python, "plugin_listing", arguments, packages, True))
    return _read_list(answer, source, source.text, registry)


def _probe_litert(source: Source, registry: Registry, version: str | None) -> Listing:
    from ..dialects.tflite.writer import schema
    from ..runtimes.litert.backend import PACKAGE, launch_for
    from .litert import probe

    if source.provider or source.library:
        raise OpmatrixError(f"--provider and --library are for onnxruntime, not for {source.text}.")
    schema()  # the models are written here, so fail before the download
    with _installed(source, PACKAGE, version, "1.1", "ml_dtypes") as packages:
        if version:
            _check_version(source, version, launch_for(source.python, packages)[0].label)
        return probe(registry, source.python, packages)


@contextmanager
def _installed(source: Source, package: str, version: str | None, numpy_2_since: str, *others: str) -> Iterator[str]:
    """Give a scratch folder, which holds that version of a wheel if one is asked for."""
    with tempfile.TemporaryDirectory() as folder:
        if version:
            wanted = f"{package}=={version}" + ".*" * (version == minor_release(version))
            numpy = "numpy<2" if release_order(version) < release_order(numpy_2_since) else "numpy"
            interpreters.install(source.text, source.python, folder, wanted, numpy, *others)
        yield folder


def _check_version(source: Source, wanted: str | None, package: str) -> None:
    """Refuse another wheel than the one asked for, such as an installed one that was found in its place."""
    if wanted and not f"{package.rpartition(' ')[2].partition('+')[0]}.".startswith(f"{wanted}."):
        raise OpmatrixError(f"{source.text}: what was loaded after pip ran is {package}, so it was not read.")


def _build(registry: Registry, package: str, *, is_cpu: bool = False) -> str | None:
    """Name the signatures of "onnxruntime-gpu 1.32.0", or "onnxruntime-ep-webgpu 0.5.0 on onnxruntime 1.32.0".

    Another provider's patch that is not recorded goes by its minor release, so that its fallback is found.
    """
    found = re.findall(r"onnxruntime(?!-ep)\S* \S+", package)
    version = version_in(found[-1]) if found else None
    bundled, cpu = registry.layers[0], _BUNDLED[RUNTIME]
    if recorded := find_release(version or "", bundled.sources[RUNTIME], bundled.patches(cpu)):
        return recorded
    return version and (short_release if is_cpu else minor_release)(version)


def _read_list(document: dict[str, Any], source: Source, description: str, registry: Registry) -> Listing:
    rows = document.get("kernels")
    named = [row.get("provider") for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []
    offered = [name for name in (document.get("provider"), *named) if isinstance(name, str)]
    wanted, default = source.provider or _preferred(source, offered), _own_dialect_of(source, registry)
    provider, kernels = read_kernels(document, source.text, wanted, registry.layers, default)
    package, platform = (str(document.get(key) or "") for key in ("package", "platform"))
    release = Release(
        version_in(package), f"a kernel list read from {package}" if package else description, platform or None
    )
    listing = Listing(source.text, kernels, release, provider, own_dialect=_own_dialect_in(kernels, registry))
    if not (listing.is_onnxruntime and any(kernel.types for kernel in kernels)):  # there, no constraint means any type
        listing = replace(listing, untyped=frozenset(kernel.operator for kernel in kernels if not kernel.types))
    if not listing.is_onnxruntime:
        return listing
    return replace(listing, release=as_built(listing, registry, package))


def as_built(listing: Listing, registry: Registry, package: str) -> Release:
    return _as_built(listing, registry, _build(registry, package))


def _own_dialect_of(source: Source, registry: Registry) -> Dialect | None:
    """Return that of the target which a list is read for, so that its names need no domain."""
    targets = (registry.target(name) for name in source.preferred if name in registry.names())
    return next((target.dialect for target in targets if target.dialect.is_own), None)


def _own_dialect_in(kernels: Sequence[Kernel], registry: Registry) -> str | None:
    dialects = (dialect_in(registry.layers, kernel.operator.domain) for kernel in kernels)
    return next((dialect.name for dialect in dialects if dialect.is_own), None)


def _as_built(listing: Listing, registry: Registry, runtime_release: str | None) -> Release:
    """Add the signatures and limits of the same build of ONNX Runtime, or else say how far the facts reach."""
    for layer in reversed(registry.layers):
        for profile in filter(None, map(layer.profile, layer.target_names())):
            for other in profile.releases:
                if other.signatures == f"{RUNTIME}@{runtime_release}" and other.opsets:
                    return listing.release._replace(
                        signatures=other.signatures, ir_version=other.ir_version, opsets=other.opsets
                    )
    reach: dict[str, int] = {}
    for kernel in listing.kernels:
        domain, (first, last) = kernel.operator.domain, kernel.opsets
        reach[domain] = max(reach.get(domain, 0), first if last == OPEN else last)
    return listing.release._replace(known_opsets=dict(sorted(reach.items())))


def _read_table(table: Table, path: str, registry: Registry, named_release: str | None) -> Listing:
    if not table.rows:
        raise OpmatrixError(f"{path}: the table of {table.name} has no rows.")
    kernels = [row.kernel for row in table.rows]
    release = Release(source=f"the document {os.path.basename(path)}")
    listing = Listing(path, kernels, release, table.name, own_dialect=_own_dialect_in(kernels, registry))
    if not listing.is_onnxruntime:  # opmatrix's exact style, or a target of the user's in ONNX Runtime's style
        try:
            described = registry.target(table.name).release
        except NotFoundError:
            described = Release()
        upper_bound = described.upper_bound or not table.is_exact
        release = described._replace(source=release.source, upper_bound=upper_bound)
        return replace(listing, release=release, states_conditions=table.is_exact)
    parameters = {row.kernel.operator: list(row.parameters) for row in reversed(table.rows)}
    closest, is_same = _closest_signatures(parameters, registry, named_release)
    merges = table.name != "DmlExecutionProvider"  # which registers one kernel for each row
    release = release._replace(signatures=closest and f"{RUNTIME}@{closest}", upper_bound=merges)
    listing = replace(listing, release=release)
    return replace(listing, release=_as_built(listing, registry, closest if is_same else None), parameters=parameters)


def _closest_signatures(
    parameters: Mapping[Operator, list[str]], registry: Registry, named: str | None
) -> tuple[str | None, bool]:
    """Return the release whose signatures best explain the Parameters column, and whether it surely is that release."""

    # A provider's private operators are in no wheel that we have read, and say nothing about the release.
    shared = {op: set(forms) for op, forms in parameters.items() if registry.signature_view().signatures(op)}

    def misses(release: str) -> int:
        view = registry.signature_view(f"{RUNTIME}@{release}")
        return sum({s.parameters() for s in view.signatures(op)} != forms for op, forms in shared.items())

    recorded = sorted({name for layer in registry.layers for name in layer.sources.get(RUNTIME, ())}, key=release_order)
    build = named and (_build(registry, f"{RUNTIME} {named}") or "")
    if build and build in recorded and misses(build) == 0:
        return build, True
    minors_first = sorted(recorded, key=lambda release: release == minor_release(release))[::-1]
    return min(minors_first, key=misses, default=None), False
