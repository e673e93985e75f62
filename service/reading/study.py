"""Any input becomes a study, or a refusal whose suggestions have been tried."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from service import limits
from service.errors import InputError, OverBudgetError, Suggestion
from service.formats.sheet import Sheet
from service.options import Forms, Options
from service.reading import numbers
from service.reading.attempt import Attempt
from service.reading.data import Study
from service.routes import ROUTES, Route

_TRIED = 6
_CELLS = 60_000  # of the sample that they are tried on
_COLUMNS = 1_000
_REOPENED = 2**20  # bytes, up to which files are opened again for a trial
_OPENING = {"separator", "charset", "sheet"}


def read(data: Any, options: Options, route: Route) -> Study:
    """`data` is a list of files, JSON forms or a frame."""
    return numbers.read(data, options, route) or carried_out(Attempt(data, options, route))


def carried_out(attempt: Attempt) -> Study:
    try:
        return attempt.study()
    except OverBudgetError:
        raise
    except InputError as error:
        ways = [_for_its_route(way, attempt.options, attempt.route) for way in error.suggestions[:_TRIED]]
        once = [
            way for index, way in enumerate(ways) if not any(_is_same(way, each) for each in ways[:index])
        ]
        error.suggestions = [way for way in once if _gets_further(attempt, way, error)]
        raise


def _for_its_route(way: Suggestion, options: Options, route: Route) -> Suggestion:
    """It takes away the options that its route does not have, and none that was not given."""
    splits = way["options"].get("by") or len(way["options"].get("label") or ()) > 1
    if splits and not route.mode and "path" not in way:
        way = {**way, "path": route._replace(mode="batch").path}
    taken = Options.fields(way.get("path"))
    foreign = dict.fromkeys(name for name in options.given if name not in taken)
    own = {
        name: value
        for name, value in way["options"].items()
        if value is not None or name in options.given or name in Forms.fields()
    }
    return {**way, "options": foreign | own}


def _is_same(way: Suggestion, other: Suggestion) -> bool:
    return (way["options"], way.get("path")) == (other["options"], other.get("path"))


def following(attempt: Attempt, way: Suggestion) -> Attempt:
    """With the sheets that are open already, where the suggestion leaves them as they are."""
    route = ROUTES[way.get("path", attempt.route.path)]
    own = {name: value for name, value in way["options"].items() if name in Options.fields()}
    options = attempt.options.replace(**dict.fromkeys(own) | dict(Options.load(own, route.path).given))
    reopens = not attempt.form and (
        not _OPENING.isdisjoint(own) or (own.get("layout") == "table" and not isinstance(attempt.data, list))
    )
    return Attempt(attempt.data, options, route, None if reopens else attempt.sheets, form=attempt.form)


def _gets_further(attempt: Attempt, way: Suggestion, error: InputError) -> bool:
    """To a study, or to another fault that the suggestion itself does not cause."""
    if attempt.form and attempt.form not in Forms.fields(way.get("path")):
        return False
    is_sample = False
    try:
        trial = following(attempt, way)
        if _is_too_large(trial):
            return True
        if trial.sheets is not None:
            trial.sheets, is_sample = _sample(trial.sheets)
        with limits.enforcing(limits.current()):
            trial.study()
    except InputError as other:
        if other.faults == error.faults:
            return False
        path = other.faults[0].place.path
        blames_options = other.code == "invalid_value" and bool(path) and path[0] in Options.fields()
        return is_sample or bool(other.suggestions) or not (blames_options or other.code == "no_ratings")
    return True


def _is_too_large(trial: Attempt) -> bool:
    """To try a suggestion on. No sample helps with data that must be opened, or with very many columns."""
    if trial.sheets is not None:
        return sum(len(sheet.columns) for sheet in trial.sheets) > _COLUMNS
    if isinstance(trial.data, Forms):
        lists = (trial.data.given.get("pairs", ()), *trial.data.given.get("ratings", {}).values())
        return sum(map(len, lists)) > _CELLS
    return isinstance(trial.data, list) and sum(len(file.data) for file in trial.data) > _REOPENED


def _sample(sheets: Sequence[Sheet]) -> tuple[list[Sheet], bool]:
    """Each sheet's first and last rows, and whether any were left out."""
    half = max(50, _CELLS // (2 * sum(len(sheet.columns) for sheet in sheets)))
    long = [len(sheet.lines) > 2 * half for sheet in sheets]
    ends = np.arange(-half, half)
    rows = (np.sort(ends % max(len(sheet.lines), 1)) for sheet in sheets)
    return [
        sheet.rows(own) if cut else sheet for sheet, own, cut in zip(sheets, rows, long, strict=True)
    ], any(long)
