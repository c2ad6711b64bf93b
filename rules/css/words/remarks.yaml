# Words that tell what their clause is for. compose/css/discourse.py decides whether the clause is idle.

reason: [
  "in order to", "that way", "to (let|allow|ensure|create|add|reduce|fit|look|stand|highlight|emphasize|distinguish|tell|leave)", so, because, since, "to (make|give|match|help|show|indicate|improve|avoid|keep|signal|mark|save|draw|separate|set|stop|prevent)", as it,
  "for (readability|contrast|accessibility|emphasis|consistency|legibility|clarity)", "like (a|an|in|on)", "if that (help|matter)"
]
contrast: [instead of, rather than, as opposed to, in place of]
unchanged: [
  "(leave|keep) other {w:word} alone", "(side|rest|everything else|other) unchanged", "(leave|keep) everything else", "(stay|remain) normal", "keep native",
  "(stay|remain|keep|leave|be) [exactly] (as (is|it be|they be|before|now)|same|unchanged|untouched|alone|intact|unaffected|put)", "leave ... alone", "(keep|leave) ... (as (is|it be|they be)|same|unchanged)",
  "(not|without) [be] (affect|touch|change|alter|move|shift)", "be (fine|ok|okay|good)", "same (result|look|behavior|distance|offset|gap|value|spacing|timing|speed|duration)", "nothing [else] [should] (change|move|shift)",
  "(look|render|behave|work) [exactly] (same|identical)", "keep (its|their) [current|existing|own] (name|size|color|width|value)"
]
# A clause about what exists.
present: ["(is|are) now", "(i|we) (tried|have tried|set|used|added)", "that part work", "by default it", already, currently, right now, at moment, at present, "(markup|html|structure) (be|look like)", "(it|they) be now", used to]
demand: ["(have|got) to", "(supposed|meant) to", "css (to|for|that|so)"]

# A way of doing it that the asker rules out, and a pattern that no declaration may then match.
avoid: ["(no|without|not|avoid|never) [use|with|need|want] [to use] [any]", "(instead of|rather than)"]
ban:
  "position: (absolute|fixed)": ["<avoid> [absolute|fixed] positioning", "<avoid> (position [:] (absolute|fixed)|(absolute|fixed) position)", "<avoid> [make it|be] =fixed"]
  "display: (flex|grid)": ["<avoid> (flex|flexbox|grid) [(or|and|/) (flex|flexbox|grid)]"]
  "{ float": ["<avoid> =floats"]
  "{ margin": ["(not|instead of|rather than) [use|with] =margins"]
  "{ height: .*px": ["<avoid> (fixed|set|hard coded) height"]
  "display: none": ["<avoid> display [:] none"]
  "{ (max-)?height: \\d": ["<avoid> [fixed] max height [hack]"]
  "position: fixed": ["without (fixing|pinning) it [there]"]
  "important": ["<avoid> [!] important"]
  "@media": ["<avoid> media query"]
  "{ transition: all": ["(not|instead of|rather than) (all|everything)"]
  "url.": ["(no|without) [use] (=images|svg|gif)"]
relative: ["(i|we) be (build|make|work on|design)", ", which (be|have)"]
# Of a pasted sheet, what an edit leaves as it was anyway.
kept: [same, "(keep|preserve|retain) (spacing|gap|color|size|width|height|padding|margin|timing|duration|font|border|rest|other)"]
