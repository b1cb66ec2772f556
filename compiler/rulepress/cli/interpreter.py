"""Settings of Python itself, for the processes that are ours alone."""

import atexit
import gc
import sys


def tune_interpreter() -> None:
    # The deepest formula may stand in the deepest steps.
    sys.setrecursionlimit(3000)
    # Exact arithmetic can give a number longer than Python prints by default.
    sys.set_int_max_str_digits(0)
    # A build makes many small objects and little garbage, so frequent collections only cost time.
    gc.set_threshold(1_000_000, 20, 50)
    # Nor is there any use in one as the process ends.
    atexit.register(gc.freeze)
    # The threads that serve the preview, or feed the second process, must not wait for a busy main thread.
    sys.setswitchinterval(0.0005)
