"""The forest plot's geometry. Positions are percentages of its width, so that it fits any page."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, sqrt

from service.render.headline import Json

_MARGIN = 5  # percent on each side, for the end ticks' labels
_LARGEST_SIDE, _SMALLEST_SIDE = 15, 3  # pixels


@dataclass(frozen=True)
class Forest:
    ticks: list[float]
    heaviest: float

    def x(self, kappa: float) -> float:
        """A value below the axis is put at its end."""
        low = self.ticks[0]
        return round(_MARGIN + (100 - 2 * _MARGIN) * (max(kappa, low) - low) / (1 - low), 2)

    def off_axis(self, kappa: float) -> bool:
        return kappa < self.ticks[0] - 1e-9

    def side(self, weight: float | None) -> float:
        """Of a square whose area follows the weight."""
        return round(max(_LARGEST_SIDE * sqrt((weight or 0) / self.heaviest), _SMALLEST_SIDE), 1)


def forest(kappas: Sequence[Json], average: Json) -> Forest:
    """The axis runs to 1 from 0, or from as far down to -1 as the intervals need."""
    defined = [entry for entry in (*kappas, average) if entry["estimate"] is not None]
    lowest = max(min([0, *((entry["ci"] or [entry["estimate"]])[0] for entry in defined)]), -1)
    steps = 5 if lowest >= -0.4 else 2  # in each unit
    return Forest(
        ticks=[tick / steps for tick in range(floor(lowest * steps + 1e-9), steps + 1)],
        heaviest=max(entry["weight"] or 0 for entry in kappas) or 1,
    )
