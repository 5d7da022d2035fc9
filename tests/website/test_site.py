"""The site's files, and the folder that they go into."""

import html
import json
import re
import sys
from functools import cache
from urllib.parse import unquote, urlsplit

import jsonschema
import numpy as np
import pytest
from built_site import AWKWARD, built_site

import opmatrix
from helpers import ACME, cli, snapshot, write
from opmatrix.catalog.signature import Operator
from opmatrix.website.examples import example_of
from opmatrix.website.export import export, schema
from opmatrix.website.folder import MANIFEST, publish
from opmatrix.website.operator_page import operator_page
from opmatrix.website.subject import families_of


def words_of(text):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", text)).split())


@cache
def pages():
    folder = built_site().folder
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.html")}


def test_every_link_leads_somewhere_and_nothing_is_loaded_from_another_host():
    folder, texts = built_site().folder, pages()
    links = {
        ((folder / name).parent, name if link.startswith("#") else "", link)
        for name, text in texts.items()
        if "/" in name or name in ("matrix.html", "data.html", "adopting.html", "manual.html")
        for link in re.findall(r'(?:href|src)="([^"]*)"', text)
    }
    index = json.loads((folder / "data/search.js").read_text().split("=", 1)[1][:-2])
    links |= {(folder, "", entry[2]) for entry in index["entries"] + index["ids"]}
    assert len(links) > 1000
    for parent, own, link in links:
        parts = urlsplit(html.unescape(link))
        if not parts.scheme:
            path = folder / own if own else parent / unquote(parts.path)
            assert path.is_file(), link
            assert not parts.fragment or f'id="{parts.fragment}"' in html.unescape(path.read_text()), link
    assert not any(re.search(r'(src=|<link[^>]*href=)"(\w+:)?//', text) for text in texts.values())
    assert not any(re.search(r'url\(|@import "(?!\w+\.css")', path.read_text()) for path in folder.rglob("*.css"))


def test_operator_pages_have_one_shape_and_name_no_local_folder():
    texts = {name: text for name, text in pages().items() if re.match("operators/.*/", name)}
    assert len(texts) > 400
    assert {tuple(re.findall("<h2[^>]*>(.*?)</h2>", text)) for text in texts.values()} == {
        ("Types", "On each target", "Signature", "Example")
    }
    assert len({name.lower() for name in texts}) == len(texts)
    assert "Releases free of it: 1.0. <code>leaks</code>" in texts["operators/ai.onnx/Relu.html"]
    assert "Recorded in acme.yaml" in texts["operators/ai.onnx/Relu.html"]
    for text in texts.values():
        assert built_site().scratch.name not in text
        assert opmatrix.system.locations.REGISTRY not in text


def test_a_page_says_if_no_runtime_has_confirmed_the_reference():
    assert "No runtime has confirmed" in pages()["operators/com.microsoft/Rfft.html"]
    assert "No runtime has confirmed" not in pages()["operators/com.microsoft/Gelu.html"]


def test_a_targets_page_says_what_each_release_changed():
    words = words_of(pages()["targets/acme.html"])
    assert "The limit on ai.onnx opset goes from 17 to 22." in words
    lost, changed, gained = re.search("Lost (Abs .*) Changed (.*?) Gained (Hard.*|Mul.*|Relu.*) Source", words).groups()
    assert lost.startswith("Abs Lost at opset 1")
    assert re.fullmatch("SplitToSequence Gained at opset 11.*: T = bool Lost at opset 11.*: T = int64", changed)
    assert re.search(r"Relu Gained at opset 14\+: T = int8 Softmax Gained at opset 13\+", gained)
    assert "SplitToSequence" not in lost + gained


def test_no_page_has_an_id_twice():
    for name, text in pages().items():
        ids = re.findall(r' id="([^"]*)"', text)
        assert len(ids) == len(set(ids)), name


def test_the_manual_has_its_overview_beside_the_home_page():
    texts = pages()
    assert 'id="matrix"' in texts["index.html"] and 'id="matrix"' not in texts["manual.html"]
    assert '<a href="manual.html">Manual</a>' in texts["index.html"]


@pytest.mark.parametrize(
    ("op", "has_writer", "words"),
    [
        ("READ_VARIABLE", True, "computes this operator, but there is no example"),
        ("ADD", False, "computes this operator. An example needs opmatrix's litert extra"),
        ("MaxUnpooling2D", True, "does not compute this operator"),
    ],
)
def test_a_page_without_an_example_says_why(monkeypatch, op, has_writer, words):
    registry, family = tflite_family()
    if not has_writer:
        monkeypatch.setitem(sys.modules, "ai_edge_litert", None)
    row = next(row for operator, row in family.rows.items() if operator.name == op)
    assert words in words_of(operator_page(registry, family, row))


@cache
def tflite_family():
    registry = opmatrix.load()
    return registry, families_of(registry, ["litert-gpu"])[0]


@pytest.mark.parametrize("name", ["operators/ai.onnx/Relu.html", "operators/ai.onnx/Softmax.html", "targets/acme.html"])
def test_awkward_text_stays_text(name):
    text = pages()[name]
    assert AWKWARD in html.unescape(text)
    assert "<script>" not in text
    assert "a; or b" not in text
    assert "{{" not in text


def test_the_json_fits_its_schema():
    folder = built_site().folder / "data/v1"
    document, rules = (json.loads((folder / name).read_text()) for name in ("registry.json", "schema.json"))
    assert rules == schema()
    jsonschema.Draft202012Validator.check_schema(rules)
    validator = jsonschema.Draft202012Validator(rules)
    validator.validate(document)
    assert not validator.is_valid({"format": 2, "operators": [], "targets": []})
    by_name = {target["name"]: target for target in document["targets"]}
    assert list(by_name) == ["acme", "ort-cuda", "litert-coreml", "ort-cpu", "litert"]
    relu = [
        (k["opsets"], k["types"], k["releases"], k["note"]) for k in by_name["acme"]["kernels"] if k["op"] == "Relu"
    ]
    assert relu == [
        ({"first": 1, "last": None}, {"T": ["tensor(float)"]}, ["1.0", "1.1"], AWKWARD),
        ({"first": 14, "last": None}, {"T": ["tensor(int8)"]}, ["1.1"], None),
    ]


def test_the_json_has_every_kernel_of_every_release():
    registry = opmatrix.load()
    document = export(registry, registry.targets())
    assert [target.name for target in document.targets] == registry.names()
    for exported in document.targets:
        marked = {Operator(k.domain, k.op) for k in exported.kernels}  # one that was not probed has only a mark
        for release in (release.name for release in exported.releases):
            target = registry.target(f"{exported.name}@{release}" if release else exported.name)
            declared = {
                (*kernel.operator, kernel.opsets.first, frozenset((k, t) for k, t in kernel.types.items() if t))
                for operator in {*target.operators(), *marked}
                for kernel in target.kernels(operator)
            }
            assert declared == {
                (k.domain, k.op, k.opsets.first, frozenset((key, frozenset(t)) for key, t in k.types.items()))
                for k in exported.kernels
                if not release or release in k.releases
            }


def test_an_example_shows_what_the_operator_computes():
    example = example_of(opmatrix.load(), Operator("ai.onnx", "Relu"))
    given, result = (np.array(re.findall(r"-?[\d.]+", shown.text), float) for shown in example.inputs + example.outputs)
    assert given.min() < 0 < given.max()
    np.testing.assert_array_equal(result, np.maximum(given, 0))


def test_a_quantised_example_shows_its_scale():
    example = example_of(opmatrix.load(), Operator("tflite", "QUANTIZE"))
    assert re.fullmatch(r"int8\[.*\], scale \[.*\], zero point \[.*\]", example.outputs[0].description)


def test_without_litert_a_tflite_operator_has_no_example(monkeypatch):
    monkeypatch.setitem(sys.modules, "ai_edge_litert", None)
    assert example_of(opmatrix.load(), Operator("tflite", "QUANTIZE")) is None


def test_an_example_is_not_one_in_which_nothing_happens():
    example = example_of(opmatrix.load(), Operator("ai.onnx", "Cast"))
    assert example.inputs[0].description != example.outputs[0].description


@pytest.mark.parametrize(
    ("output", "message"), [("mine", "opmatrix did not make it"), ("mine/a.txt", "cannot hold"), ("-", "of a folder")]
)
def test_someone_elses_folder_is_left_alone(tmp_path, output, message):
    write(tmp_path / "mine/a.txt", "mine")
    done = cli("site", "-o", output)
    assert (done.status, message in done.words, snapshot(tmp_path)) == (2, True, {"mine/a.txt": b"mine"})


def test_a_rebuild_replaces_only_what_was_built(tmp_path):
    folder = tmp_path / "public"
    publish({"index.html": b"1", "old/page.html": b"1"}, str(folder))
    write(folder / "CNAME", "mine")
    write(tmp_path / "outside", "mine")
    write(folder / MANIFEST, (folder / MANIFEST).read_text() + "../outside\n")
    publish({"index.html": b"2"}, str(folder))
    expected = {"public/index.html": b"2", "public/CNAME": b"mine", "outside": b"mine"}
    assert snapshot(tmp_path) == expected | {f"public/{MANIFEST}": b"index.html\n"}
    assert not (folder / "old").exists()
    with pytest.raises(opmatrix.OpmatrixError, match="CNAME: opmatrix did not write this file"):
        publish({"CNAME": b"ours"}, str(folder))


def test_pages_alone_go_beside_a_users_own(tmp_path):
    write(tmp_path / "docs/index.md", "# Mine")
    done = cli("site", "--pages", "-o", "docs", "--registry", write(tmp_path / "acme.yaml", ACME), "--format", "json")
    assert done.json["pages"] == len(list(tmp_path.glob("docs/**/*.md"))) - 1 > 200
    assert (tmp_path / "docs/index.md").read_text() == "# Mine"
    assert (tmp_path / "docs/targets/acme-npu.md").read_text().startswith("# acme-npu\n")


def test_without_mkdocs_the_error_names_the_extra(monkeypatch):
    monkeypatch.setattr("opmatrix.website.builder.find_spec", lambda name: None)
    assert "its 'site' extra" in cli("site", "-o", "public").words
