"""Several files or sheets become one."""

from collections.abc import Sequence

from service.errors import invalid
from service.formats.sheet import Sheet
from service.options.declared import Options


def joined(sheets: Sequence[Sheet], options: Options) -> Sheet:
    if len(sheets) > 1:
        raise invalid("Send one file.")
    return sheets[0]
