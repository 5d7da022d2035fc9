"""How a model is shared between one of ONNX Runtime's GPU providers and the CPU."""

from ..catalog.judge import Decision
from ..graph.analysis import Analysis
from ..runtimes.assessment import Assessment, split
from ..runtimes.onnxruntime.devices import Devices
from ..runtimes.onnxruntime.judge import FOLDED, OnnxRuntimeJudge
from ..runtimes.onnxruntime.repeats import first_names
from .delegation import Handover
from .report import Report


def with_devices(report: Report, analysis: Analysis, assessment: Assessment) -> Report:
    """Arithmetic on shapes is in no partition, and parts none. Nor does a node that is gone after loading."""
    judge, main = assessment.judge, analysis.main
    assert isinstance(judge, OnnxRuntimeJudge), "only its targets have the habit"
    devices = Devices(analysis, judge, assessment.groups)
    supported = [group for group in assessment.groups if group.decision.verdict == "supported"]
    left = {place for _, decision, places in supported if decision.runs_on is judge.base for place in places}
    firsts: dict[str, int] = {}  # of the nodes that are merged into one
    for place in sorted((place for place in left if place.scope is main), key=lambda place: place.position):
        firsts.setdefault(first_names(main).get(name := place.node.outputs[0], name), place.position)
    shape_nodes = set(firsts.values())
    partitions = report.partitions
    if left or len(supported) < len(assessment.groups):
        aside = left | {place for group in supported for place in group.places if place not in devices.decisions}
        gone = Decision(FOLDED(operator="It", target=judge.target), "supported")
        groups = [part for group in assessment.groups for part in split(group, aside, gone)]
        formed = Handover(analysis, assessment._replace(groups=groups)).partitions
        partitions = [kept for nodes in formed if (kept := [n for n in nodes if n not in shape_nodes])]
    return report._replace(partitions=partitions, shape_nodes=sorted(shape_nodes), crossings=devices.copies())
