"""Nouns that only name the data, such as the *marks* whose average is wanted."""

from collections.abc import Collection, Iterator, Sequence

from owned_tier.compose.functions.fields import Fields
from owned_tier.compose.functions.lexicon import stems, words
from owned_tier.compose.functions.naming import is_plural
from owned_tier.compose.functions.request import Request
from owned_tier.english import split_identifier, stem
from owned_tier.english.words import parts_of_speech, spelling


class Nouns:
    def __init__(
        self,
        request: Request,
        token_stems: Sequence[str],
        fields: Fields,
        task_words: Collection[int],
    ) -> None:
        """`task_words` are tokens that are, alone, the phrase of some entry."""
        self._reading = reading = request.reading
        self._tokens, self._stems, self._fields = reading.tokens, token_stems, fields
        self._name_start, self._plain = request.name_start, reading.cued("plain_noun")
        self._idle = reading.cued("filler") | self._plain | reading.cued("request")
        self._task_words = task_words
        self._nouns = [index for index in range(len(reading.tokens)) if self._is_noun(index)]

    def of_data(self, used: Collection[int]) -> Iterator[int]:
        for index in self._nouns:
            after = self._tokens[index + 1 : index + 2]
            narrows = index + 1 in used and after[0].is_word and index + 1 not in self._idle
            if index not in used and (index in self._plain or not narrows):
                yield index

    def of_items(self, nouns: Collection[int], parameter: str) -> set[int]:
        """Steps can be joined in many ways, so a composition may lean on one name for its items."""
        vague = {
            i for i in nouns if self._stems[i] in stems("generic_nouns") or self._is_container(i)
        }
        names = {self._stems[i] for i in nouns if i not in vague}
        own = {stem(word) for word in split_identifier(parameter)[-1:]} - stems("generic_nouns")
        # In "the names of the *veterans*", they may be only some of the items.
        is_input = any(i in self._plain or self._is_introduced(i) for i in nouns if i not in vague)
        return set(nouns) if len(names | own) < 2 and (is_input or names <= own) else vague

    def _is_introduced(self, index: int) -> bool:
        before = [t.stem for t in self._tokens[max(0, index - 3) : index] if t.text != "of"]
        is_declared = not self._fields.tokens.isdisjoint(range(index + 1, index + 4))
        return (
            is_declared
            or not self._fields.known
            or not stems("introducing").isdisjoint(before[-2:])
        )

    def _is_container(self, index: int) -> bool:
        """ "The songs in a *playlist*"."""
        before = [token.text for token in self._tokens[max(0, index - 2) : index]]
        is_within = (
            len(before) == 2
            and before[0] in ("in", "of", "from", "for")
            and before[1] in ("a", "an", "my", "our")
        )
        return is_within and not is_plural(self._tokens[index].text)

    def results(self, task: Collection[int]) -> set[int]:
        """Words that name what is to be returned, in a phrase that does not hold the task."""
        found = set[int]()
        for index, token in enumerate(self._tokens[: self._name_start]):
            is_verb = token.stem in stems("result_verbs") and token.text != "given"
            around = [t.stem for t in self._tokens[max(0, index - 1) : index + 2]]
            is_verb = is_verb or around == ["function", "for", "the"]
            is_added = token.text in ("and", "plus") and (index - 1 in task or index - 1 in found)
            if not (is_verb or is_added) or index in task:
                continue
            phrase = list(self._noun_phrase(index + 1, needs_article=True))
            if phrase and not any(i in task for i in (*phrase, phrase[-1] + 1)):
                found.update(phrase)
        return found

    def is_key(self, index: int) -> bool:
        """ "Based on their *sku*" names a field."""
        before = [t.text for t in self._tokens[max(0, index - 3) : index]]
        before = [word for word in before if word not in words("determiners")]
        return before[-1:] in (["by"], ["per"]) or before[-2:] == ["based", "on"]

    def _noun_phrase(self, start: int, *, needs_article: bool) -> Iterator[int]:
        tokens, at = self._tokens, start
        while at < self._name_start and tokens[at].text in (
            "both",
            "me",
            "back",
            *words("articles"),
        ):
            at += 1
        if needs_article and at == start:
            return
        while at < self._name_start and tokens[at].is_word:
            if tokens[at].text in spelling()["grammatical"]:
                break
            yield at
            at += 1

    def _is_noun(self, index: int) -> bool:
        token = self._tokens[index]
        if not token.is_word or token.value is not None or self._stems[index] in stems("loaded"):
            return False
        if self._fields.named(token.text) or self._reading.is_demand(index) or self.is_key(index):
            return False
        if [after.text for after in self._tokens[index + 1 : index + 2]] == ["ones"]:
            return False
        if index in self._plain:
            return True
        if index in self._task_words or len(token.text) == 1:
            return False
        parts = parts_of_speech(token.text)
        is_plural = token.text.endswith("s") and parts[:1] in ("t", "n", "")
        if index >= self._name_start:
            # The last word of `medianAbsoluteDeviation` says what it gives.
            is_head = index == len(self._tokens) - 1 and self._tokens[index - 1].is_word
            is_head = is_head and self._tokens[index - 1].text not in spelling()["grammatical"]
            return (parts.startswith("t") and not is_head) or is_plural
        determined = index > 0 and self._tokens[index - 1].text in words("determiners")
        return (
            parts[:1] in ("t", "n") or is_plural or (determined and bool({"n", "t"} & set(parts)))
        )
