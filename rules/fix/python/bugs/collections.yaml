# Lists, dicts, sets and tuples.

- id: python.in-place-result-assigned
  match: $A = $A.‹sort reverse append extend insert remove update clear add›($$$R)
  where: $A maybe list|dict|set ; not $A ~ ^(df|self\.root|node) ; it.right AS $C
  fix: $C
  reason: This method changes `$A` in place and returns `None`.
  symptoms: [none]
  errors:
    - NoneType
  example: «a = →»a.append(1)
  fine:
    - a = a.strip()

- id: python.sort-result-used
  match: $A.sort($$$R)
  where: not it discarded ; not it.parent.left = $A ; not it.parent kind lambda
  fix:
    it: s/^$A\.sort\(\)$/sorted($A)/ s/^$A\.sort\((?!\))/sorted($A, /
  reason: '`sort` works in place and returns `None`; `sorted` returns the sorted list.'
  symptoms: [<mutated>, none]
  errors:
    - NoneType
  example: b = «a.sort()→sorted(a)»
  fine:
    - a.sort()

- id: python.reverse-result-used
  match: $A.reverse()
  where: not it discarded OR $A seems string ; not it.parent.left = $A OR $A seems string ; not it discarded
  fix: $A[::-1]
  reason: '`reverse` is for lists, works in place and returns `None`; a slice gives a reversed copy.'
  symptoms: [<mutated>, wrong thing, none, none]
  errors:
    - NoneType|no attribute 'reverse'
  example: b = a«.reverse()→[::-1]»
  fine:
    - a.reverse()

- id: python.append-result-used
  match: $A.append($V)
  where: it.parent kind return_statement|assignment ; not it.parent.left = $A ; not $A ~ ^df
  fix: $A + [$V]
  reason: '`append` works in place and returns `None`.'
  symptoms: [none]
  errors:
    - NoneType
  example: b = a«.append(1)→ + [1]»
  fine:
    - a.append(1)

- id: python.extend-result-used
  match: $A.extend($V)
  where: it.parent kind return_statement|assignment|argument_list ; not it.parent.left = $A
  fix: $A + $V
  reason: '`extend` works in place and returns `None`.'
  symptoms: [none]
  errors:
    - NoneType
  example: c = a«.extend(b)→ + b»
  fine:
    - a.extend(b)

- id: python.update-result-used
  match: $A.update($V)
  where: |-
    it.parent kind return_statement|assignment
    not it.parent.left = $A
    $A maybe dict
    not $V kind keyword_argument
  fix: '{**$A, **$V}'
  reason: '`update` works in place and returns `None`.'
  symptoms: [none]
  errors:
    - NoneType
  example: c = «a.update(b)→{**a, **b}»
  fine:
    - a.update(b)

- id: python.shuffle-result-used
  match: random.shuffle($A)
  where: not it discarded
  fix: random.sample($A, len($A))
  reason: '`shuffle` works in place and returns `None`; `sample` returns a shuffled copy.'
  symptoms: [none]
  errors:
    - NoneType
  example: b = random.«shuffle(a)→sample(a, len(a))»
  fine:
    - random.shuffle(a)

- id: python.new-value-discarded
  match:
    - sorted($A)
    - ‹sorted round›($A, $$$R)
    - ‹int float str abs round list›($A)
  where: |-
    it discarded
    $A kind identifier|attribute
    it.next exists OR $A ~ ^self
    not it inside try_statement OR it.after mentions $A
    not it inside try_statement OR not it.next ~ ^return (True|False)
  fix:
    before it: '$A = '
  reason: This returns a new value and leaves `$A` as it was.
  symptoms: [<unchanged>]
  example: |-
    «→a = »sorted(a)
    print(a)
  fine:
    - b = sorted(a)

- id: python.iterator-for-list
  match: ‹map filter reversed zip›($$$A)
  where: |-
    it.parent kind subscript OR it.parent.parent.function ~ ^(len|print)$ OR it.parent.operator ~ \+ OR it.parent kind comparison_operator OR ask ~ object at 0x|(map|filter|zip|iterator).{0,2} object|object of type .(map|filter|zip)
    not it.parent.parent.function ~ ^(list|sum|sorted|dict|set|tuple|max|min|any|all|map|filter|enumerate)$|join
    not it.parent kind for_statement|for_in_clause
    not it ~ ^reversed OR not it.arguments.first seems string
    it AS $E
    not it.parent kind augmented_assignment
  fix: list($E)
  reason: This gives a lazy iterator, not a list.
  errors:
    - object at 0x|not subscriptable|has no len
  example: print(«map(int, a)→list(map(int, a))»)
  fine:
    - print(sum(map(int, a)))

- id: python.reversed-text
  match: reversed($S)
  where: |-
    $S seems string ; not it.parent.parent.function ~ join|list ; not it.parent kind for_statement|for_in_clause
    not it.parent.parent.function ~ enumerate|zip|map|sum|tuple
  fix:
    it: $S[::-1]
  reason: '`reversed` gives an iterator, not a string; a slice reverses text.'
  example: b = s == «reversed(s)→s[::-1]»
  fine:
    - b = "".join(reversed(s))

- id: python.iterator-used-twice
  match: $X = $V
  where: |-
    $X kind identifier
    $V is iterator
    it.after ~ (?s)\b$X\b.*\b$X\b|len\($X\)|\b$X\[|for .*\n\s+for \w+ in $X\b
    not it.after ~ next\($X|\b$X = |$X\.(fieldnames|line_num)
  fix:
    $V: list($V|argument)
  reason: An iterator can be read only once, and has no length or indexes, so I made it a list.
  symptoms: [empty, second, '0']
  errors:
    - not subscriptable|has no len|empty (sequence|iterable)|ZeroDivision
  example: |-
    b = «map(int, a)→list(map(int, a))»
    print(sum(b), max(b))
  fine:
    - |-
      b = map(int, a)
      print(sum(b))

- id: python.view-indexed
  match: $D.‹keys values items›()[$I]
  where: it.value AS $V
  fix:
    $V: list($V)
  reason: A dict's view cannot be indexed.
  errors:
    - not subscriptable
  example: b = «a.keys()→list(a.keys())»[0]
  fine:
    - b = list(a)[0]

- id: python.alias-instead-of-copy
  certainty: suspect
  match: $X = $V
  where: |-
    $X kind identifier
    $V kind identifier|attribute
    it.after ~ \b$X(\.(append|extend|insert|remove|pop|sort|reverse|update|add|clear)\(|\[[^\]]*\] [-+]?= | \+= \[)|del $X\[|shuffle\($X\)
    not it.after ~ \b$X\[[^\]]*\](\[|\.append)
  likely: $X ~ copy|backup|clone|^new_|updated OR $V ~ ^[A-Z_]+$|default
  fix:
    after $V: .copy()
  reason: Assigning does not copy; both names mean the same object.
  symptoms: [<mutated>]
  example: |-
    new_a = a«→.copy()»
    new_a.append(1)
  fine:
    - |-
      b = a.copy()
      b.append(1)

- id: python.backup-is-an-alias
  match: $X = $V
  where: |-
    $X ~ copy|backup|original|snapshot|before|old|saved
    $V kind identifier|attribute
    it.after ~ \b$V(\.(append|extend|insert|remove|pop|sort|reverse|update|clear)\(|\[[^\]]*\] [-+]?= )|shuffle\($V\)
  fix:
    after $V: .copy()
  reason: Assigning does not copy; both names mean the same object.
  symptoms: [<mutated>]
  example: |-
    backup = a«→.copy()»
    a.clear()
  fine:
    - |-
      b = a
      a.clear()

- id: python.shallow-copy
  certainty: suspect
  match:
    - $V.copy()
    - $V[:]
    - ‹list dict copy.copy›($V)
  where: |-
    it.parent.left AS $X OR it.parent kind return_statement
    not it ~ ^copy\.copy\(\)|:\S+\]$|\[\S+:\]$
    it.after ~ \b$X\[[^\]]*\](\[[^\]]*\])*(\[[^\]]*\] [-+*]?= |\.(append|extend|remove|pop|update)\() OR ask ~ (?i)nested|deep|inner
    not scope.name ~ merge OR ask ~ (?i)original|mutat|default\w* (get|chang)|modif
  likely: not ask ~ (?i)nested|deep|inner
  fix:
    it: copy.deepcopy($V)
    import: import copy
  reason: This copies only the top level, so what is nested is still shared.
  symptoms: [<mutated>, nested]
  example: |-
    import copy
    b = «a.copy()→copy.deepcopy(a)»
    b[0][0] = 1
  fine:
    - |-
      b = a.copy()
      b[0] = 1

- id: python.nested-alias
  certainty: suspect
  match: $X = $V
  where: $X kind identifier ; $V kind identifier ; it.after ~ \b$X\[[^\]]*\]\[[^\]]*\] [-+*]?=\s
  likely: $X ~ copy|^new
  fix:
    $V: copy.deepcopy($V)
    import: import copy
  reason: Assigning does not copy; both names mean the same rows.
  symptoms: [<mutated>]
  example: |-
    import copy
    new = «a→copy.deepcopy(a)»
    new[0][0] = 1
  fine:
    - |-
      b = a
      print(b)

- id: python.argument-sorted-in-place
  certainty: suspect
  match: $A.‹sort reverse›($$$R)
  where: it discarded ; $A declared parameter
  fix:
    it: s/^$A\.sort\(\)$/$A = sorted($A)/ s/^$A\.sort\((?!\))/$A = sorted($A, / s/^$A\.reverse\(\)/$A = $A[::-1]/
  reason: This method changes the caller's list, so I worked on a copy.
  symptoms: [<mutated>]
  ask: my original list gets reordered
  example: |-
    def f(a):
        «a.sort()→a = sorted(a)»
        return a[0]
  fine:
    - |-
      def f(a):
          return sorted(a)

- id: python.argument-changed
  certainty: suspect
  match: <function>
  where: |-
    it.parameters ~ (?P<A>\b(?!self)\w+)
    it.body ~ \b$A(\.(append|extend|insert|remove|pop|update)\(|\[[^\]]*\] [-+*]?= | \+= \[)|del $A\[|shuffle\($A\)
    not it.body ~ \b$A =
    not it.parameters ~ =[\[{]
    it returns
    it.body.first AS $S
    not ask ~ (?i)duplicating|losing|in place
  fix:
    above $S: $A = $A.copy()
  reason: The function changes the object that it was given, so it now works on a copy.
  symptoms: [<mutated>]
  ask: the original dict gets changed too
  example: |-
    def f(a):
    «→    a = a.copy()
    »    a["b"] = 1
        return a
  fine:
    - |-
      def f(a):
          return a["b"]

- id: python.parameter-rebound
  match: $A = $V
  where: $A declared parameter ; not it.after mentions $A ; not scope returns ; $V is list ; not loop exists
  fix:
    $A: $A[:]
  reason: Assigning to the parameter does not change the caller's list; assigning to its slice does.
  symptoms: [<unchanged>]
  example: |-
    def f(a):
        a«→[:]» = [n for n in a if n]
  fine:
    - |-
      def f(a):
          a = [1]
          return a

- id: python.rows-multiplied
  match: '[$ROW] * $N'
  where: $ROW is list|dict|set OR $ROW ~ ^\[
  fix: '[$ROW for _ in range($N|bare)]'
  reason: '`*` repeats the very same row, so changing one changes them all.'
  symptoms: [<always>, column, row, all]
  example: g = [[0] * 3«] * 3→ for _ in range(3)]»
  fine:
    - g = [0] * 3

- id: python.one-row-appended-repeatedly
  match: $A.append($X)
  where: $X kind identifier ; $X is list|dict ; loop AS $L ; not $X.declaration within $L ; not $L ~ \b$X =\s
  fix:
    after $X: .copy()
  reason: The same object is appended every time, so all entries show its last state.
  symptoms: [same, <only_last>, empty]
  example: |-
    row = {}
    for n in a:
        row["n"] = n
        out.append(row«→.copy()»)
  fine:
    - |-
      for n in a:
          row = {}
          out.append(row)

- id: python.path-stored-without-copy
  match: $A.append($X)
  where: $X kind identifier ; scope ~ \b$X\.(pop|clear|remove)\(|\b$X\[\w+\], $X\[\w+\] =
  fix:
    after $X: '[:]'
  reason: The same list is stored every time and changed afterwards, so a copy must be stored.
  symptoms: [empty, same]
  example: |-
    def walk(path):
        out.append(path«→[:]»)
        path.pop()
  fine:
    - out.append(path)

- id: python.fromkeys-shares-value
  match: dict.fromkeys($K, $V)
  where: $V is list|dict|set
  fix: '{key: $V for key in $K}'
  reason: '`fromkeys` gives every key the very same object.'
  example: 'b = «dict.fromkeys(a, [])→{key: [] for key in a}»'
  fine:
    - b = dict.fromkeys(a, 0)

- id: python.chained-assignment-shares
  match: $A = $B = $V
  where: $V ~ ^(\[\]|\{\})$
  fix: $A, $B = $V, $V
  reason: Both names were given the very same container.
  example: a« = b = []→, b = [], []»
  fine:
    - a = b = 0

- id: python.count-from-missing-key
  match: $D[$K] += $N
  where: |-
    $D.bound ~ ^(\{\}|dict\(\))$ OR ask ~ KeyError
    not scope ~ $D\[$K\] = |in $D\b|setdefault|except
    not $D.bound ~ defaultdict|Counter
  fix: $D[$K] = $D.get($K, 0) + $N
  reason: The first time a key is seen it is not in the dict yet.
  errors:
    - KeyError
  example: |-
    c = {}
    for w in a:
        c[w] «+=→= c.get(w, 0) +» 1
  fine:
    - |-
      c = Counter()
      c[w] += 1

- id: python.sum-from-missing-key
  match: $D[$K] = $L + $N
  where: $L ~ ^$D(\[$K\]|\.get\($K\))$ ; $D.bound ~ ^(\{\}|dict\(\))$ ; not scope ~ in $D\b|setdefault|except
  fix:
    $L: $D.get($K, 0)
  reason: The first time a key is seen it is not in the dict yet.
  errors:
    - KeyError|NoneType
  example: |-
    c = {}
    c[w] = c«[w]→.get(w, 0)» + 1
  fine:
    - |-
      c = {}
      c[w] = c.get(w, 0) + 1

- id: python.append-to-missing-key
  match: $D[$K].append($V)
  where: $D.bound ~ ^(\{\}|dict\(\))$ ; not file ~ $D\[.*\] = |setdefault
  fix:
    it.function.object: $D.setdefault($K, [])
  reason: The first time a key is seen it has no list yet.
  errors:
    - KeyError
  example: |-
    g = {}
    g«[k]→.setdefault(k, [])».append(1)
  fine:
    - |-
      g = defaultdict(list)
      g[k].append(1)

- id: python.append-to-default
  match: $D.get($K, []).append($V)
  fix:
    it.function.object.function.attribute: setdefault
  reason: '`get` does not store its default, so the new list is lost.'
  symptoms: [empty]
  example: g.«get→setdefault»(k, []).append(1)
  fine:
    - b = g.get(k, [])

- id: python.first-sighting-counts-zero
  match: $D[$K] = 0
  where: |-
    statement.parent.parent AS $B
    $B kind else_clause OR $B.alternative ~ $D\[$K\] \+= 1
    $B.parent ~ $D\[$K\] \+= 1
  fix:
    it.right: '1'
  reason: The first sighting counts too.
  example: |-
    if w in c:
        c[w] += 1
    else:
        c[w] = «0→1»
  fine:
    - |-
      if w not in c:
          c[w] = 0
      c[w] += 1

- id: python.group-overwritten
  certainty: suspect
  match: $D[$K] = $V
  where: loop exists ; $D.bound ~ ^\{\}$ ; not loop ~ $D\[$K\](\.| \+=)|$D\.get|in $D\b|groupby ; $V ~ ^\[(?P<I>.+)\]$
  likely: it exists
  fix: $D.setdefault($K, []).append($I)
  reason: Each turn replaces the key's list instead of adding to it.
  symptoms: [<only_last>]
  example: |-
    g = {}
    for n in a:
        g«[n.k] = [n]→.setdefault(n.k, []).append(n)»
  fine:
    - |-
      g = {}
      for n in a:
          g[n.k] = n

- id: python.missing-key-read
  certainty: suspect
  match: $D[$K]
  where: |-
    not it.parent.left = it OR not it.parent kind assignment|augmented_assignment
    not it.parent kind subscript|attribute|binary_operator|delete_statement
    ask ~ KeyError
    ask ~ (?i)\bNone\b
    not $D is list
  points: ask ~ .
  fix: $D.get($K)
  reason: '`get` gives `None` for a missing key instead of raising.'
  ask: KeyError, I want None when it is not there
  example: b = a«["k"]→.get("k")»
  fine:
    - a["k"] = 1

- id: python.key-read-as-attribute
  match: $D.$K
  where: |-
    $D is dict OR ask ~ 'dict' object has no attribute '$K' OR $D.declaration.parent.right AS $S
    $D is dict OR ask ~ 'dict' object has no attribute '$K' OR $S.value.bound ~ ^json\.load|\.json\(\)$ OR $S.bound ~ ^json\.load|\.json\(\)$|DictReader
    not it.parent.function = it
    not $K ~ ^(items|keys|values|get|copy|update|pop|default_factory)$
    not $D ~ ^self$
    not $K ~ ^__|^fieldnames$
  fix: $D["$K"]
  reason: A dict's values are read with brackets, not with a dot.
  errors:
    - has no attribute
  example: |-
    a = {"b": 1}
    print(a«.b→["b"]»)
  fine:
    - print(a.b)

- id: python.container-called
  match: $A($K)
  where: $A is list|dict|tuple ; $A kind identifier|attribute ; not $A ~ ^(list|dict|tuple)$
  fix: $A[$K]
  reason: '`$A` is indexed with square brackets.'
  errors:
    - not callable
  example: |-
    a = [1]
    print(a«(0)→[0]»)
  fine:
    - print(a(0))

- id: python.method-with-square-brackets
  match: $A.‹append get pop remove split›[$V]
  where: it.value AS $M
  fix: $M($V)
  reason: A method is called with round brackets.
  errors:
    - not subscriptable
  example: a.append«[1]→(1)»
  fine:
    - a.items[1]

- id: python.index-at-length
  match: $A[len($A)]
  where: not it.parent.left = it OR it.parent kind binary_operator
  fix: $A[-1]
  reason: The last index is one less than the length.
  errors:
    - IndexError|out of range
  example: b = a[«len(a)→-1»]
  fine:
    - b = a[len(a) - 1]

- id: python.mirror-index-past-the-end
  match:
    - $A[len($A) - $I]
    - $A[-$I]
  where: scope ~ for $I in range\((0, )?len
  fix: $A[len($A) - 1 - $I]
  reason: With `$I` at 0 this is not the last item.
  errors:
    - IndexError
  example: |-
    for i in range(len(a)):
        f(a[len(a) - «→1 - »i])
  fine:
    - |-
      for i in range(1, len(a)):
          f(a[-i])

- id: python.empty-list-assigned-by-index
  match: $A[$I] = $V
  where: $A.bound ~ ^\[\]$ ; not file ~ $A\.(append|extend|insert)|$A \+= ; $I seems number ; not $A reassigned
  fix: $A.append($V)
  reason: An empty list has no places to assign to; it grows with `append`.
  errors:
    - assignment index out of range
  example: |-
    b = []
    for i in a:
        b«[i] = 1→.append(1)»
  fine:
    - |-
      b = [0]
      b[0] = 1

- id: python.comma-in-index
  match: $A[$I, $J]
  where: $A is list OR ask ~ not tuple
  fix: $A[$I][$J]
  reason: Each level of a nested list takes its own brackets.
  errors:
    - not tuple
  example: |-
    g = [[1]]
    print(g[0«, →][»0])
  fine:
    - print(g[0, 0])

- id: python.append-for-extend
  certainty: suspect
  match: $A.append($B)
  where: $B seems list OR $B.function = scope.name OR ask ~ (?i)\bflat OR ask ~ , \[.*\]\] ; not scope ~ \.extend\(
  likely: $B.function = scope.name ; scope.name ~ flat
  points: ask ~ [\d'"], \[[\d'"]|\[\[
  fix:
    it.function.attribute: extend
  reason: '`append` adds the list as one item; `extend` adds its items.'
  symptoms: [nested, inside, flat, (one|single) (item|element), list of list]
  ask: I get a nested list
  example: a.«append→extend»(items)
  fine:
    - a.append(item)

- id: python.extend-with-text
  match: $A.extend($B)
  where: $B seems string
  fix:
    it.function.attribute: append
  reason: '`extend` adds a string letter by letter; `append` adds it whole.'
  symptoms: [letter, character]
  example: a.«extend→append»(name)
  fine:
    - a.extend(names)

- id: python.item-added-with-plus
  match: $A += $B
  where: $A is list ; $B seems string|number
  fix: $A.append($B)
  reason: '`+=` adds the items of an iterable; one item is added with `append`.'
  symptoms: [letter, character]
  errors:
    - not iterable
  example: |-
    a = []
    «a += name→a.append(name)»
  fine:
    - |-
      a = []
      a += names

- id: python.item-concatenated
  match: $A + $B
  where: $A is list ; $B seems string|number ; not $B ~ :[^\]]*\]$
  fix:
    $B: '[$B]'
  reason: Only a list can be added to a list.
  errors:
    - can only concatenate list
  example: |-
    a = []
    b = a + «1→[1]»
  fine:
    - |-
      a = []
      b = a + [1]

- id: python.append-given-several
  match: $A.append($B, $C)
  where: $A maybe list ; not $C kind keyword_argument
  fix:
    it.arguments: (($B, $C))
  reason: '`append` takes one item, so the pair goes in a tuple.'
  errors:
    - exactly one argument
  example: a.append(«b, c→(b, c)»)
  fine:
    - a.append((b, c))

- id: python.remove-given-index
  match: $A.remove($I)
  where: $I ~ ^(i|idx|index|pos|position)$ ; not loop ~ for $I in $A
  fix:
    it.function.attribute: pop
  reason: '`remove` takes a value; `pop` takes an index.'
  errors:
    - not in list
  example: a.«remove→pop»(index)
  fine:
    - a.remove(item)

- id: python.pop-given-value
  match: $A.pop($V)
  where: $A seems list ; $V seems string
  fix:
    it.function.attribute: remove
  reason: '`pop` takes an index; `remove` takes a value.'
  errors:
    - cannot be interpreted as an integer
  example: items.«pop→remove»(name)
  fine:
    - items.pop(0)

- id: python.remove-only-first
  certainty: suspect
  match: $A.remove($V)
  where: it discarded ; not loop exists
  fix: $A[:] = [item for item in $A if item != $V]
  reason: '`remove` takes out only the first match.'
  symptoms: [<only_first>]
  ask: it only removes the first one
  example: «a.remove(b)→a[:] = [item for item in a if item != b]»
  fine:
    - a.pop(0)

- id: python.pop-from-wrong-end
  certainty: suspect
  match: $A.pop()
  where: not $A.bound ~ deque
  likely: scope.name ~ dequeue
  fix: $A.pop(0)
  reason: '`pop()` takes the newest item; a queue takes the oldest.'
  symptoms: [queue, fifo, oldest, first (in|come), shortest, breadth, bfs]
  example: |-
    def dequeue(a):
        return a.pop(«→0»)
  fine:
    - |-
      def undo(a):
          return a.pop()

- id: python.one-item-tuple
  match: ($V)
  where: |-
    it.parent.parent.function ~ \.execute$ OR it.parent.name ~ ^args$ OR it.parent.operator ~ ^in$ OR it.parent.left ~ ^[A-Z_]+S$ OR it.parent ~ \bin \(["'][^,]*\)$
    it kind parenthesized_expression
    not it.parent.first = it
    $V kind identifier|string|attribute|subscript|call|integer OR it.parent kind argument_list
  fix: ($V,)
  reason: Parentheses alone do not make a tuple; one item needs a comma.
  errors:
    - bindings supplied|positional argument|unsupported type|must be an iterable
  example: c.execute("?", (a«→,»))
  fine:
    - c.execute("?", (a, b))

- id: python.query-parameter-bare
  match: $C.execute($Q, $V)
  where: |-
    $V kind identifier
    $V seems string|number OR ask ~ bindings|unsupported type
    $Q ~ ^[^?]*\?[^?]*$
    not $V is tuple|list
  fix:
    $V: ($V,)
  reason: Parameters are passed as a tuple, even when there is one.
  errors:
    - bindings supplied|unsupported type
  example: c.execute("?", «name→(name,)»)
  fine:
    - c.execute("?", params)

- id: python.trailing-comma-makes-tuple
  match: $A = $V
  where: $V kind expression_list ; $V count 1 ; $V ~ (?P<C>,)$ ; not $A kind pattern_list
  fix:
    $C: ''
  reason: The trailing comma makes this a tuple.
  errors:
    - tuple
  example: a = 1«,→»
  fine:
    - a = (1,)

- id: python.comma-missing-between-strings
  match: kind:concatenated_string
  where: it.parent kind list|tuple|set ; not it.parent count 1 OR not it ~ \n ; not it ~ [ ]["']\s ; it.first AS $F
  fix:
    after $F: ','
  reason: Without a comma, two strings next to each other are joined into one.
  example: a = ["b", "c"«→,» "d"]
  fine:
    - a = ("b " "c")

- id: python.tuple-item-assigned
  match: $A[$I] = $V
  where: $A.bound kind tuple ; $A.bound AS $T
  fix:
    $T: '[$T|inside]'
  reason: A tuple cannot be changed, so I made it a list.
  errors:
    - does not support item assignment
  example: |-
    a = «(1, 2)→[1, 2]»
    a[0] = 3
  fine:
    - |-
      a = [1]
      a[0] = 3

- id: python.list-as-key
  match:
    - $S.add($V)
    - $V in $S
    - $S[$V]
  where: $V is list ; $S maybe set|dict ; $S is set|dict OR ask ~ unhashable
  fix:
    $V: tuple($V)
  reason: A list cannot be a key or a member of a set; a tuple can.
  errors:
    - unhashable
  example: |-
    a = {}
    a[«sorted(w)→tuple(sorted(w))»] = 1
  fine:
    - |-
      a = {}
      a[w] = 1

- id: python.set-loses-order
  certainty: suspect
  match: list(set($A))
  where: not ask ~ unhashable
  fix: list(dict.fromkeys($A))
  reason: A set has no order; a dict keeps the order of first appearance.
  symptoms: [order, shuffle, scramble, random]
  ask: the order is lost
  example: b = list(«set→dict.fromkeys»(a))
  fine:
    - b = sorted(set(a))

- id: python.extreme-key-of-dict
  certainty: suspect
  match: ‹max min›($D)
  where: '$D is dict OR ask ~ (?i)alphabet|\bdict|\{.*:'
  likely: $D is dict
  fix:
    after $D: ', key=$D.get'
  reason: This compares the keys; `key=$D.get` compares their values.
  symptoms: [alphabetical, wrong, highest, most, lowest, instead]
  example: |-
    a = {"b": 1}
    print(max(a«→, key=a.get»))
  fine:
    - print(max(a))

- id: python.pairs-sorted-by-key
  certainty: suspect
  match:
    - ‹sorted max min›($D.items())
    - sorted($D.items(), reverse=True)
  fix:
    after it.arguments.first: ', key=lambda pair: pair[1]'
  reason: Pairs are compared by their keys unless told to use the values.
  symptoms: [alphabetical, by (value|count|score|price|frequency|name|key), highest, most]
  ask: it sorts alphabetically instead of by score
  example: 'b = sorted(a.items()«→, key=lambda pair: pair[1]»)'
  fine:
    - b = sorted(a)

- id: python.sum-of-keys
  match: sum($D)
  where: $D is dict OR ask ~ (?i)'int' and 'str'[\s\S]*(dict|\{)|(dict|\{)[\s\S]*'int' and 'str'
  fix:
    after $D: .values()
  reason: Looping over a dict gives its keys; the numbers are its values.
  errors:
    - unsupported operand
  example: |-
    a = {"b": 1}
    print(sum(a«→.values()»))
  fine:
    - print(sum(a))

- id: python.sorted-the-wrong-way
  certainty: suspect
  match:
    - sorted($$$A)
    - $L.sort($$$A)
  where: 'not $A ~ reverse|: \(?-'
  fix:
    it.arguments: s/(?<=\()\)$/reverse=True)/ s/(?<=[^(])\)$/, reverse=True)/
  reason: Sorting puts the smallest first unless it is reversed.
  symptoms: [<backwards>, descending, (lowest|smallest|worst|least|bottom|oldest) ... (first|top|instead|rather|not), (give|get|return|show) ... (lowest|smallest|worst|least|bottom), (highest|largest|biggest|newest) first, (top|best|highest) ... (worst|lowest|bottom|smallest), last place ... (top|first), ascending, (most recent|newest|latest) ... oldest, oldest ... (newest|most recent|latest)]
  ask: I get the lowest scores instead of the top ones
  example: b = sorted(a«→, reverse=True»)[:3]
  tests:
    - ask: the top 3 are actually the worst 3
      broken: |-
        def top3(scores):
            return sorted(scores.items(), key=lambda kv: kv[1])[:3]
      fixed: |-
        def top3(scores):
            return sorted(scores.items(), key=lambda kv: kv[1], reverse=True)[:3]
  fine:
    - b = sorted(a, reverse=True)

- id: python.digits-sorted-as-text
  certainty: suspect
  match:
    - ‹sorted max min›($A)
    - $A.sort()
  where: |-
    not $A is list:number
    not $A ~ \.split\( OR not it.function ~ max|min
    not ask ~ \d/\d\d?/\d
  likely: $A is list:string ; $A ~ num|score|price|age
  points: |-
    ask ~ ['"]\d+(['"]|, ?\d)|\d+ .{0,25}(before|after|ahead) .{0,10}\d+
    not ask ~ \d\.\d+\.\d|[a-z]\d
  fix:
    it.arguments: s/(?<=\()\)$/key=float)/ s/(?<=[^(])\)$/, key=float)/
  reason: Strings are compared letter by letter, so "10" comes before "9".
  ask: '"10" comes before "9"'
  example: b = sorted(a«→, key=float»)
  fine:
    - b = sorted([1])

- id: python.versions-compared-as-text
  certainty: suspect
  match: ‹sorted max min›($A)
  points: ask ~ \d\.\d\d+\b ; ask ~ (?i)version|\d\.\d+\.\d
  fix:
    after $A: ', key=lambda v: [int(part) for part in v.split(".")]'
  reason: As text, "1.10" comes before "1.9", so the parts are compared as numbers.
  ask: version 1.10.0 loses to 1.9.0
  example: 'b = max(a«→, key=lambda v: [int(part) for part in v.split(".")]»)'
  fine:
    - b = max(a)

- id: python.capitals-sorted-first
  certainty: suspect
  match:
    - sorted($A)
    - $A.sort()
  fix:
    it.arguments: s/(?<=\()\)$/key=str.lower)/ s/(?<=[^(])\)$/, key=str.lower)/
  reason: Capitals sort before all lower-case letters.
  symptoms: [<letter_case>]
  ask: capitals come first
  example: b = sorted(a«→, key=str.lower»)
  fine:
    - b = sorted(a, key=len)

- id: python.longest-by-alphabet
  match: ‹max min›($A)
  where: scope.name ~ longest|shortest OR statement ~ ^(longest|shortest) ; not $A ~ len ; not $A seems list:number
  fix:
    after $A: ', key=len'
  reason: Strings are compared alphabetically unless `key=len` is given.
  example: longest = max(a«→, key=len»)
  fine:
    - best = max(a)

- id: python.key-passed-by-position
  match:
    - sorted($A, $K)
    - ‹max min›($A, $K)
  where: $K kind lambda OR $K ~ ^(len|str\.lower)$
  fix:
    before $K: key=
  reason: The key function must be passed by name.
  errors:
    - expected 1 argument|not supported between
  example: b = sorted(a, «→key=»len)
  fine:
    - b = max(a, c)

- id: python.extreme-of-nothing
  certainty: suspect
  match: ‹max min›($A)
  where: |-
    ask ~ empty (sequence|iterable)|(iterable|arg) \w* ?is (an )?empty
    ask ~ \b(?P<D>None|0)\b
    not $A kind generator_expression
  points: ask ~ .
  fix:
    after $A: ', default=$D'
  reason: With no items there is no result, so a default is needed.
  ask: max() arg is an empty sequence, I want None then
  example: b = max(a«→, default=None»)
  fine:
    - b = max(a, c)

- id: python.groupby-unsorted
  match:
    - ‹groupby itertools.groupby›($A, key=$K)
    - ‹groupby itertools.groupby›($A, $K)
  where: |-
    not scope ~ sort ; not $K kind keyword_argument
    not scope ~ (?i)run|streak|consecutive|adjacent ; not $K ~ ^bool$ ; not $A ~ ^range
  fix:
    $A: sorted($A, key=$K)
  reason: '`groupby` joins only neighbours, so the items must be sorted by the same key first.'
  example: b = groupby(«a→sorted(a, key=f)», key=f)
  fine:
    - b = groupby(sorted(a, key=f), key=f)

- id: python.slice-end-is-exclusive
  certainty: suspect
  match:
    - $A[$S:$E - 1]
    - $A[:$E - 1]
  likely: 'not $E ~ ^len ; not scope ~ \[$E:'
  fix:
    it.subscript.last: $E
  reason: The end of a slice is already left out, so `- 1` loses one more.
  symptoms: [<last_missing>]
  example: b = a[:n« - 1→»]
  fine:
    - b = a[:len(a) - 1]

- id: python.slice-given-a-count
  match: $A[$S:$N]
  where: $N ~ ^\w*(size|per_page|limit)$|^n$ ; $S ~ ^(i|start|offset)$ ; not $N ~ ^n$ OR scope ~ range\(0, .*, n\)
  fix:
    $N: $S + $N
  reason: A slice takes where to stop, not how many to take.
  symptoms: [empty]
  example: b = a[i:«→i + »size]
  fine:
    - b = a[0:size]

- id: python.slice-skips-first
  certainty: suspect
  match: $A[1:$N]
  where: $N kind integer|identifier
  fix: $A[:$N]
  reason: Indexes start at 0, so this slice leaves out the first item.
  symptoms: [<first_missing>, 'top {number}', 'first {number}']
  ask: the top 3 misses the first one
  example: b = a[«1→»:3]
  fine:
    - b = a[:3]

- id: python.page-counted-from-one
  certainty: suspect
  match: $P * $N
  where: $P ~ ^(current_)?page(_num\w*)?$ ; not scope ~ $P - 1
  fix:
    $P: ($P - 1)
  reason: Pages count from 1, so page 1 must start at item 0.
  symptoms: [page (1|one), first page, from 1, 'first {number}', 1 (based|indexed)]
  ask: page 1 starts at the 11th item
  example: start = «page→(page - 1)» * size
  fine:
    - start = (page - 1) * size

- id: python.defaults-override
  match: '{**$A, **$B}'
  where: $B ~ (?i)default ; not $A ~ (?i)default
  fix: '{**$B, **$A}'
  reason: Later keys win, so the defaults must come first.
  example: b = {**«a, **defaults→defaults, **a»}
  fine:
    - b = {**defaults, **a}

- id: python.dicts-added
  match: $A + $B
  where: $A is dict OR ask ~ 'dict' and 'dict' ; not $A.bound ~ Counter
  fix: '{**$A, **$B}'
  reason: Dicts are merged by unpacking, not with `+`.
  errors:
    - unsupported operand
  example: |-
    a = {}
    c = «a + b→{**a, **b}»
  fine:
    - c = a + b

- id: python.index-finds-first-duplicate
  certainty: suspect
  match: <for>
  where: $X kind identifier ; $BODY has $XS.index($X) AS $C
  likely: it exists
  fix:
    $X: index, $X
    $XS: enumerate($XS)
    $C: index
  reason: '`index` always finds the first of equal items; `enumerate` gives each its own place.'
  example: |-
    for «n in a→index, n in enumerate(a)»:
        f(«a.index(n)→index»)
  fine:
    - |-
      for n in a:
          f(b.index(n))

- id: python.median-unsorted
  match: <function>
  where: it.name ~ median ; not it ~ sort|statistics ; it.parameters.first ~ ^(?P<A>\w+) ; it.parameters count 1
  fix:
    above it.body.first: $A = sorted($A)
  reason: The median is the middle of the sorted values.
  example: |-
    def median(a):
    «→    a = sorted(a)
    »    if len(a) % 2 == 0:
            return (a[len(a) // 2 - 1] + a[len(a) // 2]) / 2
        return a[len(a) // 2]
  fine:
    - |-
      def median(a):
          return sorted(a)[1]

- id: python.zip-drops-the-rest
  certainty: suspect
  match: zip($A, $B)
  where: ask ~ (?i)longer|shorter|different length|unequal|uneven ; ask ~ \bNone\b
  points: ask ~ .
  fix:
    it.function: zip_longest
    import: from itertools import zip_longest
  reason: '`zip` stops at the shorter input; `zip_longest` fills the gap with `None`.'
  ask: the longer list is cut off, I want None there
  example: |-
    «→from itertools import zip_longest

    »c = dict(zip«→_longest»(a, b))
  fine:
    - c = zip(a, b)

- id: python.comprehension-loops-swapped
  match: kind:‹list_comprehension set_comprehension generator_expression›
  where: it.second AS $A ; it.third AS $B ; $B kind for_in_clause ; $A.right mentions $B.left
  fix:
    $A: $B
    $B: $A
  reason: The loops of a comprehension are written outermost first.
  example: b = [n «for n in row for row in a→for row in a for n in row»]
  fine:
    - b = [n for row in a for n in row]

- id: python.value-looked-for-among-keys
  certainty: suspect
  match: $V in $D
  where: '$D is dict OR ask ~ (?i)\bdict|\{.*: ; $D kind identifier|attribute ; not scope ~ $D\[$V\]'
  fix:
    after $D: .values()
  reason: '`in` looks among a dict''s keys, not its values.'
  symptoms: [value]
  ask: always False although the value is in the dict
  example: b = v in a«→.values()»
  fine:
    - b = v in a.values()

- id: python.chunks-lose-the-tail
  certainty: suspect
  match: range(0, $E, $N)
  where: $E ~ ^(?P<L>len\(\w+\)) - (1|$N|$N \+ 1)$ ; not $N ~ ^-?\d$
  likely: it exists
  fix:
    $E: $L
  reason: The range must run to the full length, or the last chunk is lost.
  example: b = [a[i:i + n] for i in range(0, len(a)« - n→», n)]
  fine:
    - b = range(0, len(a), n)

- id: python.windows-lose-the-last
  match: range(len($A) - $K)
  where: 'it.parent ~ ^for (?P<I>\w+) ; scope ~ $A\[$I ?: ?$I ?\+ ?$K\]'
  fix: range(len($A) - $K + 1)
  reason: The last window starts at `len($A) - $K`, which the range left out.
  example: b = [a[i:i + k] for i in range(len(a) - k«→ + 1»)]
  fine:
    - b = [a[i] for i in range(len(a) - k)]

- id: python.last-none-gives-all
  certainty: suspect
  match: $A[-$N:]
  where: $N kind identifier
  fix: $A[-$N:] if $N else []
  reason: '`-0` is 0, so with `$N` at 0 the slice is the whole list.'
  symptoms: ['0', zero]
  ask: with 0 I get everything
  example: b = a[-n:]«→ if n else []»
  fine:
    - b = a[-1:]

- id: python.nested-key-missing
  match: $D[$K][$J] = $V
  where: $D.bound ~ ^\{\}$ ; not file ~ $D\[[^\]]*\] = |setdefault
  fix:
    it.left.value: $D.setdefault($K, {})
  reason: The inner dict does not exist until it is made.
  errors:
    - KeyError
  example: |-
    a = {}
    a«[k]→.setdefault(k, {})»[j] = 1
  fine:
    - |-
      a = {"b": {}}
      a["b"][j] = 1

- id: python.missing-key-has-default
  certainty: suspect
  match: $D[$K]
  where: |-
    not it.parent.left = it OR not it.parent kind assignment|augmented_assignment
    not it.parent kind subscript|delete_statement
    not $D is list
    not $K kind integer|slice
    ask ~ (?i:fall ?back to|default(?:ing)? (?:to|of|is)|should (?:just )?(?:be|give|return|show|use|count as|get)|want|treat\w* \w* ?as) (?P<V>"[^"\n]*"|'[^'\n]*'|-?\d+(?:\.\d+)?\b|False|\[\])
    $K kind string OR not scope ~ (?s)\w\[.*\w\[
    not $K kind string OR ask ~ KeyError:? ['"]?(?P<N>\w+)
    not $K kind string OR $K ~ ^.$N.$
  fix: $D.get($K, $V)
  reason: '`get` gives a default for a missing key instead of raising.'
  errors:
    - KeyError
  ask: 'KeyError: ''email'', should fall back to "n/a"'
  example: b = a«["email"]→.get("email", "n/a")»
  fine:
    - a["k"] = 1

- id: python.equals-list-of-choices
  match: $A ‹== !=› $L
  where: |-
    $L is list:string|tuple
    $L kind list|tuple
    $L ~ ^.["'].*,
    $A kind identifier
    not $A seems list
    not $A ~ s$
  fix:
    it.sign: s/==/in/ s/!=/not in/
  reason: One value never equals a list; `in` asks whether it is among them.
  example: b = a «==→in» ["x", "y"]
  fine:
    - b = items == ["x", "y"]

- id: python.lists-put-in-a-set
  match: kind:‹generator_expression set_comprehension›
  where: it kind set_comprehension OR it.parent.function ~ ^(set|Counter)$ ; it.body AS $V ; $V is list
  fix:
    $V: tuple($V)
  reason: A list cannot be a member of a set; a tuple can.
  errors:
    - unhashable
  example: b = {«sorted(p)→tuple(sorted(p))» for p in a}
  fine:
    - b = {p for p in a}

- id: python.reverse-flips-the-tiebreak
  certainty: suspect
  match: $F($$$A)
  where: '$A ~ key=lambda \w+: \((?P<K>[^-,][^,]*), .*\)(?P<R>, reverse=True)$'
  fix:
    $K: -$K
    $R: ''
  reason: '`reverse` also flips the tie-break, so only the first key is negated.'
  symptoms: [tie, tied]
  ask: the ties come out backwards
  example: 'b = sorted(a, key=lambda t: («→-»p[t], t)«, reverse=True→»)'
  fine:
    - b = sorted(a, reverse=True)

- id: python.top-count-differs
  certainty: suspect
  match:
    - $A[:$N]
    - $A[0:$N]
  where: |-
    $N ~ ^\d+$
    ask ~ (?i)(?:top|first|best) (?P<W>\d+)\b OR ask ~ (?i)the (?P<W>\d+) (highest|best|largest|biggest|lowest|smallest|most)
    not $W = $N
    not ask ~ (?i)(top|first|best|the) $N\b
    not scope ~ :$W\]
  points: ask ~ .
  fix:
    $N: $W
  reason: A slice that ends at $W holds $W items.
  ask: it should give the top 3, and is wrong
  example: b = a[:«2→3»]
  fine: ['b = a[:2]']

- id: python.first-index-in-comprehension
  match: '[$XS.index($X) for $X in $XS if $C]'
  fix: '[index for index, $X in enumerate($XS) if $C]'
  reason: '`index` always finds the first of equal items; `enumerate` gives each its own place.'
  example: b = [«a.index(x) for x in a→index for index, x in enumerate(a)» if x > 1]
  fine: ['b = [c.index(x) for x in a if x]']

- id: python.lists-as-unique-keys
  certainty: suspect
  match: list(dict.fromkeys($A))
  fix: '[list(item) for item in dict.fromkeys(map(tuple, $A))]'
  reason: Lists cannot be keys, so each is a tuple while the duplicates are dropped.
  errors: ["unhashable type: 'list'"]
  ask: "unhashable type: 'list'"
  example: b = «list(dict.fromkeys(a))→[list(item) for item in dict.fromkeys(map(tuple, a))]»
  fine: [b = dict.fromkeys(a)]

- id: python.heap-tie-compares-items
  certainty: suspect
  match: heapq.heappush($H, ($P, $V))
  where: file ~ ^import heapq$|^import heapq\n ; not file ~ , \w+ = heapq\.heappop ; file.first AS $F
  fix:
    before $V: 'next(_arrivals), '
    below $F: |-
      import itertools

      _arrivals = itertools.count()
    file: s/(?<=\))\[1\]/[2]/
  reason: On a tie the items themselves are compared; a running number settles it in order of arrival.
  symptoms: [tie ... order, equal ... order, same ... order, order ... (arrive|add|insert|go in|come in)]
  errors:
    - '''<'' not supported between'
  ask: '''<'' not supported between instances of ''dict'' and ''dict'''
  example: |-
    import heapq«→
    import itertools

    _arrivals = itertools.count()»
    heapq.heappush(h, (p, «→next(_arrivals), »job))
  fine:
    - heapq.heappush(h, p)

- id: python.merged-range-shrinks
  match: $M[-1] = ($M[-1][0], $E)
  where: $E kind identifier|subscript ; loop exists ; loop ~ <=? $M\[-1\]\[1\]
  fix:
    $E: max($M[-1][1], $E)
  reason: A range that lies inside the last one must not shorten it.
  example: |-
    for s, e in sorted(a):
        if s <= m[-1][1]:
            m[-1] = (m[-1][0], «e→max(m[-1][1], e)»)
  fine: ['m[-1] = (m[-1][0], e)']

- id: python.merged-range-end-shrinks
  match: $M[-1][1] = $E
  where: $E kind identifier|subscript ; loop exists ; loop ~ <=? $M\[-1\]\[1\] ; not loop ~ $E > |< $E
  fix:
    $E: max($M[-1][1], $E)
  reason: A range that lies inside the last one must not shorten it.
  example: |-
    for s, e in sorted(a):
        if s <= m[-1][1]:
            m[-1][1] = «e→max(m[-1][1], e)»
  fine: ['m[-1][1] = e']

- id: python.ranges-merged-unsorted
  match: <for>
  where: $XS declared parameter ; $BODY ~ <=? \w+\[-1\]\[1\] ; not scope ~ sort
  fix:
    $XS: sorted($XS)
  reason: Ranges can only be merged in order of their starts.
  symptoms: [unsorted, order]
  example: |-
    def f(a):
        for s, e in «a→sorted(a)»:
            g(s <= m[-1][1])
  fine: ["for s, e in sorted(a):\n    g(s <= m[-1][1])"]

- id: python.merge-drops-the-rest
  match: 'while $I < len($A) and $J < len($B): $BODY'
  where: $BODY has $R.append($A[$I]) ; $BODY has $R.append($B[$J]) ; it.next like return $R ; not $BODY ~ ==
  fix:
    it.next: return $R + $A[$I:] + $B[$J:]
  reason: When one list runs out, what is left of the other must still be added.
  symptoms: [<missing>]
  example: |-
    def f(a, b, i, j, out):
        while i < len(a) and j < len(b):
            if a[i] < b[j]:
                out.append(a[i])
                i += 1
            else:
                out.append(b[j])
                j += 1
        return out«→ + a[i:] + b[j:]»
  fine: ["while i < len(a) and j < len(b):\n    i += 1"]

- id: python.rotation-past-the-length
  certainty: suspect
  match:
    - return $A[$K:] + $A[:$K]
    - return $A[-$K:] + $A[:-$K]
  where: $K kind identifier ; not scope ~ %
  fix:
    above it: $K %= len($A) or 1
  reason: A turn longer than the list must wrap round.
  symptoms: ["(bigger|larger|greater|more|longer) than", exceed, wrap]
  ask: it fails when k is bigger than the list
  example: |-
    def f(a, k):
        «→k %= len(a) or 1
        »return a[k:] + a[:k]
  fine: ['b = a[k:] + a[:k]']

- id: python.median-of-even-count
  certainty: suspect
  match: return $A[$M]
  where: $M.bound ~ ^len\(\w+\) // 2$|^n // 2$ ; not scope ~ % 2 ; scope.name ~ median
  likely: not ask ~ Error
  fix:
    above it: "if len($A) % 2 == 0:\n\treturn ($A[$M - 1] + $A[$M]) / 2"
  reason: With an even count, the median is the mean of the two middle values.
  symptoms: [even]
  example: |-
    def median(a):
        a = sorted(a)
        «→if len(a) % 2 == 0:
            return (a[len(a) // 2 - 1] + a[len(a) // 2]) / 2
        »return a[len(a) // 2]
  fine: ["def middle(a):\n    return a[len(a) // 2]"]

- id: python.second-largest-repeats
  certainty: suspect
  match: sorted($A)
  where: scope ~ \[-2\] ; not scope ~ set\(
  fix:
    $A: set($A)
  reason: With the largest value repeated, it is also in second place, so repeats are dropped first.
  symptoms: [duplicate, repeat, twice, tie, distinct]
  ask: it is wrong when the top score is there twice
  example: b = sorted(«a→set(a)»)[-2]
  fine: [b = sorted(a)]

- id: python.extreme-the-wrong-end
  match: ‹min max›($$$A)
  where: |-
    it.parent kind return_statement
    scope.name ~ ^(find_|get_)?(most|max|largest|highest|biggest|longest|top)(_|$) OR it.function ~ max
    scope.name ~ ^(find_|get_)?(least|min|smallest|lowest|shortest|cheapest)(_|$) OR it.function ~ min
    it.arguments count 1 OR $A ~ ^[^,]+, key=
    not $A ~ -
  fix:
    it.function: s/min/max/ s/max/min/
  reason: This picks the opposite end to the one that the function is named for.
  symptoms: [<backwards>]
  example: |-
    def most_common(c):
        return «min→max»(c, key=c.get)
  fine: ["def most_common(c):\n    return max(c, key=c.get)"]

- id: python.list-overwritten-in-loop
  match: $X = [$V]
  where: $X.bound ~ ^\[\]$ ; it.parent.parent = loop.body OR it.parent.parent.parent.parent = loop.body ; not $X.declaration within loop ; not loop ~ (?s)\b$X\b.*\b$X\b|break
  fix: $X.append($V)
  reason: Each turn replaces the list instead of adding to it.
  symptoms: [<only_last>]
  example: |-
    out = []
    for x in a:
        out« = [x]→.append(x)»
  fine: ["for x in a:\n    out = [x]\n    f(out)"]

- id: python.records-without-the-key
  certainty: suspect
  match: '[$R[$K] for $R in $XS]'
  where: ask ~ (?i)skip|ignore|le(ave|ft)( \w+)? out|exclude|drop
  fix: '[$R[$K] for $R in $XS if $K in $R]'
  reason: Records that lack the key are left out.
  errors:
    - KeyError
  ask: 'KeyError: ''a'', those should be skipped'
  example: b = [r["a"] for r in rows«→ if "a" in r»]
  tests:
    - ask: 'KeyError: ''email'' for the contacts that don''t have one. Just leave those out'
      broken: |-
        def emails(contacts):
            return [c["email"] for c in contacts]
      fixed: |-
        def emails(contacts):
            return [c["email"] for c in contacts if "email" in c]
  fine:
    - b = [r["a"] for r in rows]

- id: python.transposed-bounds
  match: '[[$M[$J][$I] for $J in range(len($M[0]))] for $I in range(len($M))]'
  fix: '[[$M[$J][$I] for $J in range(len($M))] for $I in range(len($M[0]))]'
  reason: '`$J` picks a row and `$I` a column, so their bounds were swapped.'
  errors: [IndexError]
  example: t = [[m[j][i] for j in range(len(«m[0]→m»))] for i in range(len(«m→m[0]»))]
  fine: ['t = [[m[j][i] for j in range(len(m))] for i in range(len(m[0]))]']

- id: python.dicts-put-in-a-set
  certainty: suspect
  match: list(set($A))
  where: 'ask ~ unhashable type: .dict'
  fix: '[item for i, item in enumerate($A) if item not in $A[:i]]'
  reason: A dict cannot go in a set, so each is compared with those before it.
  errors:
    - 'unhashable type: .dict'
  ask: 'TypeError: unhashable type: ''dict''. I just want to drop duplicate rows and keep the order'
  example: |-
    def dedupe(rows):
        return «list(set(rows))→[item for i, item in enumerate(rows) if item not in rows[:i]]»
  fine:
    - |-
      def dedupe(rows):
          return [item for i, item in enumerate(rows) if item not in rows[:i]]

- id: python.none-among-numbers
  certainty: suspect
  match: ‹sum max min sorted›($A)
  where: |-
    $A declared parameter
    ask ~ NoneType|\bNone\b
    ask ~ (?i)skip|ignor|le(ave|ft) .{0,12}out|exclud|drop
    not scope ~ is (not )?None
  points: ask ~ .
  fix:
    above it: $A = [value for value in $A if value is not None]
  reason: The `None` values must be left out first.
  errors:
    - NoneType
  ask: 'TypeError: unsupported operand type(s) for +: ''int'' and ''NoneType''. some of the values are None, skip those'
  example: |-
    def total(values):
        «→values = [value for value in values if value is not None]
        »return sum(values)
  tests:
    - ask: 'some are None, ignore them: TypeError: unsupported operand type(s) for +: ''int'' and ''NoneType'''
      broken: |-
        def mean(xs):
            return sum(xs) / len(xs)
      fixed: |-
        def mean(xs):
            xs = [value for value in xs if value is not None]
            return sum(xs) / len(xs)
  fine:
    - |-
      def total(values):
          values = [value for value in values if value is not None]
          return sum(values)

- id: python.none-in-sort-key
  certainty: suspect
  match: 'lambda $X: $K'
  where: |-
    it.parent.name ~ ^key$
    not $K kind tuple
    ask ~ (?i)\b(last|end|bottom)\b
    not it.parent.parent ~ reverse
  fix:
    $K: ($K is None, $K)
  reason: '`None` cannot be compared, so those items are put last by a first key.'
  errors:
    - not supported between instances of .*NoneType
  ask: 'TypeError: ''<'' not supported between instances of ''NoneType'' and ''int''. Tasks without a priority should go last'
  example: |-
    def by_priority(tasks):
        return sorted(tasks, key=lambda t: «t["priority"]→(t["priority"] is None, t["priority"])»)
  fine:
    - |-
      def by_priority(tasks):
          return sorted(tasks, key=lambda t: (t["priority"] is None, t["priority"]))

- id: python.pop-from-empty-stack
  certainty: suspect
  match: $S.pop()
  where: |-
    scope.name ~ balanc|bracket|paren|valid|match
    it discarded
    not it.before ~ not $S\b|len\($S\)|if $S\b
  fix:
    above it: "if not $S:\n\treturn False"
  reason: A closing bracket may come when none is open.
  errors:
    - pop from empty
  ask: 'IndexError: pop from empty list on ")("'
  example: |-
    def balanced(s):
        stack = []
        for c in s:
            if c == "(":
                stack.append(c)
            elif c == ")":
                «→if not stack:
                    return False
                »stack.pop()
        return not stack
  fine:
    - |-
      def balanced(s):
          stack = []
          for c in s:
              if c == "(":
                  stack.append(c)
              elif c == ")":
                  if not stack:
                      return False
                  stack.pop()
          return not stack

- id: python.inverted-dict-loses-keys
  certainty: suspect
  match: 'return {$V: $K for $K, $V in $D.items()}'
  where: ask ~ \blists?\b
  fix: "grouped = {}\nfor $K, $V in $D.items():\n\tgrouped.setdefault($V, []).append($K)\nreturn grouped"
  reason: Keys that share a value overwrote one another.
  symptoms: [same, share, lose, only]
  ask: inverting the dict loses people when two have the same team. I want team -> list of names
  example: |-
    def invert(d):
        «return {team: name for name, team in d.items()}→grouped = {}
        for name, team in d.items():
            grouped.setdefault(team, []).append(name)
        return grouped»
  fine:
    - |-
      def invert(d):
          grouped = {}
          for name, team in d.items():
              grouped.setdefault(team, []).append(name)
          return grouped

- id: python.length-of-generator
  match:
    - len($X for $Y in $A if $C)
    - len(‹filter map zip›($$$R))
  where: it.arguments AS $G
  fix:
    $G: s/^\((?=(?:filter|map|zip)\()/(list(/ s/^\((?!(?:filter|map|zip)\()/(list(/ s/\)$/))/
  reason: A generator has no length until it is made a list.
  errors:
    - has no len
  ask: 'TypeError: object of type ''generator'' has no len()'
  example: |-
    def count_even(xs):
        return len(«x for x in xs if x % 2 == 0→list(x for x in xs if x % 2 == 0)»)
  fine:
    - |-
      def count_even(xs):
          return len(list(x for x in xs if x % 2 == 0))

- id: python.negative-index-wraps-in-grid
  certainty: suspect
  match: $R < $H and $C < $W
  where: scope ~ \[$R\]\[$C\] ; not scope ~ 0 <=|>= 0|< 0
  fix: 0 <= $R < $H and 0 <= $C < $W
  reason: A negative index counts from the far end.
  symptoms: [wrap, edge, other side, opposite, corner, first (row|column), row 0, top]
  ask: Neighbour count wraps round to the other side of the grid for cells in row 0
  example: |-
    def neighbours(grid, r, c):
        out = []
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            nr, nc = r + dr, c + dc
            if «nr < len(grid) and→0 <= nr < len(grid) and 0 <=» nc < len(grid[0]):
                out.append(grid[nr][nc])
        return out
  fine:
    - |-
      def neighbours(grid, r, c):
          out = []
          for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
              nr, nc = r + dr, c + dc
              if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]):
                  out.append(grid[nr][nc])
          return out

- id: python.most-common-gives-pairs
  certainty: suspect
  match: $C.most_common(1)
  where: |-
    it.parent kind return_statement|assignment
    it.parent kind return_statement OR not scope ~ \[0\]
  points: ask ~ \[\(
  fix:
    after it: '[0][0]'
  reason: '`most_common` gives a list of (value, count) pairs.'
  symptoms: [(just|only) ... (word|value|name|item), tuple]
  ask: most_common_word gives [('the', 3)] and I only want the word
  example: |-
    from collections import Counter
    def most_common_word(words):
        return Counter(words).most_common(1)«→[0][0]»
  fine:
    - |-
      from collections import Counter
      def most_common_word(words):
          return Counter(words).most_common(1)[0][0]

- id: python.absent-item-removed
  certainty: suspect
  match: $A.remove($X)
  where: 'it discarded ; not scope ~ in $A\b|try: ; not ask ~ (?i)should (raise|return)'
  fix:
    it: "if $X in $A:\n\t$A.remove($X)"
  reason: '`remove` raises if the item is not there.'
  errors:
    - not in list|KeyError
  ask: 'ValueError: list.remove(x): x not in list. If the tag isn''t there it should do nothing'
  example: |-
    def untag(tags, tag):
        «→if tag in tags:
            »tags.remove(tag)
        return tags
  fine:
    - |-
      def untag(tags, tag):
          if tag in tags:
              tags.remove(tag)
          return tags

- id: python.absent-key-deleted
  certainty: suspect
  match: del $D[$K]
  where: 'not scope ~ in $D\b|try: ; not ask ~ (?i)should (raise|return) ; not loop exists'
  fix: $D.pop($K, None)
  reason: '`del` raises if the key is not there.'
  errors:
    - KeyError
  ask: KeyError when the user is already gone
  example: «del sessions[user]→sessions.pop(user, None)»
  fine:
    - sessions.pop(user, None)

- id: python.absent-item-indexed
  certainty: suspect
  match: return $A.index($X)
  where: 'not scope ~ in $A\b|try: ; ask ~ (?P<D>-1|None)\b'
  fix: return $A.index($X) if $X in $A else $D
  reason: '`index` raises if the item is not there.'
  errors:
    - is not in list|substring not found
  ask: 'ValueError: ''bob'' is not in list. I want -1 when it isn''t found'
  example: |-
    def position(names, name):
        return names.index(name)«→ if name in names else -1»
  fine:
    - |-
      def position(names, name):
          return names.index(name) if name in names else -1

- id: python.counted-by-case
  certainty: suspect
  match: ‹Counter set›($A)
  where: |-
    not scope ~ lower|upper|casefold
    $A kind identifier|call
    not $A seems string
    not ask ~ (?i)keep|original|preserv|punctuation
  points: ask ~ ['"]([A-Z][a-z]+)['"] and ['"](?=[a-z])(?i:\1)['"]|['"]([a-z]+)['"] and ['"](?=[A-Z])(?i:\2)['"]
  fix:
    $A: item.lower() for item in $A
  reason: The same word in capitals counted as another.
  symptoms: [<letter_case>]
  ask: '"Apple" and "apple" are counted separately'
  example: |-
    from collections import Counter
    def counts(words):
        return Counter(«→item.lower() for item in »words)
  fine:
    - |-
      from collections import Counter
      def counts(words):
          return Counter(item.lower() for item in words)

- id: python.seen-by-raw-text
  certainty: suspect
  match:
    - $X not in $S
    - $X in $S
  where: scope has $S.add($X) AS $A ; not scope ~ lower|casefold ; ask ~ (?i)case|capital
  points: ask ~ (?i)space
  fix:
    $X: $X.strip().lower()
    $A.arguments.first: $X.strip().lower()
  reason: Text that differs only in capitals or spaces counted as new.
  ask: emails with different case or stray spaces aren't seen as duplicates
  example: |-
    def dedupe(emails):
        seen, out = set(), []
        for e in emails:
            if e« not in seen:
                seen.add(e→.strip().lower() not in seen:
                seen.add(e.strip().lower()»)
                out.append(e)
        return out
  fine:
    - |-
      def dedupe(emails):
          seen, out = set(), []
          for e in emails:
              if e.strip().lower() not in seen:
                  seen.add(e.strip().lower())
                  out.append(e)
          return out

- id: python.seen-by-case
  certainty: suspect
  match:
    - $X not in $S
    - $X in $S
  where: scope has $S.add($X) AS $A ; not scope ~ lower|casefold ; not ask ~ (?i)space
  fix:
    $X: $X.lower()
    $A.arguments.first: $X.lower()
  reason: Text that differs only in capitals counted as new.
  symptoms: [<letter_case>]
  ask: it should ignore case
  example: |-
    def f(e):
        if e« not in seen:
            seen.add(e→.lower() not in seen:
            seen.add(e.lower()»)
  fine:
    - |-
      def f(e):
          if e.lower() not in seen:
              seen.add(e.lower())

- id: python.extreme-value-for-its-item
  certainty: suspect
  match: ‹max min›($K for $X in $A)
  where: $K ~ ^$X[.\[]|^len\($X\)
  fix:
    it.arguments: '($A, key=lambda $X: $K)'
  reason: With `key`, the item itself is returned.
  symptoms: [itself, whole, (instead of|not|rather than) the (item|product|word|record|dict|object|student|player|row), (want|need) the (word|dict|object|record)]
  ask: returns the price of the cheapest, but I need the product itself
  example: |-
    def cheapest(products):
        return min(«p["price"] for p in products→products, key=lambda p: p["price"]»)
  fine:
    - |-
      def cheapest(products):
          return min(products, key=lambda p: p["price"])

- id: python.dicts-compared-without-key
  certainty: suspect
  match: ‹sorted max min›($A)
  where: ask ~ \bby (the |their )?['"`]?(?P<K>[a-z_]+) ; not ask ~ (?i)desc|highest|then
  fix:
    after $A: ', key=lambda item: item["$K"]'
  reason: Dicts have no order, so the field to compare must be named.
  errors:
    - instances of 'dict' and 'dict'
  ask: 'TypeError: ''<'' not supported between instances of ''dict'' and ''dict''. I want them by age'
  example: |-
    def youngest_first(people):
        return sorted(people«→, key=lambda item: item["age"]»)
  fine:
    - |-
      def youngest_first(people):
          return sorted(people, key=lambda item: item["age"])

- id: python.stored-list-cleared
  match: $B.clear()
  where: it.previous ~ ^yield $B$|\.append\($B\)$
  fix: $B = []
  reason: Clearing the list also empties the one that was just handed on.
  symptoms: [same, empty]
  ask: when I do list(batches(...)) all the batches are the same / empty
  example: |-
    def batches(rows, n):
        batch = []
        for r in rows:
            batch.append(r)
            if len(batch) == n:
                yield batch
                batch«.clear()→ = []»
        if batch:
            yield batch
  fine:
    - |-
      def batches(rows, n):
          batch = []
          for r in rows:
              batch.append(r)
              if len(batch) == n:
                  yield batch
                  batch = []
          if batch:
              yield batch

- id: python.merge-replaces-nested
  certainty: suspect
  match: $O[$K] = $V
  where: |-
    scope.name AS $F
    $F ~ merge
    loop ~ ^for $K, $V in
    not scope ~ isinstance
    scope.parameters count 2
  fix:
    above it: "if isinstance($V, dict) and isinstance($O.get($K), dict):\n\t$V = $F($O[$K], $V)"
  reason: A nested dict was replaced as a whole, and not merged.
  symptoms: [nested, deep, inner]
  ask: 'Merging wipes the nested keys: db.port disappears when I override db.host'
  example: |-
    def merge(base, override):
        out = dict(base)
        for k, v in override.items():
            «→if isinstance(v, dict) and isinstance(out.get(k), dict):
                v = merge(out[k], v)
            »out[k] = v
        return out
  fine:
    - |-
      def merge(base, override):
          out = dict(base)
          for k, v in override.items():
              if isinstance(v, dict) and isinstance(out.get(k), dict):
                  v = merge(out[k], v)
              out[k] = v
          return out

- id: python.duplicate-listed-again
  certainty: suspect
  match: $X in $S
  where: |-
    it.parent.consequence ~ ^(?P<O>\w+)\.append\($X\)$
    scope ~ $S\.add\($X\)
    not it.parent ~ else
  fix:
    after it: ' and $X not in $O'
  reason: An item was listed each time that it came again.
  symptoms: [more than once, twice, once, multiple times]
  ask: duplicates are listed more than once if they appear 3 times
  example: |-
    def duplicates(xs):
        seen, out = set(), []
        for x in xs:
            if x in seen«→ and x not in out»:
                out.append(x)
            seen.add(x)
        return out
  fine:
    - |-
      def duplicates(xs):
          seen, out = set(), []
          for x in xs:
              if x in seen and x not in out:
                  out.append(x)
              seen.add(x)
          return out

- id: python.transposed-as-square
  certainty: suspect
  match: '[[$M[$J][$I] for $J in range(len($M))] for $I in range(len($M))]'
  fix: '[[$M[$J][$I] for $J in range(len($M))] for $I in range(len($M[0]))]'
  reason: The result has a row for each column.
  symptoms: [square, column, rectangular]
  errors:
    - IndexError
  ask: transposing a 2x3 matrix gives IndexError
  example: |-
    def transpose(m):
        return [[m[j][i] for j in range(len(m))] for i in range(len(m«→[0]»))]
  fine:
    - |-
      def transpose(m):
          return [[m[j][i] for j in range(len(m))] for i in range(len(m[0]))]

- id: python.read-does-not-refresh
  certainty: suspect
  match: <function>
  where: |-
    it.name ~ ^get$
    not it ~ move_to_end|pop
    class ~ (?P<D>self\.\w+)\.popitem\(last=False\)
    it.parameters ~ self, (?P<K>\w+)
    it.body.first AS $F
  fix:
    above $F: "if $K in $D:\n\t$D.move_to_end($K)"
  reason: Reading a key must make it the most recent.
  symptoms: [evict, lru, recent]
  ask: The LRU evicts the key I just read. get should count as a use
  example: |-
    from collections import OrderedDict
    class LRU:
        def __init__(self, cap):
            self.cap, self.d = cap, OrderedDict()
        def get(self, k):
            «→if k in self.d:
                self.d.move_to_end(k)
            »return self.d.get(k)
        def put(self, k, v):
            self.d[k] = v
            self.d.move_to_end(k)
            if len(self.d) > self.cap:
                self.d.popitem(last=False)
  fine:
    - |-
      from collections import OrderedDict
      class LRU:
          def __init__(self, cap):
              self.cap, self.d = cap, OrderedDict()
          def get(self, k):
              if k in self.d:
                  self.d.move_to_end(k)
              return self.d.get(k)
          def put(self, k, v):
              self.d[k] = v
              self.d.move_to_end(k)
              if len(self.d) > self.cap:
                  self.d.popitem(last=False)

- id: python.newest-evicted
  certainty: suspect
  match: $D.popitem()
  where: it discarded
  fix: $D.pop(next(iter($D)))
  reason: '`popitem` removes the newest entry.'
  symptoms: [newest, oldest, most recent, just added]
  ask: evicts the newest entry instead of the oldest
  example: |-
    def evict(cache):
        cache.«popitem(→pop(next(iter(cache))»)
  fine:
    - |-
      def evict(cache):
          cache.pop(next(iter(cache)))

- id: python.id-from-length
  certainty: suspect
  match: len($A) + 1
  where: it.parent.key ~ ^.id.$ ; not $A is dict
  fix: max((item["id"] for item in $A), default=0) + 1
  reason: After a removal the length repeats an id that is in use.
  symptoms: [(duplicate|same|repeat|reuse|clash) ... id, id ... (duplicate|repeat|reuse|clash|collide)]
  ask: I get duplicate ids after deleting
  example: 'todos.append({"id": «len(todos→max((item["id"] for item in todos), default=0») + 1})'
  fine:
    - 'todos.append({"id": max((item["id"] for item in todos), default=0) + 1})'

- id: python.one-row-for-each
  match: '[$R for $_ in range($N)]'
  where: $R kind identifier ; $R is list|dict
  fix:
    $R: $R.copy()
  reason: Every row was the same list.
  symptoms: [<mutated>, all]
  ask: Why do all my rows change when I set one cell?
  example: |-
    def board(n):
        row = [0] * n
        return [row«→.copy()» for _ in range(n)]
  fine:
    - |-
      def board(n):
          row = [0] * n
          return [row.copy() for _ in range(n)]

- id: python.greatest-key-for-greatest-value
  certainty: suspect
  match: ‹max min›($D)
  where: |-
    $D declared parameter
    not $D seems list
    ask ~ (?i)alphabet|even though|every time|dict
    not ask ~ \[
    ask ~ ['"][A-Za-z]+['"]|(?i:key|name)
    not ask ~ (?i)longest|shortest|length
  fix:
    after $D: ', key=$D.get'
  reason: On a dict this compares the keys, and not their values.
  symptoms: [<always>, alphabetical, alphabetically, even though]
  ask: I'm logging rainfall for my allotment and want the wettest day. It's giving me "Wed" every time even though Monday had 14mm.
  example: |-
    def wettest(rain):
        return max(rain«→, key=rain.get»)
  fine:
    - |-
      def wettest(rain):
          return max(rain, key=rain.get)

- id: python.amount-overwritten
  certainty: suspect
  match: $D[$K] = $V
  where: |-
    loop exists
    not $V mentions $D
    not scope ~ in $D\b
    $V kind identifier|subscript|attribute|binary_operator
    $D.bound ~ ^\{\}$|copy|dict\(
  fix:
    $V: $D.get($K, 0) + $V|group
  reason: A key that came again replaced its amount.
  symptoms: [(should|must|want|need|instead of|rather than) ... (add|sum|total|accumulate)]
  ask: If the same SKU appears twice only the last quantity is kept, they should add up
  example: |-
    def units(lines):
        totals = {}
        for sku, qty in lines:
            totals[sku] = «→totals.get(sku, 0) + »qty
        return totals
  fine:
    - |-
      def units(lines):
          totals = {}
          for sku, qty in lines:
              totals[sku] = totals.get(sku, 0) + qty
          return totals

- id: python.merged-amounts-overwritten
  certainty: suspect
  match:
    - '{**$A, **$B}'
    - $A | $B
  where: $A kind identifier ; $B kind identifier
  fix: '{key: $A.get(key, 0) + $B.get(key, 0) for key in {**$A, **$B}}'
  reason: A key in both took only the second amount.
  symptoms: [(should|must|want|need|instead of|rather than) ... (add|sum|total)]
  ask: merging two stock dicts overwrites rather than adding the quantities
  example: |-
    def combine(a, b):
        return {«**a, **b→key: a.get(key, 0) + b.get(key, 0) for key in {**a, **b}»}
  fine:
    - |-
      def combine(a, b):
          return {key: a.get(key, 0) + b.get(key, 0) for key in {**a, **b}}

- id: python.lookup-adds-the-key
  certainty: suspect
  match: $D[$K]
  where: |-
    $D.bound ~ ^defaultdict\((?P<T>int|list|set|float)\)
    it.parent kind return_statement|comparison_operator|argument_list|if_statement
  fix: $D.get($K, $T())
  reason: Reading a missing key of a `defaultdict` adds it.
  symptoms: [(look|lookup|check|read|query) ... (add|create|grow|insert|appear)]
  ask: Looking up a missing player adds them to the dict
  example: |-
    from collections import defaultdict
    scores = defaultdict(int)
    def score_of(name):
        return scores«[name]→.get(name, int())»
  fine:
    - |-
      from collections import defaultdict
      scores = defaultdict(int)
      def score_of(name):
          return scores.get(name, int())

- id: python.text-method-on-list
  certainty: suspect
  match: $A.$M()
  where: |-
    $M ~ ^(lower|upper|strip|title|capitalize)$
    ask ~ 'list' object has no attribute .$M
    $A kind identifier
  fix: '[item.$M() for item in $A]'
  reason: The method belongs to each item, not to the list.
  errors:
    - '''list'' object has no'
  ask: 'AttributeError: ''list'' object has no attribute ''lower'''
  example: |-
    def normalise(names):
        return «names.lower()→[item.lower() for item in names]»
  fine:
    - |-
      def normalise(names):
          return [item.lower() for item in names]

- id: python.next-index-never-wraps
  certainty: suspect
  match: $A[$I + 1]
  where: not loop exists ; not scope ~ len\(
  points: ask ~ (?i)wrap|back to|(rather than|instead of) (player|the first)|round again|cycle
  fix:
    it.subscript: ($I + 1) % len($A)
  reason: After the last item comes the first.
  errors:
    - IndexError(?!)
  ask: player 3 of 3 is followed by IndexError rather than player 1
  example: |-
    def next_player(players, i):
        return players[«i + 1→(i + 1) % len(players)»]
  fine:
    - |-
      def next_player(players, i):
          return players[(i + 1) % len(players)]

- id: python.sets-joined-by-and
  match: $A ‹and or› $B
  where: $A is set ; $B is set ; not it tested
  fix:
    it.operator: s/and/&/ s/or/|/
  reason: '`and` and `or` give one of their sides. Sets are combined with `&` and `|`.'
  ask: the set of common tags is wrong, it just returns the second set
  example: |-
    def common(a, b):
        return set(a) «and→&» set(b)
  fine:
    - |-
      def common(a, b):
          return set(a) & set(b)

- id: python.lists-subtracted
  certainty: suspect
  match: $A - $B
  where: $A kind identifier
  fix: '[item for item in $A if item not in $B]'
  reason: Lists cannot be subtracted.
  errors:
    - 'for -: ''list'' and ''list'''
  ask: 'TypeError: unsupported operand type(s) for -: ''list'' and ''list''. Keep the order'
  example: |-
    def missing(expected, got):
        return «expected - got→[item for item in expected if item not in got]»
  fine:
    - |-
      def missing(expected, got):
          return [item for item in expected if item not in got]

- id: python.sets-added
  certainty: suspect
  match: $A + $B
  likely: $A is set ; $B is set
  fix:
    it.operator: '|'
  reason: Sets are joined with `|`.
  errors:
    - 'for \+: ''set'' and ''set'''
  ask: 'TypeError: unsupported operand type(s) for +: ''set'' and ''set'''
  example: |-
    def everyone(a, b):
        return set(a) «+→|» set(b)
  fine:
    - |-
      def everyone(a, b):
          return set(a) | set(b)

- id: python.one-value-for-every-key
  match: '{$K: $V for $K in $A}'
  where: $V kind identifier ; $V is list|dict|set ; not $V = $K
  fix:
    it.body.value: $V.copy()
  reason: Every key was given the same object.
  symptoms: [<mutated>, too]
  ask: We keep the seats for each showing in a dict. Booking seat A1 for the 7pm books it for the 9pm too, which got us some angry emails.
  example: |-
    def make_showings(times):
        seats = {"A1": None, "A2": None}
        return {t: seats«→.copy()» for t in times}
  fine:
    - |-
      def make_showings(times):
          seats = {"A1": None, "A2": None}
          return {t: seats.copy() for t in times}

- id: python.pair-in-both-orders
  certainty: suspect
  match: '[$P for $A in $XS for $B in $XS if $A != $B]'
  where: $P ~ ^\($A, $B\)$
  fix:
    it: list(combinations($XS, 2))
    import: from itertools import combinations
  reason: Each pair came once in each order.
  symptoms: [twice, both (way|order), duplicate]
  ask: each pair shows up twice, (a,b) and (b,a)
  example: |-
    «def pairs(teams):
        return [(a, b) for a in teams for b in teams if a != b]→from itertools import combinations

    def pairs(teams):
        return list(combinations(teams, 2))»
  fine:
    - |-
      from itertools import combinations

      def pairs(teams):
          return list(combinations(teams, 2))

- id: python.permutations-for-pairs
  certainty: suspect
  match: ‹permutations itertools.permutations›($A, 2)
  fix:
    file: s/permutations/combinations/
  reason: '`permutations` gives each pair in both orders.'
  symptoms: [twice, both (way|order), duplicate]
  ask: Each pair is listed twice
  example: |-
    from itertools import «permutations
    def fixtures(teams):
        return list(permutations→combinations
    def fixtures(teams):
        return list(combinations»(teams, 2))
  fine:
    - |-
      from itertools import combinations
      def fixtures(teams):
          return list(combinations(teams, 2))

- id: python.top-value-past-the-last-bucket
  certainty: suspect
  match: $B[$V // $W]
  where: $B.bound ~ ^\[0\] \* ; not scope ~ min\(
  fix:
    it.subscript: min($V // $W, len($B) - 1)
  reason: The highest value falls just past the last bucket.
  errors:
    - IndexError
  ask: A score of 100 gives IndexError, it should go in the top bucket
  example: |-
    def histogram(scores):
        bins = [0] * 10
        for s in scores:
            bins[«s // 10→min(s // 10, len(bins) - 1)»] += 1
        return bins
  fine:
    - |-
      def histogram(scores):
          bins = [0] * 10
          for s in scores:
              bins[min(s // 10, len(bins) - 1)] += 1
          return bins

- id: python.percentile-past-the-end
  certainty: suspect
  match: $S[int($E)]
  where: $E ~ len\( ; not $E ~ - 1|random ; $E ~ \* ; not scope ~ min\(
  fix:
    it.subscript: min(int($E), len($S) - 1)
  reason: At the very top the index is one past the end.
  errors:
    - IndexError
  ask: percentile(xs, 100) raises IndexError
  example: |-
    def percentile(xs, p):
        s = sorted(xs)
        return s[«int(len(s) * p / 100→min(int(len(s) * p / 100), len(s) - 1»)]
  fine:
    - |-
      def percentile(xs, p):
          s = sorted(xs)
          return s[min(int(len(s) * p / 100), len(s) - 1)]

- id: python.heap-gives-the-least
  certainty: suspect
  match: heapq.heappush($H, ($P, $$$R))
  where: not $P ~ ^- ; not file ~ \[0\]|\w, \w+ = heapq
  fix:
    before $P: '-'
  reason: '`heapq` gives the least first, so the priority is negated.'
  symptoms: [(highest|biggest|largest) ... first, (get|give|pop) ... lowest]
  ask: highest priority should come out first, I get lowest
  example: |-
    import heapq
    def push(h, priority, name):
        heapq.heappush(h, («→-»priority, name))
    def pop(h):
        return heapq.heappop(h)[1]
  fine:
    - |-
      import heapq
      def push(h, priority, name):
          heapq.heappush(h, (-priority, name))
      def pop(h):
          return heapq.heappop(h)[1]

- id: python.missing-node-has-no-edges
  certainty: suspect
  match: kind:for_statement
  where: it.right like $G[$N] ; $G ~ ^(g|graph|adj|edges|deps|children|links|neighbou?rs)$
  fix:
    it.right: $G.get($N, [])
  reason: A node with no edges may not be a key.
  errors:
    - KeyError
  ask: KeyError for nodes that have no outgoing edges
  example: |-
    def reach(g, n, seen):
        seen.add(n)
        for m in g«[n]→.get(n, [])»:
            if m not in seen:
                reach(g, m, seen)
        return seen
  fine:
    - |-
      def reach(g, n, seen):
          seen.add(n)
          for m in g.get(n, []):
              if m not in seen:
                  reach(g, m, seen)
          return seen

- id: python.equal-items-dropped-by-partition
  match: $X ‹> <› $P
  where: |-
    it.parent kind if_clause
    it ~ >
    scope ~ \+ \[$P\] \+
    not scope ~ [=<>]= $P
    scope ~ < $P\b
  fix:
    it.sign: '>='
  reason: Items equal to the pivot went to neither side.
  ask: quicksort drops duplicates
  example: |-
    def qs(a):
        if len(a) < 2:
            return a
        p = a[0]
        return qs([x for x in a[1:] if x < p]) + [p] + qs([x for x in a[1:] if x >«→=» p])
  fine:
    - |-
      def qs(a):
          if len(a) < 2:
              return a
          p = a[0]
          return qs([x for x in a[1:] if x < p]) + [p] + qs([x for x in a[1:] if x >= p])

- id: python.tuple-item-changed
  certainty: suspect
  match: $P[$I] ‹+= -= =› $V
  where: |-
    $P declared parameter
    $I ~ ^[01]$
    it.next ~ ^return $P$
    it ~ \] (?P<O>[-+]?)=
    $O ~ .
    $P ~ pos|point|coord|loc|xy|^p$
  fix:
    it.next: return tuple(moved)
    it: |-
      moved = list($P)
      moved[$I] $O= $V
  reason: A tuple cannot be changed, so a new one is made.
  errors:
    - '''tuple'' object does not support item'
  ask: 'TypeError: ''tuple'' object does not support item assignment'
  example: |-
    def move(pos, dx):
        «pos[0] += dx
        return pos→moved = list(pos)
        moved[0] += dx
        return tuple(moved)»
  fine:
    - |-
      def move(pos, dx):
          moved = list(pos)
          moved[0] += dx
          return tuple(moved)

- id: python.negative-index-wraps-past-try
  certainty: suspect
  match:
    - 'try: $BODY'
    - kind:try_statement
  where: |-
    it.body count 1
    it.body ~ \w\[(?P<R>[^\]\[]*\+[^\]\[]*)\]\[(?P<C>[^\]\[]*\+[^\]\[]*)\]
    it ~ except IndexError
    not scope ~ 0 <=|>= 0|< 0
    loop exists
    it kind try_statement
  fix:
    above it: "if $R < 0 or $C < 0:\n\tcontinue"
  reason: A negative index raises nothing. It counts from the far end.
  symptoms: [wrap, other side, opposite, edge]
  ask: it wraps round
  example: |-
    for dr, dc in steps:
        «→if r + dr < 0 or c + dc < 0:
            continue
        »try:
            n += grid[r + dr][c + dc]
        except IndexError:
            pass
  fine:
    - |-
      for dr, dc in steps:
          if r + dr < 0 or c + dc < 0:
              continue
          try:
              n += grid[r + dr][c + dc]
          except IndexError:
              pass

- id: python.column-before-row
  certainty: suspect
  match: $G[$X][$Y]
  where: $X ~ ^(x|col|c)$ ; $Y ~ ^(y|row|r)$
  fix: $G[$Y][$X]
  reason: The outer list holds the rows.
  symptoms: [square, wider, taller, swap, transpose, mirror, flip, rectangular]
  ask: IndexError on a board that's wider than tall
  example: |-
    def at(grid, x, y):
        return grid[«x][y→y][x»]
  fine:
    - |-
      def at(grid, x, y):
          return grid[y][x]

- id: python.shifted-index-never-wraps
  certainty: suspect
  match: $A[$A.index($X) + $K]
  fix:
    it.subscript: ($A.index($X) + $K) % len($A)
  reason: After the last item comes the first.
  symptoms: [wrap]
  errors:
    - IndexError
  ask: transposing B up by 2 gives IndexError
  example: |-
    NOTES = ['C','C#','D','D#','E','F','F#','G','G#','A','A#','B']
    def up(n, k):
        return NOTES[«NOTES.index(n) + k→(NOTES.index(n) + k) % len(NOTES)»]
  fine:
    - |-
      NOTES = ['C','C#','D','D#','E','F','F#','G','G#','A','A#','B']
      def up(n, k):
          return NOTES[(NOTES.index(n) + k) % len(NOTES)]

- id: python.one-list-in-every-record
  match: kind:pair
  where: |-
    it.value AS $V
    $V.bound ~ ^(\[\]|\{\})$
    $V kind identifier
    it inside list_comprehension AS $C
    not $V.declaration within $C
    not scope ~ $V\.\w+\(|$V\[
  fix:
    $V: $V.copy()
  reason: Every record was given the same object.
  ask: every player ends up with the same hand
  example: |-
    def deal(names):
        hand = []
        return [{"name": n, "hand": hand«→.copy()»} for n in names]
  fine:
    - |-
      def deal(names):
          hand = []
          return [{"name": n, "hand": hand.copy()} for n in names]

- id: python.spent-key-stays
  certainty: suspect
  match: $D[$K] -= $N
  where: not scope ~ del |pop\(
  points: ask ~ (?i)(remov|delet|disappear|dropp)[^.]*\b(0|zero)\b|\b(0|zero)\b[^.]*(remov|delet|disappear|dropp)
  fix:
    below it: "if $D[$K] <= 0:\n\tdel $D[$K]"
  reason: A key whose count is used up must go.
  ask: the item stays in the inventory with count 0, it should be removed
  example: |-
    def use(inv, item):
        inv[item] -= 1
        «→if inv[item] <= 0:
            del inv[item]
        »return inv
  fine:
    - |-
      def use(inv, item):
          inv[item] -= 1
          if inv[item] <= 0:
              del inv[item]
          return inv

- id: python.greatest-value-for-its-key
  certainty: suspect
  match: ‹max min›($D.values())
  where: it.parent kind return_statement
  fix:
    it.arguments: ($D, key=$D.get)
  reason: This gives the value, and not the key that has it.
  symptoms: [(want|need|should) ... (name|key|who|which), '(instead of|not|rather than) [the] (name|key|player|word)']
  ask: want the name of the winner but get the score
  example: |-
    def winner(scores):
        return max(scores«.values()→, key=scores.get»)
  fine:
    - |-
      def winner(scores):
          return max(scores, key=scores.get)

- id: python.tuples-joined-for-added
  certainty: suspect
  match: $A + $B
  where: $A declared parameter ; $B declared parameter
  points: ask ~ \(-?\d+, ?-?\d+, ?-?\d+, ?-?\d+\)
  fix: tuple(a + b for a, b in zip($A, $B))
  reason: '`+` joins tuples end to end.'
  ask: position becomes (1,2,0,1) rather than (1,3)
  example: |-
    def move(pos, step):
        return «pos + step→tuple(a + b for a, b in zip(pos, step))»
  fine:
    - |-
      def move(pos, step):
          return tuple(a + b for a, b in zip(pos, step))

- id: python.rows-come-as-tuples
  certainty: suspect
  match: list(zip(*$M))
  fix: '[list(row) for row in zip(*$M)]'
  reason: '`zip` gives tuples.'
  symptoms: [tuple]
  ask: rotate board gives tuples instead of lists
  example: |-
    def rotate(b):
        return «list(zip(*b[::-1]))→[list(row) for row in zip(*b[::-1])]»
  fine:
    - |-
      def rotate(b):
          return [list(row) for row in zip(*b[::-1])]
