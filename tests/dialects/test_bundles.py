"""The models in a MediaPipe .task."""

import io
import re
import zipfile
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from helpers import cli, write
from litert import Graph, Node, Tensor, write_model
from opmatrix.dialects.bundles import bundled_models


def tflite(op):
    x, y = Tensor("float32", [1, 2, 2, 3]), Tensor("float32", [1, 2, 2, 3])
    return write_model(Graph([Node(op, [x], [y])], [x], [y]))


def bundle(files, compression=zipfile.ZIP_STORED):
    """As MediaPipe's writer does, put zeros before each entry, the first too."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.start_dir += buffer.write(bytes(4 - (buffer.tell() + 30 + len(name)) % 4))
            archive.writestr(name, content)
    return buffer.getvalue()


RELU, SIN = tflite("RELU"), tflite("SIN")
HANDS = bundle({"detector.tflite": RELU, "geometry.binarypb": b"\x08\x01", "inner.task": bundle({"TF_LITE_X": SIN})})


def test_each_model_is_a_result_of_its_own(tmp_path):
    write(tmp_path / "models/hands.task", HANDS)
    write(tmp_path / "models/bare.task", RELU)
    results = cli("scan", "models", "--target", "litert-coreml", "--format", "json").json["results"]
    assert [(result["model"], result["refused"]) for result in results] == [
        ("models/bare.task", []),
        ("models/hands.task/detector.tflite", []),
        ("models/hands.task/inner.task/TF_LITE_X", [0]),
    ]
    annotations = cli("scan", "models", "--target", "litert-coreml", "--format", "github").out
    assert re.search("file=models/hands.task,.*::In models/hands.task/inner.task/TF_LITE_X:", annotations)
    assert [path.name for path in sorted(tmp_path.rglob("*"))] == ["models", "bare.task", "hands.task"]


def test_any_command_takes_one_of_them_by_that_name_and_spares_the_bundle(tmp_path):
    write(tmp_path / "hands.task", HANDS)
    assert cli("scan", "hands.task/detector.tflite").status == 0
    assert cli("run", "hands.task/inner.task/TF_LITE_X", "--seed", 0, "-o", "out.npz").status == 0
    assert (
        "one of the command's inputs"
        in cli("run", "hands.task/detector.tflite", "--seed", 0, "-o", "hands.task", "--force").err
    )
    assert "holds 2 models. Name hands.task/detector.tflite or hands.task/inner" in cli("run", "hands.task").err
    assert "the bundle has no such model" in cli("scan", "hands.task/other.tflite").err
    write(tmp_path / "one.task", bundle({"m.tflite": RELU}))
    assert opmatrix.scan("one.task").model == "one.task/m.tflite"


def nested(depth):
    return bundle({"a.task": nested(depth - 1)} if depth else {"m.tflite": RELU})


BAD = {
    "m.task: the bundle's list of files is missing or corrupt. Is it cut short?": HANDS[:-30],
    "m.task/a.tflite: it is compressed, and MediaPipe loads no such": bundle({"a.tflite": RELU}, zipfile.ZIP_DEFLATED),
    "m.task: the bundle holds no TFLite model.": bundle({"labels.txt": "cat"}),
    "m.task/a.tflite: the TFLite model is truncated": bundle({"a.tflite": RELU[:60]}),
    "m.task/b.tflite: the bundle is corrupt": bundle({"a": "", "b.tflite": RELU})
    .replace(b"PK\x03\x04", b"PK\x05\x06")
    .replace(b"PK\x05\x06", b"PK\x03\x04", 1),
    "more than the limit of 256 files": bundle({f"{number}.tflite": "" for number in range(257)}),
    "nest deeper than the limit of 4": nested(4),
    "m.task: this is neither a zip archive": b"words",
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_bundle_is_named_and_hides_no_other(tmp_path, cause):
    write(tmp_path / "models/m.task", BAD[cause])
    write(tmp_path / "models/good.task", nested(3))
    done = cli("scan", "models", "--format", "json")
    assert (done.status, len(done.json["results"])) == (2, 1)
    assert cause in done.err


@given(st.dictionaries(st.text("abé/. ", min_size=1).map("{}.tflite".format), st.binary(), min_size=1))
def test_each_file_is_found_where_it_lies(files):
    found = bundled_models(bundle(files), "m.task")
    assert {name: bytes(part) for name, part in found.items()} == {f"m.task/{n}": part for n, part in files.items()}


@given(st.integers(0, 10**9).map(Random))
def test_a_damaged_bundle_gives_models_or_a_clear_error(random):
    data = bytearray(HANDS)
    for _ in range(4):  # its lists of files come last
        data[-random.randrange(1, 400)] = random.choice([0, 255, random.randrange(256)])
    try:
        assert bundled_models(bytes(data), "m.task")
    except opmatrix.OpmatrixError as error:
        assert str(error).startswith("m.task")
