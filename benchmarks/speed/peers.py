"""What a user of each peer would write, from the same JSON to a coefficient."""

import io
import json

import krippendorff
import numpy as np
import pandas as pd
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.contingency_tables import SquareTable
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import proportion_confint

SCRIPT = """
import sys
import pandas as pd
from statsmodels.stats.inter_rater import cohens_kappa
frame = pd.read_csv(sys.argv[1])
print(f"{cohens_kappa(pd.crosstab(frame.iloc[:, -2], frame.iloc[:, -1]).to_numpy()).kappa:.3f}")
"""


def statsmodels_report(body):
    """At its quickest, statsmodels takes all sixteen rates in one call."""
    table = np.array(json.loads(body)["table"])
    both, rows, columns, n = table.diagonal(), table.sum(1), table.sum(0), table.sum()
    neither = n - rows - columns + both
    for cells in np.array([both, rows - both, columns - both, neither]).T:
        cohens_kappa(cells.reshape(2, 2))
    hits, totals = np.ravel([both, both, neither, neither]), np.ravel([rows, columns, n - rows, n - columns])
    proportion_confint(hits, totals, method="wilson")
    square = SquareTable(table, shift_zeros=False)
    square.symmetry()
    square.homogeneity()
    return cohens_kappa(table).kappa


def scikit_learn(body):
    return cohen_kappa_score(*json.loads(body)["ratings"].values())


def read_csv(body):
    frame = pd.read_csv(io.BytesIO(body))
    return cohens_kappa(pd.crosstab(frame.a, frame.b).to_numpy()).kappa


def alpha(body):
    labels = np.array(list(json.loads(body)["ratings"].values()), float)
    return krippendorff.alpha(labels, level_of_measurement="nominal")
