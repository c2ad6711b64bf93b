"""The steps that probes are chained from. They share nothing with the tier's own catalog."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any


@dataclass(frozen=True)
class Step:
    """In the wordings and the code, `N` stands for a number drawn for each probe."""

    takes: str
    gives: str
    wordings: str
    """Separated by `|`."""
    apply: Callable[[Any, int], Any]
    """Works out the expected value, apart from the gold code in either language."""
    python: str
    javascript: str


def _on_any_list(
    wordings: str, apply: Callable[[Any, int], Any], python: str, javascript: str
) -> list[Step]:
    return [Step(of, of, wordings, apply, python, javascript) for of in ("numbers", "words")]


# fmt: off
STEPS = (
    Step("numbers", "numbers", "keep the even ones|throw away the odd numbers|take only the evens",
         lambda v, n: [x for x in v if x % 2 == 0],
         "[x for x in v if x % 2 == 0]", "v.filter((x) => x % 2 === 0)"),
    Step("numbers", "numbers", "drop the negative ones|leave out anything below zero",
         lambda v, n: [x for x in v if x >= 0],
         "[x for x in v if x >= 0]", "v.filter((x) => x >= 0)"),
    Step("numbers", "numbers", "keep those greater than N|discard values of N or less",
         lambda v, n: [x for x in v if x > n],
         "[x for x in v if x > N]", "v.filter((x) => x > N)"),
    Step("numbers", "numbers", "remove multiples of N|skip the ones divisible by N",
         lambda v, n: [x for x in v if x % n],
         "[x for x in v if x % N]", "v.filter((x) => x % N !== 0)"),
    Step("numbers", "numbers", "multiply each by N|scale every value by a factor of N",
         lambda v, n: [x * n for x in v], "[x * N for x in v]", "v.map((x) => x * N)"),
    Step("numbers", "numbers", "add N to each|increase every number by N",
         lambda v, n: [x + n for x in v], "[x + N for x in v]", "v.map((x) => x + N)"),
    Step("numbers", "numbers", "square each one|replace every value with its square",
         lambda v, n: [x * x for x in v], "[x * x for x in v]", "v.map((x) => x * x)"),
    Step("numbers", "numbers", "take the absolute value of each|drop the sign of every number",
         lambda v, n: [abs(x) for x in v], "[abs(x) for x in v]", "v.map(Math.abs)"),
    Step("numbers", "numbers", "sort ascending|order them from smallest to largest",
         lambda v, n: sorted(v), "sorted(v)", "v.toSorted((a, b) => a - b)"),
    Step("numbers", "numbers", "sort descending|order them with the biggest first",
         lambda v, n: sorted(v)[::-1], "sorted(v, reverse=True)", "v.toSorted((a, b) => b - a)"),
    Step("numbers", "numbers", "turn them into running totals|take the cumulative sums",
         lambda v, n: list(accumulate(v)), "[sum(v[:i + 1]) for i in range(len(v))]",
         "v.map((_, i) => v.slice(0, i + 1).reduce((a, b) => a + b))"),
    Step("numbers", "number", "add them up|return the sum|total them",
         lambda v, n: sum(v), "sum(v)", "v.reduce((a, b) => a + b, 0)"),
    Step("numbers", "number", "return the largest|find the maximum",
         lambda v, n: max(v), "max(v)", "Math.max(...v)"),
    Step("words", "words", "lowercase each one|convert them all to lower case",
         lambda v, n: [x.lower() for x in v],
         "[x.lower() for x in v]", "v.map((x) => x.toLowerCase())"),
    Step("words", "words", "uppercase each one|put every word in capitals",
         lambda v, n: [x.upper() for x in v],
         "[x.upper() for x in v]", "v.map((x) => x.toUpperCase())"),
    Step("words", "words", "keep those longer than N characters|drop words of N letters or fewer",
         lambda v, n: [x for x in v if len(x) > n],
         "[x for x in v if len(x) > N]", "v.filter((x) => x.length > N)"),
    Step("words", "words", "cut each to its first N characters|keep the first N letters of each",
         lambda v, n: [x[:n] for x in v], "[x[:N] for x in v]", "v.map((x) => x.slice(0, N))"),
    Step("words", "words", "spell each one backwards|reverse the letters of every word",
         lambda v, n: [x[::-1] for x in v],
         "[x[::-1] for x in v]", 'v.map((x) => [...x].reverse().join(""))'),
    Step("words", "numbers", "replace each with its length|get the length of every word",
         lambda v, n: [len(x) for x in v], "[len(x) for x in v]", "v.map((x) => x.length)"),
    Step("words", "text", 'join them with "-"|glue them into one string with "-" between',
         lambda v, n: "-".join(v), '"-".join(v)', 'v.join("-")'),
    Step("words", "number", "count them|return how many there are",
         lambda v, n: len(v), "len(v)", "v.length"),
    *_on_any_list("remove duplicates, keeping the first of each|drop repeats, keeping the order",
                  lambda v, n: list(dict.fromkeys(v)), "list(dict.fromkeys(v))", "[...new Set(v)]"),
    *_on_any_list("reverse the list|put the items in reverse order",
                  lambda v, n: v[::-1], "v[::-1]", "v.toReversed()"),
    *_on_any_list("take the first N|keep only the first N items",
                  lambda v, n: v[:n], "v[:N]", "v.slice(0, N)"),
    *_on_any_list("skip the first N|drop the first N items",
                  lambda v, n: v[n:], "v[N:]", "v.slice(N)"),
)
# fmt: on
