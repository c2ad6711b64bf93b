
- id: items.absent_only
  title: add only what is not there
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (do not|never) (add|push|append|insert) [it|<words>] (if|when) it be already (there|present|in [<words>|it])
  - only (add|push|append) [it|<words>] (if|when) it be not (already (there|present|in [<words>])|(there|present|in <words>) (already|yet))
  - (do not|never) (add|allow) =duplicates
  single: true
  javascript:
  - find: ['[...$L, $X]']
    put: '$L.includes($X) ? $L : [...$L, $X]'
    where: [X name, X not matches ^(item|product|user|todo|book|task|entry)$]
  - find: [$L.push($X)]
    put: if (!$L.includes($X)) $L.push($X);
    where: [X name, ALL alone, X not matches ^(item|product|user|todo|book|task|entry)$]
  python:
  - find: [$L.append($X)]
    put: |-
      if $X not in $L:
          $L.append($X)
    where: [X name, ALL alone]
  tests:
  - ask: don't add the tag if it's already there
    lang: javascript
    code: |-
      function add(tags, tag) {
        return [...tags, tag];
      }
    gives: |-
      function add(tags, tag) {
        return tags.includes(tag) ? tags : [...tags, tag];
      }
  - ask: don't add duplicates
    lang: python
    code: |-
      def add(tags, tag):
          tags.append(tag)
          return tags
    gives: |-
      def add(tags, tag):
          if tag not in tags:
              tags.append(tag)
          return tags

- id: logs.lines
  title: return a list of lines in place of printing
  effect: behaviour
  langs: [javascript, python]
  single: true
  holds: [one per line]
  python:
  - find:
    - |-
      def $F($$$P):
          for $X in $XS:
              print($E)
    put: |-
      def $F($$$P):
          return [$E for $X in $XS]
    where: [E holds str]
  shows: false
  gists:
  - 'return & (list|array) & (print|log|console.log)'
  about: 'return print log console.log line them list array string instead'
  javascript:
  - {find: ['for (const $X of $XS) { console.log($E); }'], put: 'return $XS.map(($X) => $E);', where: [ALL whole]}
  tests:
  - ask: return the rows as a list of strings instead of printing them
    lang: python
    code: |-
      def stars(n):
          for i in range(n):
              print("*" * i)
    gives: |-
      def stars(n):
          return ["*" * i for i in range(n)]

- id: logs.text
  title: return one string in place of printing
  effect: behaviour
  langs: [javascript, python]
  single: true
  holds: ['[with] no (trailing newline|newline at end)']
  python:
  - find:
    - |-
      def $F($$$P):
          for $X in $XS:
              print($E)
    put: |-
      def $F($$$P):
          return "\n".join($E for $X in $XS)
    where: [E holds str]
  shows: false
  gists:
  - 'return & [one|single] string & (print|log|console.log)'
  about: 'return print log console.log line them one single string join joined newline instead'
  javascript:
  - {find: ['for (const $X of $XS) { console.log($E); }', '$XS.forEach(($X) => console.log($E));'], put: "return $XS.map(($X) => $E).join('\\n');", where: [ALL whole]}
  tests:
  - ask: return the rows as one string instead of printing them
    lang: python
    code: |-
      def stars(n):
          for i in range(n):
              print("*" * i)
    gives: |-
      def stars(n):
          return "\n".join("*" * i for i in range(n))

- id: lookup.default
  title: a default for a missing key
  effect: behaviour
  langs: [python]
  phrases: ['use (get|.get|dict.get) with default [value] [of] {value:val}']
  single: true
  python:
  - find: ['$D[$K]']
    put: $D.get($K, $value)
    where: [ALL not assigned, 'K matches ^[a-z_]{2,}$|^["'']']
  tests:
  - ask: use get with a default of 0
    lang: python
    code: |-
      def stock(levels, sku):
          return levels[sku]
    gives: |-
      def stock(levels, sku):
          return levels.get(sku, 0)

- id: order.by_count
  title: pairs in order of their count
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (sort|order) [it|them|<result>] by (count|frequency) [,] (highest first|descending|most (common|frequent) first)
  single: true
  javascript:
  - find: [return Object.entries($D);]
    put: return Object.entries($D).sort((a, b) => b[1] - a[1]);
  python:
  - find: [return list($D.items()), return $D.items(), return sorted($D.items())]
    put: 'return sorted($D.items(), key=lambda pair: pair[1], reverse=True)'
  tests:
  - ask: sort the result by count, highest first
    lang: python
    code: |-
      def pairs(counts):
          return list(counts.items())
    gives: |-
      def pairs(counts):
          return sorted(counts.items(), key=lambda pair: pair[1], reverse=True)

- id: result.none_if_empty
  title: a value in place of an empty list
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - return {value:val} <if> <not_found> <instead_of> empty (list|array)
  - return {value:val} <instead_of> empty (list|array) [<if> <not_found>]
  single: true
  javascript:
  - find: [return $L.filter($F);]
    put: |-
      const $fresh(found) = $L.filter($F);
      return $fresh(found).length > 0 ? $fresh(found) : $value;
  python:
  - find: ['return [$E for $X in $L if $C]']
    put: return [$E for $X in $L if $C] or $value
  tests:
  - ask: return None instead of an empty list
    lang: python
    code: |-
      def find(xs, k):
          return [x for x in xs if x == k]
    gives: |-
      def find(xs, k):
          return [x for x in xs if x == k] or None
