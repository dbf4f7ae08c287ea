"""Numba, set up once."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.core.caching import FunctionCache
from numba.extending import register_jitable
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Ints = NDArray[np.int64]
Worth = NDArray[np.int8 | np.float64]  # Points: whole with a known deck, and else averages.

# Numba's cache misses an edit to a function in another file, so each edition has its own folder.
_SOURCES = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
_CACHE = Path(
    numba.config.CACHE_DIR or platformdirs.user_cache_path("three-card-hanabi", appauthor=False),
    hashlib.sha256(_SOURCES).hexdigest()[:16],
)


class ForgivingCache(FunctionCache):  # type: ignore[misc]
    """Numba's own cache lets a damaged file, or a full disk, fail the call. This one compiles."""

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:  # A damaged pickle can raise anything.
            self._delete_files()
            return None

    def save_overload(self, signature: object, result: object) -> None:
        try:
            super().save_overload(signature, result)
        except Exception:  # Saving reads the index too.
            self._delete_files()

    def _delete_files(self) -> None:
        """All of this function's, so that no new index can point to old code."""
        with suppress(OSError):
            for file in Path(self.cache_path).glob(f"{self._impl.filename_base}.*nb[ic]"):
                file.unlink(missing_ok=True)


def compiled(function: Function) -> Function:
    """It lets go of the GIL, so threads can run it on every core."""
    jitted = numba.njit(nogil=True, error_model="numpy")(function)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE)
    try:
        jitted._cache = ForgivingCache(function)  # As `enable_caching` does with Numba's own.
    except RuntimeError:
        pass  # Nowhere is writable, so it compiles on each run.
    finally:
        numba.config.CACHE_DIR = usual
    return cast(Function, jitted)


def inlined(function: Function) -> Function:
    """A part of compiled functions. Called from Python, it runs as it is written."""
    return cast(Function, register_jitable(forceinline=True, error_model="numpy")(function))
