"""The parameters of Pollen's weather Space, with made-up weather."""

import time
import zlib

import gradio as gr

CONDITIONS = ("sunny", "partly cloudy", "overcast", "drizzly", "windy")


def get_weather(location: str) -> dict:
    """Get today's weather for a place: conditions, high, low and chance of rain.

    Args:
        location: A town or city, such as Paris.
    """
    time.sleep(0.4)
    seed = zlib.crc32(location.lower().encode())
    degrees = 8 + seed % 17
    return {
        "location": location,
        "conditions": CONDITIONS[seed % len(CONDITIONS)],
        "temperature_c": degrees,
        "high_c": degrees + 3,
        "low_c": degrees - 5,
        "rain_chance_percent": seed % 9 * 10,
        "note": "Sample data, not a real forecast.",
    }


def build() -> gr.Blocks:
    with gr.Blocks() as app:
        gr.Button().click(get_weather, gr.Textbox(), gr.JSON())
    return app
