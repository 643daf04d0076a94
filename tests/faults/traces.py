"""Looks for a text in a data folder as someone with the disk would."""

import zipfile
from pathlib import Path


def files_holding(text: str, folder: Path) -> list[str]:
    """In any letter case, and inside zip files too."""
    wanted, found = text.lower().encode(), []
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        contents = [file.read_bytes()]
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                contents += [archive.read(name) for name in archive.namelist()]
        if any(wanted in content.lower() for content in contents):
            found.append(file.relative_to(folder).as_posix())
    return found
