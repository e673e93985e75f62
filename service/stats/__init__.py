"""The statistics, on arrays. Nothing here knows of labels or HTTP, and what is undefined is NaN.

A sample (`Table` or `Panel`) goes to a function of `coefficients` or `category`, which yields a `Fit`.
`inference` turns fits into SEs, intervals and tests.
"""

from service.stats.category import Family
from service.stats.estimates import Estimates
from service.stats.fit import Fit
from service.stats.inference import summarise
from service.stats.overall import Categories, Overall, by_category, overall, panel_overall
from service.stats.panel import Panel
from service.stats.strength import strength
from service.stats.table import Table
from service.stats.weights import Weights

__all__ = [
    "Categories",
    "Estimates",
    "Family",
    "Fit",
    "Overall",
    "Panel",
    "Table",
    "Weights",
    "by_category",
    "overall",
    "panel_overall",
    "strength",
    "summarise",
]
