import pytest

from owned_tier.english import Grammar, Phrasebook, account_for, covers, read_english, used_by
from owned_tier.english.chatter import without_chatter
from owned_tier.knowledge import PACKAGED


def book(*phrases):
    return Phrasebook(Grammar(PACKAGED), [(phrase, phrase) for phrase in phrases])


def test_a_class_and_articles_widen_a_phrase():
    (match,) = book("<remove> duplicate").find(read_english("getting rid of all the duplicates"))
    assert match.used == {0, 1, 2, 5}


def test_slots_give_typed_values():
    best = book("{comparison} {wait:duration}").find(read_english("no more than 1.5 seconds"))[0]
    assert (best.get("comparison"), best.get("wait")) == ("<=", 1500)


def test_a_list_slot_reads_commas_and_conjunctions():
    best = book("with {names:name}+").find(read_english("with id, first_name and age"))[0]
    assert [item.value for item in best.get("names")] == ["id", "first_name", "age"]


def test_a_gap_leaves_its_words_unread_and_stays_in_the_sentence():
    phrases = book("sort ... by age")
    assert phrases.find(read_english("sort active users by age"))[0].used == {0, 3, 4}
    assert not phrases.find(read_english("sort them. Group by age"))


def test_a_typo_matches_but_another_real_word_does_not():
    assert book("border").find(read_english("bordr"))
    assert not book("border").find(read_english("boarder"))


def test_faults_and_clashes_are_reported():
    phrases = Phrasebook(
        Grammar(PACKAGED), [("(a", 1), ("<nope>", 2), ("sums it", 3), ("sum it", 4)]
    )
    assert [key for key, _ in phrases.faults] == [1, 2]
    assert [(a, b) for _, a, b in phrases.clashes()] == [(3, 4)]


def test_one_long_phrase_outranks_two_short_ones():
    found = covers(book("running", "total", "running total").find(read_english("running total")))
    assert [[match.key for match in cover] for cover in found[:2]] == [
        ["running total"],
        ["running", "total"],
    ]


@pytest.mark.parametrize(
    ("words", "role"),
    [
        ("for my todo app", "background"),
        ("ignoring case", "variant"),
        ("without mutating it", "property"),
        ("if the list is empty", "edge"),
        ("may have repeats", "input"),
        ("so [2, 1] gives [1, 2]", "example"),
        ("nothing fancy", "waiver"),
        ("only the paid ones", "step"),
    ],
)
def test_a_clause_gets_its_role(words, role):
    reading = read_english(f"js function to sort orders, {words}")
    assert [clause.role for clause in reading.clauses] == ["task", role]


def test_a_story_is_background_unless_it_demands_something():
    def first_role(story):
        return read_english(f"{story}. Write a function to sum the order totals.").clauses[0].role

    assert first_role("Our shop is getting busy") == "background"
    assert first_role("Our refunds must not count") != "background"


def test_a_negation_reaches_the_end_of_its_clause():
    reading = read_english("no dots or spaces, keep case")
    assert [bool(reading.negation_of(index)) for index in (1, 3, 6)] == [True, True, False]


def test_a_pronoun_points_back_to_the_nearest_selector():
    reading = read_english("when #save is clicked disable it")
    assert reading.tokens[reading.antecedents(5)[0]].text == "#save"


@pytest.mark.parametrize(
    "text",
    [
        "f([1, 2]) -> 3",
        "f([1, 2]) // → 3",
        "assert f([1, 2]) == 3",
        "assert.equal(f([1, 2]), 3);",
        "expect(f([1, 2])).toBe(3)",
        ">>> f([1, 2])\n3",
        "f([1, 2]) gives 4, I expected 3",
        "[1, 2] should give 3",
        "| input | output |\n| --- | --- |\n| [1, 2] | 3 |",
    ],
)
def test_examples_are_read_in_every_notation(text):
    (example,) = read_english(text).examples
    assert (example.arguments, example.expected) == (([1, 2],), 3)


@pytest.mark.parametrize(
    ("text", "leftovers"),
    [
        ("please write a js function for the mean of the prices", ()),
        ("the geometric mean", ("geometric",)),
        ("the mean, but not 0", ("but not 0",)),
    ],
)
def test_loaded_words_are_left_over(text, leftovers):
    reading, phrases = read_english(text), book("mean")
    assert (
        account_for(reading, used_by(phrases.find(reading)), phrases.vocabulary).leftovers
        == leftovers
    )


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Been stuck for ages. Sum a list. Any help appreciated!", "Sum a list."),
        ("Sum a list (first time doing this, sorry)", "Sum a list"),
        ("A paragraph that says Welcome. Thanks for your help.", None),
        ("Sum a list. Sorry, no loops.", None),
        ("Python please, thanks. Sum a list.", None),
        ("Thanks!", None),
    ],
)
def test_small_talk_is_dropped_and_nothing_else(text, read):
    assert without_chatter(text) == (read or text)
