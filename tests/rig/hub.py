"""A stand-in for the Hub's Spaces API and its datasets of agents and moves, and its model files."""

import hashlib
import json
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import PurePosixPath
from urllib.parse import quote, urlencode

from . import moves
from .catalogue import CARDS, Card
from .cdn import Cdn
from .web import Request, Response, Server, json_response

HUB_TOKEN = "hf_sample_token_for_the_rig"

_AGENTS = "tiny-agents/tiny-agents"
_MOVES = moves.datasets()
_QUOTA = 500
_SORTS = ("likes", "trendingScore", "createdAt", "lastModified")
_LISTED = ("likes", "trendingScore", "private", "sdk", "tags", "createdAt")
_FULL = (*_LISTED, "author", "cardData", "lastModified", "subdomain")
_EXPANDABLE = (*_FULL, "disabled", "runtime")


def has_token(request: Request, *headers: str) -> bool:
    return any(request.headers.get(name) == f"Bearer {HUB_TOKEN}" for name in headers)


class Hub(Server):
    """`host_of` and `stage_of` tell it where a card's Space listens and how it is doing."""

    def __init__(self, port: int, host_of: Callable[[Card], str], stage_of: Callable[[Card], str]):
        self.sample_files: dict[str, bytes] = {}
        self._host_of = host_of
        self._stage_of = stage_of
        self.cdn = Cdn()
        super().__init__(port)
        self.reset()

    def reset(self) -> None:
        super().reset()
        self.cards = {card.id.lower(): card for card in CARDS}
        self.files = dict(self.sample_files)
        self.moves = {name: dict(files) for name, files in _MOVES.items()}
        self.moves_available = True
        self.rate_limited = False
        self.cdn.reset()

    def close(self) -> None:
        super().close()
        self.cdn.close()

    def add_card(self, card: Card) -> None:
        self.cards[card.id.lower()] = card

    def add_agent(self, name: str, config: dict | str, files: dict[str, str] | None = None) -> None:
        """Publishes `owner/agent`. A string is served as it is, so it may be malformed."""
        text = config if isinstance(config, str) else json.dumps(config)
        for file, content in ({"agent.json": text} | (files or {})).items():
            self.files[f"{name}/{file}"] = content.encode()

    def respond(self, request: Request) -> Response:
        response = _too_many() if self.rate_limited else self._route(request)
        left = max(1, _QUOTA - len(self.requests))
        response.headers.setdefault("RateLimit", f'"api";r={left};t=300')
        response.headers["RateLimit-Policy"] = f'"fixed window";"api";q={_QUOTA};w=300'
        return response

    def _route(self, request: Request) -> Response:
        path = request.path
        if path == "/api/spaces":
            return self._list(request)
        if path == "/api/spaces/semantic-search":
            return self._semantic_search(request)
        if match := re.fullmatch(r"/api/spaces/([^/]+/[^/]+)(/runtime)?", path):
            return self._one(request, match[1], runtime_only=bool(match[2]))
        if match := re.fullmatch(r"(?:/api|/api/resolve-cache)?/datasets/([^/]+/[^/]+)/(.+)", path):
            return self._dataset(request, match[1], match[2])
        if match := re.fullmatch(r"/([^/]+/[^/]+)/resolve/[0-9a-f]{40}/([\w./-]+)", path):
            return Response(302, b"", {"Location": f"{self.cdn.url}/{match[1]}/{match[2]}"})
        return _no_page()

    def _dataset(self, request: Request, name: str, rest: str) -> Response:
        if name in self.moves and not self.moves_available:
            return _error(503, "Service Unavailable")
        files = self.files if name == _AGENTS else self.moves.get(name)
        if files is None:
            return _error(404, "Repository not found", "RepoNotFound")
        commit = _digest(name)[:40]
        if request.path.startswith("/api/datasets/"):
            match = re.fullmatch(r"tree/main(?:/(.*))?", rest)
            return _tree(request, files, PurePosixPath(match[1] or "")) if match else _no_page()

        cached = request.path.startswith("/api/resolve-cache/")
        path = rest.removeprefix(f"{commit}/" if cached else "resolve/main/")
        if path == rest or path not in files:
            return _error(404, "Entry not found", "EntryNotFound")
        headers = {"Content-Type": "text/plain", "X-Repo-Commit": commit}
        if cached or name == _AGENTS:
            return Response(200, files[path], headers)
        location = f"/api/resolve-cache/datasets/{name}/{commit}/{quote(path)}"
        return Response(307, b"", headers | {"Location": location})

    def _visible(self, request: Request) -> list[Card]:
        signed_in = has_token(request, "authorization")
        return [card for card in self.cards.values() if signed_in or not card.private]

    def _tagged(self, request: Request) -> list[Card]:
        wanted = set(request.query.get("filter", []))
        return [card for card in self._visible(request) if wanted <= set(card.tags)]

    def _list(self, request: Request) -> Response:
        expand = request.query.get("expand", []) + request.query.get("expand[]", [])
        sort = request.param("sort", "trendingScore")
        limit, cursor = request.param("limit", "1000"), request.param("cursor", "0")
        if expand and "full" in request.query:
            return _error(400, '"expand" cannot be used with "full"')
        if unknown := set(expand) - set(_EXPANDABLE):
            return _error(400, f"Invalid option for expand: {', '.join(sorted(unknown))}")
        if sort not in _SORTS or not (limit.isdigit() and cursor.isdigit()):
            return _error(400, "Invalid sort, limit or cursor")

        words, author = request.param("search").lower().split(), request.param("author")
        found = [
            self._describe(card)
            for card in self._tagged(request)
            if all(word in card.id.lower() for word in words)
            and author in ("", card.id.split("/")[0])
        ]
        found.sort(key=lambda space: space[sort], reverse=True)

        start, end = int(cursor), int(cursor) + int(limit)
        headers = {}
        if end < len(found):
            query = urlencode(request.query | {"cursor": [end]}, doseq=True)
            headers["Link"] = f'<{self.url}/api/spaces?{query}>; rel="next"'
        fields = ("_id", "id", *(expand or (_FULL if "full" in request.query else _LISTED)))
        page = [{name: space[name] for name in fields} for space in found[start:end]]
        return json_response(page, headers=headers)

    def _semantic_search(self, request: Request) -> Response:
        """Shared words stand in for meaning."""
        words = set(re.findall(r"\w{3,}", request.param("q").lower())) - {"the", "for", "and"}
        everything = request.param("includeNonRunning").lower() in ("true", "1")
        found = []
        for card in self._tagged(request):
            text = f"{card.id} {card.title} {card.description}".lower()
            hits = sum(word in text for word in words)
            running = self._stage_of(card).startswith("RUNNING")
            if hits and (running or everything) and request.param("sdk") in ("", card.sdk):
                found.append(
                    {
                        "id": card.id,
                        "title": card.title,
                        "emoji": card.emoji,
                        "likes": card.likes,
                        "sdk": card.sdk,
                        "tags": card.tags,
                        "runtime": self._runtime(card),
                        "ai_short_description": card.description,
                        "ai_category": "Other",
                        "semanticRelevancyScore": hits / len(words),
                    }
                )
        found.sort(key=lambda hit: (hit["semanticRelevancyScore"], hit["likes"]), reverse=True)
        return json_response(found)

    def _one(self, request: Request, slug: str, runtime_only: bool) -> Response:
        card = self.cards.get(slug.lower())
        if card not in self._visible(request):
            if has_token(request, "authorization"):
                return _error(404, "Repository not found", "RepoNotFound")
            return _error(401, "Invalid username or password.", "RepoNotFound")
        if card.rate_limited:
            return _too_many()
        if runtime_only:
            return json_response(self._runtime(card))
        return json_response({"host": self._host_of(card), "gated": False} | self._describe(card))

    def _runtime(self, card: Card) -> dict:
        stage = self._stage_of(card)
        current = card.hardware if stage.startswith("RUNNING") else None
        hardware = {"current": current, "requested": card.hardware}
        return {"stage": stage, "hardware": hardware, "gcTimeout": 172_800}

    def _describe(self, card: Card) -> dict:
        digest = _digest(card.id)
        scatter = int(digest[:4], 16)
        card_data = {"title": card.title, "emoji": card.emoji, "sdk": card.sdk}
        if card.description:
            card_data["short_description"] = card.description
        return {
            "_id": digest[:24],
            "id": card.id,
            "author": card.id.split("/")[0],
            "subdomain": re.sub(r"[^a-z0-9]+", "-", card.id.lower()),
            "sdk": card.sdk,
            "likes": card.likes,
            "trendingScore": card.likes // 10 + scatter % 13,
            "private": card.private,
            "disabled": False,
            "tags": card.tags,
            "createdAt": _date(scatter % 300),
            "lastModified": _date(300 + scatter % 211),
            "cardData": card_data,
            "runtime": self._runtime(card),
        }


def _tree(request: Request, contents: dict[str, bytes], folder: PurePosixPath) -> Response:
    files = {PurePosixPath(path): len(content) for path, content in contents.items()}
    folders = {parent for path in files for parent in path.parents}
    if folder not in folders:
        return _error(404, "Entry not found", "EntryNotFound")
    recursive = request.param("recursive").lower() in ("true", "1")
    return json_response(
        [
            {
                "type": "file" if path in files else "directory",
                "oid": _digest(f"{path}{contents.get(str(path))}")[:40],
                "size": files.get(path, 0),
                "path": str(path),
            }
            for path in sorted(folders) + sorted(files)
            if folder in path.parents and (recursive or path.parent == folder)
        ]
    )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _date(days: int) -> str:
    return f"{datetime(2025, 6, 1, tzinfo=UTC) + timedelta(days):%Y-%m-%dT%H:%M:%S}.000Z"


def _error(status: int, message: str, code: str | None = None) -> Response:
    headers = {"X-Error-Message": message} | ({"X-Error-Code": code} if code else {})
    return json_response({"error": message}, status, headers)


def _no_page() -> Response:
    return _error(404, "Sorry, we can't find the page you are looking for.")


def _too_many() -> Response:
    response = _error(429, "You have reached the rate limit for the API.")
    response.headers["RateLimit"] = '"api";r=0;t=120'
    return response
