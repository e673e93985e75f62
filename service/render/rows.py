"""Every estimate of a report as a row. Keys and rows together make the tidy table."""

from collections.abc import Iterator

from service.render.headline import Json, kind

# What a row takes from its entry as it stands.
_COPIED = ("estimate", "se", "strength", "reason", "design_effect", "count")
_P_VALUES = ("p_value", "adjusted_p_value", "wald_p_value")


def keys_of(result: Json) -> Json:
    return result["keys"] or {"id": str(result["id"])}


def keyed_rows(document: Json) -> Iterator[tuple[Json, Json]]:
    """Each row, after the keys of its analysis."""
    if "results" not in document:
        yield from (({}, row) for row in _ROWS[kind(document)](document))
        return
    keys = {}
    for result in document["results"]:
        own = keys[result["id"]] = keys_of(result)
        yield from ((own, row) for row in _result(result, document))
    for entry in document.get("differences", ()):
        name, about = f"{document['coefficient']}_difference", _compared(document)
        yield (
            keys[entry["first"]],
            _row(name, entry, n=entry["n_shared"], versus=str(entry["second"]), **about),
        )


def _row(coefficient: str, entry: Json, **about: object) -> Json:
    low, high = entry.get("ci") or (None, None)
    copied = {field: entry[field] for field in (*_COPIED, *_P_VALUES) if field in entry}
    return {"coefficient": coefficient, "ci_low": low, "ci_high": high, **copied, **about}


def _bare(coefficient: str, value: float | None, entry: Json, **about: object) -> Json:
    """A number with no interval. Its entry's reason applies only if it is null."""
    return _row(
        coefficient, {"estimate": value, "reason": entry.get("reason") if value is None else None}, **about
    )


def _scheme(scheme: str) -> str | None:
    return None if scheme in ("none", "nominal") else scheme


def _compared(comparison: Json) -> Json:
    category = comparison.get("category")
    return {"category": category, "weights": _scheme(comparison["weights"]) if category is None else None}


def _result(result: Json, document: Json) -> Iterator[Json]:
    if problem := result.get("problem"):
        yield {"reason": problem["errors"][0]["code"], "problem": problem["detail"]}
    elif report := result.get("report"):
        yield from _ROWS[kind(report)](report)
    else:
        yield _row(document["coefficient"], result, n=result["n"], rank=result["rank"], **_compared(document))


def _categorical(report: Json) -> Iterator[Json]:
    n, scheme = report["n"], report["weights"]["scheme"]
    for name, entry in report["overall"].items():
        yield _row(name, entry, n=n, weights=_scheme(entry.get("level", scheme)))
    for name, entry in report.get("unweighted", {}).items():
        yield _row(f"unweighted_{name}", entry, n=n)
    for name, entry in report.get("susceptibility", {}).items():
        yield _row(name, entry, n=entry["of"])
    for entry in report.get("per_category", ()):
        yield from _category(entry, n=n, category=entry["category"])
    for entry in report.get("per_label", ()):
        yield from _category(entry, n=n, category=entry["label"], in_sets=True)
    for family in report.get("families", ()):
        name = f"family(r={family['r']}, s={family['s']}, chance={family['chance']})"
        yield _bare(name, family["average"], family, n=n)
        yield from (_row(name, entry, n=n, category=entry["category"]) for entry in family["per_category"])
    yield from _raters(report, _scheme(scheme))


def _category(entry: Json, **about: object) -> Iterator[Json]:
    for name, value in entry.items():
        if name == "bloch_kraemer":
            yield from (_row(f"{name}(r={member['r']})", member, **about) for member in value)
        elif name.endswith("_index"):
            yield _bare(name, value, {}, **about)
        elif isinstance(value, dict) and "estimate" in value:
            yield _row(name, value, **about)


def _raters(report: Json, weights: str | None) -> Iterator[Json]:
    for entry in report.get("per_rater") or ():
        about = {"n": entry["n_ratings"], "rater": entry["rater"]}
        yield _bare("kappa_with_others", entry["kappa_with_others"], entry, weights=weights, **about)
        yield _bare("agreement_with_others", entry["agreement_with_others"], entry, **about)
    if report.get("light_kappa") is not None:
        yield _bare("light_kappa", report["light_kappa"], {}, n=report["n"], weights=weights)
    for pair in report.get("pairwise") or ():
        first, second = pair["raters"]
        yield _row(
            "pairwise_kappa", pair["cohen_kappa"], n=pair["n"], rater=first, versus=second, weights=weights
        )


def _measurements(report: Json) -> Iterator[Json]:
    n = report["n"]
    for form, entry in report["icc"].items():
        yield _row(f"icc_{form}", entry, n=n)
        if limits := entry.get("new_raters_ci"):
            yield _row(f"icc_{form}_new_raters", {"estimate": entry["estimate"], "ci": limits}, n=n)
    yield from (_bare(name, value, {}, n=n) for name, value in report["measurement_error"].items())
    alpha = report["krippendorff_alpha"]
    yield _row("krippendorff_alpha", alpha | {"ci": alpha["wald_ci"]}, n=n)
    if "concordance" in report:
        yield _row("concordance", report["concordance"], n=n)
    if limits := report.get("bland_altman"):
        for name in ("bias", "lower_limit", "upper_limit"):
            yield _row(f"bland_altman_{name}", limits[name] or {"reason": limits.get("reason")}, n=n)
        yield _bare("bland_altman_sd", limits["sd"], limits, n=n)
    for entry in report["per_rater"]:
        for name in ("mean", "sd", "offset"):
            yield _bare(name, entry[name], entry, n=entry["n_ratings"], rater=entry["rater"])


_ROWS = {"agreement": _categorical, "panel": _categorical, "measurements": _measurements}
