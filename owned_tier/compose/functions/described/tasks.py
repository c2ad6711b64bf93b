"""Every entry that can be made from an ask's own words."""

from owned_tier.compose.functions.described.cleaning import codes, edits
from owned_tier.compose.functions.described.layouts import layouts
from owned_tier.compose.functions.described.pieces import Said
from owned_tier.compose.functions.described.shapes import type_guards
from owned_tier.compose.functions.described.validators import validators
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.vocabulary import Sense, Vocabulary
from owned_tier.english import Match


def described_tasks(request: Request, vocabulary: Vocabulary) -> list[Match[Sense]]:
    found = vocabulary.pieces.find(request.reading)
    free = [match for match in found if request.in_examples.isdisjoint(match.used)]
    said = Said(request, free, vocabulary.tables)
    makers = (validators, edits, codes, layouts, type_guards)
    return [match for make in makers for match in make(said)]
