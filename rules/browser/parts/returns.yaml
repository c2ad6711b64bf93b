# Clauses that say what a response holds, or spell out a reversal that the script makes anyway.

- id: response-shape
  role: note
  phrases: ["[it|which|that|endpoint|api|response] (return|respond with|give [back]|be) [json] [array of|list of] [object|<row>] [like|such as|:] ({shape}|{data})", "(it|which|that|endpoint|api) (return|respond with) (json|[json] array [of (object|<row>)])"]
  code: 'response\.json'
- id: reversal
  role: note
  phrases:
    - "(remove|hide|disable|enable|clear|take) (it|class) [off] [again] (when|once|if) [<who>|it|they|page] [be|'s|scroll|go] (back [up|above [that|it]|at top|to top|near top|online|under|below]|above [that|it]|=unchecked|=unticked|=cleared|=emptied) [again]"
  code: 'toggle\(.*,|setVisible\(\w+, (?!true|false)|\? "block"|disabled = (?!true|false)|hidden = (?!true|false)'
- id: back-on-leaving
  role: note
  phrases: ["(change|turn|set|switch|put) it back (when|once) (mouse|pointer|cursor) (leave|=leaves)"]
  flags: [returns]
  code: mouseleave
