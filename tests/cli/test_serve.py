import subprocess
import urllib.error
import urllib.request

import pytest

from rig.api import Api

from .helpers import snapshot


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Host": "elsewhere.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
    ],
)
def test_strangers_are_refused(serve, headers, status):
    api = Api(serve)
    assert api("status")["activeProfile"] == "default"
    request = urllib.request.Request(f"{api.origin}/api", b"{}", api.headers | headers)
    with pytest.raises(urllib.error.HTTPError) as refusal:
        urllib.request.urlopen(request)
    assert refusal.value.code == status


@pytest.fixture
def keyring(env, tmp_path):
    """The address of a D-Bus session of the test's own, with an unlocked GNOME keyring on it."""
    script = (
        "printf secret | gnome-keyring-daemon --unlock --components=secrets >/dev/null;"
        'echo "$DBUS_SESSION_BUS_ADDRESS"; cat'
    )
    own = env | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["dbus-run-session", "sh", "-c", script], env=own, **pipes) as session:
        yield {"DBUS_SESSION_BUS_ADDRESS": session.stdout.readline().strip()}


def test_a_key_is_kept_in_the_real_keyring_for_its_own_service(cli, model, home, settings, keyring):
    with cli.serve(keyring) as url:
        api = Api(url)
        assert api("saveKey", endpoint=model.endpoint, key=" sk-planted\n") == {"type": "keyring"}
        assert api("keyPlace", endpoint="http://127.0.0.1:9/v1") == {"type": "nowhere"}
        cli("ask", "Hello", env=keyring, check=True)
        assert model.requests[-1].headers["authorization"] == "Bearer sk-planted"
        assert api("forgetKey", endpoint=model.endpoint) == {"type": "nowhere"}
    cli("ask", "Hello", env=keyring, check=True)
    assert "authorization" not in model.requests[-1].headers
    assert all(b"sk-planted" not in (data or b"") for data in snapshot(home).values())
