"""`python -m mineduel`."""

import sys

from mineduel.cli import main

if __name__ == "__main__":
    sys.exit(main())
