"""What a class's routes share."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from typing_extensions import TypedDict

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.server.routes.common import Code, Key, services_of

CLASS = "/api/classes/{code}"


class Nothing(TypedDict):
    pass


@dataclass
class Asker:
    classes: Classes
    code: str
    key: str | None
    usual: Setup  # The server's.

    @property
    def taught(self) -> Classroom:
        return self.classes.taught(self.code, self.key)


async def _asker(request: Request, code: Code, key: Key) -> Asker:
    services = services_of(request)
    return Asker(services.classes, code, key, services.setup)


Asking = Annotated[Asker, Depends(_asker)]
