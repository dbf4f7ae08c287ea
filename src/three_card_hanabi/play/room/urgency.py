"""How soon slow work is wanted. A server's workers read it, to choose whose turn is next."""

from contextvars import ContextVar
from enum import IntEnum


class Urgency(IntEnum):
    """Each one's value is the number of turns that it lets a game in play take first."""

    IN_PLAY = 1
    NEW_WORK = 10
    UNWATCHED = 1000


current_urgency = ContextVar("current_urgency", default=Urgency.NEW_WORK)
