"""What a few common words mean. They rank suggestions, and never decide a reading alone."""

import re
from collections.abc import Sequence

from service.reading.spelling import is_placeholder, kind, unaccented

_YES = "1 + y yes t true pos positive present ja j oui o si s sim tak да wahr vrai verdadero waar 是 はい"
_NO = "0 n no f false neg negative absent nein nee nej non nao nie нет falsch faux falso onwaar 否 いいえ"
_TRUTH = {unaccented(word): truth for truth, words in ((True, _YES), (False, _NO)) for word in words.split()}
_PART = re.compile(r"\d+(?:\.\d+)*|[^\W\d_]+|[^\w\s]+")
_FILLERS = set("-\u2013\u2014\u2212_.\u2026\u00b7?\uff1f/\\*#~'\"()[] ")
_NO_VALUE = {"none", "nil", "missing", "unknown", "unk", "blank", "empty", "skip", "skipped", "undefined"}


_UNDONE = re.compile(
    r"missing|pending|to ?do|tbd|skip(ped)?|blank|empty|undefined|timeout|(\w+ )?error|unrated|fehlt|manquant"
    r"|not (yet )?(done|rated|read|reviewed|assessed|scored|coded)"
)


def says_undone(label: str) -> bool:
    return _UNDONE.fullmatch(label.lower().replace("_", " ")) is not None


def truth(label: str) -> bool | None:
    return _TRUTH.get(unaccented(label))


def cores(labels: Sequence[str]) -> list[str]:
    """Less the words that all but a total share: Test positive, Test negative."""
    parts = [_PART.findall(label) for label in labels]
    several = [set(own) for own in parts if len(own) > 1]
    shared = set.intersection(*several) if len(several) >= max(2, len(labels) - 1) else set()
    return [
        " ".join(part for part in own if part not in shared) or label if shared else label
        for own, label in zip(parts, labels, strict=True)
    ]


def may_be_gap(label: str) -> bool:
    """Dashes and the like. A plus, a tick or a face is a finding."""
    if kind(label) == "symbol":
        return set(label) <= _FILLERS
    return is_placeholder(label) or label.lower() in _NO_VALUE
