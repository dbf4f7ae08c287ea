"""Bit instructions that Numba does not offer. They work only inside compiled functions."""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite.ir import FunctionType
from numba.core.cgutils import false_bit, get_or_insert_function
from numba.extending import intrinsic

from three_card_hanabi.kernel.compiling import inlined


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(typed))


count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest_bit = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))


def _without_lowest_by_loop(bits: int, count: int) -> int:
    for _ in range(count):
        bits &= bits - 1
    return bits


def _typed_without_lowest(_: Any, bits: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        # The loop's end is a branch that cannot be predicted. x86 has an instruction instead.
        if "+bmi2" not in context.codegen().magic_tuple()[2]:
            return context.compile_internal(builder, _without_lowest_by_loop, signature, values)
        word = values[0].type
        kind = FunctionType(word, [word, word])
        deposit = get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64")
        return builder.call(deposit, [builder.shl(word(-1), values[1]), values[0]])

    return numba.int64(numba.int64, numba.int64), emit


_without_lowest = intrinsic(_typed_without_lowest)


@inlined
def nth_bit(bits: int, n: int) -> int:
    return lowest_bit(_without_lowest(bits, n))
