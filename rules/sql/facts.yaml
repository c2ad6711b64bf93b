# What the SQL solvers know of words, columns and dialects. See docs/sql.md.

words:
  skippable: the a an their its his her my our 's that just
  introducing: i we have got a an the my our table tables is are and sqlite postgres mysql there
  motives: tell thank email send remind contact help reward warn invite call chase print publish plan spot tidy understand improve avoid
  joint: well percentage percent where when so but if then including their its ordered sorted grouped rounded please only a an the and or of to in on for with as is it from by that which be column columns table new called named not nullable
  not_a_name: >-
    a an the and or but of to in on at for with as is are was were be been it its their them they from by that which who whose where when
    this these those my our i we me you not no null empty blank missing all each every any per has have had do does than more less over under above below
    between both either only also too same other others first last top most least table tables column columns row rows record records sql sqlite mysql postgres
    postgresql query select show list return returns output give get find need want count sum avg max min average total number highest lowest if so then
    true false today yesterday now days months years weeks hours minutes desc asc descending ascending order sort sorted group distinct unique different
    duplicate duplicates like called named existing new one ones set unknown there here results result please greater equal before after still never
    everything everyone anything what how many much can should will up out schema given using into values lower higher upper lowercase uppercase alphabetical
    itself window function trigger histogram without except plus times minus zero none nothing place past future negative positive even odd case whole entire again instead
  given_column: code percent percentage total number count minutes hours days text key label
  common_column: total number count minutes hours days
  likely_column: type method size id name title year price salary age status email rating score amount category department city country rent cost value quantity stock genre author
  slight: pence cm m sec ms min id full at on date is no num cents kg km usd eur c name unit pct
  short: department=dept quantity=qty amount=amt temperature=temp number=num description=desc kilometre=km average=avg
  countries: uk usa us spain france germany italy canada india japan china brazil mexico australia ireland portugal poland sweden norway england scotland wales
  stating: >-
    is are was were has have had can may might will did does keeps asked uses runs holds stores records contains writes logs tracks gets means
    lists shows returns gives works says got went made took came became started
  subordinating: nobody that which who whose where how what when if with whether
  ordering: >-
    show list give get find select count return output sum sort order add insert update delete remove set mark create make write which what who how when
    only just also exclude include ignore skip treat round keep leave use drop rename change copy pivot rank group filter limit put display if any
  not_a_column: integer int real boolean varchar string float composite foreign keys constraint constraints index indexes indices suitable sensible appropriate usual standard timestamps defaults checks etc
  binding: only care except excluding ignore
  ruling: >-
    only not no never except exclude excluded excluding include included including count counts ignore ignored skipped too also first last fine ok instead
    sorted order rounded zero ties tie than before after over under stay stays keep keeps
  unended: open unfinished ongoing outstanding unresolved incomplete running
  linked: ridden driven flown seen shown drawn_by known chosen kept stocked rented hired used ordered logged listed
  mild: address level value price cost time level word text letter space list page name item home
  rows: row rows results record records entries entry ones those everyone everybody everything anyone anything person people them things
  linking: >-
    happen happening occur occurred go went come came hand deliver visit view watch listen read answer enter entered arrive start taking contribute rate
    place placed make made write wrote written buy bought purchase sell sold borrow enrolling released publishing order create post publish release hire join sign register
    submit receive leave left take took taken enrol enroll enrolled attend book assign log record play work live locate base add earn spend spent
    ride rent serve treat see meet teach bring donate belong appear use send sent own teach taught visit review rent log open star direct score scored generate bring raise donate ship store list give gave got held hold manage run ran taken
  status: >-
    succeeded successful declined paid unpaid pending shipped delivered cancelled canceled completed open closed active inactive refunded failed approved rejected draft published
    archived done resolved confirmed expired returned available
  story_opener: it there i we our my hi hello hey ok okay working building doing trying boss im someone somebody nobody
  demanding: should must want need only show return list give get find select count sum sort order exclude include treat ignore than over under above below before after least most but so
  loaded: >-
    weekend weekends weekday weekdays mornings evenings nights holidays adults minors children kids seniors teens teenagers women men
    winners losers failures errors refunds debits credits deposits withdrawals gaps pairs outliers percentages duplicates repeats quarters
    only not no never without except exclude excluding first last top most least highest lowest average total count sum each per more less than
    over under before after sort sorted order unique distinct latest newest oldest delete update active ignore same all duplicate today recent
  ascending: lower smaller earlier older asc ascending lowest smallest fewest least low cheapest shortest fastest quickest earliest oldest youngest alphabetical alphabetically worst lightest
  declaration: >-
    int integer bigint smallint serial text varchar char real float double numeric decimal bool boolean date datetime timestamp timestamptz time
    primary pk references fk not null nullable unique default json jsonb uuid blob
  keywords: >-
    select from where group order having limit offset join inner left right outer distinct insert into values update delete create table alter
    between like null count union primary foreign references default unique integer varchar desc case when then else exists coalesce round
    ilike isnull iif char trim rank lead text real date cast over with only rows
  reserved: >-
    order group select from where table index values to by limit default check references primary case when end desc asc in on as
    and or not join union column

# Patterns that send an ask which names no language to this solver, or keep it away.
gate:
  insisting: ['(?i)insert (?:\w+ ){0,3}into \w+\(']
  foreign: ['(?i)\b(?:(?<!window )function|def|array|dataframe|dicts?|csv|html|css|click\w*|strings)\b', '(?:^|\s)[#.][a-z]{2}|\[[\d"''{]|<[a-z]']
  own:
    - '(?i)\b(?:query|table|columns?|database|upsert|nulls?|distinct \w+ values|(?:an?|the) (?:index|view))\b'
    - '(?i)\b(?:delete|insert|flip)\b.*\b(?:from|into|in) [a-z_]+s[.?]?$|\brows? of [a-z]+_\w+'
    - '(?i)\b(?:select|delete|update)\b.*\b\w+s (?:where|whose)\b|\b(?:names?|ids?|titles?|emails?) (?:and \w+ )?of (?:all |the )*[a-z]+s (?:that|who|whose|with|where)\b'
    - '(?m)\b[a-z_]+s ?\(\w+[,)]|^\w+s: \w+,|\b\w+ ?\(id, |\b\w+\(\w+, \w+_\w+'
    - '\b(?:[Ff]rom|[Ii]n|into|[Gg]iven|[Uu]sing) \w+\(|(?:^|[.?] )[a-z_]+\(\w+(?:, \w+)+\)(?:[.:,]|$)|\b\w+s has \w+_id'
    - '\b(?:[Ff]rom|in|into|on) [a-z_]+s\b(?=[.,]|$| (?:where|with|for|that|whose|by|to)\b)|\brows? (?:in|from|of) \W?\w+|\b(?:in|from) (?:both )?`?\w+_\w+s\b'

# What a phrase of `q.claim` requires of the statement.
claims:
  sqlite_only: strftime|julianday|'now'|GROUP_CONCAT
  once: DISTINCT|GROUP BY|EXISTS|UNION\n|INTERSECT|a\.\w+ < b\.
  pairs: a\.\w+ < b\.
  strict: '(?s)\A(?!.*[<>]=).* [<>] '
  inclusive: BETWEEN|[<>]=
  ahead: BETWEEN CURRENT_DATE|>=? (CURRENT_|DATE\('now'\))
  decimal: \d\.0\b|AVG\(
  skips_nulls: (?s)\A(?!.*COALESCE).*(AVG|SUM|MIN|MAX)\(
  gives_null: (?s)\A(?!.*COALESCE).*(LAG\(|LEAD\(|LEFT JOIN|END\))
  filtered: WHERE
  matched: (?s)\AUPDATE.*EXISTS
  one_row: (?s)\A(?!.*GROUP BY).*(COUNT|SUM|AVG|MIN|MAX)\(|LIMIT 1\b
  one_value: DISTINCT|DENSE_RANK
  window: ' OVER ?\('
  frame: PRECEDING
  recursive: RECURSIVE
  transaction: BEGIN
  absent: NOT EXISTS

  percent: '100\.0 \*'
  emptied: \ADELETE FROM \w+;
  conflict: ON CONFLICT
  joined: JOIN|EXISTS
  lower_first: a\.\w+ < [ab]\.
  decade: \* 10\b

# The columns that a word such as "cheapest" may mean, likeliest shape first.
roles:
  price: [price, cost|fee$|^rent$|_rate$, ^amount|^total$]
  money: [amount|^total($|_)|_total$|revenue|^spend, ^price$|^cost$]
  salary: [salary|wage|^pay$]
  date: ["(?<!birth_)(?<!due_)date$|^date_(?!of)|(?<!updated)(?<!deleted)(?<!expires)_(at|on)$|^(at|day|timestamp|ts|created|time)$", "_time$|^last_(seen|login|active)|^(expires|due|starts|joined|hired)$"]
  when: [(^|_)year$, "(?<!birth_)(?<!due_)date$|(?<!updated)(?<!deleted)(?<!expires)_(at|on)$|^(at|day|time|timestamp|ts|created|hired|joined)$", "_time$|^last_(seen|login|active)|^(expires|due|starts)$|_at$"]
  year: [(^|_)year$]
  age: [^age$]
  birth: [birth|^dob$|^born]
  label: [^(full_)?name$|^title$, ^(?!first|last).*_?(name|title)$]
  status: [^status$|^state$|_status$]
  kind: [^(category|genre|type|kind|species|role)$, ^(level|priority|severity|tier|method|result|outcome|action|event|plan)$]
  flag: [^(is_\w+|present|attended|passed|late|done|completed|paid|won)$]
  origin: [^(origin|source|from_\w+)$]
  place: [^(city|country|region|department|dept|location|town|team|category)$]
  rating: [rating|stars, score]
  score: [score|points|grade|mark]
  length: [duration|length|minutes|seconds|runtime|pages|distance]
  weight: [weight, ^kg$]
  sold: [sold|sales]
  popularity: [views|plays|likes|downloads|votes]
  stock: [stock|on_hand, quantity|qty]
  quantity: [quantity|qty|units]
  size: [amount|^total$|size|population|capacity]
  maker: [^(author|artist|director|owner|writer)$]
  unsummable: [(^|_)(id|name|title|category|status|city|country|department|region|genre|type|email|customer|date|at|on)$]
  height: [height]
  due: [due|deadline|start|expire]
  additive: [amount|total|revenue|sales|quantity|qty|goals|points|hours|minutes|units|views|kilos|clicks]
  personal: ["^(?:full_|first_|last_|user)?name$|^(?:title|email|phone|address|body|description|text|notes?|url)$"]
  closing: ["^(?:closed|ended|finished|completed|returned|resolved|left|cancell?ed|end)_(?:at|on|date|time)$"]
  start: ["^(?:start|begin|from|check_?in|arriv|open|login|clock_in|pickup)", "^(?:created|placed|ordered|borrowed|requested)"]
  end: ["^(?:end|finish|to$|to_|until|check_?out|depart|clos|logout|clock_out|return|resolv|complet|deliver|shipp)"]
  sequence: ["(?<!birth_)date$|_(at|on)$|^(at|day|timestamp|ts|time|month|week|year)$", ^id$]
  user: ["^(user|player|customer|visitor|member)(_id)?$"]
  owed: [^total$|^amount_due$|^price$|^fee$]
  paid: [^amount$|^paid$|^amount_paid$]
  capacity: [capacity|^max_|quota|budget|^places$|^limit$]
  cents: [cents|pence]
  seconds: [seconds|_secs?$|_s$]
  balance: [balance|credit]
  spread: [^(phase|quarter|month|subject|metric|key|attribute)$]
  boss: [^(manager|mentor|supervisor|boss|parent)_id$|^reports_to$]

# The type of a column that was declared with none.
types:
  BOOLEAN: ^(is|has)_|^(active|archived|deleted|paid|published|done|completed|verified|enabled|available|in_stock|on_sale|discontinued|refunded|cancelled|shipped|returned|approved|subscribed|banned|featured|pinned|present|late|enabled|passed|read)$
  INTEGER: (^|_)(id|rating|age|year|count|quantity|qty|stock|points|stars|views|pages|minutes|seconds|hours|goals|cents|km|kg|mm|no|number|capacity|xp|gold|votes|likes|citations)$
  TIMESTAMP: _at$|^(at|ts|timestamp|last_seen|last_login)$
  DATE: (^|_)date|_on$|^(dob|birthday|day|hired|joined|born|created|due|expires|deadline)$|^check_(in|out)$
  DECIMAL(10, 2): price|cost|amount|salary|total|balance|score$|(^|_)(rate|temp|weight|height|reading|revenue)$
  TEXT: ""

dialects:
  sqlite: \bsqlite
  postgres: \b(postgres|psql\b|supabase)
  mysql: \b(mysql|mariadb)
  tsql: \b(sql server|t-?sql|mssql)

# What gives away the dialect of pasted SQL.
habits:
  tsql: (?i)\bTOP \d|GETDATE|\[\w+\]|ISNULL\(
  sqlite: (?i)strftime|julianday|'now'|AUTOINCREMENT
  postgres: (?i)::\w|ILIKE|SERIAL|date_trunc
  mysql: (?i)`\w+`|IFNULL|LIMIT \d+, ?\d|AUTO_INCREMENT|DATE_FORMAT|CURDATE

macros:
  "YES": {any: "1", postgres: "TRUE"}
  "NO": {any: "0", postgres: "FALSE"}
  TODAY: {any: CURRENT_DATE, tsql: "CAST(GETDATE() AS DATE)"}
  AGO: {sqlite: "DATE('now', '-{0} {1}s')", postgres: "CURRENT_DATE - INTERVAL '{0} {1}s'", mysql: "CURRENT_DATE - INTERVAL {0} {1}", tsql: "DATEADD({1}, -{0}, GETDATE())"}
  DAY: {any: "DATE({0})", postgres: "CAST({0} AS DATE)", tsql: "CAST({0} AS DATE)"}
  MONTH: {sqlite: "strftime('%Y-%m', {0})", postgres: "to_char({0}, 'YYYY-MM')", mysql: "DATE_FORMAT({0}, '%Y-%m')", tsql: "FORMAT({0}, 'yyyy-MM')"}
  YEAR: {sqlite: "strftime('%Y', {0})", postgres: "EXTRACT(YEAR FROM {0})", any: "YEAR({0})"}
  DAYS: {sqlite: "julianday({1}) - julianday({0})", postgres: "CAST({1} AS DATE) - CAST({0} AS DATE)", mysql: "DATEDIFF({1}, {0})", tsql: "DATEDIFF(day, {0}, {1})"}
  SPACED: {any: "{0} || ' ' || {1}", mysql: "CONCAT({0}, ' ', {1})", tsql: "CONCAT({0}, ' ', {1})"}
  LISTED: {sqlite: "GROUP_CONCAT({0})", mysql: "GROUP_CONCAT({0})", any: "STRING_AGG({0}, ',')"}
  AHEAD: {sqlite: "DATE('now', '+{0} {1}s')", postgres: "CURRENT_DATE + INTERVAL '{0} {1}s'", mysql: "CURRENT_DATE + INTERVAL {0} {1}", tsql: "DATEADD({1}, {0}, GETDATE())"}
  HOUR: {sqlite: "CAST(strftime('%H', {0}) AS INTEGER)", postgres: "EXTRACT(HOUR FROM {0})", mysql: "HOUR({0})", tsql: "DATEPART(hour, {0})"}
  MONTH_NUMBER: {sqlite: "CAST(strftime('%m', {0}) AS INTEGER)", postgres: "EXTRACT(MONTH FROM {0})", any: "MONTH({0})"}
  DAY_NUMBER: {sqlite: "CAST(strftime('%d', {0}) AS INTEGER)", postgres: "EXTRACT(DAY FROM {0})", mysql: "DAYOFMONTH({0})"}
  WEEKDAY: {sqlite: "CAST(strftime('%w', {0}) AS INTEGER)", postgres: "EXTRACT(DOW FROM {0})", mysql: "DAYOFWEEK({0}) - 1"}
  DOMAIN: {sqlite: "SUBSTR({0}, INSTR({0}, '@') + 1)", postgres: "SPLIT_PART({0}, '@', 2)", mysql: "SUBSTRING_INDEX({0}, '@', -1)"}
  RANDOM: {any: RANDOM(), mysql: RAND(), tsql: NEWID()}
  HOURS_AGO: {sqlite: "DATETIME('now', '-{0} {1}s')", postgres: "NOW() - INTERVAL '{0} {1}s'", mysql: "NOW() - INTERVAL {0} {1}", tsql: "DATEADD({1}, -{0}, GETDATE())"}
  SECONDS: {sqlite: "(strftime('%s', {1}) - strftime('%s', {0}))", postgres: "EXTRACT(EPOCH FROM {1} - {0})", mysql: "TIMESTAMPDIFF(SECOND, {0}, {1})", tsql: "DATEDIFF(second, {0}, {1})"}
  AGE: {sqlite: "(strftime('%Y%m%d', 'now') - strftime('%Y%m%d', {0})) / 10000", postgres: "EXTRACT(YEAR FROM AGE({0}))", mysql: "TIMESTAMPDIFF(YEAR, {0}, CURRENT_DATE)"}
  LATER: {sqlite: "DATE({0}, '+{1} {2}s')", postgres: "{0} + INTERVAL '{1} {2}s'", mysql: "{0} + INTERVAL {1} {2}", tsql: "DATEADD({2}, {1}, {0})"}
  LEAST: {sqlite: "MIN({0}, {1})", any: "LEAST({0}, {1})"}
  GREATEST: {sqlite: "MAX({0}, {1})", any: "GREATEST({0}, {1})"}
  CLOCK: {sqlite: "printf('%d:%02d', {0} / 60, {0} % 60)", postgres: "{0} / 60 || ':' || LPAD(({0} % 60)::text, 2, '0')", mysql: "CONCAT({0} DIV 60, ':', LPAD({0} % 60, 2, '0'))"}
  DECADE: {sqlite: "{0} / 10 * 10", any: "FLOOR({0} / 10) * 10"}
  WEEK: {sqlite: "strftime('%Y-%W', {0})", postgres: "DATE_TRUNC('week', {0})", mysql: "YEARWEEK({0}, 3)"}
  QUARTER: {sqlite: "(CAST(strftime('%m', {0}) AS INTEGER) + 2) / 3", postgres: "EXTRACT(QUARTER FROM {0})", mysql: "QUARTER({0})"}
  JOINED: {any: "{0} || {1} || {2}", mysql: "CONCAT({0}, {1}, {2})", tsql: "CONCAT({0}, {1}, {2})"}
  LISTED_BY: {sqlite: "GROUP_CONCAT({0}, {1})", mysql: "GROUP_CONCAT({0} SEPARATOR {1})", any: "STRING_AGG({0}, {1})"}
  UPSERT: {sqlite: "ON CONFLICT ({0}) DO UPDATE SET", postgres: "ON CONFLICT ({0}) DO UPDATE SET", mysql: ON DUPLICATE KEY UPDATE}
  IGNORING: {sqlite: "ON CONFLICT ({0}) DO NOTHING", postgres: "ON CONFLICT ({0}) DO NOTHING", mysql: "ON DUPLICATE KEY UPDATE {1} = {1}"}
  NEW: {any: "excluded.{0}", mysql: "VALUES({0})"}
  KEY: {sqlite: INTEGER PRIMARY KEY, postgres: INTEGER GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY, mysql: INT AUTO_INCREMENT PRIMARY KEY, tsql: INT IDENTITY PRIMARY KEY}
