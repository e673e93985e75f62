"""A workbook's zip archive, whose parts are charged to the request before they are parsed."""

from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from service import limits
from service.errors import InputError

_TAG_COST = 20  # an element counts as this many bytes at least, since time follows the elements
_KEPT_COST = 20  # how many times as much a part counts if all its elements become objects
_ENTRY_COST = 200
_CHUNK = 2**18
_MAX_ELEMENT_BYTES = 2**22


class Allowance:
    """What a request's workbooks may still unzip to."""

    def __init__(self) -> None:
        self._left = self._most = limits.current().max_unzipped_bytes

    def check(self, size: int) -> None:
        if size > self._left:
            detail = (
                f"The workbooks unzip to over {self._most:,} bytes, or hold more cells and styles than "
                "that allows. Save the sheet as CSV, or split it."
            )
            raise InputError("limit_exceeded", detail)

    def check_text(self, size: int) -> None:
        """A string is zipped once, however many cells share it."""
        self.check(size - (self._most - self._left))

    def spend(self, size: int) -> None:
        self.check(size)
        self._left -= size


class Archive(ZipFile):
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        self.fp = None  # or a refusal here fails again when the object is freed
        allowance.spend(_ENTRY_COST * data.count(b"PK\x01\x02"))
        super().__init__(BytesIO(data))
        self.allowance, self._charged = allowance, set[str]()
        allowance.check(sum(entry.file_size for entry in self.infolist()))

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        """What openpyxl calls for the parts that it parses whole."""
        return self._xml(name, _KEPT_COST)

    def _xml(self, name: str | ZipInfo, weight: int) -> bytes:
        entry = name if isinstance(name, ZipInfo) else self.getinfo(name)
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile  # the others unzip without bound
        with self.open(entry) as part:
            xml = part.read(entry.file_size)  # with no size, a part that lies about its own is unzipped whole
        if b"<!DOCTYPE" in xml or b"\0" in xml:
            raise BadZipFile  # entities would multiply the size, and UTF-16 would hide them
        if (key := f"{weight} {entry.filename}") not in self._charged:
            self._charged.add(key)
            tags = max(xml.count(b"<") - xml.count(b"</"), xml.count(b"=") // 5)
            self.allowance.spend(max(len(xml), weight * _TAG_COST * tags))
        return xml

    def elements(self, name: str, depth: int) -> Iterator[Element]:
        """A part's elements at a depth below its root. Memory follows the largest of them."""
        xml, builder = self._xml(name, 1), TreeBuilder()
        holder, parser = builder.start("holder", {}), XMLParser(target=builder)
        pending = 0
        for start in range(0, len(xml), _CHUNK):
            parser.feed(xml[start : start + _CHUNK])
            done = _taken(holder, depth + 1, is_open=True)
            if (pending := 0 if done else pending + _CHUNK) > _MAX_ELEMENT_BYTES:
                detail = f"A row unzips to over {_MAX_ELEMENT_BYTES:,} bytes. Save the sheet as CSV."
                raise InputError("limit_exceeded", detail)
            yield from done
        parser.close()
        yield from _taken(holder, depth + 1, is_open=False)


def _taken(parent: Element, depth: int, *, is_open: bool) -> list[Element]:
    """Takes from the tree those at a depth that are whole. An open parent's last child may not be."""
    whole = parent[:-1] if is_open else parent[:]
    del parent[: len(whole)]
    if depth == 1:
        return whole
    closed = [each for child in whole for each in _taken(child, depth - 1, is_open=False)]
    return closed + (_taken(parent[0], depth - 1, is_open=True) if len(parent) else [])
