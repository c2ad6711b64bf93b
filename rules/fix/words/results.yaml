# Words that tell whether a repair is about what the asker saw.

# The program ran, and what it did was wrong in a way that the asker describes.
wrong_result: [
  <backwards>, exactly, rather than, "too (high|low|big|small|large|short|long|many|few)", "off by", "(go|count) (up|down)",
  "<the_last> [{word}] be (=missing|=skipped|=dropped)", "(=skips|=drops|=misses) the <the_first>", "(=skips|=drops|=misses) the <the_last>",
  "be ... but should be", "be not =being", "(be|get) (=overwritten|=rejected|=accepted|=subtracted|=charged)",
  "(=gives|=returns|=picks|=shows) the (oldest|newest|lowest|highest|smallest|biggest|largest|cheapest)"
]
# What a fault that stops the program, or loses a value, looks like.
stops: [crash, error, exception, traceback, "=throws", "=raises", blow up, syntax, "not [even] (run|compile|parse|start)", undefined, nan, none, "null", nothing]
# Words that fit nearly any complaint, so a symptom that reads only them has not explained one.
says_little: ["=still", "=even"]
# A requirement that is added to a complaint in the same sentence.
added_requirement: [", and (it|they) (should|must)", ";"]
excluded: ["(should|must) [just|also] be (=skipped|=ignored|=excluded|=dropped|=left out|=filtered)"]
on_status: ["on (a|an) {number}"]
