# How an ask refers to a parameter, or gives it a value.

letter: [n, k, m, x, y, b, i, j, s]
arg:
  constant: ["{constant:value}"]
  named: ["{name:identifier}", "{name:code}", "{name:letter}", "(size|length|width) {name:letter}"]
  parameter: ["{name:word}"]
  given: [
    "(given|certain|specified|specific|fixed|particular|chosen|set) [max|maximum] [{name:word}] [of]",
    "[max|maximum] (size|length|width|number|amount|count|limit|value|target|index|position|threshold|key|item|element)"
  ]
unchanged: ["[<should>] (stay|be|remain|be left|be returned|come back|pass through) (unchanged|untouched|alone|as [it|they] be|same)"]
