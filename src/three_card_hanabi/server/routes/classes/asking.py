"""What a class's routes share."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from typing_extensions import TypedDict

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom
from three_card_hanabi.classroom.rounds import WhichRound
from three_card_hanabi.classroom.shapes import ClassView
from three_card_hanabi.classroom.views import class_view
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.server.routes.common import Body, Code, Key, services_of

CLASS = "/api/classes/{code}"


class Nothing(TypedDict):
    pass


Done = ClassView | Nothing


class AboutARound(Body):
    round: int | None = None
    round_id: int | None = None

    @property
    def which(self) -> WhichRound:
        return WhichRound(self.round, self.round_id)


@dataclass
class Asker:
    classes: Classes
    code: str
    key: str | None
    usual: Setup  # The server's.
    light: bool

    @property
    def taught(self) -> Classroom:
        return self.classes.taught(self.code, self.key)

    async def done(self) -> Done:
        return {} if self.light else await class_view(self.classes, self.code, self.key)


async def _asker(request: Request, code: Code, key: Key, light: bool = False) -> Asker:
    services = services_of(request)
    return Asker(services.classes, code, key, services.setup, light)


Asking = Annotated[Asker, Depends(_asker)]
