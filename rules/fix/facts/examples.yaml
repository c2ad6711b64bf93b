# Regular expressions for the words around a value in a bug report. VERB stands for `verb`.
example_words:
  verb: >-
    (?:be|give|return|get|print|show(?: up)?|say|output|become|produce|yield|equal|cost|read|display|make|log|have|find|count|score|total|pay|leave|stay|end up|come (?:out|back|to)|turn into|go to|add up to|round (?:up |down )?to|work out)(?: as| at| to| with)?
  # What stands just before the value that is wanted.
  wanted: >-
    expect(?:ed|ing|s)?(?: (?:output|result|value|answer|it to VERB|to (?:get|see|be)))?(?: is| was| would be)?|(?:should|shd|must|ought to|supposed to|meant to|has to|needs to|want it to|need it to|would expect|I'd expect)(?: just| only| obviously| really| still| also| both| all)?(?: have been| VERB)|want(?:ed)?|i need|(?:correct|right|real|actual correct) (?:answer|result|value|total|one) is|(?:the )?answer is|(?:by hand|calculator|excel|textbook|book) (?:it's|it is|I get|says|gives)
  # What stands just before the value that comes now.
  got: >-
    gives|gave|giving|returns|returned|returning|prints|printed|printing|shows(?: up)?|showing|says|outputs|output is|produces|yields|logs|get|gets|getting|got|actual|see|reads|displays|costs|equals|is|are|return|give|was|(?:comes?|came|coming) (?:out|back|to)|turns into|becomes|ends up|->|=>|→|==
  # The value after these has the other role than the value before.
  contrast: "instead of|rather than|not|and not|vs"
  filler: "(?: (?:me|back|only|just|as|at|with|an?|the(?: number| string| list| value)?|about|around|roughly|approximately|exactly|like|something like))*"
  roughly: "about|around|roughly|approx|~|ish\\b|\\d\\.\\.\\.|…"
  raises: "(?:should|must|supposed to|meant to) (?:raise|throw)(?: an?)?(?: (?P<error>\\w+Error))?"
  approval: "\\b(?:works?|fine|correct(?:ly)?|ok(?:ay)?|as expected|as it should|is right|good)\\b"
  # A wanted value with one of these in its clause is about some other case.
  condition: "\\b(?:if|when(?:ever)?|unless|for (?:any|an?|no|missing|unknown)|otherwise|empty|missing|unknown|negative|invalid|there)\\b"
  empty_list: "(?:an |the )?empty (?:list|array)"
  empty_text: "(?:an |the )?empty string"

# How an ask names the result that it wants in a special case, and the values that it spells out.
fallback_words:
  cue: >-
    \b(?:(?:should|must|shall|to|just|please|can it|could it)(?: just| simply| only)? (?:return|give|be|get|show|say|use|come (?:back|out) as|become|read|display|treat \w+ as|count as|be treated as)|want|wanted|like|expect|expected|need|prefer|rather (?:have|get)|start with|(?:falls?|falling) ?back (?:to|on)|defaults? (?:to|of|is)|counts? as|treat(?:ed)?(?: [\w']+){0,3} as|[.,] (?:return|use|give|show))(?: me| back| it to be)?
  values: {an empty list: "[]", an empty array: "[]", empty list: "[]", an empty string: '""', empty string: '""', an empty dict: "{}", an empty object: "{}", zero: "0"}
