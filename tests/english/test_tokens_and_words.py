import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from owned_tier.english import read_english, split_identifier, stem, write_literal
from owned_tier.english.literals import parse_literal
from owned_tier.english.tokens import tokenize
from owned_tier.english.words import Speller, is_misspelt


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("1,200", "number", 1200),
        ("-2.5", "number", -2.5),
        ("three", "number", 3),
        ("2nd", "ordinal", 2),
        ("#1a2b3c", "colour", "#1a2b3c"),
        ("rgba(0, 0, 0, 0.5)", "colour", "rgba(0, 0, 0, 0.5)"),
        ("li.done:nth-child(2)", "selector", "li.done:nth-child(2)"),
        ("src/app.js", "path", "src/app.js"),
        ("https://example.com/a?b=1", "url", "https://example.com/a?b=1"),
        ("“Hi there”", "quoted", "Hi there"),
        ("--dry-run", "flag", "--dry-run"),
        ("maxRetryCount", "name", "maxRetryCount"),
        ("[{a: 1, 'b': None}]", "data", [{"a": 1, "b": None}]),
        ("{ start, end }", "shape", ("start", "end")),
    ],
)
def test_a_literal_is_one_typed_token(text, kind, value):
    _, token, _ = tokenize(f"use {text}.")
    assert kind in token.types
    assert token.value == value


def test_a_signature_gives_its_parameters():
    (token,) = tokenize("pad(text: str, width=10, *rest)")
    found = [(p.name, p.annotation, p.default, p.rest) for p in token.value.parameters]
    assert found == [
        ("text", "str", None, ""),
        ("width", None, "10", ""),
        ("rest", None, None, "*"),
    ]


@pytest.mark.parametrize(
    "forms",
    [
        "remove removes removed removing",
        "centre centered centring",
        "copy copies copied",
        "stop stopped",
        "size sizes sized",
        "colour colors",
        "capitalise capitalized",
    ],
)
def test_inflections_and_spellings_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


@pytest.mark.parametrize(
    "pair", ["note not", "heading head", "position positive", "string str", "pane pan"]
)
def test_different_words_keep_different_stems(pair):
    assert len(set(map(stem, pair.split()))) == 2


def test_contractions_show_their_negation():
    assert [token.stem for token in tokenize("don't dont can’t")] == [
        "do",
        "not",
        "do",
        "not",
        "can",
        "not",
    ]


def test_only_a_non_word_is_a_typo():
    assert is_misspelt("recursivly")
    assert not any(map(is_misspelt, ["boarder", "form", "lodash", "loosing"]))
    assert Speller(["recursively", "include"]).correct("incuding") == "include"


def test_identifiers_split_into_words():
    assert split_identifier("parseHTMLTag_v2") == ["parse", "html", "tag", "v", "2"]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.text("ab _", max_size=3), inner, max_size=3)
    ),
    max_leaves=6,
)


@seed(1)
@settings(max_examples=100, deadline=None)
@given(VALUES, st.sampled_from(["python", "javascript"]))
def test_a_written_value_reads_back(value, lang):
    assert parse_literal(write_literal(value, lang)) == value


@seed(2)
@settings(max_examples=300, deadline=None)
@given(st.text("ab Z019.,:;'\"`()[]{}<>#$%-_/\\*=\n’é²", max_size=40))
def test_any_text_is_read_in_order(text):
    tokens = read_english(text).tokens
    assert all(0 <= token.start < token.end <= len(text) for token in tokens)
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)
