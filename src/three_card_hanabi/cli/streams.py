"""The standard streams, made safe to use when they are closed, full, or no longer read."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO

from three_card_hanabi.bots.loading import OurExit
from three_card_hanabi.cli.options import BAD_INPUT, warn

NO_READER = (errno.EPIPE, errno.EINVAL)  # The second is Windows's word for it.


class Output(io.FileIO):
    """It reports the first write that fails, and from then on discards what it is given."""

    def __init__(self, descriptor: int, on_failure: Callable[[OSError], None]) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._on_failure = on_failure

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            _point_at_nothing(self.fileno())
            self._on_failure(error)
            return super().write(data)


def guard_streams(*, output_matters: bool) -> None:
    """If the output matters, failing to write it ends the command."""
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            # Or the next file opened would take its number, here and in every worker.
            _point_at_nothing(descriptor)
            mode = "w" if descriptor else "r"
            setattr(sys, name, os.fdopen(descriptor, mode, errors="replace", closefd=False))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can write every name.
    sys.stdout = _guarded(sys.stdout, _give_up if output_matters else _carry_on)
    sys.stderr = _guarded(sys.stderr, _carry_on)


@contextmanager
def prints_aside(*, as_json: bool) -> Iterator[None]:
    """Keeps what someone's bot prints out of the JSON, by sending it to standard error."""
    if not as_json:
        yield
        return
    sys.stdout.flush()
    output = os.dup(1)
    os.dup2(2, 1)  # For worker processes, and for compiled code.
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(output, 1)
        os.close(output)


def _guarded(stream: TextIO, on_failure: Callable[[OSError], None]) -> TextIO:
    raw = getattr(stream.buffer, "raw", stream.buffer)
    if not isinstance(raw, io.FileIO):
        return stream  # Such as Windows's console, which is not written as a file is.
    return io.TextIOWrapper(
        io.BufferedWriter(Output(raw.fileno(), on_failure)),
        stream.encoding,
        stream.errors,
        line_buffering=bool(stream.line_buffering) or raw is stream.buffer,
    )


def _give_up(error: OSError) -> None:
    if error.errno in NO_READER:
        raise OurExit(1)  # As after `| head`, which needs no message.
    warn(f"hanabi: cannot write the output: {error.strerror}.")
    raise OurExit(BAD_INPUT)


def _carry_on(_: OSError) -> None:
    """A server's tables, or a command's result, matter more than a message."""


def _point_at_nothing(descriptor: int) -> None:
    if (nothing := os.open(os.devnull, os.O_RDWR)) != descriptor:
        os.dup2(nothing, descriptor)
        os.close(nothing)
    os.set_inheritable(descriptor, True)
