"""The functions that `import service` offers.

`data` is a pandas or polars frame, a path, or a list of paths. Without it, give `table=`, `ratings=` and so
on. The other keywords are the fields of a JSON request. Bad input raises `InputError`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from service import jobs
from service.errors import InputError, Suggestion
from service.python.values import as_request
from service.report.agreement import AgreementReport
from service.report.inspection import Inspection
from service.report.measurements import MeasurementsReport
from service.report.panel import PanelReport
from service.report.parts import StudyReport
from service.report.sample_size import SampleSize
from service.report.study import BatchReport, Comparison
from service.routes import ANALYSES, INSPECT, SAMPLE_SIZE, Route

Single = TypeVar("Single", bound=StudyReport)


def agreement(data: Any = None, **fields: Any) -> AgreementReport:
    """Two raters: Cohen's kappa and its relatives, each category's coefficients, and tests."""
    return cast(AgreementReport, _run(Route("agreement"), data, fields))


def panel(data: Any = None, **fields: Any) -> PanelReport:
    """Two raters or more, with gaps: Fleiss' and Conger's kappas, Gwet's AC and Krippendorff's alpha."""
    return cast(PanelReport, _run(Route("panel"), data, fields))


def measurements(data: Any = None, **fields: Any) -> MeasurementsReport:
    """Numbers: intraclass correlations, the error of measurement, and limits of agreement."""
    return cast(MeasurementsReport, _run(Route("measurements"), data, fields))


def batch(analysis: Callable[..., Single], data: Any = None, **fields: Any) -> BatchReport[Single]:
    """An `analysis` for each group, question or rater. One that fails has its `problem` in the results."""
    return cast(BatchReport[Single], _run(_route(analysis, "batch"), data, fields))


def compare(analysis: Callable[..., StudyReport], data: Any = None, **fields: Any) -> Comparison:
    """Ranks what `batch` would analyse by one coefficient, and tests each difference."""
    return cast(Comparison, _run(_route(analysis, "compare"), data, fields))


def inspect(data: Any = None, **fields: Any) -> Inspection:
    """How the data would be read, and any question about them."""
    return cast(Inspection, _run(INSPECT, data, fields))


def sample_size(**fields: Any) -> SampleSize:
    """How many items it takes for the interval of a `kappa` or a `rate` to clear `lower`."""
    return cast(SampleSize, _run(SAMPLE_SIZE, None, fields))


def _route(analysis: object, mode: str) -> Route:
    routes = [route for route in ANALYSES.values() if route.mode == mode]
    for route in routes:
        if analysis is globals()[route.job]:
            return route
    raise TypeError(f"The first argument of {mode} is {' or '.join(f'service.{job}' for job, _ in routes)}.")


def _run(route: Route, data: Any, fields: dict[str, Any]) -> object:
    try:
        return jobs.run(route, *as_request(data, fields))
    except InputError as error:
        error.advice = [f"{each['detail']}\n    {_as_call(route, each)}" for each in error.suggestions]
        raise error.with_traceback(None) from None  # the cause is in the input, not in our frames


def _as_call(route: Route, suggestion: Suggestion) -> str:
    job, mode = ANALYSES[suggestion["path"]] if "path" in suggestion else route
    arguments = ", ".join(["...", *(f"{name}={value!r}" for name, value in suggestion["options"].items())])
    return f"service.{mode}(service.{job}, {arguments})" if mode else f"service.{job}({arguments})"
