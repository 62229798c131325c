"""The default food model in vectorised NumPy, from the same trained file and with the same tricks.

Usage: food_numpy.py FILE CALLS [CODE]. Prints each call's milliseconds, and each country's mean and
90% range of the share in crisis in the last month, as JSON.
"""

import json
import sys
import time

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]
MONTHS, DRAWS = 36, 10_000
DRIVERS = ("prices", "rainfall", "conflict")
STATES = ("low", "high")
RANKS = (DRAWS * np.array([0.05, 0.25, 0.5, 0.75, 0.95])).astype(int)
LEVELS = np.linspace(0, 1, 201, dtype=np.float32)


def over_time(fit: dict[str, float], gap: Array) -> Array:
    off_season = np.sin(np.pi * gap / 12) / fit["seasonWidth"]
    return (
        np.maximum(0, 1 - gap / 3)
        + fit["level"] ** 2
        + fit["slow"] ** 2 * np.exp(-gap / fit["slowMonths"])
        + fit["fast"] ** 2 * np.exp(-gap / fit["fastMonths"])
        + fit["season"] ** 2 * np.exp(-gap / fit["seasonMonths"] - 2 * off_season**2)
    )


def own_slopes(fit: dict[str, float]) -> Array:
    mean, error = (
        np.array([[fit[f"{state}.{driver}.{part}"] for state in STATES] for driver in DRIVERS])
        for part in ("data", "dataDeviation")
    )
    return np.where(mean > error, mean - error**2 / mean, 0)


def outlooks(
    fit: dict[str, float], rounds: dict[str, Array]
) -> tuple[list[tuple[Array, Array]], Array]:
    """The months' mean and covariance, for changing and the same people, and the angles' root."""
    month, size, ahead = rounds["month"], rounds["population"], np.arange(1, MONTHS + 1)
    shared = fit["coverage"] ** 2 * np.exp(-abs(np.log(size[:, None] / size)) / fit["coverageWidth"])
    past = over_time(fit, abs(month[:, None] - month)) + shared
    future = over_time(fit, abs(ahead[:, None] - ahead)) + fit["coverage"] ** 2
    between = over_time(fit, month[-1] + ahead - month[:, None])
    centre = np.array([fit[f"{state}.mean"] for state in STATES])
    lifts = np.column_stack([rounds[driver] for driver in DRIVERS]) @ own_slopes(fit)
    worse = np.column_stack([1 - rounds["phase1"], rounds["phase3plus"]])
    whiten = np.linalg.inv(np.linalg.cholesky(past))
    surprises = whiten @ (np.arcsin(np.sqrt(worse)) - centre - lifts)
    trend = centre + fit["pressureKept"] ** ahead[:, None] * lifts[-1]
    odds = fit["oddsKept"] ** np.arange(len(month))[::-1]
    results = []
    for coverage in (shared @ odds / odds.sum(), shared[-1]):
        links = whiten @ (between + coverage[:, None])
        results.append((trend + links.T @ surprises, future - links.T @ links))
    variance = np.array([fit[f"{state}.variance"] for state in STATES])
    if len(month) >= 8:
        pooled = fit["pooledRounds"]
        variance = (pooled * variance + (surprises**2).sum(0)) / (pooled + len(month))
    cross = fit["correlation"] * np.sqrt(variance.prod())
    return results, np.linalg.cholesky([[variance[0], cross], [cross, variance[1]]])


def simulate(fit: dict[str, float], rounds: dict[str, Array]) -> dict[str, Array]:
    ((mean, spread), (same_mean, same_spread)), root = outlooks(fit, rounds)
    single, pairs = np.float32, DRAWS // 2
    random = np.random.Generator(np.random.SFC64(1))
    freedom = fit["pooledRounds"] + len(rounds["month"])
    noise = np.linalg.cholesky(spread).astype(single) @ random.standard_normal(
        (2, MONTHS, pairs), dtype=single
    )
    noise *= np.sqrt((freedom - 2) / random.chisquare(freedom, pairs)).astype(single)
    noise = np.tensordot(root.astype(single), noise, 1)
    scale = np.sqrt(same_spread.diagonal() / spread.diagonal()).astype(single)[:, None]

    # Phase 1, Phase 2, crisis, and crisis among the start's own people.
    shares = np.empty((4, MONTHS, DRAWS), single)
    angles = shares[1:]
    centres = (mean[:, 0], mean[:, 1], same_mean[:, 1])
    for angle, centre, part in zip(angles, centres, (*noise, scale * noise[1])):
        np.add(centre.astype(single)[:, None], part, out=angle[:, :pairs])
        np.subtract(centre.astype(single)[:, None], part, out=angle[:, pairs:])
    np.square(np.sin(angles.clip(0, single(np.pi / 2), out=angles), out=angles), out=angles)
    np.maximum(shares[1], shares[2], out=shares[1])
    np.subtract(1, shares[1], out=shares[0])
    shares[1] -= shares[2]

    # NumPy's vectorised sort is quicker than its quantile or its bincount.
    shares.sort()
    yearly = shares[2:, 11::12].reshape(-1, DRAWS)
    return {
        "means": shares.mean(2),
        "quantiles": shares[:, :, RANKS],
        "chances": (shares[3] > single(rounds["phase3plus"][-1])).mean(1),
        "curves": np.array([1 - row.searchsorted(LEVELS, "right") / DRAWS for row in yearly]),
    }


def main(path: str, calls: str, *codes: str) -> None:
    with open(path, encoding="utf-8") as file:
        tables = {table["name"]: table["columns"] for table in json.load(file)["tables"]}
    fit = {column["name"]: column["cells"][0] for column in tables["parameters"]}
    owner, *columns = tables["rounds"]
    countries = {
        code: {each["name"]: np.array(each["cells"])[np.equal(owner["cells"], level)] for each in columns}
        for level, code in enumerate(owner["levels"])
        if not codes or code in codes
    }
    times = []
    for _ in range(2 * int(calls)):
        start = time.perf_counter()
        results = {code: simulate(fit, rounds) for code, rounds in countries.items()}
        times.append(1000 * (time.perf_counter() - start))
    last = {
        code: [float(each["means"][2, -1]), *each["quantiles"][2, -1, ::4].tolist()]
        for code, each in results.items()
    }
    print(json.dumps({"times": times[int(calls) :], "last": last}))


main(*sys.argv[1:])
