"""The Spaces that the Hub stand-in knows. Every title, count and date is sample data."""

from dataclasses import dataclass

MCP_TAGS = ("gradio", "mcp-server", "region:us")
POLLEN_TAGS = (*MCP_TAGS, "reachy-mini-tool", "mcp")


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    emoji: str
    description: str
    likes: int = 0
    app: str = "echo"  # a module of rig.apps; empty for a plain website
    stage: str = "RUNNING"
    sdk: str = "gradio"
    tags: tuple[str, ...] = MCP_TAGS
    gradio: int = 6
    mcp: bool = True
    private: bool = False
    rate_limited: bool = False
    hardware: str = "cpu-basic"


def _pollen(name: str, emoji: str, description: str, likes: int, app: str) -> Card:
    slug = f"pollen-robotics/reachy-mini-{name.lower()}-tool"
    return Card(slug, f"Reachy Mini {name} Tool", emoji, description, likes, app, tags=POLLEN_TAGS)


WEATHER = _pollen("Weather", "🌦️", "Today's weather for any town (sample data)", 412, "weather")
SEARCH = _pollen(
    "Search", "🔎", "Searches the web for news and events (sample data)", 388, "search"
)
TIME = _pollen("Time", "🕰️", "The date and time in any time zone (sandbox copy)", 251, "clock")
TOYBOX = Card("rig/toybox", "Toybox", "🧸", "Sample tools: pictures, sounds, errors", 97, "toybox")

_CASES = [
    Card("rig/no-mcp", "No MCP", "🔌", "A sample Gradio app with MCP turned off", 9, mcp=False),
    Card("rig/old-echo", "Old Echo", "📻", "A sample echo on Gradio 5.31", 8, gradio=5),
    Card("rig/private", "Private Toybox", "🔒", "A private sample", 0, "toybox", private=True),
    Card("rig/paused", "Paused", "⏸️", "A sample that its owner paused", 6, stage="PAUSED"),
    Card("rig/crashed", "Crashed", "💥", "A sample that crashed", 5, stage="RUNTIME_ERROR"),
    Card(
        "rig/docker", "Docker", "🐳", "A sample website", 4, app="", sdk="docker", tags=("docker",)
    ),
    Card("rig/sleepy", "Sleepy", "😴", "A sample that wakes when visited", 7, stage="SLEEPING"),
    Card("rig/rate-limited", "Rate Limited", "🚦", "A sample behind a 429", 3, rate_limited=True),
]

_SUBJECTS = """
🍳 Recipe Finder|🪐 Planet Facts|🦜 Bird Songs|📚 Book Summaries|🧮 Unit Converter|🎲 Dice Roller
🌍 Translator|🎨 Picture Maker|🎵 Melody Writer|♟️ Chess Coach|🚆 Train Times|🌊 Tide Tables
🌙 Moon Phases|🦕 Dinosaur Guide|🧩 Riddle Box|📖 Dictionary|💱 Currency Rates|⚽ Football Scores
🌱 Plant Care|🧪 Periodic Table|🗺️ Map Distances|🎬 Film Trivia|🐙 Ocean Life|✍️ Haiku Writer
🌪️ Storm Weather Alerts|🏛️ Museum Guide|🧘 Breathing Timer|🔭 Night Sky|🍵 Tea Timer|🎂 Name Days
🚲 Bike Routes|🐝 Insect Spotter|🎹 Chord Finder|📐 Geometry Helper|🌋 Volcano Watch|🧵 Knitting
🗞️ Headline Reader|🎭 Story Starter|🥾 Hiking Trails|⛷️ Mountain Weather|🐾 Animal Sounds|🔤 Spelling
🛰️ Satellite Passes|🍄 Mushroom Atlas|🧭 Capital Cities|💡 Invention Timeline|🎈 Party Games
🥐 French Phrases|🏮 Festival Calendar|🧊 Ice Breakers|🪁 Wind Forecast|🖼️ Picture Captions
🦴 Skeleton Quiz|🚀 Launch Schedule|🥕 Seasonal Vegetables|🎺 Instrument Guide|🌈 Colour Names
📮 Postcode Lookup|🧦 Lost Sock Oracle|🐢 An Unhurried Encyclopaedia of Turtles and Tortoises
"""
_AUTHORS = ("sample-lab", "sample-school", "sample-makers", "Sample-Studio", "sample-club")
_STAGES = ("RUNNING", "RUNNING", "SLEEPING", "RUNNING", "RUNNING", "RUNTIME_ERROR", "RUNNING")
_STAGES += ("SLEEPING", "RUNNING", "PAUSED", "RUNNING_BUILDING", "BUILD_ERROR", "RUNNING")


def _sample(index: int, subject: str) -> Card:
    emoji, title = subject.split(" ", 1)
    description = f"A sample card for {title.lower()}. Its one tool echoes."
    return Card(
        id=f"{_AUTHORS[index % len(_AUTHORS)]}/{title.lower().replace(' ', '-')}",
        title=title,
        emoji=emoji,
        description="" if index % 11 == 10 else description,
        likes=1800 // (1 + index * 37 % 60) - 20,
        stage=_STAGES[index % len(_STAGES)],
        hardware="zero-a10g" if "Picture" in title else "cpu-basic",
    )


_SAMPLES = [_sample(*each) for each in enumerate(_SUBJECTS.strip().replace("\n", "|").split("|"))]

CARDS = (WEATHER, SEARCH, TIME, TOYBOX, *_CASES, *_SAMPLES)
