# Described values: see owned_tier/modify/code/quantities.py.

pi_word: [pi]
plain_term: ["{a:name} [{b:name}]"]
term: ["{a:name} [{b:name}]", <letter>, "{literal:number}", "{pi:pi_word}", "{base:plain_term} squared"]
formula: ["{a:term} [{op:arithmetic} {b:term} [{op_two:arithmetic} {c:term}]]"]
total_word:
  sum: ["(sum|total) [up]", add up, combined]
  mean: [average, mean]
  max: [highest, largest, biggest, maximum, max, best]
  min: [lowest, smallest, minimum, min]
best_word:
  max: [highest, largest, biggest, most, best, greatest]
  min: [lowest, smallest, fewest, least]
among: ["(of|across|over|for|in|from) {among:plain_term}"]
in_it: ["there be", "(it|we|they) (have|hold|contain)", "[be] in (it|<plain_term>)", "so far", "[be] (stored|recorded|added|waiting|left)"]
expression:
  plain: ["{a:term} [{op:arithmetic} {b:term} [{op_two:arithmetic} {c:term}]]"]
  test: ["(true|boolean) (if|when) {condition:condition} [[,] [and] (false (otherwise|if not)|(otherwise|else) false)]", "(whether|if) {condition:condition}"]
  total: ["{total:total_word} [of] {each:formula} [<among>] [<in_it>]"]
  best: ["({among:plain_term}|one) with {total:best_word} {each:formula}"]
  count: ["(number of|how many|count of) {counted:plain_term} [<in_it>]", "(number of|how many|count of) {tested:item_test} [<in_it>]"]
  which: ["[only] [list of|array of] {tested:item_test}"]
