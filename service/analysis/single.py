"""One coefficient of an analysis, with each item's influence on it: what a comparison needs."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import UNSET, UnsetType

from service.analysis.agreement_categories import reason_for
from service.analysis.counting import Counts, count_panel, count_two
from service.analysis.notes import notes_on
from service.analysis.shared import Writer, scores_of
from service.analysis.weighting import alpha_weights, labels_of, level_of, membership
from service.errors import invalid, listed, quoted
from service.options import Options
from service.reading.data import Ratings, Scale
from service.report.parts import Coefficient, Note
from service.stats import Fit, Table, Weights, strength, summarise
from service.stats.arrays import Flags, Floats, Ints, distinct
from service.stats.category import AGREED, NAMED, RATES, family, phi, rate
from service.stats.coefficients import fleiss_kappa
from service.stats.overall import OF_PANEL, OF_TWO, fit_two
from service.stats.panel_category import against_rest, specific_agreement
from service.stats.table import TwoByTwo

_OF_PANEL_LABEL = {"kappa": fleiss_kappa, "specific_agreement": specific_agreement}
_KAPPAS = ("cohen_kappa", "scott_pi", "fleiss_kappa", "conger_kappa", "kappa")


class Measured(NamedTuple):
    coefficient: Coefficient
    strength: str | UnsetType | None
    n: int  # the items, or those in a rate's denominator
    weights: Weights
    level: str | None  # where the coefficient is a panel's alpha
    scores: list[float] | None
    notes: list[Note]
    fit: Fit
    pattern: Ints  # each item's

    @property
    def influence(self) -> Floats:
        return self.fit.influence.take(self.pattern)

    @property
    def within(self) -> Flags | None:
        """Which items are in a rate's denominator."""
        return None if self.fit.among is None else (self.fit.among > 0).take(self.pattern)


class _Fitted(NamedTuple):
    fit: Fit
    pattern: Ints
    counts: Counts
    reason: str  # if there is no estimate
    alpha_weights: Weights | None = None


def names(*, panel: bool, category: bool) -> Sequence[str]:
    if category:
        return list(_OF_PANEL_LABEL) if panel else [*NAMED, "phi"]
    return list(OF_PANEL if panel else OF_TWO)


def measure(
    data: Ratings, options: Options, name: str, category: str | None = None, *, panel: bool
) -> Measured:
    """`name` is a key of a report's `overall`, or of the entry for a category or label."""
    _require(name, names(panel=panel, category=category is not None), "coefficient")
    holds = None if category is None else _holding(data.scale, category)
    fit, pattern, counts, reason, own = (_of_panel if panel else _of_two)(data, options, name, holds)
    row = summarise([fit], options.confidence)[0].values.ravel().tolist()
    if reason == "reference_required":
        row = [np.nan] * len(row)
    coefficient = Writer(bool(counts.clusters), options.strength_scale).entry(Coefficient, row, reason)
    word = None if coefficient.estimate is None else strength(coefficient.estimate, options.strength_scale)
    return Measured(
        coefficient=coefficient,
        strength=word if name in _KAPPAS else UNSET,
        n=int(fit.n.item()),
        weights=counts.weights,
        level=level_of(own) if own else None,
        scores=scores_of(own or counts.weights),
        notes=notes_on(data, counts, options),
        fit=fit,
        pattern=pattern,
    )


def _require(name: str, known: Collection[str], option: str) -> None:
    if name not in known:
        choices = listed(list(known)) if option == "category" else ", ".join(known)
        raise invalid(
            f"There is no {option} {quoted(name)} here. Set `{option}` to one of {choices}.", option
        )


def _holding(scale: Scale, label: str) -> Flags:
    """Which categories (k, 1) are this one, or have it as a member."""
    labels = labels_of(scale)
    _require(label, labels, "category")
    holds, index = membership(scale), labels.index(label)
    return np.arange(len(labels))[:, None] == index if holds is None else holds[:, [index]]


def _of_two(data: Ratings, options: Options, name: str, holds: Flags | None) -> _Fitted:
    cells, cell, counts = count_two(data, options)
    table, pattern = Table(cells.astype(float), counts.weights, counts.clusters), distinct(cell)[1]
    if holds is None:
        any_weights = counts.weights.symmetric or name == "cohen_kappa"
        return _Fitted(
            fit_two(name, table), pattern, counts, "no_variation" if any_weights else "asymmetric_weights"
        )
    two, member = TwoByTwo(table, holds, reference=data.reference or 0), NAMED.get(name)
    fit = (
        phi(two)
        if member is None
        else rate(two, AGREED, RATES[member])
        if member in RATES
        else family(two, (member,))
    )
    truth, other = holds[[table.column, table.row] if data.reference else [table.row, table.column], 0]
    reason = reason_for(member, two.frequencies[0].tolist(), has_reference=data.reference is not None)
    return _Fitted(fit, (3 - 2 * truth - other).take(pattern), counts, reason)


def _of_panel(data: Ratings, options: Options, name: str, holds: Flags | None) -> _Fitted:
    panel, pattern, counts = count_panel(data, options)
    if holds is not None:
        ((stack, old, new),) = against_rest(panel, holds)
        becomes = np.full(len(panel.frequencies), stack.frequencies.size - 1)
        becomes[old] = new
        reason = "no_variation" if name == "kappa" else "empty_denominator"
        return _Fitted(_OF_PANEL_LABEL[name](stack), becomes.take(pattern), counts, reason)
    own = (
        alpha_weights(panel, data.scale, options) or counts.weights if name == "krippendorff_alpha" else None
    )
    reason = "raters_unknown" if name == "conger_kappa" and not data.raters else "no_variation"
    return _Fitted(OF_PANEL[name](panel.under(own) if own else panel), pattern, counts, reason, own)
