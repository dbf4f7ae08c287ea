"""`python -m training [NAME...]` rebuilds the table, then trains each bot on a core of its own."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy loads.

from three_card_hanabi.bots.learned.hat_code import HatCode
from three_card_hanabi.bots.learned.plain_talk import PlainTalk
from training.course import Course
from training.open_hands_table import write_table

COURSES = [
    Course("team", HatCode(), rounds=250, most_worlds=24, sparring=0, hunches=True),
    Course("partner", PlainTalk(), rounds=700, most_worlds=10, sparring=0.25, hunches=False),
]

if __name__ == "__main__":
    write_table()
    chosen = [course for course in COURSES if course.name in sys.argv[1:]] or COURSES
    with ProcessPoolExecutor(len(chosen)) as pool:
        list(pool.map(Course.run, chosen))
