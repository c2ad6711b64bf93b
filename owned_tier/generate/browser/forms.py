"""The forms that a piece of code can take in a template, such as `:not` and `:num`."""

import re

from owned_tier.generate.browser.schema import Unfit

NUMERIC = re.compile(r"-?[\d.]+|(?:Number|Math\.\w+)\(.*|.*\.length|count|total|.* [-+*/] .*")


def in_form(code: str, how: str) -> str:
    if how == "num" and not NUMERIC.fullmatch(code):
        return f"Number({code})"
    if how == "group":
        return f"({code})" if " " in re.sub(r'"[^"]*"|\([^()]*\)', "", code) else code
    if how == "core":  # The value in a sentence that was built around it.
        return next(iter(re.findall(r"^`[^$]*\$\{(.*)\}[^}]*`$", code)), code)
    if how == "fielded":  # A date field takes only this form.
        return code.replace(".toLocaleDateString()", '.toLocaleDateString("sv")')
    if how == "iso":
        if not code.endswith(".toLocaleDateString()"):
            raise Unfit("only today's date can be written as YYYY-MM-DD")
        return code.removesuffix("()") + '("sv")'
    if how == "both":
        return f"({code})" if "||" in without_text(code) else code
    if how == "not":
        return negated(code)
    return code


def without_text(code: str) -> str:
    """The code with its strings blanked, so that the asker's words are not taken for code."""
    return re.sub(r'"(?:[^"\\\n]|\\.)*"', lambda text: "_" * len(text[0]), code)


def negated(test: str) -> str:
    bare = without_text(test)
    if re.fullmatch(r"!\((?:[^()]|\([^()]*\))*\)", bare):
        return test[2:-1]
    if re.search(r"&&|\|\||=>| [<>]=? ", bare):
        return f"!({test})"
    if sign := re.search("[=!]==", bare):
        return test[: sign.start()] + ("!" if sign[0] == "===" else "=") + test[sign.start() + 1 :]
    return test[1:] if test.startswith("!") else f"!{test}"
