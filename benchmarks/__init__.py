"""One question a script. Run them from the project's folder: python -m benchmarks.NAME"""

from concurrent.futures import ProcessPoolExecutor


def over_seeds(measure, seeds=5):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(measure, range(seeds)))


def report(what, figure, target):
    print(f"{what:<62} {figure:<30} target: {target}", flush=True)


def spread(shares):
    """A mean over seeds, with the worst and best seed."""
    return f"{sum(shares) / len(shares):.0%} ({min(shares):.0%} to {max(shares):.0%})"
