# Edits of selectors, and of how rules are grouped.

- id: rename
  say:
    - "rename [class|id|variable|animation|keyframes|selector|custom property] [from] [{old:any_name}] [class|variable|animation|keyframes] (to|as|->) {new:any_name}"
    - "(change|replace|switch) [class|selector|id] [name] [from] ({old:typed}|{old:variable}) (to|with) {new:new_name}"
    - "change (class [name]|selector) to {new:any_name}"
    - "[use] {new:new_name} instead of {old:typed}"
    - "(apply|use) [<this>] (to|on|for) {new:sole_tag} (instead of|rather than|not) {old:sole_tag}"
    - "=renamed [class|id] [from] {old:any_name} to {new:any_name} & (update|change|fix)"
  implies: everywhere update rename
  operation: rename_selector
  cures: true
  test: [rename .a to .b, ".a, .ab { top: 0; } .a:hover { top: 1px; }", ".b, .ab { top: 0; } .b:hover { top: 1px; }"]

- id: selector.add
  say:
    - "{new:targets} [should] (get|have|use) (these|this|those) (style|rule)"
    - "(apply|extend) [same] [<this>|style|rule] to {new:targets} (too|as well)"
    - "[make] [<this>] also (apply to|target|cover|style) {new:targets}"
    - "{new:targets} (get|have|share|use) same (style|rule|styling) [as <it>]"
    - "give {new:targets} same (style|styling) [as <it>]"
    - "add {new:targets} to (selector|this rule)"
    - "apply same (style|rule) to {new:targets}"
    - "(apply|extend|use) [same] [<this>|style|rule] (to|for|on) {new:targets} [too|as well|aswell]"
    - "same (style|styling|rule|look) for {new:targets}"
    - "[<this>] [should] apply to [both] {new:targets} [too|as well]"
  operation: add_selector
  implies: same
  test: [apply this to .b too, ".a { top: 0; }", ".a, .b { top: 0; }"]

- id: selector.state
  say:
    - "[do|apply|use] same [hover] [style|effect|thing|look] (on|for) {state:other_state} [as (on hover|hover)]"
    - "hover (style|effect|rule) [should] [also] [apply|work|show|trigger] (on|to|for) {state:other_state}"
    - "{state:other_state} [should] (look|get|have) same [style] as hover"
    - "{state:focus_kind} & (same|also|too|as well) & (hover|mouse) & !(device|outline|ring|{c:hue})"
    - "(keyboard|tab to|=tabbing) & same & !(device|outline|ring|only|{c:hue})"
  implies: keyboard user mouse same effect hover focus visible add trigger tab highlight style look get
  operation: same_on
  defaults: {state: ":focus-visible"}
  test: [do the same for keyboard focus, ".a:hover { top: 0; }", ".a:hover, .a:focus-visible { top: 0; }"]

- id: selector.scope
  say:
    - "(scope|limit|restrict|prefix) [<this>|rule|selector] (to|under|inside|with|within) [inside] {new:typed}"
    - "[<this>] [should] only (apply|work) (inside|within|in|under) {new:typed}"
    - "(apply|work) only (inside|within|in) {new:typed}"
    - "(scope|namespace|prefix|only (apply|affect|work)) & (to|under|inside|with|within|in) {new:typed}"
    - "only (want|apply|use) <this> (on|to|for) {x:tag} (in|inside|within) {new:target}"
    - "(scope|limit|restrict) <this> to {x:tag} (in|inside|within) {new:target}"
    - "only (apply to|affect|target|style) ({x:tag}|one|those) (in|inside|within) {new:target}"
  implies: scope apply affect leak rest only everything
  operation: scope_under
  test: [scope these to .page, "a, b { top: 0; }", ".page a, .page b { top: 0; }"]

- id: restrict
  say:
    - "[<this>] [should] (only (apply|kick in|take effect) [<this>]|apply [<this>] only) {when:restriction}"
    - "(wrap|put) <this> in media query [so it only apply|for] {when:restriction}"
    - "only {when:hover_devices}"
    - "(wrap|put|move) & media query & {when:restriction} & !(rename|{c:hue}|hide)"
  operation: restrict
  implies: only apply
  test: [only apply this from 600px up, ".a { top: 0; }", "@media (min-width: 600px) { .a { top: 0; } }"]

- id: breakpoint
  say:
    - "(change|move|set|raise|lower|bump|update|make) [{old:length}] (breakpoint|media query) [from {old:length}] [up|down] [to|kick in at] {new:length} [instead [of {old:length}]]"
    - "breakpoint [should] be {new:length} [(instead of|not) {old:length}]"
  implies: kick media query
  operation: change_breakpoint
  test: [change the breakpoint to 768px, "@media (max-width: 600px) { .a { width: 600px; } }", "@media (max-width: 768px) { .a { width: 600px; } }"]

- id: rule.remove
  say:
    - "<remove> [unused] {which:targets} (rule|style|block)"
    - "<remove> (rule|style) for {which:targets}"
    - "(delete|remove) {which:typed}"
    - "<remove> {state:pseudo_word} (rule|style|effect|state)"
  operation: remove_rule
  test: [delete the .b rule, ".a { top: 0; } .b { top: 1px; }", ".a { top: 0; }"]

- id: media.remove
  say: ["<remove> media query"]
  operation: remove_media
  test: [remove the media query, ".a { top: 0; } @media print { .a { top: 1px; } }", ".a { top: 0; }"]

- id: empty.remove
  say: ["<remove> empty (rule|block|selector)"]
  operation: remove_empty
  test: [remove the empty rules, ".a { top: 0; } .b { }", ".a { top: 0; }"]

- id: rules.merge
  say:
    - "(<merge>|dedupe|deduplicate|dry [up]|factor out|pull out|move|extract) [<this>] [{n:num}] [<repeated>|identical] [rule|selector|declaration|property|style|block|part|bit] [that be same] [(into|in|with|using) [one|single] [shared|grouped|common] [rule|selector|selector list|block]]"
    - "<remove> (duplication|repetition)"
    - "(<merge>|dedupe|deduplicate|dry|factor out) & (duplicate|duplication|repeat|repetition|identical|shared|common|same) & !(shorthand|variable|query|custom property|class|:is)"
    - "(<merge>|dedupe) & (same selector|two rule|into one) & !(shorthand|variable|query|margin|padding|font|border|background)"
  implies: one single shared common group selector list part bit different differ difference separate duplicate repeat identical two three same result
  operation: merge_rules
  test: [combine these, "a { top: 0; } b { top: 0; }", "a, b { top: 0; }"]

- id: rules.nest
  say:
    - "[<rewrite>] [<this>] [with|to|using] [native] [css] nest [syntax] [<this>]"
    - "(=nesting|=nest|=nested) & (native|rewrite|convert|use) & !(flatten|remove|plain|without|no|not|support|unnest)"
  implies: rewrite convert native syntax under parent block one single &
  operation: nest_rules
  test: [rewrite with native nesting, ".a { top: 0; } .a:hover { top: 1px; }", ".a { top: 0; &:hover { top: 1px; } }"]

- id: rules.flatten
  say:
    - "(flatten|unnest|un nest) [<this>] [nesting|nested (rule|css)] [(to|into) plain css]"
    - "<remove> nesting"
    - "(flatten|unnest|un nest) & ?=nesting"
  implies: plain flat regular normal nest separate ordinary
  operation: flatten
  test: [flatten the nesting, ".a { top: 0; b { top: 1px; } }", ".a { top: 0; } .a b { top: 1px; }"]

- id: minify
  say: [minify]
  operation: minify
  test: [minify this, ".a { top: 0; left: 0; }", ".a{top:0;left:0}"]

- id: reformat
  say:
    - "(format|reformat|prettify|beautify|pretty print|unminify) [<this>] [nicely]"
    - "one (declaration|property) per line"
    - "(declaration|property) & own line & !{s:typed}"
  operation: reformat
  implies: selector list each
  test: [format this, ".a{top:0;left:0}", ".a { top: 0; left: 0; }"]

- id: keep
  say:
    - "(leave|keep) ({kept:targets}|{only:family_of}+) (alone|as (is|it be|they be)|unchanged|untouched|same)"
    - "(do not|without) (touch|change|affect) ({kept:targets}|{only:family_of}+)"
    - "({kept:target}|{only:family_of}) (should|must) (stay|remain) (same|as (is|it be|they be)|unchanged)"
  operation: keep
  test: [make .a red but leave .b alone, ".a { color: blue; } .b { color: blue; }", ".a { color: red; } .b { color: blue; }"]

- id: children.only
  say:
    - "only (apply to|target|affect|match|style) (direct|immediate|top level) [child] [<kids>|li] [[,] not nested [one|list]]"
    - "(apply to|target|affect) only (direct|immediate) child"
    - "(top level|direct child|immediate child|first level) & (only|limit|restrict|just) & !({l:length}|{c:hue})"
  implies: limit restrict apply item nested list level li
  operation: children_only
  test: [make it only apply to direct children, ".a li { top: 0; }", ".a > li { top: 0; }"]

- id: motion.reduce
  say:
    - "(respect|honor|support|handle) [user 's] [prefers] reduce motion [setting|preference]"
    - "[prefers] reduce motion & (off|disable|stop|no|respect|honor|remove|skip|still) & !(slow|instead|shorter|fade)"
    - "reduce motion & (only run|only animate|only play) & (not|no preference)"
  implies: turn switch off disable stop animation animate transition bounce spin pulse slide move motion ask prefer set setting system enable request anyone media query add run play apply everybody everyone color
  operation: reduce_motion
  test: [respect prefers-reduced-motion, ".a { transition: top 1s; }", ".a { transition: top 1s; } @media (prefers-reduced-motion: reduce) { .a { transition: none; } }"]

- id: floats.flex
  say:
    - "[<rewrite>] [<this>] [from] float [layout|based layout] (to|with|for|into) (flexbox|flex)"
    - "[<rewrite>] [<this>] [to] [use|with] (flexbox|flex) (instead of|rather than) float"
    - "(flex|flexbox) & float & ?(in|inside|within|parent be|container be) {parent:typed}"
  implies: replace convert switch rewrite swap change float clearfix clear drop remove rid same width layout column hack both between gap space
  operation: floats_to_flex
  test: [replace the floats with flexbox, ".a { top: 0; } .a p { float: left; width: 50%; }", ".a { top: 0; display: flex; flex-wrap: wrap; } .a p { width: 50%; }"]

- id: ids.classes
  say:
    - "<rewrite> id [selector] (to|into|with|for) class [selector]"
    - "use class [selector] (instead of|rather than) id [selector]"
    - "id [selector] & (to|into|with|for) class & (<rewrite>|instead)"
  implies: same name careful color specificity
  operation: ids_to_classes
  test: [change the id selector to a class, "#a b { color: #fff; }", ".a b { color: #fff; }"]

- id: state.only
  say:
    - "[<it> 's] {only:property} [should] (only (appear|show|apply)|(appear|show|apply) only) <hovering>"
    - "only (show|apply) {only:property} <hovering>"
    - "move {only:property} to hover [state|rule]"
    - "{only:property} [to|should] (only (appear|show|apply|be visible)|(appear|show|apply|be visible) only) <hovering>"
    - "{only:underlining} [to|should] (only (appear|show|apply)|(appear|show|apply) only) <hovering>"
    - "only (show|apply) {only:underlining} <hovering>"
    - "{only:underlining} [it|them] only <hovering>"
    - "only {only:underlining} [it|them] <hovering>"
  operation: move_to_state
  test: [make the shadow only appear on hover, ".a { top: 0; box-shadow: 0 0 1px; }", ".a { top: 0; } .a:hover { box-shadow: 0 0 1px; }"]

- id: media.ranges
  say: ["range syntax & ?[media] query"]
  implies: rewrite newer modern
  operation: range_syntax
  test: [use the range syntax, "@media (min-width: 4px) { a { top: 0; } }", "@media (width >= 4px) { a { top: 0; } }"]

- id: media.merge
  say: ["(<merge>) & media query & ?(into one|duplicate|identical|same)"]
  implies: one single two three same breakpoint block
  operation: merge_media
  test: [merge the media queries, "@media print { a { top: 0; } } @media print { b { top: 0; } }", "@media print { a { top: 0; } b { top: 0; } }"]

- id: important.outrank
  say: ["[!] important & (<remove>|without|avoid) & (keep|still|without break|specificity|win|same result|stay) & ?{c:hue}"]
  implies: break work win override apply row color specificity specific selector look same raise
  operation: outrank
  test: ["remove the !important but keep it winning", "#a b { top: 0; } .c { top: 1px !important; }", "#a b { top: 0; } .c, #a b.c { top: 1px; }"]
