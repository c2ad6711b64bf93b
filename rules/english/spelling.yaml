# How single words are read. Phrases and word classes are in words/.

# Forms that mean the same word, beyond regular inflection.
same: {
  typed: type, typing: type,
  centre: center, centred: center, centres: center, centring: center, grey: gray, metre: meter,
  metres: meter, kilometre: kilometer, kilometres: kilometer, litre: liter, litres: liter,
  children: child, people: person, indices: index, matrices: matrix, vertices: vertex, feet: foot,
  men: man, women: woman, halves: half, leaves: leaf, axes: axis, parentheses: parenthesis,
  statuses: status, aliases: alias, criteria: criterion, ids: id, apis: api, uris: uri, emojis: emoji,
  is: be, are: be, was: be, were: be, been: be, being: be, am: be, "'re": be, "'m": be,
  has: have, had: have, having: have, "'ve": have, does: do, did: do, doing: do, goes: go, going: go,
  went: go, got: get, gotten: get, gave: give, took: take, taken: take, made: make, kept: keep,
  found: find, shown: show, written: write, wrote: write, chosen: choose, chose: choose, sent: send,
  built: build, ran: run, threw: throw, thrown: throw, caught: catch, came: come, began: begin,
  held: hold, said: say, seen: see, spent: spend, bought: buy, drawn: draw, stuck: stick,
  raising: raise, raised: raise,
  using: use, used: use, added: add, adding: add, cancelled: cancel, canceled: cancel,
  labelled: label, labeled: label, tied: tie, ties: tie, aged: age, cookies: cookie, movies: movie,
  calories: calorie, focused: focus, focuses: focus, focussed: focus, boxes: box, fixes: fix,
  "%": percent, pct: percent, "&": and, "w/": with, "w/o": without, "→": "->", "-->": "->", "⇒": "=>",
  "×": x, pls: please, plz: please, thx: thanks, thru: through, til: until, till: until, incl: include,
  an: a, dialogue: dialog, licence: license, analyse: analyze, avg: average,
  param: parameter, params: parameter, arg: argument, args: argument, func: function, fn: function,
  funcs: function, char: character, chars: character, num: number, nums: number, dict: dictionary,
  dicts: dictionary, obj: object, attr: attribute, attrs: attribute, btn: button,
  regexp: regex, regexes: regex, dupes: duplicate, dups: duplicate, secs: second, sec: second,
  mins: minute, hrs: hour, yrs: year, msg: message, repo: repository, repos: repository,
  "1st": first, "3rd": third
}

# Words whose ending is not an inflection, or whose inflection means something else in code.
uninflected: >-
  heading spacing during nothing something anything everything morning evening sibling
  ceiling string embed speed seed feed hundred this his its yes always plus minus less unless
  series species news canvas alias pandas redis axios css sass https aws os js ms cors args kwargs
  postgres windows whereas sometimes perhaps towards backwards analysis leading trailing rating
  ranking setting meeting booking greeting warning listing shipping billing pricing landing left
  else these those there where while which here before more some same once since twice
  advise noise raise rise wise exercise promise your hour four tour pour

contractions: {
  "can't": can not, cant: can not, cannot: can not, "won't": will not, wont: will not, dont: do not,
  doesnt: does not, didnt: did not, isnt: is not, arent: are not, wasnt: was not, werent: were not,
  hasnt: has not, havent: have not, shouldnt: should not, couldnt: could not, wouldnt: would not,
  mustnt: must not, "it's": it is, "that's": that is, thats: that is, "there's": there is,
  theres: there is, "what's": what is, whats: what is, "here's": here is, heres: here is,
  "who's": who is, "how's": how is, "where's": where is, "let's": let us, im: i am, ive: i have,
  theyre: they are, youre: you are, "i'd": i would, "we'd": we would, "it'll": it will,
  "whatever's": whatever is, wanna: want to, gimme: give me, ur: your
}

number: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
  eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
  eighty: 80, ninety: 90, hundred: 100, thousand: 1000, million: 1000000
}
ordinal: {
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
  tenth: 10
}
lengths: {
  px: px, pixel: px, em: em, rem: rem, "%": "%", percent: "%", vh: vh, vw: vw, vmin: vmin, vmax: vmax,
  dvh: dvh, svh: svh, ch: ch, pt: pt, cm: cm, mm: mm, fr: fr
}
# In milliseconds.
durations: {
  ms: 1, millisecond: 1, milli: 1, s: 1000, sec: 1000, second: 1000, min: 60000, minute: 60000,
  h: 3600000, hr: 3600000, hour: 3600000, day: 86400000, week: 604800000
}
# In bytes.
sizes: {
  byte: 1, kb: 1024, kilobyte: 1024, mb: 1048576, meg: 1048576, megabyte: 1048576, gb: 1073741824,
  gig: 1073741824, gigabyte: 1073741824
}

# These may stand between any two parts of a phrase.
skippable: a an the my our your its their this these those given some all each every just also 's

# After these, "one" is not a number.
before_pronoun: the that this each which every a an no new first last same other next previous old

# Never a name, and never what a phrase is looked up by.
grammatical: >-
  a an the my our your its their this that these those some any all each every both either neither
  no not never none i me we us you it they them he she who whom whose which what when where why how
  be is are was were been am do does did have has had can could will would shall should may might
  must and or but nor so if unless otherwise else then than as of in on at to for from by with
  without into onto over under between through per about after before until while except only just
  also too there here such like via please whether whenever whatever because instead 's 'll 'd

# Words of the trade that the dictionary lacks. They are never taken for typos.
known: >-
  about above after against among anyone anything because before below between both could does else
  everyone everything from have hers herself himself into itself mine myself nobody onto others ours
  should since someone something than that their theirs them themselves these they this those
  toward towards unless until upon what when whenever where whereas wherever whether which whichever
  whom whose with within without would your yours yourself shall ought whatever whoever
  ajax args async await axios backend bash bool boolean btree camelcase changelog checkbox chmod chown
  const cron crontab csrf curl dataclass dataframe datalist dataset datetime debounce dedupe deque
  destructure destructuring django docstring dotenv dropdown elif enum eslint eval fastapi favicon
  fieldset filename flexbox foreach frontend func getter github gitignore goto grep gzip hashtag
  hostname href html http https iframe init inline innerhtml iterable iterator javascript jpeg jquery
  json kwargs linux localhost localstorage lodash login logout lookup lowercase macos matplotlib memoize
  middleware mixin mkdir mongo mongodb mysql namespace navbar nginx nodejs nullable numpy onclick
  pathlib plugin popup postgres postgresql pytest readme readonly rebase redis redux refactor regex
  repr rgba rsync runtime sass scrollbar scss selector sidebar signup slugify sqlite stderr stdin
  stdout stringify struct stylesheet subclass subfolder subquery substring sudo svelte tbody textarea
  thead timeout timestamp timezone todo toml tooltip traceback truthy falsy tuple typeof typescript
  unicode unittest uppercase upsert username uuid venv viewport vite webp webpack whitespace xargs yaml

example_links:
  wanted: [
    "should (?:return|give|be|become|output|print|produce|equal|yield)(?: me| back)?",
    "(?:must|needs to|has to|is supposed to|ought to) (?:return|give|be|become)",
    "expect(?:ed|s)?", "to (?:return|give|become|be)", "would (?:return|give|be|become)"
  ]
  gives: [
    "(?:is )?(?:return|giv|produc|output|yield|print|becom)(?:ing|e?s|e)?(?: me| back)?",
    "turns into", "comes (?:out|back) as", "goes to", "maps to", "evaluates to", "equals", "is"
  ]
  # "Turns X into Y": the first stands before the input, and the second between it and the output.
  converts: ["(?:turn|convert|reformat|format|expand|take|show|render|shorten)s?"]
  converted: ["into", "to", "as", "and (?:return|give)s?"]
  instead: [
    "expect(?:ed|ing)?", "instead of", "rather than", "should (?:be|return|give)", "want(?:ed)?",
    "supposed to (?:be|return|give)", "not"
  ]

# The colour names of CSS.
colours: >-
  aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
  brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue
  darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange
  darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise
  darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen
  fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew hotpink indianred
  indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan
  lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen
  lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen magenta
  maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue
  mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin
  navajowhite navy oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen
  paleturquoise palevioletred papayawhip peachpuff peru pink plum powderblue purple rebeccapurple
  red rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue
  slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato transparent
  turquoise violet wheat white whitesmoke yellow yellowgreen
