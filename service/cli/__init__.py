"""The command `kappa`."""

from service.cli.command import main

__all__ = ["main"]
