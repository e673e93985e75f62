"""What a reader would look for in the tables: the weak category, and the rater who is out of step."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, median

from service.render.excerpt import last_if_none, uses
from service.render.headline import Json

_LEAST_GAP = 0.1  # of kappa; a smaller one is not worth a mark, however sure
_MAD_TO_SD = 1.4826


def weakest(entries: Sequence[Json]) -> Json | None:
    """None where all are alike, as the two categories of a binary scale always are."""
    defined = [entry for entry in entries if entry["kappa"]["estimate"] is not None]
    kappas = [entry["kappa"]["estimate"] for entry in defined]
    if not kappas or max(kappas) - min(kappas) < 1e-9:
        return None
    return min(defined, key=lambda entry: entry["kappa"]["estimate"])


def lopsided(entries: Sequence[Json]) -> Json | None:
    """The category whose use differs most between two raters, if by over two SEs. Of equals, the rarer."""

    def gap(entry: Json) -> int:
        return int(abs(entry["counts"]["first_only"] - entry["counts"]["second_only"]))

    def clear(entry: Json) -> bool:
        return bool(gap(entry) ** 2 > 4 * (entry["counts"]["first_only"] + entry["counts"]["second_only"]))

    return max(filter(clear, entries), key=lambda entry: (gap(entry), -uses(entry)), default=None)


def ranked_raters(report: Json) -> list[Json]:
    """Those who are `out_of_step`, then the rest, each from the lowest kappa."""
    kappas = [
        each["kappa_with_others"] for each in report["per_rater"] if each["kappa_with_others"] is not None
    ]
    chance = report["overall"]["fleiss_kappa"]["chance_agreement"]
    marked = set()
    if len(kappas) > 2 and chance is not None and chance < 1:
        typical = median(kappas)
        spread = _MAD_TO_SD * median(abs(kappa - typical) for kappa in kappas)
        z = NormalDist().inv_cdf(1 - 0.025 / len(kappas))
        shared = sqrt(1 + 3 / len(kappas))  # in a small panel the kappas move together, so gaps vary less
        for each in report["per_rater"]:
            allowed = max(z * spread, z * _noise(typical, chance, each["n_ratings"]) / shared, _LEAST_GAP)
            if last_if_none(each["kappa_with_others"]) < typical - allowed:
                marked.add(each["rater"])
    raters = (each | {"out_of_step": each["rater"] in marked} for each in report["per_rater"])
    return sorted(raters, key=lambda each: (not each["out_of_step"], last_if_none(each["kappa_with_others"])))


def _noise(kappa: float, chance: float, n: int) -> float:
    """Roughly the SE of that kappa on n ratings. Two more hits and misses keep it from 0."""
    agreement = (n * max(chance + kappa * (1 - chance), 0) + 2) / (n + 4)
    return sqrt(agreement * (1 - agreement) / max(n, 1)) / (1 - chance)
