"""Puts the site's files in a folder, and harms nothing else that is there."""

from pathlib import Path

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.lab.files import write_file
from three_card_hanabi.site.building.contents import FINGERPRINTED, INDEX
from three_card_hanabi.site.building.fetching import Files
from three_card_hanabi.text import printable


def write_site(folder: Path, files: Files) -> None:
    """An earlier build is replaced. It stays whole until the new one is."""
    in_the_way = [name for name in files if "/" not in name and (folder / name).exists()]
    if in_the_way and not _is_a_site(folder):
        raise HanabiError(
            f"{printable(str(folder))} already has {', '.join(in_the_way)}, which this command did "
            "not write. Nothing was changed. Choose another folder."
        )
    for name, content in files.items():
        write_file(folder / name, content)
    for old in sorted((folder / FINGERPRINTED).rglob("*"), reverse=True):  # Deepest first.
        if old.is_file() and old.relative_to(folder).as_posix() not in files:
            old.unlink()
        elif old.is_dir() and not any(old.iterdir()):
            old.rmdir()


def _is_a_site(folder: Path) -> bool:
    """Or the start of one, whose build was cut short."""
    index = folder / INDEX
    if index.is_file():
        return b"<html data-site=" in index.read_bytes()
    return (folder / FINGERPRINTED).is_dir()
