"""Against the plain implementation in tests/support/plain.py, and against peers."""

import krippendorff
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013
from statsmodels.stats.inter_rater import fleiss_kappa

from service.stats import Panel, Weights, ordinal_weights, overall, panel_by_category, panel_overall
from service.stats.pairwise import pair_tables, pairwise_kappa
from service.stats.sparse import SparseRows
from tests.support import plain
from tests.support.strategies import panels, weights


def panel_of(labels, k):
    item, rater = np.nonzero(labels >= 0)
    return Panel.from_ratings(item, rater, labels[item, rater], n_raters=labels.shape[1], k=k)


def counts_of(labels, k):
    return (labels[..., None] == np.arange(k)).sum(1)


def table_of(first, second, k):
    shared = (first >= 0) & (second >= 0)
    return np.bincount(first[shared] * k + second[shared], minlength=k * k).reshape(k, k)


@given(st.data(), panels())
def test_each_se_is_a_numerical_derivative(data, drawn):
    (labels, k), n = drawn, len(drawn[0])
    w, counts, p = data.draw(weights(k)), counts_of(labels, k), np.full(n, 1 / n)
    panel = panel_of(labels, k)
    result = panel_overall(panel, w)
    for name in result.names[:5]:
        own = (
            plain.conger(w.agreement, labels)
            if name == "conger_kappa"
            else plain.panel_coefficient(name, w.agreement, counts)
        )
        assert result[name].estimate == approx(own(p), abs=1e-9)
        assert result[name].se == approx(plain.standard_error(own, p, n - 1), abs=1e-9)
    for level, matrix in [(w, w.agreement), (ordinal_weights(panel), None)]:
        alpha, own = (
            panel_overall(panel, alpha_weights=level)["krippendorff_alpha"],
            plain.panel_coefficient("A", matrix, counts),
        )
        assert alpha.estimate == approx(1 - (1 - 1 / counts.sum()) * (1 - own(p)), abs=1e-9)
        assert alpha.se == approx(plain.standard_error(own, p, n - 1), abs=1e-9)


@settings(max_examples=15)
@given(st.data(), panels(k=(2, 3)))
def test_closed_form_targets_equal_enumerated_ones(data, drawn):
    (labels, k), n = drawn, len(drawn[0])
    w, counts = data.draw(weights(k)), counts_of(labels, k)
    result = panel_overall(panel_of(labels, k), w)

    patterns, targets = plain.panel_targets(counts, (counts / counts.sum(1)[:, None]).mean(0), w.weighted)
    for name in ("observed_agreement", "fleiss_kappa", "gwet_ac", "brennan_prediger"):
        own, floor = plain.panel_coefficient(name, w.agreement, patterns), 0 if name[0] == "o" else -np.inf
        assert result[name].ci == approx(plain.score_interval(own, *targets, n - 1, floor), abs=1e-7)
    fleiss = plain.panel_coefficient("fleiss_kappa", w.agreement, patterns)
    if (counts.max(1) < counts.sum(1)).any():  # both kappas are 1 - Do/De, so this is the ratio of their De
        factor = (1 - plain.conger(w.agreement, labels)(np.full(n, 1 / n))) / (1 - fleiss(targets[0]))
        limits = plain.score_interval(fleiss, *targets, n - 1)
        assert result["conger_kappa"].ci == approx(1 - factor * (1 - limits), abs=1e-7)

    patterns, targets = plain.panel_targets(counts, counts.sum(0) / counts.sum(), w.weighted)
    limits = plain.score_interval(plain.panel_coefficient("A", w.agreement, patterns), *targets, n - 1)
    assert result["krippendorff_alpha"].ci == approx(1 - (1 - 1 / counts.sum()) * (1 - limits), abs=1e-7)


@settings(max_examples=25)
@given(panels())
def test_categories_are_the_panel_recoded_in_two(drawn):
    (labels, k), n = drawn, len(drawn[0])
    panel, counts, category = panel_of(labels, k), counts_of(labels, k), labels.max()
    result = panel_by_category(panel)
    two = np.stack([counts[:, category], counts.sum(1) - counts[:, category]], 1)
    patterns, targets = plain.panel_targets(two, (two / two.sum(1)[:, None]).mean(0), False)
    for own, coefficient, floor in [
        (result.kappa[category], plain.panel_coefficient("fleiss_kappa", np.eye(2), patterns), -np.inf),
        (result.specific_agreement[category], plain.specific_agreement(patterns), 0),
    ]:
        assert own.estimate == approx(coefficient(targets[0]), abs=1e-9)
        assert own.se == approx(plain.standard_error(coefficient, targets[0], n - 1), abs=1e-9)
        assert own.ci == approx(plain.score_interval(coefficient, *targets, n - 1, floor), abs=1e-7)
    average = np.nansum(result.weight * result.kappa.estimate)
    assert average == approx(panel_overall(panel)["fleiss_kappa"].estimate, abs=1e-9)


@given(st.data(), panels(raters=(2, 2)))
def test_two_raters_give_the_tables_estimates(data, drawn):
    (labels, k), n = drawn, len(drawn[0])
    w = data.draw(weights(k))
    panel, table = panel_overall(panel_of(labels, k), w), overall(table_of(*labels.T, k), w)
    for name in panel.names:
        twin = table[{"fleiss_kappa": "scott_pi", "conger_kappa": "cohen_kappa"}.get(name, name)]
        assert panel[name].estimate == approx(twin.estimate, abs=1e-9)
        assert panel[name].se == approx(twin.se * np.sqrt(n / (n - 1)), abs=1e-9)


@given(panels(raters=(2, 6), k=(2, 6)), st.sampled_from(["nominal", "ordinal", "interval", "ratio"]))
def test_alpha_equals_the_krippendorff_package(drawn, level):
    labels, k = drawn
    panel, values = panel_of(labels, k), np.arange(k) ** 2
    own = {
        "nominal": Weights.none(k),
        "ordinal": ordinal_weights(panel),
        "interval": Weights.quadratic(values),
        "ratio": Weights.ratio(values),
    }[level]
    peer = krippendorff.alpha(
        value_counts=counts_of(labels, k), value_domain=values, level_of_measurement=level
    )
    assert panel_overall(panel, alpha_weights=own)["krippendorff_alpha"].estimate == approx(peer, abs=1e-9)


@given(panels(raters=(2, 6), gaps=False))
def test_fleiss_equals_statsmodels_on_complete_data(drawn):
    counts = counts_of(*drawn)
    assert panel_overall(Panel.from_counts(counts))["fleiss_kappa"].estimate == approx(
        fleiss_kappa(counts), abs=1e-9
    )


@given(st.data(), panels(raters=(2, 5), k=(2, 9)))
def test_pairwise_kappas_are_those_of_the_pairs_tables(data, drawn):
    labels, k = drawn
    w, panel = data.draw(weights(k)), panel_of(labels, k)
    found = list(pair_tables(panel.counts, panel.raters, weighted=w.weighted))
    expected = {
        (first, second): overall(table, w)["cohen_kappa"].values
        for first, second in zip(*np.triu_indices(labels.shape[1], 1), strict=True)
        if (table := table_of(labels[:, first], labels[:, second], k)).sum() > 1
    }
    assert [(each.first, second) for each in found for second in each.second] == list(expected)
    np.testing.assert_allclose(
        pairwise_kappa(found, w).values, np.reshape(list(expected.values()), (-1, 6)), atol=1e-8
    )


@pytest.mark.parametrize("k", [3, 200])
def test_sparse_rows_equal_dense_ones(k):
    """Rows from nearly empty to full, over several blocks."""
    random = np.random.default_rng(k)
    dense = random.integers(1, 4, (20_000, k)) * (
        random.random((20_000, k)) < random.random((20_000, 1)) ** 6
    )
    w, row_weights = Weights.linear(random.random(k)), random.random(len(dense))
    row, column = np.nonzero(dense)
    sparse = SparseRows.from_dense(dense)
    np.testing.assert_allclose(sparse.distances(w), (dense @ w.distance)[row, column])
    np.testing.assert_allclose(sparse.gram(row_weights), (dense.T * row_weights) @ dense)


@given(panels())
def test_unused_categories_change_no_unweighted_kappa(drawn):
    """A long scale also takes the sparse code, where a short one takes the dense."""
    short, long = (panel_of(drawn[0], k) for k in (drawn[1], 90))
    for name in ("observed_agreement", "fleiss_kappa", "conger_kappa", "krippendorff_alpha"):
        assert np.isfinite(panel_overall(short)[name].ci).all()
        np.testing.assert_allclose(
            panel_overall(long)[name].values, panel_overall(short)[name].values, atol=1e-8
        )
    np.testing.assert_allclose(
        panel_by_category(long).kappa.values[: drawn[1]], panel_by_category(short).kappa.values, atol=1e-8
    )
