# The edits that search tries, by cost: the more usual the slip, the lower. A last item that is a
# regular expression is a hint: where the ask's words match it, the edit is tried early.

# Tokens in one group are put for one another.
swaps:
  1: [["<", "<="], [">", ">="], ["<", ">"], ["<=", ">="], ["==", "!="], ["===", "!=="], ["+", "-"], ["+=", "-="], ["^", "**"], ["=", "+="], ["++", "--"], ["&&", "||"], [min, max],
      [some, every], ["true", "false"], [break, continue], [toUpperCase, toLowerCase], [floor, ceil, round], [push, unshift], [pop, shift], [keys, values],
      [startsWith, endsWith], [padStart, padEnd], [indexOf, lastIndexOf], [slice, splice], [if, while], [replace, replaceAll], ["||", "??"], [of, in]]
  2: [["<", "<=", ">", ">=", "===", "!=="], ["==", "!=", "<", "<=", ">", ">="], ["+", "-", "*", "/", "%"], ["*", "**"], ["=", "+=", "-=", "*=", "/="], ["&", "|", "^"], ["<<", ">>"],
      [map, filter, find, flatMap], [find, findIndex, findLast], [floor, trunc], [parseInt, parseFloat], [includes, startsWith, endsWith], [sin, cos, tan], [log, log10, log2], [slice, substring, substr],
      [sort, reverse], [trim, trimStart, trimEnd], [getDay, getDate], [charAt, charCodeAt], [reduce, reduceRight]]

# What a value may have been meant to go through.
wrappers:
  2.5: [["Math.abs($X)", "negative|absolute|either (way|order|direction)"], Math.floor($X), Number($X), String($X), ["$X.toLowerCase()", "case|capital"], ["$X.trim()", "space|newline"], $X.length, $X.reverse(), $X.slice(1),
        ["[...new Set($X)]", "duplicate|repeat|distinct|unique"], ["[...$X].sort((a, b) => a - b)", "unsorted|not sorted|any order"]]
  3: [Math.round($X), Math.ceil($X), $X.toUpperCase(), "$X.slice(0, -1)", $X.sort(), "$X.join('')", "$X.join(' ')", "$X.split('')", "$X.split(' ')", "$X[0]", "-$X", $X.filter(Boolean), $X.map(Number),
      ["$X / 100", "percent|%"], ["$X * 100", "percent|%"], ["Math.max(0, $X)", "negative|below (0|zero)|-\\d.* 0\\b"], ["$X.replaceAll(' ', '')", "spaces"], ["$X.toFixed(2)", "(2|two) (decimal|dp)"],
      ["Math.round(($X) * 100) / 100", "(2|two) (decimal|dp)|cents|pence"], ["String($X).padStart(2, '0')", "pad|leading zero|:0\\d"]]
  4: ["$X * 2", "$X / 2", "$X ** 2", Math.sqrt($X), ["$X * 60", "minute|hour"], ["$X / 60", "minute|hour"], ["$X % 60", "minute"], ["$X % 24", "midnight"], ["$X % 12", "month|clock"], ["$X % 26", "wrap|past z"],
      ["$X / 12", "monthly"], ["$X / 1000", "\\b(ms|milli|kilo|km|kg|ml|mg)"], ["$X * 1000", "\\b(ms|milli|kilo|km|kg|ml|mg)"], "$X % 10", "$X % 2", $X.flat(), "Math.max(...$X)", "Math.min(...$X)"]

rewrites:
  1.5:
    - ["$A.sort()", "$A.sort((a, b) => a - b)"]
    - ["$A.sort()", "$A.sort((a, b) => b - a)", "descending|(highest|largest|biggest) first"]
    - ["$A.slice($I)", "$A.slice(0, $I)"]
    - ["$A.slice(0, $I)", "$A.slice($I)"]
    - ["$A / $B * $C", "$A / ($B * $C)"]
    - ["$A * (1 - $B)", "$A / (1 + $B)"]
    - ["$A * $B / 100", "$A * (1 - $B / 100)"]
    - ["$A * $B / 100", "$A * (1 + $B / 100)"]
    - ["$A / $B * 100", "($A - $B) / $B * 100"]
    - ["$A ** 2 + $B ** 2", "Math.sqrt($A ** 2 + $B ** 2)"]
  2:
    - ["$A.slice(0, $I)", "$A.slice(-$I|group)"]
    - ["$A.slice($I)", "$A.slice(-$I|group)"]
    - ["$A.slice(0, $I)", "$A.slice(0, -$I|group)"]
    - ["$A.slice($I, $J)", "$A.slice($I, $I + $J)"]
    - ["$A.substring($I, $J)", "$A.substring($I, $I + $J)"]
    - ["$A += $B", "$A = $B + $A"]
    - ["$A.split($S)", "$A.trim().split(/\\s+/)", "spaces"]
    - ["$A ‹=== ==› $B", "$A.toLowerCase() === $B.toLowerCase()", "case|capital"]
    - ["$A.includes($B)", "$A.toLowerCase().includes($B.toLowerCase())", "case|capital"]
    - ["$A.reduce($F)", "$A.reduce($F, 0)"]
    - ["$A.flat()", "$A.flat(Infinity)"]
    - ["$A.push($B)", "$A.push(...$B)"]
    - ["$A.join()", "$A.join('')"]
    - ["$A.join()", "$A.join(' ')"]
    - ["$A % $B", "(($A % $B) + $B) % $B", "negative|wrap"]
  2.5:
    - ["$A.includes($B)", "$A === $B", "exact"]
    - ["$A.includes($B)", "$A.split(' ').includes($B)", "whole word"]
    - ["$A[$I]", "$A[$I|group % $A.length]", "wrap"]
    - ["$A[0]", "$A[$A.length - 1]"]
    - ["$A[$A.length - 1]", "$A[0]"]
    - ["$A.toFixed($N)", "Number($A.toFixed($N))"]

# What a value may have been meant to be combined with. $Y is a variable.
combinations:
  2.5: [$Y - $X]
  3.5: ["$X.slice(0, $Y)", $X.slice($Y)]
  4: [$X + $Y, $X - $Y, $X * $Y, "$X[$Y]"]
  5: [$X / $Y, $X % $Y]

# Statements that may have been left out. $X and $Y are variables.
statements:
  3: ["break;", "$X++;", "$X = 0;", "$X.sort((a, b) => a - b);"]
  3.5: ["$X--;", "continue;", "$X = [];", "$X = '';", "$X = 1;", "$X.reverse();", "$X.sort();", "$X = $X.toLowerCase();", "$X = Math.abs($X);", "return $X;", "$X.pop();"]
  4.5: ["$X = $Y;", "$X.push($Y);", "$X.add($Y);", "$X += $Y;", "return true;", "return false;"]

guards:
  empty: "if ($X.length === 0) return $RESULT;"
  absent: "if ($X == null) return $RESULT;"
  zero: "if ($X === 0) return $RESULT;"
