"""What every door calls: a route, its fields and perhaps files or a frame, to a report."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from service import __version__
from service.errors import InputError
from service.options import Options, Plan
from service.options.schema import Fields, an_object
from service.report.base import Report
from service.report.study import BatchReport, Result
from service.request import Request, checked, read_request, sources
from service.routes import INSPECT, SAMPLE_SIZE, Route

Announce = Callable[[str], None]


def options_of(route: Route) -> Fields:
    """What a route takes besides its data."""
    return Plan.fields() if route == SAMPLE_SIZE else Options.fields(route.path)


def run(route: Route, fields: Any, data: Any = None, announce: Announce = lambda step: None) -> Any:
    """`data` is a list of files or a frame. Without it `fields` hold the data, and are emptied."""
    if route == SAMPLE_SIZE:
        return import_module("service.analysis.sample_size").plan(Plan.load(an_object(fields, Plan.fields())))
    if route == INSPECT:
        options, source = checked(route, fields, data)
        return import_module("service.reading.inspection").inspect(source, options, sources(data))
    request = read_request(route, fields, data)
    announce("Analysing")
    if route.mode == "compare":
        analyses, options, input, notes, one_data_set = request
        return import_module("service.analysis.comparison").compare(
            analyses, options, route, input, notes, one_data_set=one_data_set
        )
    analyser = import_module(f"service.analysis.{route.job}")
    if route.mode == "batch":
        return _batch(request, analyser, announce)
    (analysis,) = request.analyses
    return analyser.reports([analyser.prepare(*analysis.load())])[0]


def _batch(request: Request, analyser: Any, announce: Announce) -> Report:
    """All are prepared before any is computed, so that a request that asks too much is refused quickly."""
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
    return BatchReport(
        results=results,
        title=request.options.title,
        input=request.input,
        notes=request.notes,
        version=__version__,
    )
