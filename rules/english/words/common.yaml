# Word classes for every solver. One new synonym here helps every phrase that uses the class.

remove: [remove, drop, "strip [out|off]", leave out, get rid of, delete, discard, filter out, take out, throw away, exclude, omit, skip, eliminate, weed out]
add: [add, append, insert, put, include, attach]
change: [change, set, update, make, switch, turn, modify, adjust]
convert: [convert, turn, transform, change, translate, make, map]
into: [to, into, as, "->", "=>", "back (to|into)"]
create: [create, make, build, generate, produce, construct]
get: [get, find, return, give, "give back", compute, calculate, work out, figure out, determine, extract, pull out, grab, pick, take, tell]
check: ["(check|test|determine|tell|see|verify|detect|decide|say|return|know) [me] (if|whether|that)", "(check|test) for", whether, validate, "[return] true (if|when)"]
keep: ["keep [only|just]", "[return] (only|just)", "filter [to|for|down to]", select, retain]
show: [show, display, reveal, "make visible"]
replace: [replace, swap, substitute, change, switch]
sort: [sort, order, arrange, rank]
count: [count, "count up", "number of", "how many", "count of", tally, "count how many", "total number of"]
sum: [sum, total, add up, add together, sum up, total up]
average: [average, mean]
largest: [largest, biggest, highest, greatest, maximum, max, top]
smallest: [smallest, lowest, minimum, min, least]
duplicates: [duplicate, repeat, "(duplicate|repeated) <items>"]
unique: [unique, distinct, different]
ignoring: [ignore, regardless of, disregard, "no matter", "not (count|care about)", whatever]
ignoring_case: [
  "<ignoring> [upper and lower|letter|upper / lower] (case|capitalization|casing)", "case (insensitive|insensitively)",
  "(case|capitalization) (do|should) not matter", "(any|either) case", "not case sensitive", "upper (and|or|/) lower [case] [both] [count]",
  "case [be] ignored"
]
contain: [contain, include, have, with, mention]
list: [list, array]
items: [item, element, value, entry, thing, member]
text: [string, text, sentence, phrase, str, paragraph]
mapping: [dictionary, object, map, mapping, hash map, lookup]
folder: [folder, directory, dir]
each: [each, every, per, for each, for every, all]
when: [when, if, whenever, once, while, as soon as]
otherwise: [otherwise, else, if not, or else]
called: [called, named, "call it", "name it", "with name"]
should: [should, must, "(need|have|ought) to", will]
not: [not, "(do|should|must|will|can) not", never]
throw: [throw, raise]
empty: [empty, blank]

comparison:
  ">": ["(more|greater|bigger|larger|higher|longer|older|later) than", over, above, exceed, ">", "strictly (above|greater than|more than)"]
  ">=": [at least, ">=", "(greater|more) than or equal to", "(no|not) (less|fewer|lower|smaller) than", "minimum [of]", "at or above"]
  "<": ["(less|fewer|smaller|lower|shorter|younger|cheaper|earlier) than", under, below, "<", "strictly (below|less than)"]
  "<=": [at most, "<=", "less than or equal to", "(no|not) (more|greater|higher|longer|bigger) than", up to, "maximum [of]", "at or below"]
  "==": [equal, equal to, exactly, "==", "===", "="]
  "!=": ["not equal [to]", other than, different from, "!=", "!=="]

direction:
  ascending: [
    "[in] (ascending|asc|increasing) [order]", "(lowest|smallest|oldest|earliest|cheapest|shortest|least|fewest) first",
    "[from] (low|lowest|small|smallest|least) to (high|highest|large|largest|biggest|most)", "a [to] z", alphabetically, "[in] alphabetical order"
  ]
  descending: [
    "[in] (descending|desc|decreasing) [order]", "(highest|largest|biggest|newest|latest|longest|most|best|most recent) first",
    "[from] (high|highest|large|largest|biggest|most) to (low|lowest|small|smallest|least)", "z [to] a"
  ]
