"""What a few common words mean. They rank suggestions, and never decide a reading alone."""

from service.reading.spelling import is_placeholder, kind, unaccented

_YES = "1 + y yes t true pos positive present ja j oui o si s sim tak да wahr vrai verdadero waar 是 はい"
_NO = "0 n no f false neg negative absent nein nee nej non nao nie нет falsch faux falso onwaar 否 いいえ"
_TRUTH = {unaccented(word): truth for truth, words in ((True, _YES), (False, _NO)) for word in words.split()}
_FILLERS = set("-\u2013\u2014\u2212_.\u2026\u00b7?\uff1f/\\*#~'\"()[] ")
_NO_VALUE = {"none", "nil", "missing", "unknown", "unk", "blank", "empty", "skip", "skipped", "undefined"}


def truth(label: str) -> bool | None:
    return _TRUTH.get(unaccented(label))


def may_be_gap(label: str) -> bool:
    """Dashes and the like. A plus, a tick or a face is a finding."""
    if kind(label) == "symbol":
        return set(label) <= _FILLERS
    return is_placeholder(label) or label.lower() in _NO_VALUE
