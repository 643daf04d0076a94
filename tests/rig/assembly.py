"""Joins the Hub, the model and the Spaces."""

import sys
import tempfile
import threading
from pathlib import Path
from typing import Self

from .catalogue import SEARCH, TIME, TOYBOX, WEATHER, Card
from .fronts import PrivateGate, SleepGate, Unavailable, Website
from .hub import Hub
from .model import Model
from .paths import CACHE
from .ports import Ports
from .spaces import GradioHost, Space
from .tiny_agents import sample_agents
from .web import Server


class Rig:
    """A context manager. Four Spaces start with it, the rest when the Hub is asked about them."""

    def __init__(self, ports_file: Path | None = None, pace: float = 0):
        self._ports = Ports(ports_file)
        self._scratch = tempfile.TemporaryDirectory(prefix="reachy-panel-rig-")
        scratch = Path(self._scratch.name)
        self._hosts = {
            6: GradioHost(Path(sys.executable), scratch / "gradio6"),
            5: GradioHost(CACHE / "venv-gradio5/bin/python", scratch / "gradio5"),
        }
        self._spaces: dict[Card, Space] = {}
        self._fronts: dict[Card, Server] = {}
        self._lock = threading.RLock()
        self.model = Model(self._ports.get("model"), pace)
        self.hub = Hub(self._ports.get("hub"), self._host_of, self._stage_of)

    def __enter__(self) -> Self:
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_) -> None:
        self.model.release()
        for part in (self.hub, self.model, *self._fronts.values(), *self._hosts.values()):
            part.close()
        self._scratch.cleanup()

    def space(self, slug: str) -> Space:
        """The Gradio process behind a card, running unless a test has stopped it."""
        space = self._space(self.hub.cards[slug.lower()])
        if not space.stopped:
            space.start()
        return space

    def front(self, slug: str) -> Server | None:
        """The server that answers in place of a card's Gradio, if there is one."""
        return self._front(self.hub.cards[slug.lower()])

    def url(self, slug: str) -> str:
        """The `host` that the Hub gives for a card."""
        return self._host_of(self.hub.cards[slug.lower()])

    def stop_spaces(self) -> None:
        """Until `reset`. Each takes a tenth of a core while it waits."""
        for space in self._spaces.values():
            space.stop()

    def reset(self) -> None:
        """Undoes what a test did, except to the memory of Spaces that kept running."""
        for server in (self.hub, self.model, *self._fronts.values()):
            server.reset()
        for space in list(self._spaces.values()):
            if space.stopped:
                space.start()

    def _start(self) -> None:
        # A sandbox's manifest still points at the Spaces that were added on earlier runs.
        earlier = [card for card in self.hub.cards.values() if card.id in self._ports.remembered]
        cards = [WEATHER, SEARCH, TIME, TOYBOX, *earlier]
        for card in cards:
            self._space(card).launch()
        for card in cards:
            self._host_of(card)
        self.hub.sample_files = sample_agents(self.model.endpoint, self.url)
        self.hub.reset()

    def _space(self, card: Card) -> Space:
        with self._lock:
            if card not in self._spaces:
                # A test may publish a changed card under an ID whose Space already has a port.
                again = any(known.id == card.id for known in self._spaces)
                port = self._ports.get(repr(card) if again else card.id)
                host = self._hosts[card.gradio]
                self._spaces[card] = Space(host, card.id, card.app, port, card.mcp)
            return self._spaces[card]

    def _front(self, card: Card) -> Server | None:
        with self._lock:
            if card not in self._fronts:
                if not card.app:
                    front = Website()
                elif card.stage == "SLEEPING":
                    front = SleepGate(self._ports.get(repr((card, "gate"))), self._space(card))
                elif not card.stage.startswith("RUNNING"):
                    front = Unavailable()
                elif card.private:
                    front = PrivateGate(self._ports.get(repr((card, "gate"))), self._space(card))
                else:
                    return None
                self._fronts[card] = front
            return self._fronts[card]

    def _host_of(self, card: Card) -> str:
        if card.app and card.stage.startswith("RUNNING"):
            self.space(card.id)
        return (self._front(card) or self._space(card)).url

    def _stage_of(self, card: Card) -> str:
        front = self._fronts.get(card)
        return front.stage if isinstance(front, SleepGate) else card.stage
