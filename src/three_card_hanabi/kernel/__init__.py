"""The rules again, on packed integers, compiled by Numba: random playouts and the exact solvers."""
