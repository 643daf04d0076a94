"""How the stand-in model answers when nothing is scripted, so that a person can try the app."""

import ast
import re
import zoneinfo
from collections.abc import Callable
from typing import NamedTuple

HELP = "I am the sandbox's stand-in model. Ask me for the weather, news, the time or a picture."


class Rule(NamedTuple):
    subject: str
    keywords: str
    tool_ending: str
    arguments: Callable[[str], dict]


def _place(question: str) -> str | None:
    stop = r"and|today|tomorrow|tonight|this|right|now|please"
    match = re.search(rf"\bin ([^?.,!]+?)(?=\s+(?:{stop})\b|[?.,!]|$)", question, re.IGNORECASE)
    return match[1].strip() if match else None


def _timezone(question: str) -> dict:
    city = "/" + (_place(question) or "").lower().replace(" ", "_")
    zones = sorted(zone for zone in zoneinfo.available_timezones() if zone.lower().endswith(city))
    return {"timezone": zones[0]} if zones else {}


RULES = (
    Rule(
        "the weather",
        "weather|temperature|rain|raining|forecast|umbrella|wear",
        "get_weather",
        lambda question: {"location": _place(question) or "Paris"},
    ),
    Rule(
        "searching the web",
        "news|events?|happening|going on|concerts?|search",
        "search_web",
        lambda question: {"query": question},
    ),
    Rule("the time", "time|date", "get_time", _timezone),
    Rule("pictures", "picture|draw|paint|image", "picture", lambda question: {"prompt": question}),
    Rule("sounds", "sound|beep", "sound", lambda _: {}),
    Rule("waving", "wave", "wave", lambda _: {}),
)


def reply(messages: list[dict], tools: list[str]) -> tuple[str, list[tuple[str, dict]]]:
    """The text and the calls that come next."""
    question, results = _current_turn(messages)
    calls, missing = [], []
    for rule in RULES:
        if re.search(rf"\b({rule.keywords})\b", question, re.IGNORECASE):
            if tool := next((name for name in tools if name.endswith(rule.tool_ending)), None):
                calls.append((tool, rule.arguments(question)))
            else:
                missing.append(f"I have no tool for {rule.subject}.")
    if calls and not results:
        return "", calls
    return " ".join([*map(_sentence, results), *missing]) or HELP, []


def _current_turn(messages: list[dict]) -> tuple[str, list[str]]:
    question, results, previous = "", [], None
    for message in messages:
        content = message.get("content") or ""
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
        text = " ".join(part.get("text", "") for part in parts)
        # A tool's pictures follow its result in a user message, which starts no new turn.
        carries_pictures = previous == "tool" and any(p["type"] == "image_url" for p in parts)
        if message["role"] == "tool":
            results.append(text)
        elif message["role"] == "user" and not carries_pictures:
            question, results = text, []
        previous = message["role"]
    return question, results


def _sentence(result: str) -> str:
    match _literal(result):
        case {"location": place, "conditions": conditions, "temperature_c": degrees}:
            return f"It is {conditions} and {degrees} °C in {place} (sample data)."
        case {"results": [{"title": title}, *_]}:
            return f"I found “{title}”."
        case {"time": time, "timezone": zone}:
            return f"It is {time} ({zone})."
    if re.search(r"Image URL|\.webp\b", result):
        return "Here is your picture."
    if ".wav" in result:
        return "Here is your sound."
    return f"The tool said: {' '.join(result.split())[:200]}"


def _literal(result: str) -> object:
    """Gradio sends a dict as its Python repr; these dicts read the same as JSON."""
    try:
        return ast.literal_eval(result[result.index("{") : result.rindex("}") + 1])
    except (ValueError, SyntaxError):
        return None
