"""One edit to make, with the part of the sheet that it applies to."""

from collections.abc import Iterator
from dataclasses import dataclass

from owned_tier.compose.css.binding import Wish
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.selectors import nest, stateless
from owned_tier.compose.css.styles import subject_of
from owned_tier.syntax.css import Declaration, Rule, split


class Refused(Exception):
    """The edit cannot be made. The message is a sentence for the asker."""


@dataclass(frozen=True)
class Job:
    code: str
    sheet: Rule
    wish: Wish
    scene: Scene

    def __getitem__(self, slot: str) -> str:
        return self.wish.values.get(slot) or self.wish.effect.defaults.get(slot, "")

    def rules(self) -> list[Rule]:
        """Those that the target and conditions pick out; with neither, all of them."""
        target, rules = self.wish.target, list(self.sheet.walk())
        patterns = [condition.pattern for condition in self.wish.conditions]
        if any(pattern.startswith("@") for pattern in patterns):
            raise Refused("I can make this edit to a whole rule, but not for one screen size.")
        if not target and not patterns:
            return rules
        wanted = set(split(target.selector, ",")) if target else set(self.scene.styled)
        for pattern in patterns:
            wanted = {nest(pattern, selector) for selector in wanted}
        found = [rule for rule in rules if not wanted.isdisjoint(rule.selectors)]
        if not found:
            raise Refused(f"No rule is for that. There are: {', '.join(self.scene.styled)}.")
        if shared := [
            r for r in found if not {*map(stateless, r.selectors)} <= {*map(stateless, wanted)}
        ]:
            raise Refused(f"`{shared[0].prelude}` styles other elements too.")
        return found

    def sole_rules(self) -> list[Rule]:
        """The style rules of `rules`, if it is clear that they are for one thing."""
        rules = [rule for rule in self.rules() if rule.selectors]
        if not subject_of(self.wish, self.scene) and len(rules) > 1:
            raise Refused(f"Which rule do you mean: {', '.join(self.scene.styled)}?")
        return rules

    def declarations(self) -> Iterator[tuple[Rule, Declaration]]:
        """Those of `rules` that the slots `only` and `except` leave in."""
        for rule in self.rules():
            for declaration in rule.declarations:
                is_in = not self["only"] or is_among(declaration.name, self["only"])
                if is_in and not is_among(declaration.name, self["except"]):
                    yield rule, declaration


def is_among(name: str, families: str) -> bool:
    """`border-top` is of the family `border`, but `border-radius` is not."""
    apart = name.endswith(("radius", "collapse", "spacing"))
    return any(
        name == family or (name.startswith(family + "-") and not apart)
        for family in split(families, ",")
    )
