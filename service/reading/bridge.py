"""Reads with `service.ratings`, and hands on the result in the shapes of `reading.data`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from service import limits
from service.errors import InputError, at, invalid, listed, quoted
from service.formats.decoding import decoded
from service.options import Forms, Options
from service.ratings import data as old
from service.ratings.coding import Coder
from service.ratings.csv_layouts import CsvReader, Layout
from service.ratings.joining import grouped, join
from service.ratings.json_forms import READERS
from service.ratings.labels import LabelRules, LabelSet, Recode
from service.ratings.tables import cross_tab, item_counts
from service.reading.data import Items, Key, Part, Ratings, Scale, Study
from service.report.parts import Note
from service.routes import Route


def read(data: Any, options: Options, route: Route) -> Study:
    most, two = limits.current(), route.job == "agreement"
    rules = LabelRules(LabelSet(options.categories), LabelSet(options.missing), Recode(options.recode))
    parts: list[tuple[str, Callable[[], old.Data]]]
    clusters = None
    if isinstance(data, Forms):
        parts = [("", partial(READERS[data.form], data.given, options.raters, Coder.for_labels(most), most))]
        clusters = data.given.get("clusters")
    else:
        given = {
            name: options.given[name]
            for name in ("layout", "header", "item", "rater", "by")
            if name in options.given
        }
        layout = Layout(**given, label=options.label[0] if options.label else "label")
        parts = CsvReader(layout, options.raters, rules, most, two).read(
            decoded(data[0].data, options.charset)
        )
    load = partial(_ratings, options=options, rules=rules, two=two, clusters=clusters)
    return Study([Part({"by": name} if name else {}, partial(load, each)) for name, each in parts], {})


def _ratings(
    load: Callable[[], old.Data], options: Options, rules: LabelRules, two: bool, clusters: Any
) -> Ratings:
    data, most = load(), limits.current()
    common: Any
    if isinstance(data, old.ItemCounts):
        common, rows = item_counts(data, rules, most)
        item, category = np.nonzero(common.counts)
        ids = Key(np.arange(len(rows)), [str(data.item_id(row)) for row in rows.tolist()])
        own: Any = {"rater": None, "raters": None, "votes": common.counts[item, category]}
        items, ordered = Items(len(rows), rows, ids=None if data.item_id is int else ids), False
    elif isinstance(data, old.Table):
        common, ordered = cross_tab(data, rules, most), True
        cells = np.nonzero(common.counts)
        items = Items(len(cells[0]), frequencies=common.counts[cells])
        item, category = np.tile(np.arange(items.n), 2), np.concatenate(cells)
        own = {"rater": np.repeat([0, 1], items.n), "raters": data.raters}
    else:
        if two and (len(data.raters) > 2 or len(options.raters) == 1):
            raise invalid(f"Name two of {listed(data.raters)} in `raters`.", "raters")
        limits.spend("max_ratings", len(data.item))
        whole = options.max_disagreements or clusters
        common = join(data if whole else grouped(data), rules, options.duplicates, most)
        item, category, ordered = common.item, common.category, data.raters_ordered
        own = {"rater": common.rater, "raters": data.raters}
        found = [common.item_id(each) for each in range(common.n_items)] if whole else []
        named = bool(found) and isinstance(found[0], str)
        rows = np.arange(common.n_items) if named or not whole else np.array(found)
        key = None
        if clusters:
            texts, codes = np.unique(np.array(list(map(str, clusters)))[rows], return_inverse=True)
            key = Key(codes, texts.tolist())
        items = Items(
            common.n_items, rows, None, Key(rows, found) if named else None, common.frequencies, key
        )
    scale = Scale(common.scale.categories, common.scale.ordered, common.scale.stepped)
    asking = [
        name
        for name in ("weights", "agreement_weights", "disagreement_weights", "alpha_level")
        if name in options.given and str(options.given[name]) not in ("none", "nominal")
    ]
    if asking and not scale.ordered and len(scale.categories) > 2:
        detail = f"`{asking[0]}` needs the order of the scale. List it in `categories`."
        raise InputError("order_required", detail, at(asking[0]), labels=scale.categories)
    reference = 0 if ordered else None
    if options.reference is not None:
        alike = (
            [options.reference]
            if options.reference in own["raters"]
            else LabelSet(own["raters"]).like(options.reference)
        )
        if len(alike) != 1:
            raise invalid(f"{quoted(options.reference)} is not one of the raters.", "reference")
        reference = own["raters"].index(alike[0])
    notes = [Note(code=code, detail=detail) for code, detail in common.notes]
    return Ratings(
        item=item,
        category=category,
        items=items,
        scale=scale,
        reference=reference,
        raters_ordered=ordered,
        n_dropped=common.n_dropped,
        notes=notes,
        **own,
    )
