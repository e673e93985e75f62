"""CSV text as a sheet: its separator, its header, and its rows in batches."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from service.errors import InputError, Place, at, listed, quoted
from service.limits import Limits
from service.ratings.data import Note
from service.ratings.rows import BLOCK, Rows, read_rows
from service.ratings.spelling import look_key

_SEPARATORS = "\t;,"  # on a tie the comma loses, since it also occurs in text and numbers
_SEP_LINE = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_SPARE_COLUMNS = 16_384  # a whole spreadsheet's, besides the raters'
_LINES_ABOVE_HEADER = 1_000
CHOOSE = "Name the raters' columns with `raters`, or the id column with `item`."


class Sheet:
    """`names` are the columns' headings, or their numbers from 1 where they have none."""

    def __init__(self, text: str, limits: Limits, *, header: bool | None, is_table: bool) -> None:
        if max(text.count("\n"), text.count("\r")) > limits.max_ratings:
            detail = f"The file has over {limits.max_ratings:,} lines. Remove the empty ones, or send counts."
            raise InputError("limit_exceeded", detail)
        hint = _SEP_LINE.match(text)
        self.has_header, self.header_declared = header is not False, header is not None
        self._separator = hint[1] if hint else _separator(text[:BLOCK])
        self._buffer = io.StringIO(text, newline="")
        self.header_line, self._skipped = int(bool(hint)), 0
        if self.has_header:
            self.header = [cell.strip() for cell in self._find_header(is_table=is_table)]
        else:
            self.header = [""] * max((int(rows.lengths.max()) for rows in self._batches()), default=0)
        if len(self.header) > (most := limits.max_raters + _SPARE_COLUMNS):
            detail = (
                f"The file has over {most:,} columns. Are its line ends missing, or its items in columns?"
            )
            raise InputError("limit_exceeded", detail, Place(line=self.header_line or 1))
        self.names = [heading or str(number) for number, heading in enumerate(self.header, 1)]

    def _find_header(self, *, is_table: bool) -> list[str]:
        rows = (row for batch in self._batches() for row in batch.numbered())
        for line, row in islice(filter(itemgetter(1), rows), _LINES_ABOVE_HEADER):
            filled = [cell.strip() for cell in row if cell.strip()]
            one_column_table = is_table and len(row) == 2 and filled == [row[1].strip()]
            # Excel writes "Column Labels" on a line of its own above a pivot table's header.
            if one_column_table or (len(filled) > 1 and filled[1:] != ["Column Labels"]):
                self.header_line = line
                return row
            self._skipped += bool(filled)
        if not self._skipped:
            raise InputError("no_ratings", "The file is empty. Send a header and a row for each item.")
        detail = "No line at the top has two filled cells. Separate columns with commas, semicolons or tabs."
        raise InputError("ambiguous_columns", detail, Place(line=1), columns=[])

    def _batches(self) -> Iterator[Rows]:
        return read_rows(self._buffer, self._separator, below=self.header_line)

    def batches(self) -> Iterator[Rows]:
        """Refuses a row that runs past the header, since its cells may have shifted."""
        width = len(self.header)
        named = max((number for number, heading in enumerate(self.header, 1) if heading), default=0)
        for rows in self._batches():
            if int(rows.lengths.max()) > width:
                for line, row in rows.numbered():
                    if len(row) > width and any(map(str.strip, row[named:])):
                        detail = (
                            f"This row has {len(row)} cells, but the header on line {self.header_line} has "
                            f"{width}. Name every column, quote cells that hold the separator, and remove "
                            "any line above the real header."
                        )
                        raise self.ambiguous(detail, line=line, column=width)
            yield rows

    def find(self, names: Sequence[str], option: str) -> list[int]:
        """The columns that an option names, in any case and spacing."""
        exact: dict[object, list[int]] = {}
        alike: dict[object, list[int]] = {}
        for column, name in enumerate(self.names if names else []):
            exact.setdefault(name, []).append(column)
            alike.setdefault(look_key(name), []).append(column)
        columns = []
        for name in names:
            found = exact.get(name) or alike.get(look_key(name), [])
            if len(found) > 1:
                raise self.ambiguous(
                    f"Several columns are named {quoted(name)}. Rename one.", column=found[1]
                )
            if not found:
                detail = f"There is no column {quoted(name)}. Set `{option}` to one of {listed(self.names)}."
                raise InputError("invalid_value", detail, at(option), columns=self.names)
            columns += found
        return columns

    def place(self, line: int, column: int) -> Place:
        return Place(line=line, column=self.names[column] if column < len(self.names) else str(column + 1))

    def ambiguous(self, detail: str, *, column: int, line: int = 0) -> InputError:
        place = self.place(line or self.header_line or 1, column)
        return InputError("ambiguous_columns", detail, place, columns=self.names)

    def notes(self, skipped_below: int) -> list[Note]:
        if not (skipped := self._skipped + skipped_below):
            return []
        detail = (
            f"Lines that hold no ratings, such as titles and repeated headers, were skipped: {skipped:,}."
        )
        return [Note("rows_skipped", detail)]

    def close(self) -> None:
        """Frees the text, which takes four bytes a character."""
        self._buffer.close()


def _separator(sample: str) -> str:
    """The one that gives the most rows as wide as the header."""

    def regular_rows(separator: str) -> int:
        rows = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
        split = [row for row in islice(filter(None, rows), 200) if len(row) > 1]
        widths, headers = list(map(len, split)), [len(row) for row in split if sum(map(bool, row)) > 1]
        return max(map(widths.count, headers[:3]), default=0)

    return max(_SEPARATORS, key=regular_rows)
