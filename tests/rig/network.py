"""Network namespaces, for programs that multicast or dial out."""

import contextlib
import os
import subprocess
from collections.abc import Iterator
from typing import NamedTuple

OUR_ADDRESS = "10.77.0.1"
THEIR_ADDRESS = "10.77.0.2"


class Host(NamedTuple):
    """Where a program runs: its address, and the command prefix that puts it there."""

    address: str
    enter: tuple[str, ...] = ()


LOOPBACK = Host("127.0.0.1")


def is_isolated() -> bool:
    """Whether this process is in the namespace that scripts/isolated made."""
    made = os.environ.get("REACHY_PANEL_NETWORK")
    return bool(made) and made == os.readlink("/proc/self/ns/net")


def require_isolation() -> None:
    if not is_isolated():
        raise RuntimeError("This multicasts and dials out, so run it through scripts/isolated.")


@contextlib.contextmanager
def neighbour(hostname: str) -> Iterator[Host]:
    """A second computer on a cable to this one. Neither has a route beyond the cable."""
    require_isolation()
    holder = [
        "unshare",
        "--net",
        "--uts",
        "sh",
        "-c",
        'hostname "$0" && echo && exec cat',
        hostname,
    ]
    with subprocess.Popen(holder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline(), "could not make a second namespace"
        there = Host(THEIR_ADDRESS, ("nsenter", "--target", str(process.pid), "--net", "--uts"))
        here = Host(OUR_ADDRESS)
        _ip(here, f"link add name lan0 type veth peer name lan0 netns {process.pid}")
        try:
            for host in (here, there):
                _ip(host, f"address add {host.address}/24 dev lan0")
                _ip(host, "link set lo up")
                _ip(host, "link set lan0 up")
                _ip(host, "route add 224.0.0.0/4 dev lan0")
            yield there
        finally:
            _ip(here, "link delete lan0")


def _ip(host: Host, command: str) -> None:
    subprocess.run([*host.enter, "ip", *command.split()], check=True)
