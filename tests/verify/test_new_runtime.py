"""A runtime is a folder, and a driver needs nothing of ours."""

import json
import os
import shutil
import subprocess
import sys

from helpers import acme_yaml, write
from opmatrix.system import locations
from opmatrix.system.process import Launch, ask_once

DRIVER = """
def start():
    return {}

def run(model, inputs):
    return [abs(inputs[0])]
"""
BACKEND = """
from ...system.process import Launch
from ...trials.backend import Backend

def connect(target, python):
    return Backend(target, Launch("the chip", "chip", python))
"""


def test_a_new_folder_is_enough_for_verify(tmp_path):
    package = shutil.copytree(locations.PACKAGE, tmp_path / "opmatrix")
    for name in ("registry", "ops"):
        shutil.copytree(os.path.join(locations.ROOT, name), package / name, dirs_exist_ok=True)
    runtime = shutil.copytree(package / "runtimes/generic", package / "runtimes/chip")
    write(runtime / "driver.py", DRIVER)
    write(runtime / "backend.py", BACKEND)
    kernels = (f"{{op: {op}, opset: 13-21, types: {{T: [float]}}}}" for op in ("Abs", "Tanh"))
    write(tmp_path / "acme.yaml", acme_yaml(*kernels, header="runtime: chip\n"))
    command = [sys.executable, "-m", "opmatrix", "verify", "--target", "acme", "--registry", "acme.yaml"]
    done = subprocess.run([*command, "--format", "json"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    kinds = {(result["op"], result["kind"]) for result in json.loads(done.stdout)["results"]}
    assert kinds == {("Abs", "agrees"), ("Tanh", "wrong value")}


def test_kernels_are_listed_without_numpy(tmp_path):
    write(tmp_path / "mine.py", "import sys\ndef kernels():\n    return [{'numpy': 'numpy' in sys.modules}]")
    launch = Launch("mine", "generic", None, "listing", {"function": "mine:kernels", "folder": str(tmp_path)})
    assert json.loads(ask_once(launch)) == {"kernels": [{"numpy": False}]}
