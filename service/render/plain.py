"""A report as a few lines of text, for a terminal or a `repr`."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from service.render import formats, words
from service.render.formats import counted
from service.render.headline import Json, headline, headlines, kind
from service.render.names import visible, width
from service.render.treatment import quotes, reading, treatments

_ROWS, _NAME, _LINE, _LISTED = 20, 40, 100, 8


def as_text(document: Json) -> str:
    blocks = [_prose(document["title"] or ""), *_BODIES[kind(document)](document)]
    blocks += [_prose(f"Note: {note['detail']}") for note in document.get("notes", ())]
    if "input" in document:
        read = reading(document["input"]["options"], _LISTED)
        blocks.append(_prose(" ".join([read and f"Read as: {read}.", *treatments(document["input"])])))
    return "\n\n".join(filter(None, blocks)).replace("\N{MINUS SIGN}", "-")


def _prose(text: str) -> str:
    return fill(visible(text).strip(), _LINE, break_long_words=False, break_on_hyphens=False)


def _table(head: Sequence[str], rows: Sequence[Sequence[object]], most: int | None = _ROWS) -> str:
    """Names are set to the left and estimates to the right. What follows them is of any length."""
    if not rows:
        return ""
    cells = [[visible(str(cell)) for cell in row] for row in (head, *rows[:most])]
    widths = [min(max(map(width, column)), _NAME) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        gaps = [" " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)]
        padded = (g + c if h in _NUMERIC else c + g for h, c, g in zip(head, row, gaps, strict=True))
        lines.append("  ".join(padded).rstrip())
    if most and len(rows) > most:
        lines.append(f"... and {len(rows) - most:,} more, which JSON and CSV list")
    return "\n".join(lines)


_NUMERIC = {"estimate", "kappa", "difference", "n", "rank", "ratings", "adjusted p", "distinct", "blank"}


def _cells(entry: Json) -> list[str]:
    """The estimate, its interval, and its strength or what is amiss."""
    why = words.why(entry["reason"]) if entry.get("reason") else ""
    if entry["estimate"] is None:
        return ["undefined", "", why]
    limits = formats.interval(entry["ci"]) if entry.get("ci") else ""
    return [formats.estimate(entry), limits, words.plain(entry.get("strength") or "") if limits else why]


def _ci(report: Json) -> str:
    return f"{formats.level(report['confidence'])} CI"


def _lowest(entries: list[Json], values: list[float | None]) -> list[Json]:
    """In their own order where all are shown, and else from the lowest, so that no cut hides it."""
    if len(entries) <= _ROWS:
        return entries
    ranked = sorted(zip(values, entries, strict=True), key=lambda pair: 2 if pair[0] is None else pair[0])
    return [entry for _, entry in ranked]


def _categorical(report: Json) -> Iterator[str]:
    scheme, ci, lead = report["weights"]["scheme"], _ci(report), headline(report).coefficient
    yield _prose(", ".join(words.subject(report)))
    overall = sorted(report["overall"].items(), key=lambda pair: pair[0] != lead)
    rows = [[words.named(key, entry, scheme != "none"), *_cells(entry)] for key, entry in overall]
    for key, rate in report.get("susceptibility", {}).items():
        rows.append([f"{words.coefficient(key)} ({rate['count']:,} of {rate['of']:,})", *_cells(rate)])
    yield _table(["", "estimate", ci, ""], rows)
    for what in ("category", "label"):
        entries = report.get(f"per_{what}", [])
        entries = _lowest(entries, [entry["kappa"]["estimate"] for entry in entries])
        yield _table([what, "kappa", ci, ""], [[entry[what], *_cells(entry["kappa"])] for entry in entries])
    raters = report.get("per_rater") or []
    rows = [
        [entry["rater"], f"{entry['n_ratings']:,}", _cells({"estimate": entry["kappa_with_others"]})[0]]
        for entry in _lowest(raters, [entry["kappa_with_others"] for entry in raters])
    ]
    yield _table(["rater, with the others", "ratings", "kappa"], rows)
    if report.get("light_kappa") is not None:
        yield f"Light's kappa, the mean of the pairs' kappas, is {formats.decimal(report['light_kappa'])}."
    yield f"The raters differ on {report['n_disagreements']:,} of {counted(report['n'], 'item')}."
    listing = [
        [
            words.item(entry),
            ", ".join(f"{k}: {v}" for k, v in entry.get("labels", entry.get("counts")).items()),
        ]
        for entry in report.get("disagreements", ())
    ]
    yield _table(["item", "rated"], listing, None)


def _measurements(report: Json) -> Iterator[str]:
    yield _prose(", ".join(words.subject(report)))
    rows = [[words.coefficient(f"icc_{form}"), *_cells(entry)] for form, entry in report["icc"].items()]
    if "concordance" in report:
        rows.append([words.coefficient("concordance"), *_cells(report["concordance"])])
    for key, value in report["measurement_error"].items():
        rows.append([words.coefficient(key), formats.measured(value), "", ""])
    for key in ("bias", "lower_limit", "upper_limit"):
        if (entry := report.get("bland_altman", {}).get(key)) and entry["estimate"] is not None:
            limits = " to ".join(map(formats.measured, entry["ci"] or ()))
            rows.append([words.coefficient(key), formats.measured(entry["estimate"]), limits, ""])
    yield _table(["", "estimate", _ci(report), ""], rows)


def _failures(document: Json) -> Iterator[str]:
    for result in document["results"]:
        if "problem" in result:
            yield _prose(f"{quotes(result['id'])} failed: {result['problem']['detail']}")


def _study(study: Json) -> Iterator[str]:
    tables: dict[tuple[str, str], list[list[object]]] = {}
    noted: dict[str, list[str]] = {}
    for result, (_, key, entry) in zip(study["results"], headlines(study), strict=True):
        if report := result.get("report"):
            row = [result["id"], f"{report['n']:,}", *_cells(entry)]
            tables.setdefault((words.measure(report, key or ""), _ci(report)), []).append(row)
            for note in report["notes"]:
                noted.setdefault(note["detail"], []).append(result["id"])
    for (measure, ci), rows in tables.items():
        yield f"{measure}\n" + _table(["analysis", "n", "estimate", ci, ""], rows, None)
    yield from _failures(study)
    for detail, ids in list(noted.items())[:_ROWS]:
        yield _prose(f"Note on {quotes(ids, _LISTED)}: {detail}")
    if len(noted) > _ROWS:
        yield f"... and {counted(len(noted) - _ROWS, 'more note')}, which JSON lists"


def _comparison(comparison: Json) -> Iterator[str]:
    ci, results = _ci(comparison), [each for each in comparison["results"] if "problem" not in each]
    ranked = sorted(results, key=lambda each: each["rank"] or len(results) + 1)
    rows = [[each["rank"] or "", each["id"], f"{each['n']:,}", *_cells(each)] for each in ranked]
    yield (
        _prose(words.compared(comparison))
        + "\n"
        + _table(["rank", "analysis", "n", "estimate", ci, ""], rows, None)
    )
    rows = [
        [each["first"], each["second"], *_cells(each)[:2], _p(each["adjusted_p_value"])]
        for each in comparison["differences"]
    ]
    yield _table(["first", "less second", "difference", ci, "adjusted p"], rows)
    yield from _failures(comparison)


def _p(value: float | None) -> str:
    return "" if value is None else formats.p_value(value)


def _sample_size(plan: Json) -> Iterator[str]:
    yield f"n = {plan['n']:,}"
    yield _prose(plan["sentence"])
    yield _prose(f"Method: {plan['method']['name']}. {plan['method']['reference']}")


def _inspection(found: Json) -> Iterator[str]:
    yield _prose(f"{counted(found['n_rows'], 'row')}. {reading(found['proposal'], _LISTED)}")
    rows = [
        [each["name"], each["role"], each["n_distinct"], each["n_blank"], ", ".join(each["values"])]
        for each in found["columns"]
    ]
    yield _table(["column", "role", "distinct", "blank", "values"], rows)
    yield _table(["label", "ratings"], [[each["label"], f"{each['count']:,}"] for each in found["labels"]])
    if found["problem"]:
        yield _prose(f"Problem: {found['problem']['detail']}")
    yield from (_prose(f"Suggestion: {each['detail']}") for each in found["suggestions"])


_BODIES = {
    "agreement": _categorical,
    "panel": _categorical,
    "measurements": _measurements,
    "study": _study,
    "comparison": _comparison,
    "sample_size": _sample_size,
    "inspection": _inspection,
}
