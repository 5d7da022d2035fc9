"""A model under judgement, with what the reports on all its targets share."""

from functools import cache, partial

from ..graph.analysis import Analysis
from ..runtimes.assessment import assess
from .origins import Origins
from .work import Workload


class Subject:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.origins = Origins(analysis)
        self.workload = Workload(analysis)
        self.assessed = cache(partial(assess, analysis))  # each release's remedies ask about the other releases
