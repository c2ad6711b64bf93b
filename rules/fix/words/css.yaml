# What people see when a stylesheet goes wrong.

css_ignored: ["<nothing_happens>", "<unchanged>", "(not|never) [be|get] (take effect|pick up|kick in|change|turn|use|show|respect|win)", "=overridden", "instead of", "rather than", "no difference"]
css_unseen: ["(not|never|no|nothing) ... (show|appear|visible|see|display|there|render)", invisible, "=missing", disappear, vanish, "can not see", "<nothing_happens>"]
css_spills: [overflow, "(stick|poke|spill|run|hang|break|burst|bleed) ... (out|past|over|off|outside|beyond)", "(wider|bigger|larger) than", "too (wide|big)", "(horizontal|sideways) (scroll|scrollbar)", "scroll (sideways|horizontally)", "not fit", "(push|blow) ... (out|wide)"]
css_uncentred: [center, middle]
css_drops: ["(drop|wrap|fall|go|end up|push) ... (below|under|underneath|next (line|row)|second (line|row)|new line|down)", "side by side", "next to", stack, "(same|one|a) (row|line)", horizontal]
css_snaps: [snap, jump, instant, instantly, abrupt, abruptly, suddenly, "(not|no|never) ... (fade|animate|transition|smooth|slide|ease)", "=pops", "<nothing_happens>"]
css_distorts: [squash, squish, stretch, distort, warp, "out of proportion", "aspect ratio", squeeze]
css_behind: [behind, under, underneath, "on top", "in front", above, cover, z index]

# "No ellipsis, the text just wraps" opens like an order, and is a report.
outcome: ["(i|we) =wanted ... (and|but)", "(,|but) (neither|none) (=is|=are|=does|=do) [.]", "no (ellipsis|fade|shadow|border|scrollbar|transition|animation|gap|background) , ... (just|only|still)"]
