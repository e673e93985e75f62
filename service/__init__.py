"""Inter-rater agreement: overall, by category, and how sure that is. docs/python.md shows how to call it."""

from importlib import import_module
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from service.errors import InputError

if TYPE_CHECKING:
    from service.python.calls import agreement, batch, compare, inspect, measurements, panel, sample_size

__version__ = version("kappa-service")
__all__ = ["InputError", "agreement", "batch", "compare", "inspect", "measurements", "panel", "sample_size"]


def __getattr__(name: str) -> Any:
    """numpy loads on first use, since the server must first limit its threads."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("service.python.calls"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
