"""The lab page's findings on disk, by rules and edition. Losing them only costs time."""

import hashlib
import json
import logging
from pathlib import Path

from pydantic import TypeAdapter

from three_card_hanabi.engine import HanabiError, Rules
from three_card_hanabi.lab.edition import edition
from three_card_hanabi.lab.files import write_file
from three_card_hanabi.lab.findings import Findings

log = logging.getLogger(__name__)

MOST_KEPT = 1000
FINDINGS = TypeAdapter(Findings)


class LabStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, rules: Rules) -> Findings:
        """A file that is missing or damaged is simply made again."""
        try:
            file = self._file(rules)
            found = FINDINGS.validate_json(file.read_bytes())
            file.touch()  # So that those in use are the last to go.
        except (OSError, ValueError):
            return Findings(rules)
        return found if found.rules == rules else Findings(rules)

    def save(self, found: Findings) -> None:
        try:
            is_new = not (file := self._file(found.rules)).exists()
            write_file(file, FINDINGS.dump_json(found))
            if is_new:
                files = sorted(self._folder.glob("*.json"), key=lambda file: file.stat().st_mtime)
                for old in files[:-MOST_KEPT]:
                    old.unlink(missing_ok=True)
        except (OSError, HanabiError) as error:
            log.warning("The lab's figures are not being kept: %s", error)

    def _file(self, rules: Rules) -> Path:
        label = hashlib.sha256(json.dumps([edition(), rules.settings()]).encode()).hexdigest()
        return self._folder / f"{label[:20]}.json"
