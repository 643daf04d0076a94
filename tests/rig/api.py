"""The panel's API over `reachy-panel serve`, as the interface uses it."""

import contextlib
import json
import urllib.error
import urllib.request
from collections.abc import Iterator


class Refused(Exception):
    def __init__(self, problem: dict):
        super().__init__(problem)
        self.problem = problem


class Api:
    def __init__(self, url: str):
        self.origin, token = url.split("/#token=")
        self.headers = {"Authorization": f"Bearer {token}"}

    def __call__(self, method: str, **params):
        body = json.dumps({"method": method} | ({"params": params} if params else {})).encode()
        request = urllib.request.Request(f"{self.origin}/api", body, self.headers)
        try:
            with urllib.request.urlopen(request, timeout=120) as response:
                return json.load(response)["result"]
        except urllib.error.HTTPError as error:
            raise Refused(json.load(error)) from None

    @contextlib.contextmanager
    def notices(self) -> Iterator[Iterator[dict]]:
        request = urllib.request.Request(f"{self.origin}/notices", headers=self.headers)
        with urllib.request.urlopen(request, timeout=120) as lines:
            yield (json.loads(line) for line in lines if line.strip())
