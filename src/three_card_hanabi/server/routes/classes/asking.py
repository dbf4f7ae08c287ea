"""What a class's routes share."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from typing_extensions import TypedDict

from three_card_hanabi.classroom.live.classes import Classes
from three_card_hanabi.classroom.model.classroom import Classroom
from three_card_hanabi.classroom.model.rounds import TableId
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.routes.common import Code, Key, services_of

CLASS = "/api/classes/{code}"


class Nothing(TypedDict):
    pass


@dataclass
class Asker:
    classes: Classes
    code: str
    key: str | None
    usual: Variant  # The server's.

    @property
    def taught(self) -> Classroom:
        return self.classes.taught(self.code, self.key)


async def _asker(request: Request, code: Code, key: Key) -> Asker:
    services = services_of(request)
    return Asker(services.classes, code, key, services.variant)


async def _table(table: int) -> TableId:
    return TableId.from_json(table)


Asking = Annotated[Asker, Depends(_asker)]
ATable = Annotated[TableId, Depends(_table)]
