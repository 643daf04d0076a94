"""Every relative link in the manual leads to a file, and every anchor to a heading."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from rig.paths import TESTS

ROOT = TESTS.parent
MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [*ROOT.glob("*.md"), *MANUAL, *ROOT.glob("examples/*/*.md"), TESTS / "README.md"]


def tokens(page: Path):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def links(page: Path) -> list[tuple[Path, str]]:
    """The file and anchor of each link or picture that stays in the repository."""
    inline = [child for token in tokens(page) for child in token.children or []]
    written = [part.attrs.get("href") or part.attrs.get("src") for part in inline]
    addresses = [urlsplit(address) for address in written if address]
    return [
        ((page.parent / unquote(to.path)).resolve() if to.path else page, unquote(to.fragment))
        for to in addresses
        if not to.scheme
    ]


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    parsed = tokens(page)
    headings = [parsed[at + 1] for at, token in enumerate(parsed) if token.type == "heading_open"]
    titles = ["".join(part.content for part in heading.children) for heading in headings]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    linked = {file for file, _ in links(ROOT / "README.md")}
    assert [page.name for page in MANUAL if page not in linked] == []
