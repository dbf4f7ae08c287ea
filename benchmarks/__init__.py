"""Measurements, run by hand. The docs give each one's command and latest figures."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `hanabi` command does.
