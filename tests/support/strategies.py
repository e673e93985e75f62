"""Random tables and panels, with plenty of empty cells and gaps."""

import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from service.stats import Weights


@st.composite
def tables(draw, least=2, most=5):
    k = draw(st.integers(least, most))
    cells = st.one_of(st.just(0), st.integers(0, 4), st.integers(0, 60))
    return draw(arrays(np.int64, (k, k), elements=cells, fill=st.nothing()).filter(np.any))


def weights(k):
    steps = arrays(np.int64, k, elements=st.integers(1, 4)).map(np.cumsum)
    custom = arrays(np.int64, (k, k), elements=st.integers(1, 9)).map(lambda d: (d + d.T) * (1 - np.eye(k)))
    return st.one_of(
        st.just(Weights.none(k)),
        steps.map(Weights.linear),
        steps.map(Weights.quadratic),
        custom.map(Weights.from_disagreement),
    )


@st.composite
def panels(draw, raters=(2, 4), k=(2, 4), gaps=True):
    """Labels (items, raters) with -1 for a gap, and k. Two categories or more are in use."""
    shape, k = (draw(st.integers(3, 12)), draw(st.integers(*raters))), draw(st.integers(*k))
    labels = arrays(np.int64, shape, elements=st.integers(-gaps, k - 1), fill=st.nothing())
    counted = labels.map(lambda each: each[(each >= 0).sum(1) > 1])
    return draw(counted.filter(lambda each: len(each) > 1 and len(np.unique(each[each >= 0])) > 1)), k


def matrix_of(w):
    """As the plain implementation takes weights for a target."""
    return w.agreement if w.weighted else None


def counts_of(labels, k):
    return (labels[..., None] == np.arange(k)).sum(1)


def table_of(first, second, k):
    shared = (first >= 0) & (second >= 0)
    return np.bincount(first[shared] * k + second[shared], minlength=k * k).reshape(k, k)


def as_ratings(labels):
    return {f"r{i}": [None if x < 0 else x for x in column] for i, column in enumerate(labels.T.tolist())}
