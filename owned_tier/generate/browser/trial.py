"""Checks a script by running it on a page built from the ask, and firing its triggers."""

import html
import re
from collections.abc import Sequence

from owned_tier.answer import Check
from owned_tier.generate.browser.targets import FIELDS, Cast, Target, string
from owned_tier.generate.browser.wiring import Listener
from owned_tier.sandbox import Program, Result

_PIECE = re.compile(
    r"""([#.]?)([\w-]+)|\[([\w-]+)(?:\W?=["']?([^\]"']*)["']?)?\]|:[\w-]+(?:\(.*\))?"""
)
_CONTENT = {
    "select": '<option value="7">Seven</option><option value="b">B</option>',
    "form": '<input name="field" value="7"><button>Send</button>',
    "tbody": "<tr><td>2<td>4<td>6<tr><td>1<td>3<td>5",
    "ul": "<li>one</li><li>two</li>",
    "table": "<thead><tr><th>A</thead><tbody><tr><td>2<tr><td>1</tbody>",
}


def markup(selector: str, kind: str, inner: str | None = None, attributes: str = "") -> str:
    """The least HTML that the selector finds."""
    *outer, last = re.findall(r"(?:\[[^\]]*\]|[^\s>+~])+", selector.split(",")[0])
    tag, classes = "", []
    for mark, name, attribute, value in _PIECE.findall(last):
        if mark == ".":
            classes.append(name)
        elif mark or attribute:
            attributes += f' {attribute or "id"}="{html.escape(value or name)}"'
        tag = tag or name * (not mark)
    if kind in FIELDS - {"textarea", "select"} and tag in ("", "input"):
        tag, attributes = "input", f'{attributes} type="{kind}" value="7"'
    tag = tag or kind or "div"
    attributes += " checked" * last.endswith(":checked")
    attributes += f' class="{" ".join(classes)}"' * bool(classes)
    made = f"<{tag} {attributes}>"
    if tag not in ("input", "img"):
        made += f"{_CONTENT.get(tag, '7') if inner is None else inner}</{tag}>"
    if tag == "th" and inner is None and not outer:
        return f"<thead><tr>{made}</thead>" + _CONTENT["tbody"]
    if tag == "tbody" and outer:
        return markup(" ".join(outer), "table", made)
    if tag in ("tr", "td", "th", "tbody") and not (outer and outer[-1] in ("tr", "tbody", "thead")):
        return markup(" ".join(outer), "table", made) if outer else f"<table>{made}</table>"
    return markup(" ".join(outer), "", made) if outer else made


def page_for(cast: Cast, pasted: str, code: str) -> str:
    wanted = [t for t in cast.targets.values() if t.seen and t.selector not in ("body", "html")]
    holders = {t.selector.split()[0] for t in wanted if " " in t.selector}

    def built(target: Target) -> str:
        made = markup(target.selector, cast.likely_kind(target), attributes='data-x="7"')
        for selector in re.findall(r'item\.querySelector\("(.*?)"\)', code) * (
            not target.is_single
        ):
            made = made.replace(">7<", f">{markup(selector, '')}<", 1)
        for selector in re.findall(r'\)\.querySelector\("(.*?)"\)', code):
            made += markup(selector, "")
        for selector in re.findall(r'(?<!target)\.closest\("(.*?)"\)', code):
            made = markup(selector, "", f"<td>{made}</td>" if selector == "tr" else made)
        if ".form." in code and target.kind == "button":
            made = f"<form>{made}</form>"
        return f"<div>{'<p>7</p>' * ('previousElementSibling.' in code)}{made}<p>7</p></div>" * (
            1 if target.is_single else 2
        )

    missing = [
        t for t in wanted if (not t.pasted or " " in t.selector) and t.selector not in holders
    ]
    return pasted + "".join(map(built, missing))


def firing(listeners: Sequence[Listener]) -> str:
    shots = []
    for one in listeners:
        on = f"$({string(one.on.target.selector)})" if one.on.target else one.on.code
        on += ".form" * one.on.code.endswith(".form")
        shots.append(f"fire({on}, {string(one.event)}, {{ key: {one.key or string('a')} }});")
    return " ".join(shots)


def program(cast: Cast, code: str, page: str, act: str, expect: str, given: str = "") -> Program:
    probes = (f"(async () => {{ {act}\n}})()", f"(async () => {{ {expect}\n}})().finally(stop)")
    return Program(code, probes, setup=cast.facts["stand_ins"] + given, page=page, own=True)


def verdict(result: Result, evidence: str) -> Check:
    if failure := result.failure:
        return Check(False, f"on a page built from the ask, it gave {failure}")
    if not result.outcomes[-1].value:
        return Check(False, "on a page built from the ask, it did not do what it should")
    return Check(True, evidence)
