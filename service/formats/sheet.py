"""What every format yields: columns of cells, each stored as codes into its different values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from service.errors import Place
from service.stats.arrays import Ints

BLANK = -1


class File(NamedTuple):
    """Its kind comes from `media_type` if there is one, else from its name's extension."""

    data: bytes
    name: str | None = None
    media_type: str | None = None


class Several(str):
    """A cell that held a list. To all but the label rules it is text like any other."""

    members: tuple[str, ...]

    @classmethod
    def of(cls, members: Sequence[str]) -> Self:
        cell = cls("{" + ", ".join(members) + "}")
        cell.members = tuple(members)
        return cell


@dataclass(frozen=True)
class Column:
    name: str  # blank where the column has none, or where the header is still among the rows
    codes: Ints  # for each row, an index into `values`, or BLANK
    values: Sequence[str]  # all different, trimmed and not blank; the label rules have not seen them


@dataclass(frozen=True)
class Sheet:
    columns: Sequence[Column]
    lines: Ints  # for each row, ascending: its line from 1 as an editor shows it, or its position from 1
    locate: Callable[[int, int], Place]  # from a line and a column's index
    # How many cells each row has, filled or not. None where the format names the columns, so that no row
    # is a header or a title.
    widths: Ints | None = None
    from_file: bool = True  # whether `lines` mean anything to the user
    typed: bool = False  # whether people typed the cells as text, perhaps with decimal commas
    # Reading options that the format itself settles, such as which column names the rater. The user's win.
    roles: Mapping[str, Any] = field(default_factory=dict)
    raters_ordered: bool = True  # JSON keys and records fix no order
    name: str = ""  # the file's, less its extension, or the sheet's: what the column `file` holds
