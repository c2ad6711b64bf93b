"""The one reader of English: literals, phrases, clauses and accounting."""

from owned_tier.english.accounting import Account, account_for
from owned_tier.english.clauses import Clause
from owned_tier.english.examples import Example
from owned_tier.english.grammar import Grammar
from owned_tier.english.literals import Call, write_literal
from owned_tier.english.matching import Capture
from owned_tier.english.phrasebook import Match, Phrasebook, covers, used_by
from owned_tier.english.reading import Reading, read_english
from owned_tier.english.tokens import Token
from owned_tier.english.words import split_identifier, stem

__all__ = [
    "Account",
    "Call",
    "Capture",
    "Clause",
    "Example",
    "Grammar",
    "Match",
    "Phrasebook",
    "Reading",
    "Token",
    "account_for",
    "covers",
    "read_english",
    "split_identifier",
    "stem",
    "used_by",
    "write_literal",
]
