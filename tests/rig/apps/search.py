"""The parameters of Pollen's search Space, with made-up results."""

import time

import gradio as gr

TITLES = ("Robot fair at the town hall", "Jazz by the river", "Night at the science museum")


def search_web(query: str, max_results: int = 5) -> dict:
    """Search the web for current information. Returns titles, snippets and URLs.

    Args:
        query: What to search for.
        max_results: How many results to return, from 1 to 10.
    """
    time.sleep(0.4)
    results = [
        {
            "title": f"{title} (sample)",
            "snippet": "Sample data, not a real search result.",
            "url": f"https://sample.invalid/{number}",
        }
        for number, title in enumerate(TITLES[:max_results], 1)
    ]
    return {"query": query, "results": results}


def build() -> gr.Blocks:
    with gr.Blocks() as app:
        gr.Button().click(search_web, [gr.Textbox(), gr.Slider(1, 10, 5, step=1)], gr.JSON())
    return app
