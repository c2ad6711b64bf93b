# Clauses that say what a response holds, or spell out a reversal that the script makes anyway.

- id: response-shape
  role: note
  phrases: [
    "[json] array of (object|<row>) [each] with {names:word}+ [field|property|key]",
    "(response|result) be [json] (array|object) [of (object|<row>)] [with {names:word}+ [field|property]]",
    "(it|which|that|endpoint|api) (return|respond with) [json] (array|list) of {what:word} [object] [with {names:word}+ [field|property]]",
    "[it|which|that|endpoint|api|response] (return|respond with|give [back]|be) [json] [array of|list of] [object|<row>] [like|such as|:] ({shape}|{data})",
    "(it|which|that|endpoint|api) (return|respond with) (json|[json] array [of (object|<row>)])",
    "\\( [it be|it return|returns] [json] (array|list) of [object] ({shape}|{data}) \\)", "[json] (array|list) of [object] [like] ({shape}|{data})",
    "(each|every) (one|item|object|entry) (have|with) {names:word}+ [field|property]",
    "(return|respond with) [json] (array|list) of (object|<row>) [each] with {names:word}+ [field|property|key]"]
  code: "response\\.json|entry\\."
- id: reversal
  role: note
  phrases: [
    "(remove|take) (it|class) [off] [again] at top", "(remove|hide|take|clear) (it|class) [off] [again] (when|once) (it|connection|<who>) (be|'s|come|go) back [online]",
    "(=unticking|=unchecking) [it] [should] (make (it|them) (editable|optional)|(hide|disable|enable|show|remove) (it|them)|undo (it|that)) [again]",
    "(remove|hide|disable|enable|clear|take) (it|class) [off] [again] (when|once|if) [<who>|it|they|page] [be|'s|scroll|go] (back [up|above [that|it]|at top|to top|near top|online|under|below]|above [that|it]|=unchecked|=unticked|=cleared|=emptied) [again]",
    "<undoes> [again] [when|once|if|as soon as] {turned:opposite}", "<undoes> again", "and (not|no longer) otherwise",
    "<undoes> and <undoes> [again] [when|once|if] {turned:opposite}"]
  code: 'toggle\(.*,|setVisible\(\w+, (?!true|false)|\? "block"|disabled = (?!true|false)|hidden = (?!true|false)|(readOnly|required) = (?!true|false)|\} else \{|setCustomValidity'
  flags: [reverses]
- id: back-on-leaving
  role: note
  phrases: ["(take|remove) (it|class) [off] [again] (when|once) (it|mouse|pointer|cursor) (leave|=leaves)", "(change|turn|set|switch|put) it back (when|once) (mouse|pointer|cursor) (leave|=leaves)"]
  flags: [returns]
  code: mouseleave
- id: if-confirmed
  role: note
  phrases: [
    "[only] (if|when) (<who> (say yes|confirm|accept|agree|click ok|press ok)|=confirmed)", "only ... (if|when) <who> (say yes|confirm|accept|agree|click ok|press ok)"]
  code: "!confirm"
- {id: own-name, role: note, phrases: ["(wrap|put) it in [async] function [called|named] {own:call} [and (call|run) it]"], code: async function}
