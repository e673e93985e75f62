"""The statistics, on arrays. Nothing here knows of labels or HTTP, and what is undefined is NaN."""

from service.stats.category import Categories, Family, by_category
from service.stats.estimates import Estimates
from service.stats.hypotheses import kappa_test, marginal_homogeneity, symmetry
from service.stats.overall import Overall, overall
from service.stats.panel import Panel
from service.stats.panel_category import panel_by_category
from service.stats.panel_overall import ordinal_weights, panel_overall
from service.stats.strength import strength
from service.stats.weights import Weights

__all__ = [
    "Categories",
    "Estimates",
    "Family",
    "Overall",
    "Panel",
    "Weights",
    "by_category",
    "kappa_test",
    "marginal_homogeneity",
    "ordinal_weights",
    "overall",
    "panel_by_category",
    "panel_overall",
    "strength",
    "symmetry",
]
