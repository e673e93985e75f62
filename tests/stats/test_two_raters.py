"""Against the plain implementation in tests/support/plain.py, and against exact derivations."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013
from scipy.stats import binomtest, norm
from statsmodels.stats.proportion import proportion_confint

from service.stats import Family, Table, Weights, by_category, overall, strength
from service.stats.category import NAMED, bloch_kraemer_se
from service.stats.coefficients import cohen_kappa
from service.stats.inference import intervals_at, kappa_test, variance_at
from service.stats.symmetry import exact_symmetry, marginal_homogeneity
from service.stats.table import TwoByTwo
from tests.support import plain
from tests.support.cases import WARRENS
from tests.support.strategies import matrix_of, tables, weights

shares = st.sampled_from([0, 0.1, 1 / 3, 0.5, 0.8, 1])
members = st.builds(Family, shares, shares, st.sampled_from(["none", "independent", "pooled"]))


def assert_plain(result, coefficient, targets, n, floor):
    assert result.estimate == approx(coefficient(targets[0]), abs=1e-9)
    assert result.se == approx(plain.standard_error(coefficient, targets[0], n), abs=1e-9)
    assert result.ci == approx(plain.score_interval(coefficient, *targets, n, floor), abs=1e-7)


@given(st.data(), tables(most=4))
def test_overall_equals_the_numerical_delta_method(data, table):
    w = data.draw(weights(len(table)))
    result, targets = overall(table, w), plain.table_targets(table, matrix_of(w))
    bounded = -np.inf if w.scheme == "custom" else -1
    for name, floor in zip(result.names[:5], [0, bounded, bounded, -np.inf, -np.inf], strict=True):
        if name in ("cohen_kappa", "scott_pi") and table.diagonal().max() == table.sum():
            assert np.isnan(result[name].values).all()
        else:
            assert_plain(
                result[name], plain.table_coefficient(name, w.agreement), targets, table.sum(), floor
            )
    np.testing.assert_array_equal(result["krippendorff_alpha"].se, result["scott_pi"].se)


@given(tables(), members)
def test_categories_equal_the_numerical_delta_method(table, member):
    result, small = by_category(table, [member]), plain.collapsed(table, 0)
    targets, own = plain.table_targets(small), result[member][0]
    if plain.exact_denominator(*member, small) <= 0:
        assert np.isnan(own.values).all()
    elif member in list(NAMED.values())[:4]:
        n = round(
            table.sum()
            * (member.s + (1 - 2 * member.s) * plain.margins(targets[0])[1 + (member.r == member.s)])
        )
        assert own.estimate == approx(plain.member(*member)(targets[0]), abs=1e-9)
        assert own.ci == approx(proportion_confint(round(n * own.estimate), n, method="wilson"), abs=1e-9)
        assert own.se == approx(np.sqrt(own.estimate * (1 - own.estimate) / n), abs=1e-9)
    else:
        assert_plain(own, plain.member(*member), targets, table.sum(), member.floor)
    assert np.isfinite(result.phi.estimate[0]) == (small.sum(0).all() and small.sum(1).all())
    if np.isfinite(result.phi.estimate[0]):
        assert_plain(result.phi[0], plain.phi, targets, table.sum(), -1)


@given(tables(), shares)
def test_bloch_kraemer_se_is_the_papers(table, r):
    table = table + np.eye(len(table), dtype=int)
    member, n = Family(r, chance="independent"), table.sum()
    result, cells = by_category(table, [member]), plain.collapsed(table, 0).ravel() / n
    (_, a, b), phi = plain.margins(cells), plain.phi(cells)
    u, v = (0.5 - a) / np.sqrt(a * (1 - a)), (0.5 - b) / np.sqrt(b * (1 - b))
    paper = 1 + 4 * u * v * phi - (1 + 3 * u**2 + 3 * v**2) * phi**2 + 2 * u * v * phi**3
    variance = a * (1 - a) * b * (1 - b) * paper / (n * (r * a + (1 - r) * b - a * b) ** 2)
    se = bloch_kraemer_se(TwoByTwo(Table(table.astype(float))), result.phi.se, result.denominator)
    assert se[result.members.index(member), 0] ** 2 == approx(variance, abs=1e-10)


@given(tables(), shares, shares)
def test_warrens_lemmas(table, r, s):
    table = table + np.eye(len(table), dtype=int)  # every category is in use
    asked = [
        Family(r),
        Family(r, s),
        Family(r, s, "independent"),
        Family(r, s, "pooled"),
        Family(r, 0, "independent"),
    ]
    result, whole = by_category(table, asked), overall(table)
    column = [result.members.index(member) for member in asked]
    a, b = table.sum(1) / table.sum(), table.sum(0) / table.sum()

    for index, name in [(0, "observed_agreement"), (2, "cohen_kappa"), (3, "scott_pi")]:  # lemmas 13 to 15
        assert result.average[column[index]] == approx(whole[name].estimate)
        if all(plain.exact_denominator(*asked[index], plain.collapsed(table, j)) > 0 for j in range(len(a))):
            terms = result.weight[column[index]] * result[asked[index]].estimate
            assert terms.sum() == approx(whole[name].estimate)

    h, denominator = s * (1 - a - b), r * a + (1 - r) * b + s * (1 - a - b)
    expected = (a * b + h) / denominator  # lemma 11: corrected for chance, (r, s) is the kappa for r
    corrected = (result[asked[1]].estimate - expected) / (1 - expected)
    assert corrected == approx(result[asked[4]].estimate)
    for by_chance, name in [(a * b, "cohen_kappa"), (((a + b) / 2) ** 2, "scott_pi")]:  # lemma 16
        expected = (by_chance + h).sum() / denominator.sum()
        assert (result.average[column[1]] - expected) / (1 - expected) == approx(whole[name].estimate)


def everything(table, w):
    categories = by_category(table)
    by_member = np.concatenate([categories.estimates.values, categories.phi.values[None]])
    return overall(table, w).estimates.values[:, :6], by_member.swapaxes(0, 1)[..., :6]


def same(left, right):
    assert np.isfinite(left).any()  # NaN equals NaN below
    np.testing.assert_allclose(left, right, atol=1e-8)


@given(st.data(), tables())
def test_permuting_categories_only_permutes(data, table):
    w, order = data.draw(weights(len(table))), data.draw(st.permutations(range(len(table))))
    moved = replace(w, matrices=w.matrices and tuple(each[order][:, order] for each in w.matrices))
    before, after = everything(table, w), everything(table[order][:, order], moved)
    same(before[0], after[0])
    same(before[1][order], after[1])


@given(st.data(), tables())
def test_swapping_raters_swaps_only_sensitivity_with_ppv_and_specificity_with_npv(data, table):
    w = data.draw(weights(len(table)))
    before, after = everything(table, w), everything(table.T, w)
    same(before[0], after[0])
    same(before[1], after[1][:, [2, 3, 0, 1, 4, 5, 6, 7, 8]])


@given(st.data(), tables(), st.sampled_from([4, 10**4, 10**12]))
def test_scaling_counts_only_shrinks_the_errors(data, table, factor):
    w = data.draw(weights(len(table)))
    before, after = everything(table, w), everything(table * factor, w)
    for small, large in [(before[0][:5], after[0][:5]), (before[1], after[1])]:  # alpha depends on n
        same(small[..., 0], large[..., 0])
        same(small[..., 1], large[..., 1] * np.sqrt(factor))


@given(st.data(), tables(least=1), st.sampled_from([1, 10**13]))
def test_intervals_hold_their_estimates_and_stay_in_bounds(data, table, factor):
    table[0, 0] *= factor
    whole, categories = everything(table, data.draw(weights(len(table))))
    for values, floor in [(whole[:1], 0), (whole, -np.inf), (categories[:, :6], 0), (categories, -1)]:
        estimate, se, low, high, wald_low, wald_high = values[np.isfinite(values[..., 0])].T
        assert len(estimate)  # observed agreement, at least, is always defined
        assert ((floor <= low) & (low <= estimate) & (estimate <= high) & (high <= 1) & (se >= 0)).all()
        assert ((se == 0) | (floor <= wald_low) & (wald_low <= estimate) & (estimate <= wald_high)).all()


def test_a_stack_equals_its_tables():
    stack = (
        np.random.default_rng(1).integers(0, 4, (2, 60, 3, 3)) * np.logspace(0, 9, 60).round()[:, None, None]
    )
    for compute in (overall, by_category):
        alone = [[compute(table).estimates.values for table in row] for row in stack]
        same(np.moveaxis(compute(stack).estimates.values, 0, 2), alone)


def test_a_rare_category_among_huge_counts_keeps_its_digits():
    x, b, c, y = 3, 1, 2, 4 * 10**15
    exact = Fraction(2 * (x * y - b * c), (x + b) * (b + y) + (x + c) * (c + y))
    kappa = overall([[x, b], [c, y]])["cohen_kappa"]
    assert kappa.estimate == approx(float(exact), abs=1e-14)
    # As y grows kappa becomes Dice's coefficient, whose variance is 4x(b + c)(x + b + c)/(2x + b + c)^4.
    assert kappa.se == approx(np.sqrt(4 * 3 * 3 * 6 / 9**4), abs=1e-12)


def against(table, w, null):
    sample = Table(np.array(table, float), w)
    return kappa_test(sample, overall(table, w)["cohen_kappa"], null, variance_at(cohen_kappa(sample), null))


def test_intervals_at_many_levels_are_those_at_each():
    levels, w = np.array([0.5, 0.9, 0.9999]), Weights.linear(range(4))
    (found,) = intervals_at([cohen_kappa(Table(np.array(WARRENS, float), w))], norm.ppf((1 + levels) / 2))
    coefficient = plain.table_coefficient("cohen_kappa", w.agreement)
    targets = plain.table_targets(np.array(WARRENS), w.agreement)
    same(
        found,
        [plain.score_interval(coefficient, *targets, 223, z=norm.ppf((1 + each) / 2)) for each in levels],
    )


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("w", [Weights.none(4), Weights.quadratic(range(4))])
def test_the_test_at_a_limit_has_the_intervals_level(side, w):
    kappa = overall(WARRENS, w)["cohen_kappa"]
    assert against(WARRENS, w, kappa.ci[side]).p_value == approx(0.05, abs=1e-8)


def test_a_null_that_the_path_never_reaches_takes_the_larger_se():
    table, w = np.array(WARRENS), Weights.none(4)
    kappa, coefficient = overall(table)["cohen_kappa"], plain.table_coefficient("cohen_kappa", np.eye(4))
    se = max(plain.standard_error(coefficient, p, table.sum()) for p in plain.table_targets(table)[:2])
    assert against(table, w, -0.9).se == approx(se)
    assert against(table, w, float(kappa.estimate)).p_value == 1


@given(tables())
def test_stuart_maxwell_equals_numpys_pseudo_inverse(table):
    v = np.diag((table + table.T).sum(1)) - (table + table.T)
    d, result = table.sum(1) - table.sum(0), marginal_homogeneity(Table(table.astype(float)))
    assert result.statistic == approx(d @ np.linalg.pinv(v, rcond=1e-10) @ d, abs=1e-8)
    assert result.df == np.linalg.matrix_rank(v)


def test_stuart_maxwell_keeps_a_weak_link():
    # On a chain of categories the statistic is the sum of McNemar's: 0 + 3^2/3.
    result = marginal_homogeneity(Table(np.array([[0, 4e15, 0], [4e15, 0, 3], [0, 0, 0]])))
    assert (result.statistic, result.df) == (3, 2)


@pytest.mark.parametrize(("above", "below"), [(0, 1), (3, 3), (4, 3), (5, 3), (0, 9), (120, 81)])
def test_exact_mcnemar_equals_scipy(above, below):
    assert exact_symmetry(np.array([[1.0, above], [below, 1]])) == approx(
        binomtest(above, above + below).pvalue
    )


def test_exact_mcnemar_on_huge_counts_is_the_normal_limit():
    table = np.array([[0, 2e15 + 1e8], [2e15, 0]])
    assert exact_symmetry(table) == approx(2 * norm.sf(1e8 / np.sqrt(table.sum())), rel=1e-6)


@pytest.mark.parametrize(
    ("kappa", "altman", "landis_koch"),
    [
        (-0.01, "poor", "poor"),
        (0, "poor", "slight"),
        (0.2, "poor", "slight"),
        (0.4 + 1e-15, "fair", "fair"),
        (0.405, "moderate", "moderate"),
        (0.8, "good", "substantial"),
        (1, "very_good", "almost_perfect"),
    ],
)
def test_strength(kappa, altman, landis_koch):
    assert (strength(kappa), strength(kappa, "landis_koch")) == (altman, landis_koch)


@pytest.mark.parametrize("confidence", [0.5, 0.95, 0.9999])
def test_counts_of_every_size_give_whole_intervals(confidence):
    stack = np.array(list(product([0, 1, 3, 40, 1e5, 1e9, 2e15], repeat=4))[1:]).reshape(-1, 2, 2)
    categories = by_category(
        stack, [Family(0, 0, "independent"), Family(0.3, 0, "pooled")], confidence=confidence
    )
    varied = (stack.sum(1) > 0).all(-1) & (stack.sum(2) > 0).all(-1)
    named = categories.estimates[: len(NAMED), ...]
    for result in (overall(stack, confidence=confidence).estimates, named, categories.phi[None, ...]):
        assert np.isfinite(result.values[:, varied][..., :4]).all()
    for result in (categories.estimates, categories.phi):
        assert np.isfinite(result.values[np.isfinite(result.estimate)][:, :4]).all()
