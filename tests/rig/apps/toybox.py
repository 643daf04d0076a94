"""One tool for each kind of schema, result and failure that a Space can have."""

import collections
import json
import time
import zlib
from typing import Literal

import gradio as gr
import numpy as np
from PIL import Image, ImageDraw

from .echo import echo

# The addresses are relative, so a page that wrongly loads them reaches only its own server.
MARKUP = (
    '<b>bold</b> <img src="/rig-markup.png" onerror="window.rigMarkupRan=true"> '
    "<script>window.rigMarkupRan=true</script> ![picture](/rig-markdown.png) "
    "\x1b[31mred\x1b[0m \x1b]0;title\x07"
)

_counts = collections.Counter()


def add(a: int, b: int) -> int:
    """Adds two whole numbers."""
    return a + b


def picture(prompt: str = "") -> Image.Image:
    """Paints a sample picture."""
    hue = zlib.crc32(prompt.encode()) % 360
    image = Image.new("RGB", (320, 200), f"hsl({hue},60%,80%)")
    draw = ImageDraw.Draw(image)
    draw.ellipse((220, 25, 280, 85), "gold")
    draw.polygon([(0, 200), (110, 70), (190, 160), (240, 120), (320, 200)], f"hsl({hue},40%,35%)")
    draw.text((10, 10), "Sample picture", "black")
    return image


def sound():
    """Plays a short sample tone."""
    rate = 16_000
    return rate, (8_000 * np.sin(2 * np.pi * 440 * np.arange(rate // 2) / rate)).astype(np.int16)


def postcard(text: str):
    """Returns a caption and a picture."""
    return f"Caption: {text}", picture(text)


def stateful(text: str, seen: list):
    """Repeats the text, and keeps it in a gr.State."""
    return f"Kept: {text}", [*seen, text]


def fail():
    """Always fails."""
    raise gr.Error("The toybox failed on purpose.")


def gpu_quota():
    """Fails as a Space does when the day's GPU time is spent."""
    raise gr.Error(
        "You have exceeded your GPU quota (60s requested vs. 12s left). Try again in 3:25:10. "
        '<a style="text-decoration: underline" href="/join">Create a free account</a> '
        "to get more daily usage quota.",
        title="ZeroGPU quota exceeded",
    )


def slow(seconds: float, progress=gr.Progress()) -> str:  # noqa: B008
    """Waits, reporting its progress."""
    steps = max(1, round(seconds * 4))
    for step in range(steps):
        progress((step, steps), desc="Waiting")
        time.sleep(seconds / steps)
    return f"Waited {seconds:g} seconds."


def big(size: int) -> str:
    """Returns that many characters."""
    return ("0123456789" * (size // 10 + 1))[:size]


def markup() -> str:
    return MARKUP


markup.__doc__ = f"Returns markup. {MARKUP}"


def options(text: str, style: Literal["plain", "loud"] = "plain", times: int | None = None) -> str:
    """Repeats the text in a style.

    Args:
        text: What to repeat.
        style: How to say it.
        times: How often; once if left out.
    """
    return " ".join([text.upper() if style == "loud" else text] * (times or 1))


def headers(request: gr.Request) -> str:
    """Returns the request's headers as JSON."""
    return json.dumps(dict(request.headers))


def counter(key: str = "", seconds: float = 0) -> int:
    """Counts this call under the key, waits, and returns the count."""
    _counts[key] += 1
    count = _counts[key]
    time.sleep(seconds)
    return count


def a_tool_whose_name_is_far_too_long_for_most_model_providers() -> str:
    """Has an ID of more than 64 characters."""
    return "The long name arrived."


def build() -> gr.Blocks:
    with gr.Blocks() as app:
        text, state = gr.Textbox(), gr.State([])
        on_click = gr.Button().click
        on_click(echo, text, text)
        on_click(picture, gr.Textbox(""), gr.Image())
        on_click(sound, None, gr.Audio())
        on_click(postcard, text, [text, gr.Image()])
        on_click(stateful, [text, state], [text, state])
        on_click(fail, None, text)
        on_click(gpu_quota, None, text)
        # Cancelling does not stop a Gradio function, so a limit would hold up the next test.
        on_click(slow, gr.Number(), text, concurrency_limit=None)
        on_click(markup, None, text)
        on_click(headers, None, text)
        on_click(a_tool_whose_name_is_far_too_long_for_most_model_providers, None, text)
        # These take their schema from the type hints instead of from components.
        gr.api(add)
        gr.api(big)
        gr.api(options)
        gr.api(counter, concurrency_limit=None)
    return app
