"""The compiled index: never stale, and never needed."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import opmatrix
from helpers import ACME, write


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A cache of this test's own, which begins with the bundled registry's index."""
    opmatrix.load()
    for entry in os.scandir(os.environ["OPMATRIX_CACHE_DIR"]):
        with suppress(FileNotFoundError):  # another worker may evict it
            if entry.name.endswith(".opmatrix") and entry.stat().st_size > 500_000:
                write(tmp_path / "cache" / entry.name, Path(entry.path).read_bytes())
    monkeypatch.setenv("OPMATRIX_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def takes_bool(path):
    return bool(opmatrix.load(path).target("acme-npu").supports("SplitToSequence", 11, {"T": "bool"}))


def test_an_edit_is_seen_even_with_the_same_size_and_time(tmp_path):
    path = write(tmp_path / "k.yaml", ACME)
    status = path.stat()
    assert not takes_bool(path)
    path.write_text(ACME.replace("string", "bool  "))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert takes_bool(path)


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-40], lambda b: b.replace(b"(string)", b"(bool)")])
def test_a_damaged_index_is_made_again(tmp_path, cache, damage):
    path = write(tmp_path / "k.yaml", ACME)
    assert not takes_bool(path)
    index = min(cache.iterdir(), key=lambda file: file.stat().st_size)
    sound = index.read_bytes()
    index.write_bytes(damage(sound))
    assert not takes_bool(path)
    assert index.read_bytes() == sound


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    monkeypatch.setenv("OPMATRIX_CACHE_DIR", str(write(tmp_path / "a-file", "") / "cache"))
    assert takes_bool(write(tmp_path / "k.yaml", ACME.replace("string", "bool")))


def test_concurrent_runs_agree(tmp_path, cache):
    command = [sys.executable, "-m", "opmatrix", "docs", "--registry", write(tmp_path / "k.yaml", ACME), "-o", "-"]
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(4)]
    assert len({run.communicate()[0] for run in runs}) == 1
    assert [run.returncode for run in runs] == [0] * 4
    assert not list(cache.glob(".*"))


def test_a_query_imports_nothing_heavy():
    opmatrix.load()
    code = "import sys; from opmatrix.cli import main; main(['query', 'Abs']); print(*sys.modules, file=sys.stderr)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr.split()
    assert "opmatrix.query.queries" in modules
    assert not {"onnx", "onnxruntime", "numpy", "pydantic", "yaml", "jinja2", "rich", "pickle"} & set(modules)


def test_a_link_back_into_the_folder_is_read_once(tmp_path):
    write(tmp_path / "r/k.yaml", ACME)
    (tmp_path / "r/loop").symlink_to(tmp_path / "r")
    assert opmatrix.load(tmp_path / "r").names(own=True) == ["acme-npu"]
