# What search may put in place of a token, by the cost of the edit. Those in a group are swapped.
swaps:
  1: [["<", "<="], [">", ">="], ["<", ">"], ["<=", ">="], ["==", "!="], ["===", "!=="], ["+", "-"], ["+=", "-="], ["=", "+="], ["++", "--"], ["&&", "||"], [min, max],
      [some, every], ["true", "false"], [break, continue], [toUpperCase, toLowerCase], [floor, ceil, round], [push, unshift], [pop, shift], [keys, values],
      [startsWith, endsWith], [padStart, padEnd], [indexOf, lastIndexOf], [slice, splice], [if, while]]
  2: [["<", "<=", ">", ">=", "===", "!=="], ["==", "<", "<=", ">", ">="], ["+", "-", "*", "/", "%", "**"], ["=", "+=", "-=", "*=", "/="], ["&", "|", "^"], [map, filter, find], [floor, trunc]]

# What a value may have been meant to go through.
wrappers: [Math.abs($X), Math.floor($X), Number($X), String($X), $X.toLowerCase(), $X.trim(), $X.length, $X.reverse(), $X.slice(1), "[...new Set($X)]", "$X.sort((a, b) => a - b)"]
