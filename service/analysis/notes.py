"""Notes on the counts themselves."""

from collections.abc import Sequence

from service.errors import listed, quoted
from service.report.parts import Note


def count_notes(
    categories: list[str], ratings: Sequence[int], n_dropped: int, constant: list[str]
) -> list[Note]:
    """From each category's number of ratings, and the raters who used only one category."""
    notes = []
    if n_dropped:
        notes.append(
            Note(
                code="items_dropped",
                detail=f"Items with fewer than two ratings were left out: {n_dropped:,}.",
            )
        )
    if 100 * (most := max(ratings)) >= 85 * sum(ratings):
        detail = (
            f"{quoted(categories[ratings.index(most)])} has {most / sum(ratings):.0%} of the ratings. Chance "
            "agreement is then high, so kappa can be low or undefined beside a high observed agreement."
        )
        notes.append(Note(code="skewed_prevalence", detail=detail))
    if constant:
        detail = (
            f"{listed(constant)} gave every item the same label, and so cannot agree more than by chance."
        )
        notes.append(Note(code="constant_rater", detail=detail))
    if unused := [category for category, count in zip(categories, ratings, strict=True) if not count]:
        detail = (
            f"No rating is {listed(unused)}. An unused category stays on the scale, and changes Gwet's "
            "coefficient and Brennan-Prediger."
        )
        notes.append(Note(code="unused_category", detail=detail))
    return notes
