"""From a request to its analyses: each an id, and what loads its data and options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import partial
from typing import Any, NamedTuple

from flask import request

from service.analysis.budget import Budget
from service.analysis.options import WEIGHT_OPTIONS, Load, Options
from service.errors import InputError
from service.limits import Limits
from service.ratings.coding import Coder
from service.ratings.csv_layouts import CsvReader
from service.ratings.data import Data
from service.ratings.json_forms import READERS
from service.ratings.spelling import name_text
from service.web.body import parse_json, read_text
from service.web.query import read_query, refuse_query
from service.web.schemas import BatchRequest, StrictSchema, is_given

CSV_TYPES = ("text/csv", "text/tab-separated-values")
_SAMPLE = 2**16  # characters
_OPTIONS = frozenset(field.name for field in fields(Options))
_LISTING = _OPTIONS | {"ratings", "row_labels", "column_labels"}


class Analysis(NamedTuple):
    load: Load
    id: str | int = 0
    relocate: Callable[[InputError], InputError] = lambda error: error


def is_csv() -> bool:
    return request.mimetype in CSV_TYPES


@dataclass(frozen=True)
class Loader:
    options: type[StrictSchema]
    single: type[StrictSchema]
    in_batch: type[StrictSchema]

    def one(self, budget: Budget) -> tuple[Data, Options]:
        if is_csv():
            return self._csv(budget.limits, batch=False)[0].load()
        document, booleans = _json(budget.limits)
        return self._load(self.single, document, {}, budget, booleans=booleans)

    def many(self, budget: Budget) -> list[Analysis]:
        limits = budget.limits
        if is_csv():
            return self._csv(limits, batch=True)
        whole, booleans = _json(limits)
        batch = BatchRequest.read(whole, limits)
        try:
            defaults = self.options.read(batch.get("defaults", {}), limits)
        except InputError as error:
            raise error.under("defaults") from None
        return [
            Analysis(
                partial(self._load, self.in_batch, document, defaults, budget, booleans=booleans),
                _id(document, index, limits),
                partial(_relocated, index, _inherited(document, defaults)),
            )
            for index, document in enumerate(batch["analyses"])
        ]

    def _load(
        self,
        schema: type[StrictSchema],
        document: Any,
        defaults: Mapping[str, Any],
        budget: Budget,
        *,
        booleans: bool,
    ) -> tuple[Data, Options]:
        limits, labels = budget.limits, Coder.for_labels(budget.limits)
        labels.may_meet_booleans = booleans
        if schema is self.in_batch:
            budget.spend("max_batch_labels", _entries(document, limits))
        given = schema.read(document, limits)
        own = {name: value for name, value in given.items() if name in _OPTIONS}
        options = Options(**_inherited(document, defaults), **own)
        (form,) = (form for form in schema.forms if form in given)
        try:
            data = READERS[form](given, options.raters, labels, limits)
        finally:
            budget.spend("max_batch_labels", len(labels))
        document.clear()  # frees the parsed JSON, which is many times the size of the codes
        return data, options

    def _csv(self, limits: Limits, *, batch: bool) -> list[Analysis]:
        layout, given = read_query(self.options, limits, batch=batch)
        options, two_raters = Options(**given), "table" in self.single.forms
        if layout.layout == "table" and not two_raters:
            raise InputError("invalid_value", "A cross-tab has two raters. Send it to /v1/agreement.").under(
                "layout"
            )
        parts = CsvReader(layout, options.raters, options.rules, limits, two_raters).read(read_text(limits))
        return [Analysis(partial(_from_csv, read, options), name) for name, read in parts]


def _json(limits: Limits) -> tuple[Any, bool]:
    """The body, and whether it may hold a boolean."""
    if not request.is_json:
        detail = "Set the Content-Type to application/json, text/csv or text/tab-separated-values."
        raise InputError("unsupported_media_type", detail)
    refuse_query()
    text = read_text(limits)
    # Only labels that are numbers can be mistaken for booleans, so a body of words is not worth searching.
    mostly_words = text.count('"', 0, _SAMPLE) > _SAMPLE // 16
    return parse_json(text), mostly_words or "true" in text or "false" in text


def _entries(document: Any, limits: Limits) -> int:
    """How many labels, names and numbers an analysis lists. Each takes far longer to read than a rating."""
    members = document.items() if isinstance(document, dict) else ()
    lists = (value for name, value in members if name in _LISTING and isinstance(value, list | dict))
    return sum(min(len(value), limits.max_spellings) for value in lists)


def _from_csv(read: Callable[[], Data], options: Options) -> tuple[Data, Options]:
    return read(), options


def _id(document: Any, index: int, limits: Limits) -> str | int:
    try:
        return name_text(document["id"], limits)
    except (InputError, LookupError, TypeError):  # an id that is given but bad is reported by the schema
        return index


def _inherited(document: Any, defaults: Mapping[str, Any]) -> dict[str, Any]:
    if not defaults or not isinstance(document, dict):
        return {}
    own = {name for name in _OPTIONS.intersection(document) if is_given(document[name])}
    if not own.isdisjoint(WEIGHT_OPTIONS):
        own.update(WEIGHT_OPTIONS)
    return {name: value for name, value in defaults.items() if name not in own}


def _relocated(index: int, inherited: Mapping[str, Any], error: InputError) -> InputError:
    path = error.faults[0].place.path
    return error.under("defaults") if path and path[0] in inherited else error.under("analyses", index)
