"""What every door calls: a route, its fields and perhaps files or a frame, to a report."""

from typing import Any

from service import __version__
from service.analysis import agreement, panel
from service.errors import InputError
from service.options import Options, Plan
from service.options.schema import Fields
from service.report.base import Report
from service.report.study import BatchReport, Result
from service.request import Request, read_request
from service.routes import SAMPLE_SIZE, Route

_ANALYSERS: dict[str, Any] = {"agreement": agreement, "panel": panel}


def options_of(route: Route) -> Fields:
    """What a route takes besides its data."""
    return Plan.fields() if route == SAMPLE_SIZE else Options.fields(route.path)


def run(route: Route, fields: Any, data: Any = None) -> Report:
    """`data` is a list of files or a frame. Without it, `fields` hold the data."""
    request = read_request(route, fields, data)
    analyser = _ANALYSERS[route.job]
    if route.mode:
        return _batch(request, analyser)
    (analysis,) = request.analyses
    report: Report = analyser.reports([analyser.prepare(*analysis.load())])[0]
    return report


def _batch(request: Request, analyser: Any) -> Report:
    """All are prepared before any is computed, so that a request that asks too much is refused quickly."""
    prepared, problems = {}, {}
    for index, analysis in enumerate(request.analyses):
        try:
            prepared[index] = analyser.prepare(*analysis.load())
        except InputError as error:
            problems[index] = analysis.problem(error)
    reports = dict(zip(prepared, analyser.reports(list(prepared.values())), strict=True))
    results = [
        Result(id=analysis.id, keys=analysis.keys, report=reports.get(index), problem=problems.get(index))
        for index, analysis in enumerate(request.analyses)
    ]
    return BatchReport(
        results=results,
        title=request.options.title,
        input=request.input,
        notes=request.notes,
        version=__version__,
    )
