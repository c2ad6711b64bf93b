# Single words, as the composer's accounting sees them. Any inflection of a word counts.

# Words that say the same thing about a function. The first word of a line stands for the rest.
synonyms:
  - "not no never without neither nor non nothing remove drop strip skip ignore exclude omit delete discard disregard rid eliminate reject refuse regardless"
  - "keep leave stay remain preserve retain unchanged untouched alone intact maintain survive"
  - "include inclusive incl"
  - "first leading start begin beginning front earliest earlier head"
  - "last trailing end final later latest tail ending"
  - "largest biggest highest greatest maximum max top"
  - "smallest lowest minimum min"
  - "more greater bigger larger higher above exceed beyond"
  - "less fewer smaller below under beneath"
  - "list array arr lst sequence collection"
  - "object dictionary dict obj mapping"
  - "item element entry member elem"
  - "string text str"
  - "character char"
  - "number num numeric"
  - "integer int"
  - "key property attribute prop field"
  - "space whitespace"
  - "dash hyphen hyphenated"
  - "dot period"
  - "asterisk star"
  - "bracket parenthesis parentheses paren brace"
  - "uppercase capital caps upper"
  - "case casing capitalization"
  - "duplicate repeat dupe dup"
  - "unique distinct"
  - "null none undefined nullish"
  - "missing absent unknown nonexistent unmatched"
  - "empty blank"
  - "invalid malformed bad junk garbage nonsense"
  - "throw raise"
  - "error exception"
  - "average mean avg"
  - "sum total"
  - "count tally"
  - "occurrence appearance appear occur"
  - "same equal identical equivalent"
  - "different differ"
  - "replace substitute"
  - "split divide break separate"
  - "join concatenate concat"
  - "merge combine"
  - "convert turn transform translate"
  - "contain have hold"
  - "check test verify determine detect"
  - "valid validate"
  - "function fn func callback callable"
  - "call invoke invocation"
  - "argument arg"
  - "parameter param"
  - "wait delay pause"
  - "attempt try tries"
  - "fail failure"
  - "succeed success successful"
  - "millisecond ms millis"
  - "second sec secs"
  - "minute mins"
  - "kilometer km kilometre"
  - "kilogram kg kilo"
  - "centimeter cm centimetre"
  - "percent percentage pct"
  - "folder directory dir"
  - "subfolder subdirectory"
  - "index position idx indices"
  - "length len"
  - "column col"
  - "consecutive adjacent successive neighboring contiguous"
  - "multiple several"
  - "nested deep deeply recursively"
  - "closest nearest"
  - "mask hide hidden obscure"
  - "random randomly"
  - "alphabetical alphabetically"
  - "ascending asc increasing"
  - "descending desc decreasing"
  - "pad padding"
  - "accent diacritic"
  - "url link"
  - "tie tied draw"
  - "original input"
  - "copy clone"
  - "mutate modify alter touch"
  - "print log"
  - "shorten truncate cut"
  - "surrounding around outer"
  - "placeholder token"
  - "frequent common"
  - "quantity qty"
  - "department dept"
  - "stock inventory"

word_lists:
  # They turn a statement round, so they are true of an entry only beside what it says them of.
  polar: >-
    not keep include first last largest smallest more less before after up down left right ascending
    descending uppercase lowercase only except exclusive strictly throw null empty missing invalid
    negative zero tie reverse least most longest shortest longer shorter odd even true false

  # They change nothing by themselves.
  light: >-
    work handle come back output turn show see know mean like look seem need want give return get take put
    make use go run pass accept receive expect support cope deal matter count fine ok okay good right correct
    usual normal regular ordinary typical standard classic common actual real plain simple single whole full
    new given particular certain specific arbitrary various whatever whichever wherever whoever anything everything
    someone anyone everyone people sometimes often usually maybe perhaps probably about around roughly nicely neatly
    cleanly nice neat clean tidy handy tiny short small big large huge lot many much very quite pretty still yet
    else again either both any way style kind form version thing stuff part piece bit how where who why
    become end up out off inside within along through across among together apart there here itself themselves
    say tell read find compute calculate produce generate build create convert provide supply store save
    represent describe consist contain hold appear exist happen apply treat consider assume note remember
    please thanks pls plz thx cheers lol anyway though although well too also just really rather
    exact exactly always possibly possible otherwise so etc want wish hope think guess sure course

  # They only tie a clause together.
  joining: if when whenever by than or per where while until once unless instead other another same

  # Before these a noun is surely a noun.
  determiners: a an the of my our each their its every this that
  # They lead into a clause and add nothing to it.
  linking: any both while still merely
  # They end a list of a function's inputs.
  listing_ends: return give with where which that each like
  # They part one step of a composition from the next.
  step_breaks: and then but
  # A step that opens with one of these follows the step before it.
  step_follows: as in to into no without
  relatives: that which who whose where
  case_joints: if when or for on
  # A function's name that opens with one of these gives true or false.
  question_openers: is has have are can contains should does was
  # They may open a function's name without saying what it does.
  name_openers: get calc calculate compute find make create generate do my convert check build
  # Words of a bare title that say nothing of the task.
  title_idle: element item find calculate compute convert return generate create given specific certain check whether if tell take out print loop
  function_nouns: function helper script class decorator generator
  # They name a style of name, and are not one.
  case_names: camelcase snake_case pascalcase upper_snake_case screaming_snake_case constant_case javascript typescript
  # What follows one of these is not the function's name.
  forbidding: without no not avoid never instead than like
  # What stands before one of these is sample input, and not the function's name.
  sample_verbs: become becomes turns
  before_builtin: use call the built in builtin a

  # They change what a function must do, so they are never excused as names for its data.
  loaded: >-
    case order index position decimal duplicate recursion loop regex key pair tuple set object dictionary
    error exception null none undefined nan whitespace space punctuation digit letter character word line
    sign zero percent percentage half rest end start beginning middle front back side top bottom tie gap
    step range limit maximum minimum max min default fallback callback promise class method generator
    decorator component hook react express pandas numpy dataframe flask django request fetch api file
    folder directory csv json utc timezone locale format separator delimiter comma dash hyphen dot slash
    underscore quote bracket prefix suffix accent emoji unicode depth level column row matrix grid tree
    graph node path count total sum average difference ratio square root power length size width unit
    day week month year hour minute second weekend weekday date time interface enum dataclass test
    stream event listener button click dom cache memory log console print comprehension
    plural capital uppercase lowercase vowel consonant symbol group batch chunk window sequence run streak
    neighbor occurrence frequency mode median rank penalty bonus tax fee discount interest shipping tip
    if when unless whenever otherwise else than between before after until while per by except instead only or either both
    any over under above below within more less fewer most least first last next previous same different other
    also too again once twice up down left right out off skip ignore keep preserve leave stay allow strict strictly
    optional random unique sorted nested recursively throw raise reject round wrap configurable custom multiple several
    cm mm km inch foot lb pound kg gram pence degree radian mb kb cent dollar currency exclusive negative positive
    reverse copy place map switch lambda pattern asyncio coroutine thread lazy lazily iterable iterator yield await
    async cancel flush immediately expire timeout newline tab apostrophe colon semicolon comment header escape
    float fraction sensitive insensitive alphabetical overlap consecutive empty blank missing invalid holiday
    double triple cap clamp pad trim circular cycle weight weighted seed stable mutate nonzero linked
    flag option merge split parse load save insert append replace format encode decode download upload validate
    compare rotate shuffle flatten sort filter expand fill extract count swap move join search
    monday tuesday wednesday thursday friday saturday sunday january february april june july august september
    october november december
    binary hex bytes boolean true false increase decrease add subtract multiply divide plus minus

  modals: should must
  conditionals: if when whenever unless where otherwise else
  # With a particle these verbs remove: "leave the blanks out".
  take_particle: leave left filter take throw weed strip
  particles: out away
  # After a negation these keep: "without touching".
  changing: change touch alter affect lose
  # A phrase that is matched in any order may do without these.
  unneeded: a the of be in it them they with for as that by on at and or do one its their
  towards: to into as -> =>
  # Alone, these name no task.
  untelling: list item string number object value first last get return make function not keep contain convert same add count check
  # Between two values, these make the second the result of the first.
  links: be become give return stay into to as produce show read yield make map print -> => = remain
  in_links: should would will must just out come turn get up back a the string number it , like
  # A value after one of these is shown, not required.
  showing: like as e.g eg example say instance parse form format
  before_input: take input from parse turn convert accept type store paste have handle send receive contain reformat
  before_output: return into format give output produce show display print want build make look
  # After "for", these describe the input and not where the function is used.
  of_input: empty negative invalid missing each every any given zero
  # As the subject of an edge case.
  every_input: either any both inputs arguments
  no_input: result output answer total sum
  articles: a an the its their each every
  # What follows one of these is the result.
  result_verbs: return give calculate compute find output produce determine estimate out tell
  # As the name of a result, these say nothing of what it is.
  any_result: result value string text number list array item element output answer one version copy entry amount object sentence
  bounding: below under above over than least most
  # Words of demand that a story may have too.
  told_in_stories: if had have has to want wants need needs

  # Names of fields.
  after_fields: set times multiplied x
  prices: price unit_price cost
  quantities: quantity qty count
  finished: done completed complete finished
  dated: date day created due timestamp at on
  # A word after "by" or "with" that is no field.
  never_fields: hand default itself value key one length number order case frequency two half alphabet letter word character element item index position step chance
  # "Objects with the *same* ...", "each has *exactly* ...": no list of fields follows.
  not_declared: return give write sort need want js python same highest lowest most least given matching duplicate missing null none empty nested different exactly many more multiple several two largest smallest key value field property those ones
  # Fields by which records are told apart. Asked for, they are to be returned alone.
  identifying: name title email id sku username label url slug code isbn
  giving: return give want just only get list extract to print
  before_result: a an the their its all me back of array sorted unique distinct lowercased
  money_totals: revenue spend earnings
  # As a parameter, one of these may hold more than a number.
  vague_names: value time point range
  # In the label of a problem: "no digit".
  lacking: no missing need needs without lacks
  # Parameters that are lists beyond doubt.
  sure_lists: arr array lst nums numbers
  # Knobs that change how the code works, and not what it gives.
  knobs_of_means: by_hand recursive loop without_flat iterative while_loop
  # They open a description of what the input may hold.
  allowing: may might sometimes cope handle possible possibly messy careful watch
  # They state a type outright, where "of" or "as" might mean something else.
  stating_types: take give given accept receive return output produce
  # A call of one of these is never the signature of the function that is wanted.
  never_names: print len list dict str int float input type isinstance require alert slice
  # An entry that takes a path is meant only if the ask has one of these.
  of_files: file path filename folder directory csv txt log json disk dir
  # After a plain verb these add nothing: "written down", "thin out".
  verb_particles: out up down off over
  # After these a particle gives a direction.
  directional: go move shift scale step be is
  # They name no kind of thing.
  generic_nouns: item element value entry record row data input output result list array arr lst string text object argument parameter variable content sentence phrase number num thing search person people
  # A participle with no field of its own may be a value of one of these.
  state_fields: status state
  # A function whose name opens with one of these gives no list.
  totalling: total sum count average
  states: paid shipped delivered cancelled completed pending active open closed approved refunded published failed
  removing: remove drop strip delete discard
  # Each names a result of its own.
  measuring: longest shortest largest smallest highest lowest biggest max min maximum minimum sum total average mean median
  # With none of these, "each word" of a sentence is changed in place.
  listing_words: list array split
  # A noun after one of these names the input.
  introducing: list array take given have sort each every
  # In a title, these need no phrase if the plan takes a list.
  plain_lists: list array numbers
