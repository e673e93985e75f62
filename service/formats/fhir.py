"""FHIR Bundles as sheets. They are read together, since they may be the pages of one search."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from service.errors import InputError, Place, at, listed, quoted
from service.formats.coding import coded
from service.formats.fhir_bundle import KEYS, STANDING, Codes, Page, Row
from service.formats.sheet import Sheet


def sheets(pages: Sequence[Page], where: Sequence[str]) -> Iterator[Sheet]:
    """One for each page. The values of a code that `where` leaves out need no system in common."""
    _check_complete(pages)
    wanted = {each[5:].strip().casefold() for each in where if each.lower().startswith("code:")}
    rows = [row for each in pages for row in each.rows]
    if not rows:
        detail = f"The Bundle has no Observation whose status is one of {listed(STANDING)}."
        raise InputError("no_ratings", detail)
    uses = Counter(system for row in rows for system in row.code if system)

    def question(row: Row) -> str:
        return row.code[max(row.code, key=lambda system: (uses[system], system))] if row.code else ""

    answers = defaultdict(list)
    for row in rows:
        answers[question(row)].append(row.value)
    common = _shared([row.value for row in rows])
    systems = {code: common or _shared(values) for code, values in answers.items()}
    roles = {"layout": "long", "item": _item(rows), "rater": "performer", "label": ["value"]}
    for each in pages:
        codes = list(map(question, each.rows))
        values = [
            _coded_in(systems[code], row, code)
            if systems[code] is not None or not wanted or code.casefold() in wanted
            else ""
            for row, code in zip(each.rows, codes, strict=True)
        ]
        cells = {key: [row.keys[index] for row in each.rows] for index, key in enumerate(KEYS)}
        columns = [coded(name, texts) for name, texts in (cells | {"code": codes, "value": values}).items()]
        lines = np.array([row.entry + 1 for row in each.rows], np.int32)
        yield Sheet(columns, lines, _locate, from_file=False, roles=roles, raters_ordered=False)


def _check_complete(pages: Sequence[Page]) -> None:
    sent = {None, *(each.links.get("self") for each in pages)}
    lacks_first = all(each.links.keys() & {"previous", "prev"} for each in pages)
    if lacks_first or any(each.links.get("next") not in sent for each in pages):
        detail = (
            "A Bundle is one page of a search, and another was not sent. Send every page as a file, or "
            "search again with a larger `_count`."
        )
        raise InputError("incomplete_bundle", detail, at("link"))


def _shared(values: Sequence[Codes]) -> str | None:
    """The first system that every value has."""
    given = [codes for codes in values if codes]
    return (
        next((system for system in given[0] if all(system in each for each in given)), None) if given else ""
    )


def _coded_in(system: str | None, row: Row, code: str) -> str:
    if system is None and row.value:
        detail = (
            f"The values of {quoted(code)} have no coding system or unit in common: this one has "
            f"{listed([each or 'text' for each in row.value])}. Give every value a code in one system."
        )
        raise InputError("ambiguous_labels", detail, _locate(row.entry + 1, 0))
    return row.value.get(system or "", "")


def _item(rows: Sequence[Row]) -> list[str]:
    """What the readers looked at: the specimen or focus, or else the subject, in an encounter if need be."""
    filled = [key for index, key in enumerate(KEYS) if any(row.keys[index] for row in rows)]
    if precise := [key for key in ("specimen", "focus") if key in filled]:
        return [*precise]
    readings = {(row.keys[0], row.keys[-1], *row.code.values()) for row in rows}
    visits = {(*row.keys, *row.code.values()) for row in rows}
    if "subject" not in filled:
        return ["encounter"]
    return ["subject", "encounter"] if len(visits) > len(readings) else ["subject"]


def _locate(line: int, column: int) -> Place:
    return at("entry", line - 1, "resource")
