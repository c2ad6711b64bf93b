# Small expressions in plain words.
- {id: js.longer, gloss: true, match: ["$X.length > $N"], where: {N: '^[1-9]\d*$'}, example: "s.length > 3", says: "The test passes when {X} is longer than {N} (has more than {N} characters or items)."}
- {id: js.positive, gloss: true, match: ["$X > 0"], where: {X: '^[\w.]*[^h]$'}, example: "n > 0", says: "{X} must be positive (greater than zero)."}
- {id: js.above, gloss: true, match: ["$X > $N"], where: {N: '^[1-9]\d*$', X: "[^h]$"}, example: "x > 5", says: "The test is that {X} is greater than {N} (above it)."}
- {id: js.at-least, gloss: true, match: ["$X >= $N"], where: {N: '^\d+$'}, example: "x >= 5", says: "The test is that {X} is at least {N} ({N} or more)."}
- {id: js.multiple, gloss: true, match: ["$X % $N === 0"], where: {N: '^([3-9]|\d\d+)$'}, example: "x % 3 === 0", says: "A remainder of 0 means that {X} is divisible by {N} (a multiple of it)."}
- {id: js.doubled, gloss: true, match: ["$X * 2"], says: "Multiplying by 2 doubles {X}."}
- {id: js.non-empty, gloss: true, match: ["$X !== ''", '$X !== ""'], says: "Empty strings (blank values) fail the test."}
