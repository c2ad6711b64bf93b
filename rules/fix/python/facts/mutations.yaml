# What search may put in place of a token, by the cost of the edit. Those in a group are swapped.
swaps:
  1: [["<", "<="], [">", ">="], ["<", ">"], ["<=", ">="], ["==", "!="], ["+", "-"], ["+=", "-="], ["=", "+="], [and, or], [min, max], [any, all], ["True", "False"],
      ["/", "//"], [in, not in], [break, continue], [upper, lower], [isupper, islower], [floor, ceil], [append, extend], [keys, values], [startswith, endswith], [if, while]]
  2: [["<", "<=", ">", ">=", "==", "!="], ["+", "-", "*", "/", "//", "%", "**"], ["=", "+=", "-=", "*=", "//="], ["&", "|", "^"], [int, float, round], [sum, len, max, min],
      [strip, lstrip, rstrip], [find, rfind], [title, capitalize], [isalpha, isdigit, isalnum], [list, set, sorted], [if, elif], [lower, upper, swapcase]]

# What a value may have been meant to go through.
wrappers: [abs($X), sorted($X), $X.lower(), $X.strip(), len($X), int($X), str($X), set($X), "$X[::-1]", $X.split(), "$X[1:]", "$X[:-1]"]
