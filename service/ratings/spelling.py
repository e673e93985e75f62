"""How a label is spelled: its text, the number it spells, and the labels that it is or looks like."""

import math
import re
import unicodedata
from decimal import Decimal

from service.errors import InputError, quoted
from service.limits import Limits

_NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,3})?")
_WHOLE = re.compile(r"(-?(?:0|[1-9][0-9]*))\.0+")
_WORD = re.compile(r"[^\W\d_]{3}")
_INVISIBLE = dict.fromkeys(map(ord, "\0\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_PILED_MARKS = re.compile(rb"[^\0]{31}")  # the bound of UAX #15; normalising more takes quadratic time
_WRAPPED = re.compile(r"""(\*\*|["'`])(.+)\1""")
_DECIMAL_COMMA = re.compile(r"[+-]?[0-9]+,[0-9]+([eE][+-]?[0-9]+)?")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")

# What R, pandas, SAS, databases and spreadsheets write in a cell that has no value, or to rule a line.
_PLACEHOLDER = re.compile(
    r"na|n/a|nan|null|<na>|\(blank\)|\.|\\n|err:[0-9]{3}|#n/a|#name\?|[-=_]{3,}"
    r"|#(ref|div/0|value|num|null|spill|calc|field|blocked|connect|busy|unknown|error)!"
)


def label_text(value: object, limits: Limits) -> str:
    """A label as the text that it is from now on. Blank means no rating."""
    if isinstance(value, str):
        text = value.strip()
        if len(text) > limits.max_label_length:
            detail = f"{quoted(text)} has over {limits.max_label_length:,} characters. Use a shorter code."
            raise InputError("limit_exceeded", detail)
        if text.isascii():
            return text
        if _PILED_MARKS.search(bytes(map(unicodedata.combining, text))):
            raise InputError("limit_exceeded", "A letter carries over 30 accents. Check the text's encoding.")
        return unicodedata.normalize("NFC", text)
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if not isinstance(value, int | float):
        detail = (
            f"Send text, a number or a boolean, not {quoted(value)}. Several labels need an analysis each."
        )
        raise InputError("invalid_value", detail)
    if isinstance(value, float) and not math.isfinite(value):
        raise InputError("invalid_value", "This number is not finite. Send null for a missing rating.")
    if abs(value) > limits.max_count:
        detail = f"Numbers above {limits.max_count:,} lose digits in JSON. Send long codes as text."
        raise InputError("limit_exceeded", detail)
    return str(int(value)) if value == int(value) else repr(value)


def name_text(value: object, limits: Limits) -> str:
    """An id or a rater's name as text."""
    if isinstance(value, bool | list | dict) or not (text := label_text(value, limits)):
        raise InputError("invalid_value", f"Give an id or name as text or a number, not {quoted(value)}.")
    return text


def with_decimal_point(text: str) -> str:
    """A CSV cell with its decimal comma as a point. "1,000" could be either number, so it stays text."""
    if _DECIMAL_COMMA.fullmatch(text) and not _THOUSANDS.fullmatch(text):
        return text.replace(",", ".")
    return text


def thousands_readings(label: str) -> list[Decimal]:
    """The two numbers that a label like "1,000" could be."""
    return [Decimal(label.replace(",", mark)) for mark in ("", ".")] if _THOUSANDS.fullmatch(label) else []


def number(label: str) -> Decimal | None:
    """The number that a label spells, exactly."""
    return Decimal(label) if _NUMBER.fullmatch(label) and math.isfinite(float(label)) else None


def merge_key(label: str) -> str:
    """Equal for spellings that are plainly one label: Yes and YES, 3 and 3.0."""
    if whole := _WHOLE.fullmatch(label):
        return whole[1]
    lower = label.lower()
    if (lower == "no" or _WORD.search(label)) and label in (label.upper(), label.capitalize(), label.title()):
        return lower
    return label


def look_key(label: str) -> str | Decimal:
    """Equal for labels that look alike: in another case or spacing, in quotes, or as the same number."""
    if not (label.isascii() and label.isprintable()):
        label = unicodedata.normalize("NFKC", label).translate(_INVISIBLE).replace("\u2212", "-")
    plain = " ".join(label.casefold().split())
    plain = plain.rstrip(".,;") or plain
    if wrapped := _WRAPPED.fullmatch(plain):
        plain = wrapped[2]
    value = number(plain)
    return plain if value is None else value


def is_placeholder(label: str) -> bool:
    return _PLACEHOLDER.fullmatch(label.lower()) is not None


def sort_key(label: str) -> tuple[bool, Decimal, str]:
    """Numbers in numeric order, then text."""
    value = number(label)
    return value is None, value or Decimal(0), label
