"""As for OpenVINO, an operator without a signature is unknown: the parser looks for a plugin of that name."""

from ..openvino.judge import EngineJudge

JUDGE = EngineJudge
