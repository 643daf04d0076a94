"""Plays the person while the conformance runner examines the built `reachy-panel serve`.

It adds the runner's server, follows sign-in pages as a browser would, has the
stand-in model call each tool, and accepts forms with their defaults.
"""

import contextlib
import json
import os
import sys
import tempfile
import threading
import urllib.request
from http.client import HTTPException
from pathlib import Path

from rig.api import Api, Refused
from rig.environment import without_credentials, write_settings
from rig.model import Model
from rig.product import Cli

SCENARIO = os.environ["MCP_CONFORMANCE_SCENARIO"]
CONTEXT = json.loads(os.environ.get("MCP_CONFORMANCE_CONTEXT", "{}"))
ARGUMENTS = {"subject__add_numbers": {"a": 2, "b": 3}}


def oauth_client() -> dict:
    client = {
        "clientId": CONTEXT.get("client_id"),
        "clientSecret": CONTEXT.get("client_secret"),
        "privateKey": CONTEXT.get("private_key_pem"),
        "signingAlgorithm": CONTEXT.get("signing_algorithm"),
        "clientCredentials": "client-credentials" in SCENARIO,
        "clientMetadataUrl": "https://conformance-test.local/client-metadata.json",
    }
    if "idp_id_token" in CONTEXT:
        client["identityProvider"] = {
            "issuer": CONTEXT["idp_issuer"],
            "tokenEndpoint": CONTEXT["idp_token_endpoint"],
            "clientId": CONTEXT["idp_client_id"],
            "idToken": CONTEXT["idp_id_token"],
        }
    return client


def be_the_browser(api: Api, listening: threading.Event) -> None:
    with contextlib.suppress(OSError, HTTPException), api.notices() as notices:
        listening.set()
        for notice in notices:
            if notice["type"] == "signIn":
                urllib.request.urlopen(notice["url"]).close()


def call(api: Api, model: Model, tool: str) -> dict:
    model.call(tool, ARGUMENTS.get(tool, {}))
    model.say("Done.")
    with api.notices() as notices:
        api("say", conversation=None, text="Go")
        events = {}
        for event in (notice["event"] for notice in notices if notice["type"] == "event"):
            events[event["type"]] = event
            if event["type"] == "questionAsked":
                api("answerQuestion", call=event["call"], answer={})
            if event["type"] == "turnEnded":
                return events["callEnded"]


def examine(api: Api, model: Model, url: str) -> None:
    server = {"name": "subject", "target": url, "values": {}, "oauth": oauth_client()}
    for tool in api("addServer", server=server, tickIn={"type": "activeProfile"})["tools"]:
        ended = call(api, model, tool)
        if (ended["problem"] or {}).get("code") == "signInNeeded":
            api("signIn", name="subject")
            ended = call(api, model, tool)
        assert ended["outcome"] == "ok", ended


def main(url: str) -> None:
    model = Model()
    with tempfile.TemporaryDirectory() as folder:
        write_settings(Path(folder), model.endpoint)
        env = without_credentials(os.environ) | {
            "REACHY_PANEL_HOME": folder,
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-keyring",
        }
        with Cli(env, Path(folder)).serve() as address:
            api, listening = Api(address), threading.Event()
            threading.Thread(target=be_the_browser, args=(api, listening), daemon=True).start()
            listening.wait()
            try:
                examine(api, model, url)
            except Refused as refusal:
                # The handshake scenario's server has no tools, so there is nothing to add.
                if refusal.problem["code"] != "spaceWithoutTools":
                    raise


main(sys.argv[-1])
