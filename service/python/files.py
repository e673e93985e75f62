"""Files on disk, for Python and the command."""

import os
from collections.abc import Sequence
from pathlib import Path

from service.formats.sheet import File


def files_at(paths: Sequence[str | os.PathLike[str]]) -> list[File]:
    """A name stands for a rater, so files of one name in several folders take their folders' too."""
    found = [Path(path).expanduser().absolute() for path in paths]
    shared = len({path.stem for path in found}) < len(found)
    names = [f"{path.parent.name} {path.name}" if shared else path.name for path in found]
    return [File(path.read_bytes(), name) for path, name in zip(found, names, strict=True)]
