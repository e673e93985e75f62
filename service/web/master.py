"""gunicorn, set up for CPU-bound requests that may hold patient data."""

import gc
from dataclasses import asdict
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from service import __version__
from service.web import logs
from service.web.app import create_app
from service.web.settings import Settings
from service.web.worker import Worker

GRACE_SECONDS = 5  # past the deadline, before gunicorn gives a worker up


class _SharedLog(Logger):
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True


class Master(BaseApplication):
    def __init__(self, settings: Settings, scratch: str) -> None:
        self._settings, self._scratch = settings, scratch
        logs.to_standard_output()
        super().__init__()

    def load_config(self) -> None:
        settings = self._settings
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        patience = settings.limits.deadline_seconds + GRACE_SECONDS
        options = {
            "bind": f"{host}:{settings.port}",
            "workers": settings.workers,
            "worker_class": Worker,
            "logger_class": _SharedLog,
            "timeout": patience,
            "graceful_timeout": patience,
            "preload_app": True,
            "worker_tmp_dir": self._scratch,
            "control_socket_disable": True,  # it needs a writable home
            "limit_request_line": 8190,
            "sendfile": False,  # it would overtake the head that a Connection holds back
            # Every link is relative, so what a proxy says of the path or scheme is of no use.
            "forwarder_headers": "",
            "secure_scheme_headers": {},
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        app = create_app(self._settings)
        logs.write("info", message="Settings", version=__version__, **asdict(self._settings))
        gc.freeze()  # the workers share these pages, and the collector need not walk them
        return app
