"""The analysis routes: load, count, analyse, render."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import orjson
from flask import Blueprint, Response

from service.analysis import agreement, agreement_report, panel, panel_report
from service.analysis.budget import Budget
from service.analysis.options import Load
from service.analysis.shapes import Json
from service.errors import InputError, OverBudgetError
from service.limits import Limits
from service.web import schemas
from service.web.guards import guarded
from service.web.loading import Analysis, Loader, is_csv
from service.web.problems import problem
from service.web.rendering import json_response, report_response

Study = TypeVar("Study")


@dataclass(frozen=True)
class Route(Generic[Study]):
    loader: Loader
    prepare: Callable[[Load, Budget], Study]
    reports: Callable[[Sequence[Study]], list[Json]]

    def single(self, limits: Limits) -> Response:
        budget = Budget(limits)
        study = self.prepare(lambda: self.loader.one(budget), budget)
        (report,) = self.reports([study])
        return report_response(report)

    def batch(self, limits: Limits) -> Response:
        budget = Budget(limits)
        analyses = self.loader.many(budget)
        results: list[Json] = [{"id": analysis.id} for analysis in analyses]
        studies = [
            self._attempt(analysis, result, budget)
            for analysis, result in zip(analyses, results, strict=True)
        ]
        reports = self.reports([study for study in studies if study is not None])
        for result, report in zip(
            [result for result in results if "problem" not in result], reports, strict=True
        ):
            result["report"] = report
        return json_response({"results": results})

    def _attempt(self, analysis: Analysis, result: Json, budget: Budget) -> Study | None:
        """The analysis's study, or None with its problem put in `result`."""
        try:
            return self.prepare(analysis.load, budget)
        except OverBudgetError:
            raise
        except InputError as error:
            result["problem"] = problem(analysis.relocate(error), csv=is_csv())
            budget.spend_bytes(len(orjson.dumps(result)))
            return None


ROUTES: dict[str, Route[agreement.TableStudy] | Route[panel.PanelStudy]] = {
    "agreement": Route(
        Loader(schemas.AgreementOptions, schemas.AgreementRequest, schemas.AgreementAnalysis),
        agreement.prepare,
        agreement_report.reports,
    ),
    "panel": Route(
        Loader(schemas.PanelOptions, schemas.PanelRequest, schemas.PanelAnalysis),
        panel.prepare,
        panel_report.reports,
    ),
}


def blueprint(limits: Limits) -> Blueprint:
    api = Blueprint("api", __name__, url_prefix="/v1")
    for name, route in ROUTES.items():
        api.post(f"/{name}", endpoint=name)(guarded(route.single, limits))
        api.post(f"/{name}/batch", endpoint=f"{name}_batch")(guarded(route.batch, limits))
    return api
