"""The parameters of Pollen's time Space, on this computer's clock."""

from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import gradio as gr


def _now(zone: str) -> datetime:
    try:
        return datetime.now().astimezone(ZoneInfo(zone) if zone else None)
    except (ZoneInfoNotFoundError, ValueError):
        raise gr.Error(f"Unknown time zone: {zone}") from None


def get_time(timezone: str = "", compare_timezone: str = "") -> dict:
    """Get the current date and time, or the difference between two time zones.

    Args:
        timezone: An IANA name such as Europe/Paris. Empty for local time.
        compare_timezone: An IANA name to compare with. Empty for no comparison.
    """
    now = _now(timezone)
    answer = {"timezone": timezone or "local", "date": f"{now:%Y-%m-%d}", "time": f"{now:%H:%M}"}
    if compare_timezone:
        difference = _now(compare_timezone).utcoffset() - now.utcoffset()
        answer["difference_hours"] = difference.total_seconds() / 3600
    return answer


def build() -> gr.Blocks:
    with gr.Blocks() as app:
        # A parameter is optional only when its component has a value.
        gr.Button().click(get_time, [gr.Textbox(""), gr.Textbox("")], gr.JSON())
    return app
