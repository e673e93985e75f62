"""What can be asked of a study, at any door."""

from typing import NamedTuple

JOBS = ("agreement", "panel", "measurements")


class Route(NamedTuple):
    job: str  # one of JOBS, "inspect" or "sample-size"
    mode: str = ""  # "batch", "compare", or none for a single analysis

    @property
    def path(self) -> str:
        return f"/v1/{self.job}/{self.mode}".rstrip("/")


ANALYSES = {
    route.path: route
    for route in (
        *(Route(job, mode) for job in JOBS for mode in ("", "batch")),
        Route("agreement", "compare"),
        Route("panel", "compare"),
    )
}
INSPECT, SAMPLE_SIZE = Route("inspect"), Route("sample-size")
ROUTES = {**ANALYSES, INSPECT.path: INSPECT, SAMPLE_SIZE.path: SAMPLE_SIZE}
