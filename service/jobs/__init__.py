"""What every door calls: a route, its fields and perhaps files or a frame, to a report."""

from service.jobs.running import options_of, run

__all__ = ["options_of", "run"]
