# Words that the entries for lists, records and dictionaries share.

numbers: [=numbers, =values, =items, =elements, =integers, =entries]
two_lists: ["(two|2|both) [given] (list|array|set)", "=arrays", "=lists"]
two_mappings: ["(two|2|both|several|multiple) [config|flat|plain|nested] <mapping>", "(=objects|=dicts|=dictionaries)"]
appear: [appear, occur, show up, come up, exist, "be (found|present|repeated|used)", be]
rest_order: ["(keep|preserve|maintain) [original|same|relative] order [of (rest|other|others|first [list|array|one])]", "[in] (same|original) order [as|of] [first [list|array|one]]", "order of first [list|array|one]", "[keep|preserve|in] first (seen|appearance|occurrence) order"]
each_once: ["[each [of them|one]] [only] once [each]", "(no|without) <duplicates>", <unique>, "(dedupe|deduplicate)"]
nullish: ["(null|none) [and|or|/|,] [undefined]", "undefined [(and|or|/) null]", nullish, missing]
any_depth: ["[to|of|at] (any|arbitrary|unknown|infinite|unlimited) (depth|level) [of nesting]", deeply, arbitrarily, recursively, recursive, completely, fully, "(however|no matter how) (deep|deeply) [nested] [it (be|go)]", "all (level|the way down)", deep]
a_key: [key, property, field, prop, attribute]
field_arg:
  constant: ["{constant:quoted} [<a_key>]"]
  named: ["{name:identifier}", "{name:code}"]
  parameter: ["{name:word}"]
  given: ["[given|certain|specified|specific|chosen] <a_key> [name]"]
callback: [callback, "(predicate|test|key) [function]", "(given|callback) function", fn, condition]
negatives_fine: ["[<numbers>] (can|may|might|could) be [=all] negative", "(work|handle|include) [with|for] negative [number|value]"]
first_on_tie: ["[if there be|on|in case of|for] tie [,] [return|keep|pick|take|go to] (first|earliest|whichever (come|appear|came) first) [one] [seen|encountered|found] [win]", "first [one] [win] (if|on|in case of|when) [there be] tie", "=ties go to (first|earliest|one that (come|appear) first) [one]", "if (several|two|multiple|some) [<items>|word] (tie|be tied) [,] [return|keep|pick|take] (first|earliest|whichever (come|appear|came) first) [one] [seen]", "earliest [one] win", "(first|earlier|earliest) [one] win [on|in] tie", "=ties [go to|keep|:] (first|earlier) [one] [seen]"]
