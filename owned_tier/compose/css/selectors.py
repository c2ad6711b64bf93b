"""Building selectors from selectors."""

import re

from owned_tier.syntax.css import compounds, split

_STATE = re.compile(r":(?:hover|focus[\w-]*|active|visited|checked|disabled)\b|::[\w-]+")


def last(selector: str) -> str:
    return (compounds(selector) or [""])[-1]


def tag_of(selector: str) -> str:
    found = re.match(r"[a-z][a-z\d]*", last(selector))
    return found[0] if found else ""


def outer(selector: str) -> str:
    """`nav ul` of `nav ul > li`; empty if the selector names no ancestor."""
    heads = [part.removesuffix(last(part)).rstrip(" >") for part in split(selector, ",")]
    return ", ".join(dict.fromkeys(heads)) if all(h and h[-1] not in "+~" for h in heads) else ""


def stateless(selector: str) -> str:
    return _STATE.sub("", selector).replace(":not()", "")


def nest(pattern: str, selector: str) -> str:
    """Puts each selector of a list for the `&` of each pattern. States go before `::after`."""
    results = []
    for one in split(selector, ","):
        element, colons, pseudo = one.partition("::")
        for part in split(pattern, ","):
            if colons and "::" not in part and re.search(r"&\S*$", part):
                results.append(part.replace("&", element) + colons + pseudo)
            else:
                results.append(part.replace("&", element if "::" in part else one))
    return ", ".join(dict.fromkeys(results))


def names(simple: str, selector: str) -> bool:
    """Whether `simple` describes the element that `selector` ends with: `img` in `.a img.b`."""
    parts = r"[.#:]*[\w-]+(?:\([^()]*\))?|\[[^\]]*\]|\*"
    wanted = set(re.findall(parts, simple))
    return len(compounds(simple)) == 1 and wanted <= set(re.findall(parts, last(selector)))


def tidied(selector: str) -> str:
    """What the words meant: a class said twice is one element, and markers are the items'."""
    selector = re.sub(r"(?<!\S)(\w*[.#][\w-]+) \1(?![\w-])", r"\1", selector)
    selector = re.sub(r"(:[a-z-]+)\1(?![\w(-])", r"\1", selector)
    selector = re.sub(r"(?<=[\w\])]) \*(?!=)", " > *", selector)
    selector = re.sub(r"(?<=[.#\w-] )(img|a|p|tr|button) \1(?![\w.-])", r"\1", selector)
    selector = selector.replace("body::selection", "::selection")
    is_item = bool(re.search(r"\b(li|item|step|summary)\b[^ ]*::marker", selector))
    return selector if is_item else re.sub(r"(?<=\S)::marker", " li::marker", selector)
