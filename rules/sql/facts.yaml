# What the SQL solvers know of words, columns and dialects. See docs/sql.md.

words:
  skippable: the a an their its his her my our 's that just
  joint: their its ordered sorted grouped rounded please only a an the and or of to in on for with as is it from by that which be column columns table new called named not nullable
  not_a_name: >-
    a an the and or but of to in on at for with as is are was were be been it its their them they from by that which who whose where when
    this these those my our i we me you not no null empty blank missing all each every any per has have had do does than more less over under above below
    between both either only also too same other others first last top most least table tables column columns row rows record records sql sqlite mysql postgres
    postgresql query select show list return returns output give get find need want count sum avg max min average total number highest lowest if so then
    true false today yesterday now days months years weeks hours minutes desc asc descending ascending order sort sorted group distinct unique different
    duplicate duplicates like called named existing new one ones set unknown there here results result please greater equal before after still never
    everything everyone anything what how many much can should will up out schema given using into values lower higher upper lowercase uppercase alphabetical
    without except plus times minus zero none nothing place past future negative positive even odd case whole entire again instead
  common_column: total number count minutes hours days
  likely_column: id name title year price salary age status email rating score amount category department city country rent cost value quantity stock genre author
  slight: cm m sec ms min id full at on date is no num cents kg km usd eur c name unit pct
  short: department=dept quantity=qty amount=amt temperature=temp number=num description=desc kilometre=km average=avg
  countries: uk usa us spain france germany italy canada india japan china brazil mexico australia ireland portugal poland sweden norway england scotland wales
  stating: is are was were has have keeps wants asked needs uses runs
  rows: row rows results record records entries entry ones those everyone everybody everything anyone anything people them things
  linking: >-
    happen happening occur occurred go went come came hand deliver visit view watch listen read answer enter entered arrive start taking contribute rate
    place placed make made write wrote written buy bought purchase sell sold borrow enrolling released publishing order create post publish release hire join sign register
    submit receive leave left take took taken enrol enroll enrolled attend book assign log record play work live locate base add earn spend spent
    belong appear use send sent own teach taught visit review rent log open star direct score scored generate bring raise donate ship store list give gave got held hold manage run ran taken
  status: >-
    paid unpaid pending shipped delivered cancelled canceled completed open closed active inactive refunded failed approved rejected draft published
    archived done resolved confirmed expired returned available
  story_opener: i we our my for this it hi hello hey working building doing quick homework trying so boss new im a an someone somebody
  demanding: should must want need only show return list give get find select count sum sort order exclude include treat ignore than over under above below before after between least most cents pence not but so
  loaded: >-
    weekend weekends weekday weekdays mornings evenings nights holidays adults minors children kids seniors teens teenagers women men
    winners losers failures errors refunds debits credits deposits withdrawals gaps pairs outliers percentages duplicates repeats quarters
    only not no never without except exclude excluding first last top most least highest lowest average total count sum each per more less than
    over under before after sort sorted order unique distinct latest newest oldest delete update active ignore same all duplicate today recent
  ascending: asc ascending lowest smallest fewest least low cheapest shortest fastest quickest earliest oldest youngest alphabetical alphabetically worst lightest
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

# The columns that a word such as "cheapest" may mean, likeliest shape first.
roles:
  price: [price, cost|fee$|^rent$|_rate$, ^amount|^total$]
  money: [amount|^total($|_)|_total$|revenue|^spend, ^price$|^cost$]
  salary: [salary|wage|^pay$]
  date: ["(?<!birth_)(?<!due_)date$|^date_(?!of)|(?<!updated)(?<!deleted)(?<!expires)_(at|on)$|^(day|timestamp|ts|created|time)$"]
  when: [(^|_)year$, "(?<!birth_)(?<!due_)date$|(?<!updated)(?<!deleted)(?<!expires)_(at|on)$|^(day|timestamp|ts|created|hired|joined)$"]
  year: [(^|_)year$]
  age: [^age$]
  birth: [birth|^dob$|^born]
  label: [^(full_)?name$|^title$, ^(?!first|last).*_?(name|title)$]
  status: [^status$|^state$|_status$]
  kind: [^(category|genre|type|kind|species|role)$]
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
  boss: [^(manager|mentor|supervisor|boss|parent)_id$|^reports_to$]

# The type of a column that was declared with none.
types:
  BOOLEAN: ^(is|has)_|^(active|archived|deleted|paid|published|done|completed|verified|enabled|available|in_stock|on_sale|discontinued|refunded|cancelled|shipped|returned|approved|subscribed|banned|featured|pinned|present|late|enabled|passed|read)$
  INTEGER: (^|_)(id|rating|age|year|count|quantity|qty|stock|points|stars|views|pages|minutes)$
  TIMESTAMP: _at$
  DATE: (^|_)date|_on$|^(dob|birthday|day|hired|joined|born|created|due)$|^check_(in|out)$
  DECIMAL(10, 2): price|cost|amount|salary|total|balance|score$
  TEXT: ""

dialects:
  sqlite: \bsqlite
  postgres: \b(postgres|psql\b|supabase)
  mysql: \b(mysql|mariadb)
  tsql: \b(sql server|t-?sql|mssql)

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
  KEY: {sqlite: INTEGER PRIMARY KEY, postgres: INTEGER GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY, mysql: INT AUTO_INCREMENT PRIMARY KEY, tsql: INT IDENTITY PRIMARY KEY}
