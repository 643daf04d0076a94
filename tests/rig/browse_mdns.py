"""Prints the robots that Python's zeroconf finds, as JSON. Runs in the daemon's venv."""

import json
import sys
import time

from zeroconf import ServiceBrowser, ServiceInfo, Zeroconf

SERVICE = "_reachy-mini._tcp.local."


def browse(interface: str) -> list[dict]:
    names = set()
    with Zeroconf(interfaces=[interface]) as zeroconf:
        ServiceBrowser(zeroconf, SERVICE, handlers=[lambda name, **_: names.add(name)])
        time.sleep(3)
        found = [ServiceInfo(SERVICE, name) for name in sorted(names)]
        for info in found:
            info.request(zeroconf, 1000)
    return [
        {
            "name": info.name,
            "server": info.server,
            "port": info.port,
            "addresses": info.parsed_addresses(),
            "txt": info.decoded_properties,
        }
        for info in found
    ]


if __name__ == "__main__":
    print(json.dumps(browse(sys.argv[1])))
