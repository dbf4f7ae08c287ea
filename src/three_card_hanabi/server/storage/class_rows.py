"""A class's JSON in the database. It is cut into parts, so that a join writes only one.

The JSON has the fields of the classroom's own types, so renaming one needs a migration.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from cattrs.gen import make_dict_unstructure_fn

from three_card_hanabi.classroom.model.classroom import Classroom
from three_card_hanabi.classroom.model.rounds import Round, TableId
from three_card_hanabi.play.table.rows import OMITTED, ROWS

PARTS: dict[str, Callable[[Classroom], Mapping[int, object]]] = {
    "student": lambda classroom: classroom.by_id,
    "removed": lambda classroom: {student.id: student for student in classroom.removed},
    "variant": lambda classroom: {
        table.to_json(): design for table, design in classroom.designs.items()
    },
    "round": lambda classroom: dict(enumerate(classroom.rounds, start=1)),
    "deals": lambda classroom: {
        n: played.deals for n, played in enumerate(classroom.rounds, start=1)
    },
}
IN_OTHER_PARTS = {Classroom: ("students", "removed", "designs", "rounds"), Round: ("deals",)}

ROWS.register_unstructure_hook(TableId, TableId.to_json)
ROWS.register_structure_hook(TableId, lambda written, _: TableId.from_json(int(written)))
for whole, names in IN_OTHER_PARTS.items():
    omitted: dict[str, Any] = dict.fromkeys(names, OMITTED)
    ROWS.register_unstructure_hook(whole, make_dict_unstructure_fn(whole, ROWS, **omitted))


def class_row(classroom: Classroom) -> object:
    return ROWS.unstructure(classroom)


def changed_parts(
    classroom: Classroom, before: Classroom | None
) -> Iterator[tuple[str, int, object]]:
    """Each one's kind, number and row. The row is None if the part has gone."""
    for kind, parts in PARTS.items():
        new, old = parts(classroom), parts(before) if before else {}
        for number in old.keys() - new.keys():
            yield kind, number, None
        for number, part in new.items():
            if part is not old.get(number):
                yield kind, number, ROWS.unstructure(part)


def read_class(state: str, parts: Iterable[tuple[Any, ...]]) -> Classroom:
    """`parts` holds each one's kind and JSON, in the order of their numbers."""
    found = defaultdict(list)
    for kind, text in parts:
        found[kind].append(json.loads(text))
    rounds = zip(found["round"], found["deals"], strict=True)
    whole = json.loads(state) | {
        "students": found["student"],
        "removed": found["removed"],
        "designs": {design["table"]: design for design in found["variant"]},
        "rounds": [played | {"deals": deals} for played, deals in rounds],
    }
    return ROWS.structure(whole, Classroom)
