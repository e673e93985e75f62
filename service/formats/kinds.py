"""Which format a file is in: the one that its media type or extension says, unless its bytes deny it."""

from pathlib import PurePosixPath
from typing import Literal

from service.errors import InputError, quoted
from service.formats.sheet import File

Kind = Literal["text", "workbook", "json", "lines", "fhir"]

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(
        ("text/csv", "text/tab-separated-values", ".csv", ".tsv", ".tab", ".txt", ".dat", ""), "text"
    ),
    **dict.fromkeys((_WORKBOOK, ".xlsx", ".xlsm"), "workbook"),
    **dict.fromkeys(("application/json", ".json"), "json"),
    **dict.fromkeys(("application/x-ndjson", "application/jsonl", ".jsonl", ".ndjson"), "lines"),
    "application/fhir+json": "fhir",
}
_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE = "Save it as .xlsx or CSV."


def stem(file: File) -> str:
    path = file.name or ""
    return path.removesuffix(_extension(path)).strip()


def _extension(name: str) -> str:
    return PurePosixPath(name).suffix


def kind_of(file: File) -> Kind:
    said, data = file.media_type or _extension(file.name or "").lower(), file.data
    kind = _KINDS.get(said)
    if data.startswith(_COMPOUND):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("unreadable_body", "The workbook is encrypted. Save a copy with no password.")
        raise _unsupported(f"This is an old .xls workbook, or another Office file. {_SAVE}")
    if data.startswith(_ZIP) and kind != "workbook" and b"xl/workbook.xml" in data:
        raise _unsupported(f"This is an Excel workbook. Name it .xlsx, or send it as `{_WORKBOOK}`.")
    if data.startswith(_ZIP) and b"vnd.oasis.opendocument" in data[:200]:
        raise _unsupported(f"This is an OpenDocument file, such as .ods. {_SAVE}")
    if data.startswith((_ZIP, b"\x1f\x8b")) and kind != "workbook":
        raise _unsupported(f"This file is compressed, or is another program's. Unpack it, or s{_SAVE[1:]}")
    if kind is None:
        raise _unsupported(f"{quoted(said)} is not read. Send .csv, .tsv, .txt, .xlsx, .json or .jsonl.")
    return kind


def _unsupported(detail: str) -> InputError:
    return InputError("unsupported_media_type", detail)
