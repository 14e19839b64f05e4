"""Do both sides always agree, whatever the relays, their pages and their players do?"""

from argparse import ArgumentParser
from collections import Counter
from multiprocessing import Pool

from support.rough import rough_match


def ending_of(seed: int) -> str:
    try:
        return rough_match(seed)
    except Exception as error:  # noqa: BLE001
        print(f"Seed {seed}: {error!r}", flush=True)
        return "FAILED"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    with Pool(args.jobs) as pool:
        endings = Counter(pool.imap_unordered(ending_of, range(args.matches), 20))
    for ending, count in endings.most_common():
        print(f"{ending}: {count:,}")
    raise SystemExit(bool(endings["FAILED"]))


if __name__ == "__main__":
    main()
