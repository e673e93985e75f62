"""What kind of report a document is, and the one number that leads it."""

from typing import Any, NamedTuple

Json = dict[str, Any]

# Each kind, by a field that no kind after it has.
_MARKS = {
    "proposal": "inspection",
    "sentence": "sample_size",
    "differences": "comparison",
    "results": "study",
    "icc": "measurements",
    "table": "agreement",
    "overall": "panel",
}
_LEVEL_OF_WEIGHTS = {"none": "nominal", "quadratic": "interval"}


class Headline(NamedTuple):
    id: str | int | None  # the analysis, in a study or a comparison
    coefficient: str | None  # None where the analysis failed
    entry: Json  # empty where it failed

    @property
    def lower(self) -> float | None:
        """None where the analysis failed, or has no lower limit."""
        return self.entry["ci"][0] if self.entry.get("ci") else None


def kind(document: Json) -> str:
    return next(name for field, name in _MARKS.items() if field in document)


def headline(report: Json) -> Headline:
    """Of one analysis. Alpha leads a panel where it was asked for at a level that the weights do not give."""
    if "icc" in report:
        return Headline(None, "icc_agreement_single", report["icc"]["agreement_single"])
    key = "cohen_kappa"
    if "table" not in report:
        scheme, level = report["weights"]["scheme"], report["overall"]["krippendorff_alpha"]["level"]
        key = "fleiss_kappa" if level == _LEVEL_OF_WEIGHTS.get(scheme, scheme) else "krippendorff_alpha"
    return Headline(None, key, report["overall"][key])


def headlines(document: Json) -> list[Headline]:
    """One for each analysis, in the document's order."""
    if "results" not in document:
        return [headline(document)]
    return [_of_result(result, document) for result in document["results"]]


def _of_result(result: Json, document: Json) -> Headline:
    if "problem" in result:
        return Headline(result["id"], None, {})
    if "report" in result:
        return headline(result["report"])._replace(id=result["id"])
    return Headline(result["id"], document["coefficient"], result)
