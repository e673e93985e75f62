"""Any input becomes sheets: the format is picked, and its module does the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from service.formats import delimited, json_forms
from service.formats.decoding import decoded
from service.formats.sheet import File, Sheet
from service.options.declared import Options
from service.options.forms import Forms
from service.reading.proposing import separator


def sheets(data: Any, options: Options) -> list[Sheet]:
    """`data` is a list of files, JSON forms or a frame."""
    if isinstance(data, Forms):
        return [json_forms.read(data, options)]
    return list(_opened(data, options))


def _opened(files: Sequence[File], options: Options) -> Iterator[Sheet]:
    for file in files:
        text = decoded(file.data, options.charset)
        mark = options.separator or separator.propose(text, alone=len(files) == 1)
        yield replace(delimited.read(text, mark), roles={} if mark == "," else {"separator": mark})


def sheet_names(data: Any) -> list[str]:
    return []
