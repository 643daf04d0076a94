"""The smallest Space. Runs on every Gradio version."""

import gradio as gr


def echo(text: str) -> str:
    """Repeats the text.

    Args:
        text: What to repeat.
    """
    return text


def build() -> gr.Blocks:
    with gr.Blocks() as app:
        gr.Button().click(echo, gr.Textbox(), gr.Textbox(), api_name="echo")
    return app
