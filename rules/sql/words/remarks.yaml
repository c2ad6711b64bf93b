# What asks for nothing by itself: descriptions, definitions, and claims that are tested on the SQL.

q.turn: ["[so|and|but|now] (i|we) [just|only|now|also] (need|want|would like|'d like)", "[so] (how|what) (do|can|would) (i|you|we)", "(can|could) (you|someone|i)", "[so] (give|show|get) me"]
q.signifying:
  $c: ["{c:q.condition} (for|when|if|while|means|on|marks|indicates|as long as)"]
  NOT ($c): ["{c:q.condition} (until|unless|till)"]
q.meaning:
  $c: ["(=means|=meaning|be (when|one (with|whose|where|that))|be (those|ones|<q.rows>) [with|whose|where|that]|if|when|=) [that|it|they] [have] {c:q.both}"]
q.claim:
  once: [
    "each (<q.rows>|<q.field>|one|<q.noun>) [should] [only|just] [be] [listed|shown|appear|counted] [only|just] once", "(no|without) (duplicate|repeat) <q.rows>",
    "even if (they|it) (have|<q.did>) (several|more than one|many|multiple) [<q.rows>|times]",
    "(<q.field>|<q.rows>) (can|may|might) (be {word}|appear|occur) (more than once|twice|several times)"]
  pairs: [
    "each pair [listed|shown] [only|just] once", "(no one|nobody|no <q.rows>) [be] (paired|matched) with (themselves|itself)",
    "(no|not|without) (self pair|mirror pair|reversed pair|both order)", "[with] (lower|smaller|lowest|smallest) <q.field> first"]
  strict: [
    "[one] (ending|finishing) exactly (when|as) (next|other|another) [one] (start|begin) (be (fine|ok|okay|not [an] (overlap|clash))|do not count)",
    "(back to back|touching) [<q.rows>|ends] (be (fine|ok)|do not count)", strictly]
  inclusive: [inclusive, "(including|include) today", "both [ends|dates|days] (included|inclusive)"]
  ahead: ["[but] not (already|past) <q.noun> [ones]", "not (ones|those) (already|that have already) <q.noun>"]
  decimal: ["as (decimal|float|real) [number]", "(not|no|avoid|without) integer division", "(both|they|columns) be integers", "(0|zero) (to|-) 100", "(with|keep) decimals"]
  skips_nulls: ["(ignore|skip|exclude) (=nulls|null (values|ones))", "[null|missing] [<q.field>] (do not count|should (not count|be ignored)|be ignored)"]
  gives_null: [
    "null (if|when|where) [one|it|there] be (missing|none|not one|no <q.noun> [<q.noun>])", "first (row|one|day|<q.rows>|<q.field>) (get|have|be|show|should be) null",
    "null (for|on) first [row|one|day|<q.field>]"]
  matched: ["<q.rows> (without|with no) (<q.noun>|<q.table>) [should] (keep|stay|be left) [<q.field>|alone|unchanged|as they be]"]
  one_row: ["(in|as) (one|single) row", side by side]
  one_value: ["ties (count|counting) (as one|once)", "(duplicate|equal) <q.field> (count|counting) (as one|once)"]
  window: ["(with|using|use) window function", so far, "up to (and including|that) [that] (day|row|date|point)"]
  frame: [
    "\\( [,] (day|that day|current (row|day)|itself|row|today) (and|plus) [<q.amount>] (before [it]|previous|preceding) [<q.amount>] [days|rows] \\)",
    "(fewer|less) at start be fine"]
  recursive: ["at (any|every) (depth|level)", "(however|no matter how) deep", "[all way] (up|down) to (root|top|bottom)", "(direct and indirect|directly or indirectly)"]
  transaction: ["in (one|single) transaction", in transaction]
  conflict: ["(rather than|instead of|without) (fail|error|erroring|inserting duplicate)", "in (one|single) statement"]
  joined: ["(matched|joined|linked|join|match) (on|by|via|through) <q.link>"]
  emptied: ["[but] keep (table|structure) [itself]"]
  absent: ["(including|include|and) (those|ones|<q.rows>) (who|that) (never have|have never [<q.did>])"]
  percent: ["as (percentage|percent)"]
  lower_first: ["[with] (lower|smaller) id first"]
  decade: ["[return|show|with] decade as number [like|e.g] <q.amount>", "[as number] (like|e.g) (1950|1960|1970|1980|1990|2000)"]
q.gloss:
  "$x": ["(\\(|=|:|be|, which be|, meaning|as) [,] [i.e] {x:q.ratio} [\\)]"]
q.listing:
  "$x": ["{x:q.field} be [either|one of] <q.string> [, <q.string>] [, <q.string>] [, <q.string>] [,] (or|,|/) <q.string>"]
