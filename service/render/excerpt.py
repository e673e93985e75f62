"""How much of a report fits on a page. The page says where it leaves something out."""

from collections.abc import Iterable, Sequence
from heapq import nlargest

from service.render.headline import Json


class Most:
    categories = 100  # rows of the forest plot, and of each table by category
    heat_map = 40  # categories
    cells = 30  # of a classification table that is too large to draw
    weight_matrix = 12  # categories
    members = 12  # of `r`, and of `families`
    raters = 200
    pairs = 300
    items = 500  # disagreements
    ratings = 8  # of each of those items
    listed = 12  # labels in a sentence
    full_names = 200


def categories_shown(report: Json) -> list[int]:
    """The positions of the most used categories, in the scale's order."""
    if "table" in report:
        uses = [sum(pair) for pair in zip(report["row_totals"], report["column_totals"], strict=True)]
    else:
        uses = [entry["n_ratings"] for entry in report.get("per_category", ())]
    return sorted(nlargest(Most.categories, range(len(uses)), key=uses.__getitem__))


def at(entries: Sequence[Json], positions: Iterable[int]) -> list[Json]:
    return [entries[position] for position in positions]
