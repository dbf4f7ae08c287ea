"""What a released version said of its stored data, restated as today's routes must say it."""

import re

# The first two are made afresh at each start. The others are today's way to write what is stored.
NOT_STORED = ("past_changes", "now", "how_to_play", "format")
REWORDED = {
    "a guess is its only way to score. The chance that this card": (
        "it is its last chance to play a card. The chance that this one"
    )
}


def restated(answers):
    for path, key, as_it_was in answers:
        said = _as_today(as_it_was)
        if not re.fullmatch(r"/api/classes/\d+", path):
            yield path, key, said
        elif said["role"] == "teacher":
            yield from _from_the_whole_class(path, key, said)
        elif said["role"] != "projector":
            yield path, key, _of_a_student(said)


def _from_the_whole_class(path, key, said):
    students = {str(it["id"]): it for it in said["students"]}
    on_paper = {it["name"]: -it["id"] for it in said["students"] if not it["group"]}
    yield f"{path}/board", key, {"names_shown": said["names_shown"], "students": students}
    for number, played in enumerate(said["rounds"], start=1):
        tables = {
            str(it["group"] or on_paper[it["names"][0]]): {
                name: it[name]
                for name in ("names", "over", "score", "turn", "stopped", "review")
                if name in it
            }
            | ({"answers": it["answers"]} if it["answers"] else {})
            for it in played["tables"]
        }
        yield f"{path}/rounds/{number}", key, {"ended": played["ended"], "tables": tables}


def _of_a_student(said):
    kept = {name: it for name, it in said.items() if name not in ("questions", "report")}
    return kept | {"ruleset": said["ruleset"] or None}


def _as_today(said):
    if isinstance(said, str):
        for old, new in REWORDED.items():
            said = said.replace(old, new)
    if isinstance(said, list):
        return [*map(_as_today, said)]
    if not isinstance(said, dict):
        return said
    changed = list(NOT_STORED)
    # A paper table's score was in the screens' average.
    if said.get("paper") and said.get("standing") == "counted":
        changed.append("standing")
    if "average" in said and any(it["paper"] for it in said["tables"]):
        changed += ["average", "counted"]
    return {name: _as_today(it) for name, it in said.items() if name not in changed}
