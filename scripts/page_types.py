"""Writes the page's types for what the server sends, from the server's OpenAPI document.

With `--check`, it writes nothing, and fails if they are stale.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, cast

from three_card_hanabi.server.app import make_app

ROOT = Path(__file__).resolve().parent.parent
TYPES = ROOT / "src" / "three_card_hanabi" / "page" / "api.d.ts"
REMAKE = "python scripts/page_types.py"
SCHEMAS = "#/components/schemas/"


def adapted(schema: dict[str, Any]) -> dict[str, Any]:
    """The generator would make a type of each field's title, and knows only older tuples."""
    if isinstance(schema.get("title"), str):  # Otherwise, this is a field that is called "title".
        del schema["title"]
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    return schema


def npm_tool(command: str, text: str) -> str:
    program, *arguments = command.split()
    found = shutil.which(program, path=ROOT / "node_modules" / ".bin")
    if not found:
        sys.exit(f"{program} is not installed: run npm ci")
    return subprocess.check_output([found, *arguments], input=text, encoding="utf-8", cwd=ROOT)


def wanted(document: dict[str, Any]) -> list[str]:
    """Every answer, and the one body that the page keeps."""
    answers = [route["responses"] for path in document["paths"].values() for route in path.values()]
    return sorted({"ChosenRules", *re.findall(rf"{SCHEMAS}(\w+)", json.dumps(answers))})


def generated() -> str:
    document = make_app(cast(Any, None)).openapi()  # No route is called, so it needs no services.
    root = {
        "title": "Root",
        "properties": {name: {"$ref": SCHEMAS + name} for name in wanted(document)},
        "$defs": json.loads(json.dumps(document["components"]["schemas"]), object_hook=adapted),
    }
    types = npm_tool(
        "json2ts --no-additionalProperties --maxItems=-1 --bannerComment=",
        json.dumps(root).replace(SCHEMAS, "#/$defs/"),
    )
    types = re.sub(r"export interface Root \{.*?\}|^export ", "", types, flags=re.S | re.M)
    heading = f"// What the server sends, as docs/routes.md explains. Made by `{REMAKE}`."
    source = f"{heading}\n\ndeclare namespace Api {{\n{types}}}"
    return npm_tool(f"biome format --stdin-file-path={TYPES.relative_to(ROOT).as_posix()}", source)


def main() -> None:
    types = generated()
    if sys.argv[1:] != ["--check"]:
        TYPES.write_text(types, encoding="utf-8", newline="\n")
    elif TYPES.read_text(encoding="utf-8") != types:
        sys.exit(f"{TYPES.relative_to(ROOT)} is stale. Remake it: {REMAKE}")


if __name__ == "__main__":
    main()
