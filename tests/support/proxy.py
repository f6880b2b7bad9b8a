"""A proxy on the loopback address that can delay and drop traffic, or speak https."""

import http.client
import threading
import time
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Proxy(ThreadingHTTPServer):
    def __init__(self, upstream=0, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.usual_upstream, self.port = upstream, self.server_address[1]
        self.working = threading.Event()
        """While it is cleared, requests hang."""
        self.replies = []
        """The size of each, in bytes."""
        self.mend()

    def mend(self):
        self.upstream = self.usual_upstream
        self.delay, self.drop_requests, self.drop_replies, self.replies_dropped = 0, False, False, 0
        self.working.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.working.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that hangs up is no fault of the test's."""


class _Handler(BaseHTTPRequestHandler):
    def relay(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        proxy.working.wait(30)
        time.sleep(proxy.delay / 2)
        if proxy.drop_requests:
            return
        # Like nginx by default, it does not pass the Host header on.
        headers = {name: value for name, value in self.headers.items() if name.lower() != "host"}
        with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", proxy.upstream, timeout=30)) as server:
            server.request(self.command, self.path, body, {**headers, "X-Forwarded-For": self.client_address[0]})
            response = server.getresponse()
            data = response.read()
            time.sleep(proxy.delay / 2)
            if proxy.drop_replies or proxy.drop_requests:
                proxy.replies_dropped += b'"steps"' in body
                return
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)
            proxy.replies.append(
                len(f"HTTP/1.1 200 {response.reason}\r\n")
                + len(response.headers.as_bytes())
                + len(response.headers)
                + 1
                + len(data)
            )

    do_GET = do_POST = relay

    def log_message(self, *_):
        pass
