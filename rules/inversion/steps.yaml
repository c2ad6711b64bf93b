# Steps that can be undone. docs/catalog.md describes the fields. Each example is the body of a function
# of `x` or `text`, whose inverse `owned-tier check` derives and runs.

- id: pack
  takes: small
  gives: int
  javascript:
    '$X * $C + $Z': 'Math.floor($Y / $C) ;; $Y % $C'
    '$C * $X + $Z': 'Math.floor($Y / $C) ;; $Y % $C'
    '$Z + $X * $C': 'Math.floor($Y / $C) ;; $Y % $C'
  python:
    '$X * $C + $Z': '$Y // $C ;; $Y % $C'
    '$C * $X + $Z': '$Y // $C ;; $Y % $C'
    '$Z + $X * $C': '$Y // $C ;; $Y % $C'
  example:
    javascript: 'x[0] * 12 + x[1]'
    python: 'x[0] * 12 + x[1]'

- id: pack_units
  takes: small
  gives: int
  javascript:
    '$X * $C + $Z * $D': 'Math.floor($Y / $C) ;; Math.floor(($Y % $C) / $D)'
  python:
    '$X * $C + $Z * $D': '$Y // $C ;; $Y % $C // $D'
  example:
    javascript: 'x[0] * 3600 + x[1] * 60'
    python: 'x[0] * 3600 + x[1] * 60'

- id: pack_bits
  gives: int
  javascript:
    '($X << $C) | $Z': '$Y >> $C ;; $Y & ((1 << $C) - 1)'
    '$X << $C | $Z': '$Y >> $C ;; $Y & ((1 << $C) - 1)'
    '$X | $Z': ['$Y & ~0xff ;; $Y & 0xff', '$Y & ~0xffff ;; $Y & 0xffff']
  python:
    '($X << $C) | $Z': '$Y >> $C ;; $Y & ((1 << $C) - 1)'
    '$X << $C | $Z': '$Y >> $C ;; $Y & ((1 << $C) - 1)'
    '$X | $Z': ['$Y & ~0xff ;; $Y & 0xff', '$Y & ~0xffff ;; $Y & 0xffff']
  example:
    javascript: '(x[0] << 8) | x[1]'
    python: '(x[0] << 8) | x[1]'

- id: sum_of_units
  gives: int
  javascript:
    '$X + $Z': ['$Y - ($Y % 60) ;; $Y % 60', '$Y - ($Y % 100) ;; $Y % 100', '$Y - ($Y % 1000) ;; $Y % 1000', '$Y - ($Y % 256) ;; $Y % 256']
  python:
    '$X + $Z': ['$Y - $Y % 60 ;; $Y % 60', '$Y - $Y % 100 ;; $Y % 100', '$Y - $Y % 1000 ;; $Y % 1000', '$Y - $Y % 256 ;; $Y % 256']
  example:
    javascript: 'x[0] * 3600 + x[1] * 60 + x[2]'
    python: 'x[0] * 3600 + x[1] * 60 + x[2]'

- id: rotate
  takes: int
  gives: int
  javascript:
    '($X + $C) % $D': '((($Y - $C) % $D) + $D) % $D'
    '($X - $C) % $D': '($Y + $C) % $D'
  python:
    '($X + $C) % $D': '($Y - $C) % $D'
    '($X - $C) % $D': '($Y + $C) % $D'
  example:
    javascript: '(x + 3) % 26'
    python: '(x + 3) % 26'

- id: add
  gives: int
  javascript:
    '$X + $C': '$Y - $C'
    '$C + $X': '$Y - $C'
  python:
    '$X + $C': '$Y - $C'
    '$C + $X': '$Y - $C'
  example:
    javascript: 'x + 3'
    python: 'x + 3'

- id: subtract
  gives: int
  javascript:
    '$X - $C': '$Y + $C'
    '$C - $X': '$C - $Y'
    '-$X': '-$Y'
  python:
    '$X - $C': '$Y + $C'
    '$C - $X': '$C - $Y'
    '-$X': '-$Y'
  example:
    javascript: '10 - x'
    python: '10 - x'

- id: multiply
  gives: int
  javascript:
    '$X * $C': '$Y / $C'
    '$C * $X': '$Y / $C'
  python:
    '$X * $C': '$Y / $C'
    '$C * $X': '$Y / $C'
  example:
    javascript: 'x * 9'
    python: 'x * 9'

- id: divide
  gives: float
  javascript:
    '$X / $C': '$Y * $C'
    '$C / $X': '$C / $Y'
  python:
    '$X / $C': '$Y * $C'
    '$C / $X': '$C / $Y'
  example:
    javascript: 'x / 4'
    python: 'x / 4'

- id: power
  gives: float
  javascript:
    '$X ** $C': '$Y ** (1 / $C)'
    'Math.pow($X, $C)': '$Y ** (1 / $C)'
    'Math.sqrt($X)': '$Y ** 2'
    '$C ** $X': 'Math.log($Y) / Math.log($C)'
    'Math.log10($X)': '10 ** $Y'
    'Math.log2($X)': '2 ** $Y'
    'Math.log($X)': 'Math.exp($Y)'
    'Math.exp($X)': 'Math.log($Y)'
  python:
    '$X ** $C': '$Y ** (1 / $C)'
    'math.sqrt($X)': '$Y ** 2'
    '$C ** $X': 'math.log($Y, $C)'
    'math.log10($X)': '10 ** $Y'
    'math.log2($X)': '2 ** $Y'
    'math.log($X)': 'math.exp($Y)'
    'math.exp($X)': 'math.log($Y)'
    'math.radians($X)': 'math.degrees($Y)'
    'math.degrees($X)': 'math.radians($Y)'
  example:
    javascript: 'x ** 3'
    python: 'x ** 3'

- id: bits
  gives: int
  javascript:
    '$X ^ $C': '$Y ^ $C'
    '$X << $C': '$Y >> $C'
  python:
    '$X ^ $C': '$Y ^ $C'
    '$X << $C': '$Y >> $C'
  example:
    javascript: 'x ^ 42'
    python: 'x ^ 42'

- id: quotient
  takes: large
  part: true
  gives: int
  javascript:
    '$X >> $C': '($Y << $C)'
    'Math.floor($X / $C)': '$Y * $C'
    'Math.trunc($X / $C)': '$Y * $C'
  python:
    '$X >> $C': '($Y << $C)'
    '$X // $C': '$Y * $C'
    'int($X / $C)': '$Y * $C'
  example:
    javascript: '[Math.floor(x / 60), x % 60]'
    python: '[x // 60, x % 60]'

- id: remainder
  takes: large
  part: true
  gives: int
  javascript:
    '$X % $C': '$Y'
    '$X & $C': '$Y'
  python:
    '$X % $C': '$Y'
    '$X & $C': '$Y'
  example:
    javascript: '[x >> 8, x & 255]'
    python: '[x >> 8, x & 255]'

- id: divmod
  same: true
  gives: int
  python:
    'divmod($X, $C)': '($X // $C, $X % $C)'
  example:
    python: 'divmod(x, 7)'

- id: rounded_cents
  takes: float
  gives: int
  javascript:
    'Math.round($X * $C)': '$Y / $C'
  python:
    'round($X * $C)': '$Y / $C'
    'int(round($X * $C))': '$Y / $C'
  example:
    javascript: 'Math.round(x * 100)'
    python: 'round(x * 100)'

- id: cents_as_text
  takes: large
  gives: text
  javascript:
    '($X / $C).toFixed($D)': 'Math.round(Number($Y) * $C)'
  example:
    javascript: '(x / 100).toFixed(2)'

- id: decimals
  takes: float
  gives: text
  javascript:
    '$X.toFixed($C)': 'Number($Y)'
    '$X.toLocaleString($C)': 'Number($Y.replaceAll(",", ""))'
  example:
    javascript: 'x.toFixed(2)'

- id: as_text
  stringifies: 1
  gives: text
  javascript:
    'String($X)': '$Y'
    '$X.toString()': '$Y'
  python:
    'str($X)': '$Y'
  example:
    javascript: 'String(x)'
    python: 'str(x)'

- id: as_number
  takes: digits
  gives: int
  javascript:
    'Number($X)': 'String($Y)'
    'parseInt($X, 10)': 'String($Y)'
    'parseInt($X)': 'String($Y)'
    '+$X': 'String($Y)'
  python:
    'int($X)': 'str($Y)'
  example:
    javascript: 'Number(x)'
    python: 'int(x)'

- id: radix
  takes: byte
  gives: text
  javascript:
    '$X.toString($C)': 'parseInt($Y, $C)'
  python:
    'bin($X)[2:]': 'int($Y, 2)'
    'hex($X)[2:]': 'int($Y, 16)'
    'bin($X)': 'int($Y, 2)'
    'hex($X)': 'int($Y, 16)'
  example:
    javascript: 'x.toString(36)'
    python: 'bin(x)[2:]'

- id: padded
  gives: text
  javascript:
    '$X.padStart($C, $D)': '$Y'
    '$X.padEnd($C)': '$Y.trimEnd()'
    '$X.padStart($C)': '$Y.trimStart()'
  python:
    '$X.zfill($C)': '$Y'
    '$X.rjust($C, $D)': '$Y'
    '$X.ljust($C)': '$Y.rstrip()'
  example:
    javascript: 'String(x).padStart(4, "0")'
    python: 'str(x).zfill(4)'

- id: radix_in_capitals
  same: true
  gives: text
  javascript:
    '$X.toString($C).toUpperCase()': '$X.toString($C)'
    '$X.toString($C).padStart($D, "0").toUpperCase()': '$X.toString($C).padStart($D, "0")'
  example:
    javascript: 'x.toString(16).toUpperCase()'

- id: character
  takes: code
  gives: text
  javascript:
    'String.fromCharCode($X)': '$Y.charCodeAt(0)'
    'String.fromCodePoint($X)': '$Y.codePointAt(0)'
  python:
    'chr($X)': 'ord($Y)'
  example:
    javascript: 'String.fromCharCode(65 + x)'
    python: 'chr(65 + x)'

- id: character_code
  takes: letter
  gives: int
  javascript:
    '$X.charCodeAt(0)': 'String.fromCharCode($Y)'
    '$X.charCodeAt()': 'String.fromCharCode($Y)'
    '$X.codePointAt(0)': 'String.fromCodePoint($Y)'
  python:
    'ord($X)': 'chr($Y)'
  example:
    javascript: 'x.charCodeAt(0) - 96'
    python: 'ord(x) - 96'

- id: join
  stringifies: 2
  gives: text
  javascript:
    '$X.join($C)': ['$Y ? $Y.split($C) : []', '$Y.match(/.{2}/g) ?? []', '$Y.match(/.{3}/g) ?? []', '$Y.match(/.{4}/g) ?? []', '$Y.match(/.{8}/g) ?? []']
  python:
    '$C.join($X)': ['$Y.split($C) if $Y else []', 'list($Y)', '[$Y[i : i + 2] for i in range(0, len($Y), 2)]', '[$Y[i : i + 3] for i in range(0, len($Y), 3)]', '[$Y[i : i + 4] for i in range(0, len($Y), 4)]', '[$Y[i : i + 8] for i in range(0, len($Y), 8)]']
  example:
    javascript: 'x.join("-")'
    python: '"-".join(map(str, x))'

- id: split
  javascript:
    '$X.split($C)': '$Y.join($C)'
    '[...$X]': ['$Y.join("")', '$Y']
    'Array.from($X)': ['$Y.join("")', '$Y']
  python:
    '$X.split($C)': '$C.join($Y)'
    '$X.split()': '" ".join($Y)'
    'list($X)': ['$Y', '"".join($Y)']
    'tuple($X)': 'list($Y)'
  example:
    javascript: 'text.split(",")'
    python: 'text.split(",")'

- id: reverse
  javascript:
    '$X.reverse()': '$Y.toReversed()'
    '$X.toReversed()': '$Y.toReversed()'
  python:
    '$X[::-1]': '$Y[::-1]'
    'reversed($X)': '$Y[::-1]'
  example:
    javascript: 'text.split("").reverse()'
    python: 'text[::-1]'

- id: rotate_sequence
  python:
    '$X[$C:] + $X[:$C]': '$Y[-$C:] + $Y[:-$C]'
    '$X[-$C:] + $X[:-$C]': '$Y[$C:] + $Y[:$C]'
  example:
    python: 'text[2:] + text[:2]'

- id: each
  javascript:
    '$X.map($F)': '$Y.map($F)'
    '$X.replace($C, $F)': '$Y.replace($C, $F)'
  example:
    javascript: 'x.map((n) => n + 1)'

- id: each_by_name
  same: true
  javascript:
    '$X.map(Number)': '$X.map((item) => Number(item))'
    '$X.map(String)': '$X.map((item) => String(item))'
    '$X.map($C)': '$X.map((item) => $C(item))'
  python:
    'map($C, $X)': '[$C(item) for item in $X]'
  example:
    javascript: 'x.map(Number)'
    python: 'list(map(int, x))'

- id: entries
  javascript:
    'Object.entries($X)': 'Object.fromEntries($Y)'
    'Object.fromEntries($X)': 'Object.entries($Y)'
  python:
    '$X.items()': 'dict($Y)'
    'sorted($X.items())': 'dict($Y)'
    'dict($X)': 'list($Y.items())'
  example:
    javascript: 'Object.entries(x).map(([k, n]) => `${k}=${n}`)'
    python: '[f"{k}={n}" for k, n in x.items()]'

- id: position
  takes: item
  gives: int
  javascript:
    '$C.indexOf($X)': '$C[$Y]'
  python:
    '$C.index($X)': '$C[$Y]'
    '$C.find($X)': '$C[$Y]'
  example:
    javascript: '"abc".indexOf(x)'
    python: '"abc".index(x)'

- id: item_at
  takes: position
  javascript:
    '$C[$X]': '$C.indexOf($Y)'
    '$C.charAt($X)': '$C.indexOf($Y)'
  python:
    '$C[$X]': '$C.index($Y)'
  example:
    javascript: '"abc"[x]'
    python: '"abc"[x]'

- id: value_at
  takes: key
  javascript:
    '$C[$X]': 'Object.keys($C).find((key) => $C[key] === $Y)'
  python:
    '$C[$X]': 'next(key for key in $C if $C[key] == $Y)'
  example:
    javascript: '({"a": 1, "b": 2})[x]'
    python: '({"a": 1, "b": 2})[x]'

- id: flags
  takes: items
  gives: int
  javascript:
    '$X.reduce(($_M, $_V) => $_M | (1 << $C.indexOf($_V)), 0)': '$C.filter((_, i) => $Y & (1 << i))'
  python:
    'sum([1 << $C.index($_V) for $_V in $X])': '[item for i, item in enumerate($C) if $Y >> i & 1]'
  example:
    javascript: 'x.reduce((m, v) => m | (1 << ["a", "b", "c"].indexOf(v)), 0)'
    python: 'sum(1 << ["a", "b", "c"].index(v) for v in x)'

- id: swap
  takes: prose
  gives: text
  javascript:
    '$X.replaceAll($C, $D)': '$Y.replaceAll($D, $C)'
  python:
    '$X.replace($C, $D)': '$Y.replace($D, $C)'
    '$X.swapcase()': '$Y.swapcase()'
  example:
    javascript: 'x.replaceAll(" ", "_")'
    python: 'x.replace(" ", "_")'

- id: json
  takes: data
  gives: text
  javascript:
    'JSON.stringify($X)': 'JSON.parse($Y)'
  python:
    'json.dumps($X)': 'json.loads($Y)'
  example:
    javascript: 'JSON.stringify(x)'
    python: 'json.dumps(x)'

- id: encoding
  takes: prose
  gives: text
  javascript:
    'btoa($X)': 'atob($Y)'
    'encodeURIComponent($X)': 'decodeURIComponent($Y)'
    'encodeURI($X)': 'decodeURI($Y)'
    'Buffer.from($X).toString($C)': 'Buffer.from($Y, $C).toString()'
  python:
    'base64.b64encode($X.encode()).decode()': 'base64.b64decode($Y).decode()'
    'base64.urlsafe_b64encode($X.encode()).decode()': 'base64.urlsafe_b64decode($Y).decode()'
    '$X.encode().hex()': 'bytes.fromhex($Y).decode()'
  example:
    javascript: 'btoa(x)'
    python: 'x.encode().hex()'

- id: query
  takes: record
  gives: text
  javascript:
    'new URLSearchParams($X).toString()': 'Object.fromEntries(new URLSearchParams($Y))'
  example:
    javascript: 'new URLSearchParams(x).toString()'

- id: riffle
  python:
    '$X[::2] + $X[1::2]': '"".join($Y[i // 2 + i % 2 * ((len($Y) + 1) // 2)] for i in range(len($Y)))'
  takes: prose
  example:
    python: 'text[::2] + text[1::2]'
