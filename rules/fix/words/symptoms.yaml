# Word classes for the symptoms of fix rules in every language.

nothing_happens: [
  "(do|happen) nothing", "nothing (happen|change|show|appear|work|print|come)", "no (effect|change|reaction)", "not (do|change) anything",
  "(not|never) [be|get] (work|fire|run|trigger|respond|react|apply|call)", "=ignored", dead
]
always: [always, "(every|each) time", "no matter", regardless, whatever, even, everything, everyone, everybody, anything, anyone, "for (every|any|all)"]
never: [never, not, no, nothing, none, nobody, "fail to"]
missing: [miss, skip, lose, loose, drop, omit, ignore, "=left out", "leave (out|off)", "cut off", "chop off", forget, exclude, vanish, disappear, gone, "<never> [be|get] (include|count|show|print|there|appear|process|check|add|reach)", without]
unchanged: [unchanged, "(stay|remain|still) ... (same|there|original|old)", "<never> [be|get|actually] (change|update|save|stick|apply)", "no (effect|change)", "same as before", "=stays", "=still", "<nothing_happens>"]
