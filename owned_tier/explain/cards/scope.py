"""Which areas' cards may answer an ask."""

from owned_tier.english.words import parts_of_speech
from owned_tier.explain.cards.index import Index, Indexed, Usage
from owned_tier.explain.cards.query import Query


def is_in_scope(indexed: Indexed, query: Query, index: Index) -> bool:
    area = indexed.area
    if query.langs and area.langs and query.langs.isdisjoint(area.langs):
        return False
    if area.needs_name and area.id not in query.areas:
        shared = (query.keys | query.in_code) & indexed.head
        return any((u := index.usage(key)).area == area.id and _is_jargon(key, u) for key in shared)
    return True


def _is_jargon(key: str, usage: Usage) -> bool:
    return usage.titles > 0 or (not parts_of_speech(key) and not parts_of_speech(key + "e"))
