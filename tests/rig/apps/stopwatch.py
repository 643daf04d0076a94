"""For benchmarks: one instant tool, and four different ones that take 300 ms."""

import time

import gradio as gr

from .echo import echo


def _pause(name: str):
    def pause(text: str) -> str:
        """Repeats the text after 300 ms."""
        time.sleep(0.3)
        return text

    pause.__name__ = name
    return pause


def build() -> gr.Blocks:
    with gr.Blocks() as app:
        for tool in (echo, *(_pause(f"pause_{letter}") for letter in "abcd")):
            gr.Button().click(tool, gr.Textbox(), gr.Textbox())
    return app
