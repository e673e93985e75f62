"""Runs a job."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from service import __version__
from service.analysis import agreement, comparison, measurements, panel, sample_size
from service.errors import InputError
from service.jobs.listed import LISTING, is_listed, listed
from service.jobs.request import Request, checked, one_data_set, sources
from service.options import Options, Plan
from service.options.schema import Fields, an_object
from service.reading.inspection import inspect
from service.report.base import Report
from service.report.parts import Input, StudyReport
from service.report.study import BatchReport, Result
from service.routes import INSPECT, SAMPLE_SIZE, Route

Announce = Callable[[str], None]


class Analyser(Protocol):
    """Preparing checks an analysis and charges its cost. Only then are the reports computed, together."""

    def prepare(self, data: Any, options: Options, input: Input, /) -> Any: ...
    def reports(self, prepared: Sequence[Any], /) -> Sequence[StudyReport]: ...


_ANALYSERS: dict[str, Analyser] = {"agreement": agreement, "panel": panel, "measurements": measurements}


def options_of(route: Route) -> Fields:
    """What a route takes besides its data."""
    return Plan.fields() if route == SAMPLE_SIZE else Options.fields(route.path)


def run(route: Route, fields: Any, data: Any = None, announce: Announce = lambda step: None) -> Report:
    """`data` is a list of files or a frame. Without it `fields` hold the data, and are emptied."""
    if route == SAMPLE_SIZE:
        return sample_size.plan(Plan.load(an_object(fields, Plan.fields())))
    if route.mode and data is None and is_listed(fields):
        request = listed(route, fields)
    else:
        options, source = checked(route, fields, data, spare=LISTING if route.mode else ())
        if route == INSPECT:
            return inspect(source, options, sources(data))
        request = one_data_set(route, options, source, sources(data))
    announce("Analysing")
    analyser = _ANALYSERS[route.job]
    if route.mode:
        return _batch(request, analyser, announce) if route.mode == "batch" else _compare(request, route)
    # Popped, so that the ratings are freed once they are counted.
    return analyser.reports([analyser.prepare(*request.analyses.pop().load())])[0]


def _batch(request: Request, analyser: Analyser, announce: Announce) -> Report:
    prepared, problems = {}, {}
    for index, analysis in enumerate(request.analyses):
        announce(f"Counting analysis {index + 1:,} of {len(request.analyses):,}")
        try:
            prepared[index] = analyser.prepare(*analysis.load())
        except InputError as error:
            problems[index] = analysis.problem(error)
    announce(f"Computing {len(prepared):,} reports")
    reports = dict(zip(prepared, analyser.reports(list(prepared.values())), strict=True))
    results = [
        Result(id=analysis.id, keys=analysis.keys, report=reports.get(index), problem=problems.get(index))
        for index, analysis in enumerate(request.analyses)
    ]
    title, input = request.options.title, request.whole_input()
    return BatchReport(results=results, title=title, input=input, notes=request.notes, version=__version__)


def _compare(request: Request, route: Route) -> Report:
    analyses, options, notes = request.analyses, request.options, request.notes
    return comparison.compare(
        analyses, options, route, request.whole_input, notes, one_data_set=request.one_data_set
    )
