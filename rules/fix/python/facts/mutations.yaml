# The edits that search tries, by cost: the more usual the slip, the lower. A last item that is a
# regular expression is a hint: where the ask's words match it, the edit is tried early.

# Tokens in one group are put for one another.
swaps:
  1: [["<", "<="], [">", ">="], ["<", ">"], ["<=", ">="], ["==", "!="], ["+", "-"], ["+=", "-="], ["^", "**"], ["=", "+="], [and, or], [min, max], [any, all], ["True", "False"],
      ["/", "//"], [in, not in], [break, continue], [upper, lower], [isupper, islower], [floor, ceil], [append, extend], [keys, values], [startswith, endswith], [if, while]]
  2: [["<", "<=", ">", ">=", "==", "!="], ["+", "-", "*", "/", "//", "%"], ["*", "**"], ["=", "+=", "-=", "*=", "//=", "/="], ["&", "|", "^", "-"], ["<<", ">>"], [int, float, round],
      [sum, len, max, min], [strip, lstrip, rstrip], [find, rfind], [index, count], [split, rsplit], [title, capitalize], [isalpha, isdigit, isalnum], [list, set, sorted, tuple], [if, elif],
      [lower, upper, swapcase], [sin, cos, tan], [log, log10, log2], [radians, degrees], [ljust, rjust], [weekday, isoweekday], [match, search, fullmatch], [sorted, reversed], [sort, reverse],
      [union, intersection, difference], [pop, popleft], [append, appendleft], [combinations, permutations], [bisect_left, bisect_right], [mean, median], [stdev, pstdev], [is, is not], [break, pass], [ord, chr]]

# What a value may have been meant to go through.
wrappers:
  2.5: [["abs($X)", "negative|absolute|either (way|order|direction)"], ["sorted($X)", "unsorted|not sorted|any order"], ["$X.lower()", "case|capital"], ["$X.strip()", "space|newline"], len($X), int($X), str($X),
        ["set($X)", "duplicate|repeat|distinct|unique"], "$X[::-1]", $X.split(), "$X[1:]", "$X[:-1]"]
  3: [float($X), list($X), sum($X), $X.upper(), ["round($X, 2)", "(2|two) (decimal|dp)|cents|pence"], ["round($X, 1)", "(1|one) decimal"], round($X), ["$X / 100", "percent|%"], ["$X * 100", "percent|%"],
      ["max(0, $X)", "negative|below (0|zero)|-\\d.* 0\\b"], ["$X.replace(\" \", \"\")", "spaces"], "$X[0]", "$X[-1]", "-$X"]
  4: ["$X * 2", "$X / 2", "$X // 2", "$X ** 2", "$X ** 0.5", ["$X * 60", "minute|hour"], ["$X / 60", "minute|hour"], ["$X % 60", "minute"], ["$X % 24", "midnight"], ["$X % 12", "month|clock"], ["$X % 26", "wrap|past z"],
      ["$X / 12", "monthly"], ["$X / 1000", "\\b(ms|milli|kilo|km|kg|ml|mg)"], ["$X * 1000", "\\b(ms|milli|kilo|km|kg|ml|mg)"], "$X % 10", "$X % 2", "\"\".join($X)", max($X), min($X), tuple($X), $X.values(), $X.items(), ord($X)]

rewrites:
  1.5:
    - ["sorted($A)", "sorted($A, reverse=True)", "descending|(highest|largest|biggest) first"]
    - ["sorted($A, key=$K)", "sorted($A, key=$K, reverse=True)", "descending|(highest|largest|biggest) first"]
    - ["$A.sort()", "$A.sort(reverse=True)"]
    - ["$A.sort(key=$K)", "$A.sort(key=$K, reverse=True)"]
    - ["range($N)", "range(1, $N + 1)"]
    - ["range(1, $N + 1)", "range($N)"]
    - ["enumerate($A)", "enumerate($A, 1)"]
    - ["$A.pop()", "$A.pop(0)"]
    - ["$A.pop(0)", "$A.pop()"]
    - ["$A[$I:]", "$A[:$I]"]
    - ["$A[:$I]", "$A[$I:]"]
    - ["$A[$K:] + $A[:$K]", "$A[-$K:] + $A[:-$K]"]
    - ["$A[-$K:] + $A[:-$K]", "$A[$K:] + $A[:$K]"]
    - ["$A / $B * $C", "$A / ($B * $C)"]
    - ["$A * (1 - $B)", "$A / (1 + $B)"]
    - ["$A * $B / 100", "$A * (1 - $B / 100)"]
    - ["$A * $B / 100", "$A * (1 + $B / 100)"]
    - ["$A / $B * 100", "($A - $B) / $B * 100"]
  2:
    - ["range($N)", "range(1, $N)"]
    - ["$A.append($X)", "$A.insert(0, $X)"]
    - ["$A.insert(0, $X)", "$A.append($X)"]
    - ["$A[$I:$J]", "$A[$I:$I + $J]"]
    - ["$A[:$I]", "$A[-$I:]"]
    - ["$A[$I:]", "$A[-$I:]"]
    - ["$A[:$I]", "$A[:-$I]"]
    - ["$A += $B", "$A = $B + $A"]
    - ["$A.split($S)", "$A.split($S, 1)"]
    - ["$A.split($S)", "$A.rsplit($S, 1)"]
    - ["$A.split($S)", "$A.split()"]
    - ["$A.replace($S, $T)", "$A.replace($S, $T, 1)"]
    - ["$A == $B", "$A.lower() == $B.lower()", "case|capital"]
    - ["$A in $B", "$A.lower() in $B.lower()", "case|capital"]
    - ["int($A)", "round($A)", "round|nearest"]
    - ["$A // $B", "-(-$A|group // $B)", "round(s|ed)? up"]
    - ["$A // $B", "round($A / $B)", "nearest"]
  2.5:
    - ["max($A)", "max($A, key=len)", "longest"]
    - ["min($A)", "min($A, key=len)", "shortest"]
    - ["max($A)", "max($A, key=abs)"]
    - ["sorted($A)", "sorted($A, key=len)", "length"]
    - ["sorted($A)", "sorted($A, key=int)"]
    - ["sorted($A)", "sorted($A, key=str.lower)", "case|capital"]
    - ["$A in $B", "$A == $B"]
    - ["$A == $B", "$A in $B"]
    - ["$A in $B", "$B.startswith($A)", "start"]
    - ["$A in $B", "$B.endswith($A)", "\\bend"]
    - ["$A in $B", "$A in $B.split()", "whole word"]
    - ["$A.count($B)", "$A.split().count($B)", "whole word"]
    - ["str($A)", "str($A).zfill(2)", "pad|leading zero"]
    - ["$A[$I]", "$A[$I|group % len($A)]", "wrap"]

# What a value may have been meant to be combined with. $Y is a variable.
combinations:
  2.5: [$Y - $X]
  3.5: ["$X[:$Y]", "$X[$Y:]"]
  4: [$X + $Y, $X - $Y, $X * $Y, "$X[$Y]"]
  5: [$X / $Y, $X % $Y]

# Statements that may have been left out. $X and $Y are variables.
statements:
  3: [break, $X += 1, $X = 0, $X.sort()]
  3.5: [$X -= 1, continue, "$X = []", "$X = \"\"", $X = 1, $X.reverse(), $X = $X.lower(), $X = abs($X), return $X, $X.pop()]
  4.5: [$X = $Y, $X.append($Y), $X.add($Y), $X += $Y, $X.remove($Y), return True, return False]

guards:
  empty: "if not $X:\n\treturn $RESULT"
  absent: "if $X is None:\n\treturn $RESULT"
  zero: "if $X == 0:\n\treturn $RESULT"
