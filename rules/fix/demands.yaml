# What an ask about JavaScript or Python may require, and what code that does it must show.
# A repair that lacks it is half a fix.

- id: demand.letter-case
  phrases: ["(ignore|regardless of|whatever|any) [the|letter] (case|capital|capitalization|caps|casing|uppercase)", "(upper|uppercase) (and|or) (lower|lowercase)", "case (insensitive|insensitively)", "case (should|must|do) not matter", "not [be] case sensitive"]
  shows: (?i)lower|upper|casefold|/[gmsu]*i[gmsu]*\b|['"]g?i['"]|re\.I|localeCompare|Collator
  ask: it should ignore case
  meets: a.lower() == b.lower()

- id: demand.outer-spaces
  phrases: ["(ignore|strip|trim|remove) ... (space|whitespace)", "be (=trimmed|=stripped)", "with (space|whitespace) around", "(leading|trailing|surrounding|stray|extra) (space|whitespace)"]
  shows: strip|trim|split\(\)|replace|\\s|\bsub\(|isal|filter|join|[!=]=+ ?['"] |\[\^
  ask: it should ignore trailing spaces
  meets: text.strip()

- id: demand.punctuation
  phrases: ["(ignore|strip|remove|drop|without) ... punctuation", "punctuation (should|must)"]
  shows: strip|replace|\bre\.|isal|translate|match|punctuation|\.test\(|split\(/
  ask: it should ignore punctuation
  meets: c.isalnum()

- id: demand.decimals
  phrases: ["(to|with|show|have|want) (1|2|3|one|two|three) (decimal|dp)", "=rounded to"]
  shows: (?i)round|toFixed|\.\d[f%]|quantize|toLocale|Intl|Decimal|\b100\b|1e-|isclose
  ask: it should be rounded to 2 decimals
  meets: round(x, 2)

- id: demand.raises
  phrases: ["(should|must|supposed to|meant to|need to|want it to) (raise|throw)"]
  shows: raise|throw|reject|assert
  ask: it should raise ValueError for a negative amount
  meets: raise ValueError

- id: demand.keyword-arguments
  phrases: [keyword argument, kwargs]
  shows: \*\*\w|^(?![\s\S]*\*args)
  ask: it fails with keyword arguments
  meets: f(*args, **kwargs)
  lacks: f(*args)

- id: demand.highest-first
  phrases: ["(should|want|need|must|supposed|meant) ... (descending|highest first|biggest first|longest first|latest first|largest first|newest first|best first|high to low|highest to lowest)",
    "(newest|latest|highest|biggest|largest|best) (should|must) (come|be|go) (first|on top|at the top)"]
  shows: (?i)reverse|[(:,] ?-\w|\[::-1\]|\bb\b.*(-|Compare).*\ba\b|\by\b.*-.*\bx\b|most_common|largest|max| [<>] |unshift|, -1\)|desc|\[-\w
  ask: I want the highest first
  meets: sorted(a, reverse=True)

- id: demand.no-duplicates
  phrases: ["(should|must|want|need) ... (no|without|remove|drop|skip) (duplicate|repeat|dupe)"]
  shows: (?i)set|not in|includes|indexOf|fromkeys|\bhas\(|sample|seen|\bin \w+:|Map|some\(|find|splice|shuffle|!=
  ask: it should have no duplicates
  meets: list(dict.fromkeys(a))

- id: demand.header-row
  phrases: ["first (line|row) (be|have|hold) [a|the] (header|heading|title|name|column)", "(have|skip|with) [a|the] header", header row]
  shows: next\(|DictReader|\[1:\]|slice\(1|shift\(|readline\(|(?i:header)|\.\.\.|range\(1|= 1;|pandas|pd\.|write|\*\w+ =
  ask: the file has a header
  meets: next(reader)

- id: demand.remainder
  phrases: ["(leftover|left over|remainder|remaining|spare) ... (should|must) (go|be add|be give|be spread)"]
  shows: '%|divmod| - |ceil\(.*length|range\(0'
  ask: any leftover pennies should go on the first
  meets: total % parts

- id: demand.ties
  phrases: ["(tie|ties) ... (alphabetical|alphabetically|by name)"]
  shows: '\|\||: ?\(|localeCompare|sorted\(.*sorted\(|itemgetter\(.*,|[\s\S]*sort[\s\S]*sort|[<>]'
  ask: ties go alphabetically
  meets: 'sorted(a, key=lambda p: (-p.score, p.name))'

- id: demand.padding
  phrases: ["(need|want|should|must|with|add) ... leading zero", "(zero pad|zero padded)"]
  shows: padStart|zfill|rjust|:0|%0|['"`]0|strftime|toLocale|ISO|str\(|String|int\(|strip
  ask: the minutes need a leading zero
  meets: m.padStart(2, '0')

- id: demand.missing-values
  phrases: ["(without|missing|with no|have no|unknown|invalid|blank|null|none) ... (should|must) [just] (count as|be skip|be ignore|be treat|be left|default)", "(should|must) [just|also] (skip|ignore) ... (missing|invalid|blank|null|none)"]
  shows: '\?\?|\|\||\.get\(|\bif\b|\bor\b|filter|except|catch| \? '
  ask: items without a price should count as 0
  meets: item.price ?? 0

- id: demand.negatives
  phrases: ["(should|must|need to|have to) [also] (handle|work (for|with|on)|cope with) ... negative", "(never|not) (go|drop|fall) (below|under) (0|zero)"]
  shows: 'abs|max|min|[<>]|inf|Infinity|%|\[0\]|-'
  ask: it should never go below zero
  meets: max(0, n)

- id: demand.positive-results
  phrases: ["(should|must|want|need) ... (as positive|be positive|absolute value|absolute difference)"]
  shows: 'abs|max|[<>]|\*\* ?2'
  ask: it should give the gaps as positive numbers
  meets: abs(b - a)

# With no `shows`, no code can be seen to meet these, so a repair must name them among its symptoms.
- id: demand.equal-values
  phrases: ["(equal|identical) ... (be fine|be ok|be okay|be allow|should count|should be allow|count as)", "(tie|ties) (should|must) (go|keep|return|be break|pick)", "(on|in) a tie"]
  ask: equal neighbours are fine

- id: demand.both-ends
  phrases: ["both ends", "(should|must) be inclusive"]
  shows: '<=|>=|\+ 1'
  ask: the range should be inclusive
  meets: a <= b
