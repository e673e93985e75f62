"""The items on which raters differ, for adjudication."""

import numpy as np

from service.analysis.budget import Budget
from service.analysis.shapes import Json
from service.reading.data import Ratings

_ENTRY_BYTES = 64  # more than its JSON: each item is also two dicts in memory


def listing(data: Ratings, most: int, budget: Budget) -> Json:
    some_category, differs = np.empty(data.items.n, np.int32), np.zeros(data.items.n, bool)
    some_category[data.item] = data.category
    differs[data.item[data.category != some_category[data.item]]] = True
    items, ids, rows = data.items, data.items.ids, data.items.rows
    total = {
        "n_disagreements": int(
            differs.sum() if items.frequencies is None else items.frequencies[differs].sum()
        )
    }
    if not most or rows is None:
        return total
    key, listed = "labels" if data.raters else "counts", np.flatnonzero(differs)[:most].tolist()
    found: dict[int, Json] = {
        i: {"item": ids.texts[ids.codes[i]] if ids else int(rows[i]), key: {}} for i in listed
    }
    for entry in np.flatnonzero(np.isin(data.item, listed)).tolist():
        own, label = found[int(data.item[entry])][key], data.scale.categories[data.category[entry]]
        if data.raters and data.rater is not None:
            own[data.raters[data.rater[entry]]] = label
        elif data.votes is not None:
            own[label] = int(data.votes[entry])
    budget.spend_bytes(len(str(found)))
    return total | {"disagreements": list(found.values())}
