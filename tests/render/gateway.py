"""A stand-in for a gateway: the service under a path prefix, with a key on /v1/."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PREFIX, KEY = "/tools/kappa", "the-right-key"


class Handler(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
        path = self.path.removeprefix(PREFIX)
        if path == self.path:
            return self.reply(404, {}, b"")
        if path.startswith("/v1/") and self.headers["X-API-Key"] != KEY:
            problem = {"status": 401, "errors": [{"code": "unauthorized", "detail": "Send X-API-Key."}]}
            return self.reply(401, {"Content-Type": "application/problem+json"}, json.dumps(problem).encode())
        if self.server.failing_with:
            return self.reply(self.server.failing_with, {"Content-Type": "text/html"}, b"<h1>No</h1>")
        reply = self.server.service.send(path, body, dict(self.headers), self.command)
        return self.reply(reply.status, reply.headers, reply.body)

    do_GET = do_POST = relay

    def reply(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


class Gateway(ThreadingHTTPServer):
    request_queue_size = 32  # a browser asks for the modules all at once
    failing_with = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}{PREFIX}/"


@contextmanager
def gateway_to(service):
    with Gateway(("127.0.0.1", 0), Handler) as gateway:
        gateway.service = service
        threading.Thread(target=gateway.serve_forever, args=(0.05,)).start()
        try:
            yield gateway
        finally:
            gateway.shutdown()
