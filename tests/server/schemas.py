"""Holds an answer to the type that its route declares, with no field to spare."""

from pydantic import TypeAdapter

from three_card_hanabi.play.views.faults import Fault
from three_card_hanabi.server.app import ROUTERS

TYPES = {
    (method, route.path): route.response_model
    for router in ROUTERS
    for route in router.routes
    for method in getattr(route, "methods", ())
}


def check_schema(route, answer):
    if answer.headers["Content-Type"] == "application/json":
        declared = TypeAdapter(Fault if answer.is_error else TYPES[route])
        declared.validate_json(answer.content, strict=True, extra="forbid")
