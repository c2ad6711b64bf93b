# What people see when markup is wrong.

not_shown: [
  "(not|never|nothing) [be|even] (show|display|appear|load|render|visible|there)", "=missing", vanish, disappear, "=gone", "blank", "broken (image|icon|picture)", invisible, "only (see|show|get) alt"
]
unclickable: ["(not|never) [be] (click|clickable|go|open|navigate|link|take)", "plain text", "go nowhere", "link ... (broken|dead|not work)"]
spreads: [
  "(everything|rest|whole (page|thing|paragraph)|all text) ... (bold|italic|link|huge|big|underline|blue|heading|clickable|indent|inside)", "(end up|be|appear|nest) inside", "(bleed|leak|spill|swallow)"
]
shown_as_text: ["(show|appear|display|print|visible) [up] ... (as [plain] text|literally|on page)"]
label_dead: ["(click|tap) ... (label|text|word)", "label ... (not|nothing)"]
not_sent: [
  "(not|never|nothing) [be|get|being] (send|submit|include|post|arrive|receive|reach|come through|show up in)", "=missing (from|in)", "(server|backend|php|request|url|query string|form data) ... (empty|undefined|nothing|=missing|not|never|no|only)",
  "(=missing|empty|undefined|none|null) ... (server|backend|php|request|submit|data)"
]
unstyled: ["(css|style|stylesheet|styling|class|color) ... (not|never|no|ignore)", "no (style|styling|css)", unstyled]
script_dead: ["(script|javascript|js|code) ... (not|never|nothing)"]
many_chosen: ["(select|pick|check|choose|tick) ... (both|all|more than one|multiple|several)", "(both|all|multiple|several) ... (select|check|tick)", "not (deselect|uncheck|unselect|untick)", "at (once|same time)", "only one"]
garbled: [garble, mojibake, "(weird|strange|odd|funny|wrong) (character|symbol|letter)", accent, umlaut, emoji, "question mark", gibberish, encoding, "ã", "â", "(show|appear|come) [up|out] as"]
