"""The options of one analysis, with their defaults."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from service.ratings.data import Data
from service.ratings.labels import LabelRules, LabelSet, Recode
from service.stats import Family
from service.stats.arrays import Floats

WEIGHT_OPTIONS = ("weights", "agreement_weights", "disagreement_weights")
_NO_LABELS, _NO_RECODE = LabelSet(), Recode({})


@dataclass(frozen=True)
class Options:
    categories: LabelSet = _NO_LABELS
    missing: LabelSet = _NO_LABELS
    recode: Recode = _NO_RECODE
    raters: Sequence[str] = ()
    reference: str | None = None
    duplicates: str = "error"
    weights: str = "none"
    agreement_weights: Floats | None = None
    disagreement_weights: Floats | None = None
    scores: Sequence[float] = ()
    alpha_level: str | None = None
    confidence: float = 0.95
    r: Sequence[float] = (0, 0.5, 1)
    families: Sequence[Family] = ()
    null_kappa: float = 0
    strength_scale: str = "altman"
    include_per_category: bool = True
    include_pairwise: bool = False
    max_disagreements: int = 0

    @cached_property
    def rules(self) -> LabelRules:
        return LabelRules(self.categories, self.missing, self.recode)

    @property
    def weighted(self) -> bool:
        return (
            self.weights != "none"
            or self.agreement_weights is not None
            or self.disagreement_weights is not None
        )


# An analysis loads its own data, so that it can let go of them once they are counted.
Load = Callable[[], tuple[Data, Options]]
