"""A report as a few lines of text, for a terminal or a `repr`."""

from collections.abc import Callable, Iterable, Iterator

from service.render import formats, studies, words
from service.render.excerpt import by_category, last_if_none
from service.render.findings import ranked_raters
from service.render.formats import counted
from service.render.headline import Json, headline, kind
from service.render.terminal import ROWS, paragraph, table
from service.render.treatment import quotes, reading, treatments

_LISTED = 8  # names in a sentence


def as_text(document: Json) -> str:
    blocks = [paragraph(document["title"] or ""), *_BODIES[kind(document)](document)]
    blocks += [paragraph(f"Note: {note['detail']}") for note in document.get("notes", ())]
    treated = treatments(document["input"]) if "input" in document else ()
    blocks.append(paragraph(" ".join([reading(document, _LISTED), *treated])))
    return "\n\n".join(filter(None, blocks))


def _cells(entry: Json) -> list[str]:
    """The estimate, its interval, and its strength or what is amiss."""
    why = words.why(entry["reason"]) if entry.get("reason") else ""
    if entry["estimate"] is None:
        return ["undefined", "", why]
    limits = formats.interval(entry["ci"]) if entry.get("ci") else ""
    return [formats.estimate(entry), limits, words.plain(entry.get("strength") or "") if limits else why]


def _lowest(entries: Iterable[Json], value: Callable[[Json], float | None]) -> list[Json]:
    """In their own order where all are shown, and else from the lowest, so that no cut hides it."""
    listed = list(entries)
    return sorted(listed, key=lambda entry: last_if_none(value(entry))) if len(listed) > ROWS else listed


def _categorical(report: Json) -> Iterator[str]:
    scheme, ci, lead = report["weights"]["scheme"], formats.ci(report), headline(report).coefficient
    yield paragraph(", ".join(words.subject(report)))
    overall = sorted(report["overall"].items(), key=lambda pair: pair[0] != lead)
    rows = [[words.named(key, entry, scheme != "none"), *_cells(entry)] for key, entry in overall]
    for key, rate in report.get("susceptibility", {}).items():
        rows.append([f"{words.coefficient(key)} ({rate['count']:,} of {rate['of']:,})", *_cells(rate)])
    yield table(["", ">estimate", ci, ""], rows)
    entries = _lowest(by_category(report), lambda entry: entry["kappa"]["estimate"])
    unit = "label" if "per_label" in report else "category"
    yield table([unit, ">kappa", ci, ""], [[entry["name"], *_cells(entry["kappa"])] for entry in entries])
    rows = [
        [
            entry["rater"],
            f"{entry['n_ratings']:,}",
            _cells({"estimate": entry["kappa_with_others"]})[0],
            "out of step" * entry["out_of_step"],
        ]
        for entry in (ranked_raters(report) if report.get("per_rater") else ())
    ]
    yield table(["rater", ">ratings", ">kappa with others", ""], rows)
    if report.get("light_kappa") is not None:
        yield paragraph(f"Light's kappa, the pairs' mean, is {formats.decimal(report['light_kappa'])}.")
    yield f"The raters differ on {report['n_disagreements']:,} of {counted(report['n'], 'item')}."
    listing = [
        [
            words.item(entry),
            ", ".join(f"{k}: {v}" for k, v in entry.get("labels", entry.get("counts")).items()),
        ]
        for entry in report.get("disagreements") or ()
    ]
    yield table(["item", "rated"], listing, None)


def _measurements(report: Json) -> Iterator[str]:
    yield paragraph(", ".join(words.subject(report)))
    rows = [[words.coefficient(f"icc_{form}"), *_cells(entry)] for form, entry in report["icc"].items()]
    if "concordance" in report:
        rows.append([words.coefficient("concordance"), *_cells(report["concordance"])])
    for key, value in report["measurement_error"].items():
        rows.append([words.coefficient(key), formats.measured(value), "", ""])
    for key in ("bias", "lower_limit", "upper_limit"):
        if (entry := report.get("bland_altman", {}).get(key)) and entry["estimate"] is not None:
            limits = " to ".join(map(formats.measured, entry["ci"] or ()))
            rows.append([words.coefficient(key), formats.measured(entry["estimate"]), limits, ""])
    yield table(["", ">estimate", formats.ci(report), ""], rows)


def _failures(document: Json) -> Iterator[str]:
    for result in document["results"]:
        if "problem" in result:
            yield paragraph(f"{quotes(result['id'])} failed: {result['problem']['detail']}")


def _study(study: Json) -> Iterator[str]:
    tables: dict[tuple[str, str], list[list[object]]] = {}
    for result in studies.analyses(study):
        if report := result.get("report"):
            row = [result["id"], f"{report['n']:,}", *_cells(result["entry"])]
            tables.setdefault((result["measure"], formats.ci(report)), []).append(row)
    for (measure, ci), rows in tables.items():
        yield f"{measure}\n" + table(["analysis", ">n", ">estimate", ci, ""], rows, None)
    yield from _failures(study)
    noted = studies.notes(study)
    for detail, ids in list(noted.items())[:ROWS]:
        yield paragraph(f"Note on {quotes(ids, _LISTED)}: {detail}")
    if len(noted) > ROWS:
        yield f"... and {counted(len(noted) - ROWS, 'more note')}, which JSON lists"


def _comparison(comparison: Json) -> Iterator[str]:
    ci, standing = formats.ci(comparison), studies.standing(comparison)
    ranked = (each for each in standing.results if "problem" not in each)
    rows = [[each["rank"] or "", each["id"], f"{each['n']:,}", *_cells(each)] for each in ranked]
    yield paragraph(words.compared(comparison))
    yield table([">rank", "analysis", ">n", ">estimate", ci, ""], rows, None)
    rows = [
        [each["first"], each["second"], *_cells(each)[:2], _p(each["adjusted_p_value"])]
        for each in _lowest(comparison["differences"], lambda each: each["p_value"])
    ]
    yield table(["first", "less second", ">difference", ci, ">adjusted p"], rows)
    yield paragraph(" ".join(standing.sentences()))
    yield from _failures(comparison)


def _p(value: float | None) -> str:
    return "" if value is None else formats.p_value(value)


def _sample_size(plan: Json) -> Iterator[str]:
    yield f"n = {plan['n']:,}"
    yield paragraph(plan["sentence"])
    yield paragraph(f"Method: {plan['method']['name']}. {plan['method']['reference']}")


def _inspection(found: Json) -> Iterator[str]:
    yield counted(found["n_rows"], "row")
    rows = [
        [each["name"], each["role"], each["n_distinct"], each["n_blank"], ", ".join(each["values"])]
        for each in found["columns"]
    ]
    yield table(["column", "role", ">distinct", ">blank", "values"], rows)
    yield table(["label", ">ratings"], [[each["label"], f"{each['count']:,}"] for each in found["labels"]])
    if found["problem"]:
        yield paragraph(f"Problem: {found['problem']['detail']}")
    yield from (paragraph(f"Suggestion: {each['detail']}") for each in found["suggestions"])


_BODIES = {
    "agreement": _categorical,
    "panel": _categorical,
    "measurements": _measurements,
    "study": _study,
    "comparison": _comparison,
    "sample_size": _sample_size,
    "inspection": _inspection,
}
