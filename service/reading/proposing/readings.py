"""A doubt about a label, and the options that would settle several at once."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from service.errors import Suggestion, listed, quoted
from service.options import Options

_SHOWN = 8

Reading = Mapping[str, str]  # from labels as given to what they stand for: blank for no rating


class Doubt(NamedTuple):
    label: str
    detail: str
    readings: Sequence[Reading]  # the likeliest first; none where the data do not say


def suggestion(reading: Reading, options: Options) -> Suggestion:
    """A label is kept by recoding it as itself, since `categories` would also fix an order."""
    gaps = [label for label, name in reading.items() if not name]
    recode = {label: name for label, name in reading.items() if name}
    changes = [f"{quoted(label)} as {quoted(name)}" for label, name in recode.items() if label != name]
    kept = [label for label, name in recode.items() if label == name]
    more = f" and {len(changes) - _SHOWN:,} more" if len(changes) > _SHOWN else ""
    sentences = (
        changes and f"Read {', '.join(changes[:_SHOWN])}{more}.",
        gaps and f"Treat {listed(gaps)} as no rating.",
        kept and f"Keep {listed(kept)} as {'a category' if len(kept) == 1 else 'separate categories'}.",
    )
    settling: dict[str, Any] = {}
    if gaps:
        settling["missing"] = list(dict.fromkeys([*options.missing, *gaps]))
    if recode:
        settling["recode"] = {**options.recode, **recode}
    return Suggestion(detail=" ".join(each for each in sentences if each), options=settling)
