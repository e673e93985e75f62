"""From bytes to text, and from text to JSON."""

import codecs
import json
import re
from typing import Any

from service import limits
from service.errors import InputError, quoted

_NOT_CHARSETS = {"idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "utf-7"}
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_LONE_SURROGATE = re.compile(
    r"\\u[dD](?:[89abAB]..(?!\\u[dD][c-fC-F])|(?<!\\u[dD][89abAB]..\\u[dD])[c-fC-F])"
)
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_SPARE_CONTAINERS = 500_000
_MAX_KEYS = 200_000


def _unreadable(detail: str) -> InputError:
    return InputError("unreadable_body", detail)


def decoded(data: bytes, charset: str) -> str:
    advice = "Name its encoding with `charset`, such as windows-1252, or save it as UTF-8."
    try:
        if codecs.lookup(charset).name in _NOT_CHARSETS:
            raise LookupError
        text = data.decode(charset).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise _unreadable(f"Line {line:,} is not text in the charset {quoted(charset)}. {advice}") from None
    except (LookupError, ValueError):
        raise _unreadable(f"{quoted(charset)} is not a known charset. {advice}") from None
    if "\0" in text:
        raise _unreadable(f"The text has NUL characters, as UTF-16 has in another charset. {advice}")
    return text


def parse_json(text: str, what: str = "JSON") -> Any:
    if limits.are_enforced() and _mostly_brackets(text):
        detail = "This JSON has too many small lists and objects. Send the data as CSV, or as `ratings`."
        raise InputError("limit_exceeded", detail)
    if _has_lone_surrogate(text):
        raise _unreadable("A \\u escape is half of a surrogate pair. Send both halves, or UTF-8.")
    try:
        return json.loads(text, object_pairs_hook=_object, parse_constant=_constant)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, character {error.colno}"
        raise _unreadable(
            f"This is not {what}: {error.msg} ({where}). Send CSV as `text/csv` or .csv."
        ) from None
    except RecursionError:
        raise _unreadable("The JSON is nested too deeply. No field needs more than a few levels.") from None
    except InputError:
        raise
    except ValueError:
        raise _unreadable("A number has thousands of digits. Send long codes as text.") from None


def _mostly_brackets(text: str) -> bool:
    """Brackets cost up to 46 times their size to parse. In real data each list has two values or more."""
    spare = max(_SPARE_CONTAINERS, len(text) // 16)  # enough for nested exports with no white space
    if len(text) < spare or (containers := _containers(text) - spare) <= 0:
        return False
    if 10 * containers < len(text) and 2 * containers <= text.count(","):
        return False  # too few to matter, even if the commas are inside strings
    text = _STRING.sub("", text)
    return 2 * (_containers(text) - spare) > text.count(",")


def _containers(text: str) -> int:
    return _count(text, "[") + 2 * _count(text, "{")


def _count(text: str, bracket: str) -> int:
    """Searching is many times as quick as counting, and long columns of labels have few brackets."""
    found = position = 0
    while found < 100 and (position := text.find(bracket, position) + 1):
        found += 1
    return text.count(bracket) if position else found


def _has_lone_surrogate(text: str) -> bool:
    if "\\" not in text or not _SURROGATE.search(text):
        return False
    return bool(_LONE_SURROGATE.search(text.replace("\\\\", "_")))  # an escaped backslash starts no escape


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > _MAX_KEYS and limits.are_enforced():
        raise InputError("limit_exceeded", f"An object has over {_MAX_KEYS:,} keys. No field takes so many.")
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise _unreadable(f"The key {quoted(key)} appears twice in one object. Rename or remove one.")
            seen.add(key)
    return members


def _constant(name: str) -> None:
    raise _unreadable(f"{name} is not JSON. Send null for a missing rating.")
