# Sort keys and their directions.

sort_verb: ["(sort|order|rank|arrange|list) [it|them|these|<result>|<words>]", "[be] (=sorted|=ordered|=ranked)", "<set> (sort|order|sorting) to"]
gloss: ['\( <words> [first] \)']
sort_field: ["{a:name} [{b:name}]", "{a:quoted}"]
rank_word: ["{a:word}", "{a:quoted}"]
rank_joint: [", [and] [then]", then, ">", before, "/"]
rank_list: ["<rank_word> [first] <rank_joint> <rank_word> <rank_joint> <rank_word> [<rank_joint> <rank_word>] [<rank_joint> <rank_word>] [last]"]
sort_key: [
  "[by] {field:sort_field} [first] [instead] [,|:|-|with] [{direction:direction} [first]]",
  '[by] {field:sort_field} [first] [instead] \( {direction:direction} \)',
  "[by] {field:sort_field} [first] [,|:|-|with] {direction:extreme} [<gloss>|=ones|<words>] (first|at top|on top)",
  "{direction:direction} [(by|on|using) {field:sort_field}]",
  "[by] {direction:extreme} {field:sort_field} [first|at top|on top]",
  "[=ones|one|those|<words>] with {direction:extreme} {field:sort_field} [<should>] [go|come] first",
  '[by] {field:sort_field} [first] \( [in order] [:] {ranks:rank_list} \)',
  "[by] {field:sort_field} [first] (:|,|-|[,] in order [of|:]) {ranks:rank_list}",
  "{flag:name} [=ones|<words>] [<should>] [always] [come|go|be|stay] [at|on|to] {end:end}",
  '<words> \( {flag:name} [be|:|=] [true] \) [<should>] [always] [come|go|be] [at|on|to] {end:end}'
]
then_by: ["[,|;|.] [and] then [sort|order]", ",", and]
on_tie: [
  "(break|settle|resolve) tie", "(tie break|tiebreak|tiebreaker|tie breaker)", "(on|for|in case of|if there be|when there be|in) tie", "[with] =ties [<should>] [be] [sort|order|broken|go|settled]",
  "(if|when|where|for) [two] [<words>|they|those|that] [be] (tie|tied|equal|level|same|match)", "(if|when|where|for) [two] [<words>|they] (have|share|with) same <words>",
  "(within|inside) [same] <words>", "[<words>] (with|on) (equal|same) <words> [<should>] [be] [sort|order|go|come]", "equal <words> [<should>] [be] [sort|order|go]"
]
tie_verb: ["[,|:] [then] [it|they] [<should>] [sort|order|put|use|go|fall back (to|on)|list|be] [them|those|it] [in order of|with|on]"]
gap: [
  "[put|with|and] (=ones|those|anything|<words>) (with no|without|that have no|missing|with (null|none|missing)) {lacking:sort_field} [\\( <val> \\)] [<should>] [always] [go|come|be|sort] (last|(at|to) (end|bottom))",
  "[put|with|and] (null|none|missing|undefined) [{lacking:sort_field}|=ones] [<should>] [always] [go|come|be|sort] (last|(at|to) (end|bottom))",
  "[put|with|and] (=ones|those|<words>) (whose|where) {lacking:sort_field} be (null|none|missing) [<should>] [go|come|be] (last|(at|to) (end|bottom))",
  "{lacking:sort_field} (can|may|might) be (null|none|missing) [,|;|.|-] [and] [put] (those|them|they|these) [<should>] [go|come] (last|(at|to) (end|bottom))"
]
tie_key: [
  "by {field:sort_field} [,|\\(] [{direction:direction}] [\\)]", "{direction:direction} [by {field:sort_field}]", "{field:sort_field} [,|\\(] {direction:direction} [\\)]",
  "[=ones|one|<words>] [with] {direction:extreme} {field:sort_field} [<should>] [go|come] (first|win)"
]
gap_value: ["{lacking:sort_field} [be|of|:|=] (none|null)", "(no|without|missing) {lacking:sort_field}"]
