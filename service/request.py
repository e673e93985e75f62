"""From a request's fields and data to its analyses: one data set's, or those that it lists."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec import structs

from service import limits
from service.analysis.study import Analysis, Loaded
from service.errors import InputError, OverBudgetError, at, invalid
from service.options import WEIGHT_OPTIONS, Forms, Options
from service.options.fields import a_list
from service.options.schema import an_object, is_given, names
from service.reading.data import Part, Study
from service.reading.study import read
from service.report.parts import Affected, Input, Note, Source
from service.report.problem import Problem
from service.routes import Route
from service.text import name_text

_LISTING = ("analyses", "defaults")
OF_FILES = ("separator", "charset", "sheet", "skip_lines", "header")
_OF_COLUMNS = ("layout", "item", "rater", "label", "headings", "frequency", "cluster", "by", "where")
_PER_RATING = ("table", "pairs", "records", "counts", "items", "frequencies", "clusters")


class Request(NamedTuple):
    analyses: list[Analysis]
    options: Options
    input: Input
    notes: list[Note]
    one_data_set: bool


def read_request(route: Route, fields: Any, data: Any) -> Request:
    if (
        route.mode
        and data is None
        and isinstance(fields, dict)
        and any(map(is_given, map(fields.get, _LISTING)))
    ):
        return _listed(route, fields)
    options, source = checked(route, fields, data, spare=_LISTING if route.mode else ())
    study = read(source, options, route)
    whole = Input(options=study.options, files=sources(data), affected=study.affected)
    problem = partial(_problem, beside_file=data is not None)
    analyses = [
        Analysis(
            " / ".join(part.keys.values()), part.keys, partial(_loaded, part, study, options, whole), problem
        )
        for part in study.parts
    ]
    return Request(analyses, options, whole, list(study.notes), one_data_set=True)


def checked(
    route: Route, fields: Any, data: Any, inherited: Mapping[str, Any] = {}, spare: tuple[str, ...] = ()
) -> tuple[Options, Any]:
    """The options, and the data in whichever way they came."""
    path = route.path
    an_object(fields, {**Options.fields(path), **Forms.fields(path), **dict.fromkeys(spare)})
    options, forms = _options(fields, path, inherited), Forms.load(fields, path)
    if data is not None:
        for name in (name for name in fields if name not in options.given and is_given(fields[name])):
            raise invalid(f"The data are given twice. Leave out `{name}`, or the file or frame.", name)
        return options, data
    forms.check_together(path)
    for name in OF_FILES + _OF_COLUMNS * (forms.form in ("table", "counts")):
        if name in options.given:
            raise InputError(
                "unknown_field", f"`{name}` does not go with `{forms.form}`. Leave it out.", at(name)
            )
    fields.clear()  # so that the reader holds the only copy of the parsed lists, and can free them
    return options, forms


def sources(data: Any) -> list[Source]:
    files = data if isinstance(data, list) else []
    return [Source(name=file.name, sha256=sha256(file.data).hexdigest()) for file in files]


def _options(fields: Mapping[str, Any], path: str, inherited: Mapping[str, Any]) -> Options:
    if len(weights := [name for name in WEIGHT_OPTIONS if is_given(fields.get(name))]) > 1:
        raise invalid(f"Give only one of {names(weights)}.", weights[1])
    own = Options.load(fields, path)
    return own.replace(**inherited) if inherited else own


def _loaded(part: Part, study: Study, options: Options, whole: Input) -> Loaded:
    data = part.load()
    affected = structs.replace(
        data.affected, where=study.affected.where, skip_lines=study.affected.skip_lines
    )
    own = structs.replace(whole, affected=affected)
    limits.spend("max_report_bytes", len(own.to_json()) + 6 * len(options.title or ""))
    return Loaded(replace(data, notes=[*study.notes, *data.notes]) if study.notes else data, options, own)


def _problem(error: InputError, *, beside_file: bool = False) -> Problem:
    if isinstance(error, OverBudgetError):
        raise error
    problem = Problem.of(error, beside_file=beside_file)
    limits.spend("max_report_bytes", len(problem.to_json()))
    return problem


def _listed(route: Route, fields: dict[str, Any]) -> Request:
    """An analysis takes the options that it leaves out from `defaults`, and those from beside them."""
    single = Route(route.job)
    beside = {name: value for name, value in fields.items() if is_given(value)}
    an_object(beside, {**dict.fromkeys(_LISTING), **Options.fields(route.path)})
    for name in beside.keys() & {"by", "headings"}:
        raise invalid(f"`{name}` splits one data set, so it does not go with `analyses`.", name)
    top, defaults = _options(beside, route.path, {}), beside.get("defaults", {})
    try:
        an_object(defaults, Options.fields(single.path))
        options = _options(defaults, single.path, _left_to(defaults, top))
    except InputError as error:
        raise error.under("defaults") from None

    def analysis(index: int, document: Any) -> Analysis:
        inherited = _left_to(document, options)

        def load() -> Loaded:
            limits.spend("max_batch_labels", _entries(document))
            if isinstance(document, dict) and is_given(document.get("id")):
                _under("id", name_text, document["id"])
            own, forms = checked(single, document, None, inherited, spare=("id",))
            study = read(forms, own, single)
            return _loaded(
                study.parts[0], study, own, Input(options=study.options, files=[], affected=Affected())
            )

        def problem(error: InputError) -> Problem:
            name = next(iter(error.faults[0].place.path), None)
            origin = ("analyses", index) if name not in inherited else ("defaults",) * (name in defaults)
            return _problem(error if isinstance(error, OverBudgetError) else error.under(*origin))

        return Analysis(_id(document, index), {}, load, problem)

    analyses = [analysis(*each) for each in enumerate(_under("analyses", _documents, beside.get("analyses")))]
    return Request(
        analyses, options, Input(options={}, files=[], affected=Affected()), [], one_data_set=False
    )


def _under(name: str, check: Any, value: Any) -> Any:
    try:
        return check(value)
    except InputError as error:
        raise error.under(name) from None


def _documents(value: Any) -> list[Any]:
    if len(a_list(value)) > (most := limits.current().max_analyses):
        raise InputError("limit_exceeded", f"There are {len(value):,} analyses. Send at most {most:,}.")
    return a_list(value)


def _left_to(document: Any, defaults: Options) -> dict[str, Any]:
    """The defaults that a document does not replace. Its weights, in any form, replace theirs."""
    own = (
        {name for name, value in document.items() if is_given(value)} if isinstance(document, dict) else set()
    )
    if not own.isdisjoint(WEIGHT_OPTIONS):
        own.update(WEIGHT_OPTIONS)
    return {name: value for name, value in defaults.given.items() if name not in own}


def _entries(document: Any) -> int:
    """How many labels, names and numbers an analysis lists. Each takes far longer to read than a rating."""
    members = document.items() if isinstance(document, dict) else ()
    lists = (value for name, value in members if name not in _PER_RATING and isinstance(value, list | dict))
    return sum(min(len(value), limits.current().max_spellings) for value in lists)


def _id(document: Any, index: int) -> str | int:
    try:
        return name_text(document["id"])
    except (InputError, LookupError, TypeError):  # an id that is given but bad is reported on loading
        return index
