"""Who `serve` answers, beyond the plain refusals in cli/test_serve.py."""

import contextlib
import http.client
import json

CHANGE = json.dumps(
    {"method": "changeSetting", "params": {"change": {"type": "town", "town": "X"}}}
)


def ask(panel, path, headers, body=None, method=None):
    address = panel.origin.removeprefix("http://")
    with contextlib.closing(http.client.HTTPConnection(address, timeout=30)) as connection:
        connection.request(method or ("POST" if body else "GET"), path, body, headers)
        return connection.getresponse()


def test_no_route_takes_a_missing_or_misplaced_token(panel):
    bearer = panel.headers["Authorization"]
    token = bearer.split()[1]
    wrong = [{}, {"Cookie": f"token={token}"}]
    wrong += [{"Authorization": each} for each in ("", "Bearer ", bearer[:-1], f"{bearer}0")]
    for headers in wrong:
        assert ask(panel, f"/api?token={token}", headers, CHANGE).status == 401, headers
        assert ask(panel, "/notices", headers).status == 401, headers
    assert panel("settings")["town"] == ""


def test_no_route_takes_a_host_or_origin_that_only_resembles_ours(panel):
    port = panel.origin.rsplit(":", 1)[1]
    hosts = [f"127.0.0.1.elsewhere.example:{port}", f"localhost:{port}.example", "127.0.0.1:1", ""]
    origins = ["null", f"https://127.0.0.1:{port}", *(f"http://{host}" for host in hosts)]
    for foreign in [{"Host": host} for host in hosts] + [{"Origin": each} for each in origins]:
        for path, body in (("/api", CHANGE), ("/notices", None), ("/", None)):
            assert ask(panel, path, panel.headers | foreign, body).status == 403, (foreign, path)
        preflight = ask(panel, "/api", foreign, method="OPTIONS")
        assert preflight.getheader("Access-Control-Allow-Origin") is None
    assert panel("settings")["town"] == ""
    assert ask(panel, "/api", panel.headers | {"Origin": panel.origin}, CHANGE).status == 200


def test_a_page_is_never_a_file_from_the_data_folder(panel, settings):
    for path in (f"/{'../' * 12}{settings}", f"/{'%2e%2e/' * 12}{settings}", f"/{settings}"):
        assert ask(panel, path, {}).status == 404, path


def test_a_huge_or_deep_request_is_refused(panel):
    with panel.bounded(0):
        assert ask(panel, "/api", panel.headers, '{"params":' * 100_000).status == 422
        # It may hang up before the whole body has been sent.
        with contextlib.suppress(ConnectionError):
            assert ask(panel, "/api", panel.headers, [b" " * 2**20] * 1024).status == 413
    assert panel("status")["problem"] is None
