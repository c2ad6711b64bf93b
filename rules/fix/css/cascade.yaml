# Declarations that lose to others.

- id: css.repeated-function
  certainty: likely
  detector: repeated_function
  reason: 'The second `$1` replaces the first; both belong in one declaration.'
  tests: [{broken: 'a { transform: scale(2); transform: rotate(1deg); }', fixed: 'a { transform: scale(2) rotate(1deg); }'}]
  fine: ['a { transform: scale(2) rotate(1deg); }']

- id: css.repeated-property
  certainty: likely
  detector: repeated_property
  reason: 'This second `$1` overrides the one that is wanted.'
  tests: [{broken: 'a { color: red; color: blue; }', fixed: 'a { color: red; }', ask: it should be red but is wrong}]
  fine: ['a { color: red; color: blue; }']

- id: css.shorthand-resets
  certainty: likely
  detector: shorthand_resets
  reason: 'The `$1` shorthand resets the `$2` before it.'
  tests: [{broken: 'a { margin-top: 1px; margin: 0; }', fixed: 'a { margin: 0; margin-top: 1px; }'}]
  fine: ['a { margin: 0; margin-top: 1px; }']

- id: css.rule-order
  certainty: likely
  detector: rule_order
  reason: '`$1` is overridden by `$2`, which comes later and is as specific.'
  tests: [{broken: "a:hover { color: red; }\na:visited { color: blue; }", fixed: "a:visited { color: blue; }\na:hover { color: red; }"}]
  fine: ["a:visited { color: blue; }\na:hover { color: red; }"]

- id: css.outranked
  certainty: suspect
  detector: outranked
  symptoms: ['<css_ignored>', specificity, not, override, still, 'but (it|they) (be|stay|show|come)', '(it|they) =stays']
  reason: '`$1` loses to a more specific selector; `$2` wins.'
  tests: [{broken: '#n a { color: gray; } .active { color: red; }', fixed: '#n a { color: gray; } #n a.active { color: red; }', ask: the active link stays gray}]
  fine: ['#n a { color: gray; } #n a.active { color: red; }']

- id: css.important-wins
  certainty: suspect
  detector: important_wins
  symptoms: ['<css_ignored>', not]
  reason: 'This `!important` beats the later rule.'
  tests: [{broken: 'a { color: red !important; } a:hover { color: blue; }', fixed: 'a { color: red; } a:hover { color: blue; }', ask: hover does nothing}]
  fine: ['a { color: red; } a:hover { color: blue; }']

- id: css.transition-state
  certainty: suspect
  detector: transition_on_state
  symptoms: ['<css_snaps>', back, 'one (way|direction)', '(mouse|way) (out|leave|off)']
  reason: A transition on the state runs only on the way in.
  tests: [{broken: 'a { top: 0; } a:hover { top: 1px; transition: top 1s; }', fixed: 'a { top: 0; transition: top 1s; } a:hover { top: 1px; }', ask: it snaps back}]
  fine: ['a { top: 0; transition: top 1s; } a:hover { top: 1px; }']

- id: css.transition-property
  certainty: suspect
  detector: transition_mismatch
  symptoms: ['<css_snaps>', transition]
  reason: 'The transition is for `$1`, but what changes is `$2`.'
  tests: [{broken: 'a { transition: color 1s; } a:hover { opacity: 0; }', fixed: 'a { transition: opacity 1s; } a:hover { opacity: 0; }', ask: it changes instantly}]
  fine: ['a { transition: opacity 1s; } a:hover { opacity: 0; }']

- id: css.variable-scope
  certainty: suspect
  detector: variable_out_of_scope
  symptoms: ['<css_ignored>', variable, not]
  reason: '`$1` exists only inside `$2`; on `:root` it reaches everything.'
  tests: [{broken: ".a { --c: red; top: 0; }\n.b { color: var(--c); }", fixed: ":root {\n  --c: red;\n}\n.a { top: 0; }\n.b { color: var(--c); }", ask: the variable does nothing}]
  fine: [":root {\n  --c: red;\n}\n.a { top: 0; }\n.b { color: var(--c); }"]

- id: css.replaced-transform
  certainty: suspect
  detector: replaced_transform
  symptoms: [jump, move, shift, '<css_uncentred>', position]
  reason: 'A state''s `transform` replaces the resting one, so it must repeat it.'
  tests: [{broken: 'a { transform: translateX(-50%); } a:hover { transform: scale(2); }', fixed: 'a { transform: translateX(-50%); } a:hover { transform: translateX(-50%) scale(2); }', ask: it jumps on hover}]
  fine: ['a { transform: translateX(-50%); } a:hover { transform: translateX(-50%) scale(2); }']

- id: css.see-through-children
  certainty: suspect
  detector: see_through_children
  symptoms: ['(text|content|child|everything) ... (fade|transparent|see through|faint|washed)', 'only ... background', 'fade ... (text|content) too']
  reason: '`opacity` fades the content too; an alpha colour fades the background alone.'
  tests: [{broken: 'a { background: #000; opacity: 0.5; }', fixed: 'a { background: rgba(0, 0, 0, 0.5); }', ask: the text is transparent too}]
  fine: ['a { background: rgba(0, 0, 0, 0.5); }']

- id: css.font-name
  certainty: likely
  detector: misspelt_font
  reason: 'The font is registered as $2, not $1.'
  tests: [{broken: '@font-face { font-family: "Marlow"; src: url(a.woff2); } a { font-family: "Marlowe", serif; }', fixed: '@font-face { font-family: "Marlow"; src: url(a.woff2); } a { font-family: "Marlow", serif; }'}]
  fine: ['@font-face { font-family: "Marlow"; src: url(a.woff2); } a { font-family: "Marlow", serif; }']

- id: css.area-name
  certainty: likely
  detector: misspelt_area
  reason: 'The grid has an area `$2`, and none called `$1`.'
  tests: [{broken: 'a { display: grid; grid-template-areas: "side main"; } b { grid-area: sidebar; }', fixed: 'a { display: grid; grid-template-areas: "side main"; } b { grid-area: side; }'}]
  fine: ['a { display: grid; grid-template-areas: "side main"; } b { grid-area: side; }']

- id: css.area-rows
  certainty: likely
  detector: ragged_areas
  reason: 'Every row of `grid-template-areas` needs the same number of cells.'
  tests: [{broken: 'a { display: grid; grid-template-areas: "h" "s m"; }', fixed: 'a { display: grid; grid-template-areas: "h h" "s m"; }'}]
  fine: ['a { display: grid; grid-template-areas: "h h" "s m"; }']

- id: css.unscoped-member
  certainty: suspect
  detector: unscoped_member
  symptoms: ['(every|all|other|whole|entire) ... (page|site|table|too|affected)', 'everywhere', 'outside', 'leak', 'only ... (inside|in)']
  reason: 'Each selector of a list stands alone, so each needs the ancestor.'
  tests: [{broken: '.a th, td { top: 0; }', fixed: '.a th, .a td { top: 0; }', ask: 'every td on the page is affected'}]
  fine: ['.a th, .a td { top: 0; }']

- id: css.faded-display
  certainty: suspect
  detector: faded_display
  symptoms: ['<css_snaps>', 'fade', 'transition']
  reason: '`display` cannot be transitioned, and `visibility` can.'
  tests: [{broken: 'a { display: none; opacity: 0; transition: opacity 1s; } a.on { display: block; opacity: 1; }', fixed: 'a { visibility: hidden; opacity: 0; transition: opacity 1s, visibility 1s; } a.on { visibility: visible; opacity: 1; }', ask: 'it pops in with no fade'}]
  fine: ['a { visibility: hidden; opacity: 0; transition: opacity 1s, visibility 1s; } a.on { visibility: visible; opacity: 1; }']

- id: css.stacked-below
  certainty: suspect
  detector: stacked_below
  symptoms: ['behind', 'underneath', 'under', 'covered', '(on top|in front|above) ... (not|instead)', '(not|never) ... (on top|in front|above)']
  reason: '`$1` has the lower `z-index`.'
  tests: [{broken: 'a { position: fixed; z-index: 9; } b { position: fixed; z-index: 2; }', fixed: 'a { position: fixed; z-index: 9; } b { position: fixed; z-index: 10; }', ask: 'the overlay is behind the header'}]
  fine: ['a { position: fixed; z-index: 9; }']
