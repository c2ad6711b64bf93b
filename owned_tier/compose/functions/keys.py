"""Reads what general steps work on: fields, keys, orderings and conditions."""

import re
from dataclasses import replace

from owned_tier.compose.catalog.types import BOOL, NUM, STR
from owned_tier.compose.functions.edges import Unreadable
from owned_tier.compose.functions.fields import Field, Fields
from owned_tier.compose.functions.lexicon import stems, words
from owned_tier.compose.functions.naming import is_plural, singular
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import Argument, Condition, General, Key
from owned_tier.compose.functions.vocabulary import Sense
from owned_tier.english import Capture, Match, Token, split_identifier, stem
from owned_tier.english.words import parts_of_speech, spelling

_PARTS = ("month", "year", "day", "initial")


class KeyReader:
    def __init__(self, request: Request, fields: Fields) -> None:
        self._request, self._fields = request, fields
        self._tokens = request.reading.tokens
        self._parameters = {parameter.name for parameter in request.parameters or ()}

    def argument(self, capture: Capture, name: str) -> Argument:
        if "constant" in capture.slots:
            return Argument(constant=capture.get("constant"), is_constant=True)
        typed = capture.get("name") or capture.text
        if own := self._parameter(capture.text) or self._parameter(typed):
            return Argument(own, named=True)
        if capture.value == "named" and typed.isidentifier():
            return Argument(typed, named=True)
        if capture.value == "given":
            return Argument(name)
        if capture.value in ("named", "parameter"):
            raise Unreadable
        value = capture.value
        if isinstance(value, tuple) and value and isinstance(value[0], Capture):
            value = [item.get("constant", item.value) for item in value]
        return Argument(constant=value, is_constant=True)

    def _parameter(self, text: str) -> str:
        """ "The min score" is the parameter `minScore`."""
        said = split_identifier(text)
        spelt = (
            name for name in self._parameters if len(said) > 1 and split_identifier(name) == said
        )
        return text if text in self._parameters else next(spelt, "")

    def _field(self, capture: Capture, *, may_invent: bool) -> Field:
        name = capture.get("name", capture.text)
        if found := self._fields.named(name) or self._fields.named(capture.text):
            return found
        touching = capture.end - capture.start < 3 or "-" in capture.text
        explicit = capture.value == "explicit" and touching and not capture.text.endswith("s")
        explicit = explicit and not (name.endswith("ing") and parts_of_speech(name.lower()) == "v")
        explicit = explicit and stem(name) not in stems("light")
        after = self._tokens[capture.end : capture.end + 1]
        is_cut = any(
            t.is_word and parts_of_speech(t.text)[:1] in ("n", "t") and not self._goes_on(t)
            for t in after
        )
        is_plain = capture.value == "plain" and name not in spelling()["number"]
        is_plain = is_plain and stem(name.lower()) not in stems("never_fields")
        guessed = may_invent and is_plain and not is_cut and not self._fields.known
        if (explicit or guessed) and name not in self._parameters:
            return self._fields.make(name)
        raise Unreadable

    def _goes_on(self, token: Token) -> bool:
        """A word that may follow a field's name without being part of it."""
        reading = self._request.reading
        idle = reading.cued("filler") | reading.cued("request") | reading.cued("variant")
        return self._tokens.index(token) in idle or token.text in spelling()["grammatical"] | words(
            "after_fields"
        )

    def key(self, capture: Capture | None, *, may_invent: bool = False) -> Key:
        if capture is None:
            return Key()
        is_field = self._fields.named(capture.text) is not None
        if capture.value == "given" or (capture.text in self._parameters and not is_field):
            name = capture.text if capture.text in self._parameters else "key"
            return Key(given=Argument(name, named=name == capture.text))
        if capture.value in _PARTS:
            return self._part(capture)
        parts = [capture.slots[name] for name in ("field", "factor") if name in capture.slots]
        fields = tuple(self._field(part, may_invent=may_invent or len(parts) > 1) for part in parts)
        if capture.value == "length" and not fields and self._fields.known:
            raise Unreadable
        is_guess = len(fields) > 1 and not self._fields.known
        if is_guess and any(field.type != NUM for field in fields):
            raise Unreadable
        if capture.get("through") and fields[0].type[0] != "list":
            raise Unreadable
        return Key(fields, length=capture.value == "length", through=capture.get("through", ""))

    def _part(self, capture: Capture) -> Key:
        """The month of a date that is known to be ISO text, or the first letter of a word."""
        if self._fields.named(capture.text):
            raise Unreadable
        if capture.value == "initial":
            own = capture.slots.get("field")
            return Key((self._field(own, may_invent=False),) if own else (), through="initial")
        dated = [f for f in self._fields.known.values() if self._fields.is_iso_date(f)]
        if len(dated) != 1:
            raise Unreadable
        return Key((dated[0],), through=capture.value)

    def _implied(self, names: str) -> Key:
        """The first of these fields that the records have: "cheapest" is by `price` or `cost`."""
        if known := next(filter(None, map(self._fields.named, names.split())), None):
            return Key((known,))
        if names.startswith("length") and not self._fields.known:
            return Key(length=True)
        if names.startswith("price") and not self._fields.known:
            return Key((self._fields.make("price"),))
        raise Unreadable

    def _measure(self) -> Key:
        """What "the top 3" and "above 50" speak of, where the records have one number."""
        numeric = self._fields.numbers()
        return Key((numeric[0],)) if len(numeric) == 1 else Key()

    def orderings(self, said: Capture) -> list[Key]:
        keys: list[Key] = []
        opening = said.slots.get("direction")
        while ordering := said.slots.get("ordering"):
            direction = ordering.slots.get("direction") or (None if keys else opening)
            if "superlative" in ordering.slots:
                key = replace(
                    self._implied(ordering.get("superlative")), descending=ordering.value == "most"
                )
            elif ordering.value == "measure":
                if not (key := self._measure()).fields:
                    raise Unreadable
                key = replace(key, descending=_descends(key, ordering.slots["extreme"]))
            elif ordering.value == "alphabetical":
                key = self._implied(
                    "name title "
                    + " ".join(f.name for f in self._fields.known.values() if f.type == STR)
                )
            else:
                key = self.key(ordering.slots["key"], may_invent=ordering.value == "key")
                extreme = ordering.slots.get("extreme")
                key = replace(key, descending=_descends(key, direction or extreme))
            keys.append(key)
            said = ordering
        return keys

    def keyed(self, match: Match[Sense]) -> General:
        kind, said = match.key.kind, match.slots["it"]
        if kind in ("sort", "tie"):
            return General(kind, keys=tuple(self.orderings(said)))
        if "line_total" in said.slots:
            factors = [
                self._implied(" ".join(words(n))).fields[0] for n in ("prices", "quantities")
            ]
            return General("pluck", keys=(Key(tuple(factors)),))
        if "plural" in said.slots:
            if said.value == "among":
                own, items = (self._fields.make(singular(said.get(n))) for n in ("plural", "noun"))
                if (
                    own.type != STR
                    or items.type[0] != "any"
                    or stem(items.name) in stems("generic_nouns")
                ):
                    raise Unreadable
            is_named = self._tokens[said.slots["plural"].start].stem in stems("identifying")
            if (
                self._fields.known
                or (said.value == "named" and not is_named)
                or not said.get("plural").endswith("s")
            ):
                raise Unreadable
            return General("pluck", keys=(Key((self._fields.make(singular(said.get("plural"))),)),))
        if "superlative" in said.slots:
            key = self._implied(said.get("superlative"))
        elif "summary" in said.slots:
            lists = [f for f in self._fields.known.values() if f.type[0] == "list"]
            if len(lists) != 1:
                raise Unreadable
            key = Key(tuple(lists), through=said.get("summary"))
        elif "key" in said.slots:
            may_invent = kind != "pluck" and said.value not in ("loose", "mapped")
            # In "the average *rating* of a list of dicts", a number's name is a field's.
            is_measure = self._fields.make(
                said.slots["key"].text
            ).type == NUM and not said.text.endswith("s")
            is_measure = (
                is_measure and self._fields.in_list and stem(said.text) not in stems("loaded")
            )
            key = self.key(
                said.slots["key"], may_invent=may_invent or (kind == "pluck" and is_measure)
            )
        elif not (key := self._measure()).fields:
            raise Unreadable
        if kind == "pluck" and (not key.fields or key.through in _PARTS):
            raise Unreadable
        if (
            kind == "group"
            and said.value in ("loose", "mapped")
            and key.result(("record",)) in (NUM, ("int",))
        ):
            raise Unreadable
        if kind == "top":
            key = replace(key, descending=said.value != "least")
            return General("top", keys=(key,), count=self.argument(said.slots["count"], "n"))
        return General(kind, keys=(key,))

    def leader(self, match: Match[Sense]) -> list[General]:
        """ "The customer with the highest total amount" ranks groups, and not records."""
        said = match.slots["it"]
        if "key" in said.slots:
            group = self.key(said.slots["key"])
        else:
            texts = [f for f in self._fields.known.values() if f not in self._fields.numbers()]
            group = Key(tuple(texts)) if len(texts) == 1 else Key()
        if not group.fields or self._fields.in_mapping:
            raise Unreadable
        if "summary" in said.slots:
            measure = (
                self.key(said.slots["measure"]) if "measure" in said.slots else self._measure()
            )
            if not measure.fields or (measure.result(("record",)) or ("list",))[0] in (
                "list",
                "str",
            ):
                raise Unreadable
            steps = [General("pluck", keys=(measure,)), General(said.get("summary"))]
        elif self._fields.named(said.get("noun", "")):
            raise Unreadable
        else:
            steps = [General("count")]
        count = self.argument(said.slots["count"], "n") if "count" in said.slots else None
        return [General("group", keys=(group,)), *steps, General(said.value, count=count)]

    def condition(self, match: Match[Sense]) -> Condition:
        said = match.slots["it"]
        if match.key.kind == "flag":
            return self._flag(said.slots["name"].text if "name" in said.slots else said.text)
        if said.value in ("present", "absent"):
            key = self.key(said.slots["key"])
            if not key.fields or key.fields[0].type == BOOL:
                raise Unreadable
            return Condition(replace(key, optional=True), "true", negated=said.value == "absent")
        if said.value == "tagged":
            key = self.key(said.slots["key"])
            if not key.fields or not is_plural(key.fields[0].name):
                raise Unreadable
            return Condition(key, "contains", (Argument(singular(key.fields[0].name)),))
        if said.value == "own":
            return self._own_parameter(said)
        if said.value in ("bare", "range"):
            if match.start < self._request.name_start:
                raise Unreadable
            if said.value == "range":
                return Condition(self._measure(), "between", (Argument("low"), Argument("high")))
        if "implied" in said.slots:
            operator, _, names = said.get("implied").partition(" ")
            key = self._implied(names) if self._fields.known else Key(length=names == "length")
        else:
            key = self.key(said.slots.get("key"), may_invent=said.value in ("whose", "set"))
            key = replace(key, length=True) if "unit" in said.slots else key
            operator = said.get("comparison") or said.get("bound") or said.get("when") or "=="
            operator = said.get("holding") or operator
        if key == Key() and operator != "==":
            key = self._measure()
        default = key.fields[0].name if key.fields and operator == "==" else "threshold"
        default = "query" if "holding" in said.slots else default
        names = [name for name in ("value", "low", "high") if name in said.slots]
        operands = tuple(
            self._operand(said.slots[n], default if n == "value" else n) for n in names
        )
        after_name = match.start and self._tokens[match.start - 1].text in self._parameters
        if (said.value == "same" or after_name) and not key.fields:
            raise Unreadable
        if "when" in said.slots and not key.fields:
            raise Unreadable
        if operands and operands[0].field and (operator == "==" or operands[0].field in key.fields):
            raise Unreadable
        operator = "between" if len(operands) == 2 else operator
        operands = operands or (Argument(default),)
        return Condition(key, operator, operands, negated="not" in said.slots)

    def _operand(self, capture: Capture, name: str) -> Argument:
        known = self._fields.named(capture.text)
        if known and capture.value != "given" and not self._parameter(capture.text):
            return Argument(field=known)
        if capture.value == "parameter" and (holder := self._fields.holding(capture.text)):
            return Argument(constant=holder[1], is_constant=True)
        return self.argument(capture, name)

    def _own_parameter(self, said: Capture) -> Condition:
        """ "In that category", where `category` is a field and a parameter."""
        name = self._parameter(said.get("name"))
        known = self._fields.named(name) if name else None
        if known is None or known.type == NUM:
            raise Unreadable
        return Condition(Key((known,)), "==", (Argument(name, named=True),))

    def _flag(self, word: str) -> Condition:
        opposite = re.fullmatch(r"(?:un|in|non-?|out of )(\w{4,})", word.lower())
        for own, negated in ((word, False), *([(opposite[1], True)] if opposite else ())):
            spellings = [own, f"is {own}", f"in {own}", f"has {own}"]
            if own.lower() in words("finished"):
                spellings += [f"{p}{w}" for w in sorted(words("finished")) for p in ("", "is ")]
            known = next(filter(None, map(self._fields.named, spellings)), None)
            if known and _is_flag(known, own):
                return Condition(Key((known,)), "true", negated=negated)
            if not negated and (holder := self._fields.holding(word)):
                value = Argument(constant=holder[1], is_constant=True)
                return Condition(Key((holder[0],)), "==", (value,))
        state = next(filter(None, map(self._fields.named, sorted(words("state_fields")))), None)
        is_state = word.lower() in words("states")
        if state and is_state and not state.values:
            return Condition(
                Key((state,)), "==", (Argument(constant=word.lower(), is_constant=True),)
            )
        if word.lower() in ("in stock", "out of stock"):
            none = (Argument(constant=0, is_constant=True),)
            stock = self._implied("stock " + " ".join(words("quantities")))
            return Condition(stock, ">" if word.lower() == "in stock" else "<=", none)
        raise Unreadable


def _is_flag(known: Field, word: str) -> bool:
    if known.type == BOOL or (not known.values and re.match(r"(?:i[ns]|has)[A-Z_]", known.name)):
        return True
    return known.type[0] == "any" and word.endswith(
        ("ed", "ive", "one", "able", "aid", "ete", "ead")
    )


def _descends(key: Key, direction: Capture | None) -> bool:
    """The oldest date is the lowest, and the oldest age the highest."""
    if direction is None:
        return False
    if direction.text.startswith(("oldest", "youngest")):
        is_age = any(field.name.lower() == "age" for field in key.fields)
        return direction.text.startswith("oldest") == is_age
    return bool(direction.value == "descending")
