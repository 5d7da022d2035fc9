"""What the backend makes of a plugin provider's replies. They are as WebGPU 0.5.0 gave them."""

import pytest

import opmatrix
from opmatrix.runtimes.onnxruntime.backend import OnnxRuntime, connect
from opmatrix.system.process import BackendError, Launch
from opmatrix.trials.backend import NoKernelError
from opmatrix.verify import cases

WEBGPU = opmatrix.load().target("ort-webgpu@0.5")
BACKEND = OnnxRuntime(WEBGPU, Launch("WebGPU", "onnxruntime", None))


def run(reply):
    def ask(function, **arguments):
        if isinstance(reply, str):
            raise BackendError(reply)
        return reply

    return BACKEND.run(cases(WEBGPU, ["Abs"])[0].build(), ask)


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ({"taken": [], "outputs": None}, NoKernelError),
        ({"taken": ["Mul", "Sign"], "outputs": None}, NoKernelError),
        ("!node_provider_type.empty() was false. Provider type for Abs node with name '' is not set.", NoKernelError),
        ("Failed to create a WebGPU compute pipeline: [Invalid ShaderModule] is invalid", BackendError),
    ],
)
def test_a_node_that_is_declined_is_told_from_one_that_fails(reply, kind):
    with pytest.raises(BackendError) as raised:
        run(reply)
    assert raised.type is kind


def test_a_node_that_is_taken_gives_its_outputs():
    assert run({"taken": ["Abs"], "outputs": ["the value"]}) == ["the value"]


def test_no_case_is_older_than_the_provider_takes():
    assert {case.opset for case in cases(WEBGPU, ["Abs"])} == {7, 13}


def test_a_plugin_that_cannot_be_loaded_is_no_refusal(tmp_path, monkeypatch):
    (tmp_path / "onnxruntime_ep_webgpu.py").write_text("raise ModuleNotFoundError(name=__name__)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(opmatrix.OpmatrixError, match="pip install onnxruntime-ep-webgpu"):
        connect(WEBGPU, None)
