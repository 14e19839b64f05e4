import signal
from pathlib import Path

import pytest
from hypothesis import settings

# The same examples on every run, however slow the machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"


@pytest.fixture(scope="session")
def cases():
    """The folder of reference cases, which lies beside the checkout."""
    if not CASES.is_dir():
        pytest.skip("the reference cases are not in ../shared/cases")
    return CASES
