# Objects and dicts used as lookup tables.

- id: dict.invert
  title: the mapping with keys and values swapped
  name: invert
  names: invert_dict swap_keys_values flip reverse_dict invert_object
  params: {mapping: "dict[any]"}
  returns: dict[any]
  phrases: ["(invert|flip|reverse) <mapping>", "(swap|flip|switch|invert|exchange) [<mapping>] key (and|with) value", invert]
  holds:
    - "[so] key become value"
    - "value become key"
    - vice versa
    - "[assume] value be unique"
    - "(last|later) [one|key] win"
    - "[where|since] (several|multiple|different|many) key (can|may|might) (have|share) [same] value"
  says: values become keys and keys become values; the values are unique; the last key wins on duplicates
  javascript: "Object.fromEntries(Object.entries(mapping).map(([key, value]) => [value, key]))"
  python: "{value: key for key, value in mapping.items()}"
  examples: [{in: [{a: x, b: y}], out: {x: a, y: b}}]
  knobs:
    collecting:
      phrases: ["[value] [map|point] [to] <list> of [original] key [that (have|had|share) it]", "(collect|group) key (in|into) <list>", "(collect|group|gather|put) (them|those|key) (in|into) <list>"]
      says: several keys can share the same value; each value maps to a list of the keys that had it; in their original order
      javascript: {"*": "const inverted = new Map();\nfor (const [key, value] of Object.entries(mapping)) {\n  inverted.set(value, [...(inverted.get(value) ?? []), key]);\n}\nreturn Object.fromEntries(inverted);\n"}
      python: {"*": "inverted = {}\nfor key, value in mapping.items():\n    inverted.setdefault(value, []).append(key)\nreturn inverted\n"}
      examples: [{in: [{a: x, b: x}], out: {x: [a, b]}}]

- id: dict.from_lists
  title: a mapping made from a list of keys and a list of values
  name: to_mapping
  names: zip_object zip_to_dict lists_to_dict
  params: {keys: "list[str]", values: "list[T]"}
  returns: dict[T]
  phrases: ["[<list> of] (key|header) and [<list> of] value ... <mapping>", "<mapping> (from|out of) [<list> of] (key|header) and [<list> of] value", "(zip|combine|convert|turn) <two_lists> into <mapping>", "<mapping> from <two_lists>", "zip (object|dictionary)"]
  about: pair matching one other header
  holds: [<two_lists>]
  says: pairs keys with values by position
  javascript: "Object.fromEntries(keys.map((key, i) => [key, values[i]]))"
  python: dict(zip(keys, values))
  examples: [{in: [[a, b], [1, 2]], out: {a: 1, b: 2}}]
  knobs:
    same_length:
      phrases: ["<throw> [ValueError|error] (if|when) (length differ|[they|list] (be|have) [of] different length|length do not match)"]
      javascript: {"^": "if (keys.length !== values.length) throw new Error(\"The lengths differ\");\n"}
      python: {"values)": "values, strict=True)"}
      examples: [{in: [[a], [1, 2]], error: true}, {in: [[a], [1]], out: {a: 1}}]

- id: dict.from_pairs
  title: a mapping made from key and value pairs
  name: from_pairs
  params: {pairs: "list[list[any]]"}
  returns: dict[any]
  phrases: ["<list> of [key [/] value|{shape}] (pair|tuple|entry) <into> <mapping>", from pair]
  javascript: Object.fromEntries(pairs)
  python: dict(pairs)
  examples: [{in: [[[a, 1]]], out: {a: 1}}]

- id: dict.to_pairs
  title: the key and value pairs
  name: to_pairs
  params: {mapping: "dict[any]"}
  returns: list[tuple[any]]
  phrases: ["<mapping> <into> <list> of [key [/] value|{shape}] (pair|tuple|entry)"]
  javascript: Object.entries(mapping)
  python: list(mapping.items())
  examples: [{in: [{a: 1}], out: [[a, 1]]}]

- id: dict.group_pairs
  title: the values of the pairs, listed under their keys
  name: group_pairs
  params: {pairs: "list[list[any]]"}
  returns: dict[list[any]]
  phrases: ["(pair|tuple) <into> <mapping> of <list>", "group (pair|tuple) by (key|first [<items>])"]
  javascript: |
    const groups = new Map();
    for (const [key, value] of pairs) groups.set(key, [...(groups.get(key) ?? []), value]);
    return Object.fromEntries(groups);
  python: |
    groups = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
  examples: [{in: [[[a, 1], [a, 2]]], out: {a: [1, 2]}}]

- id: dict.values
  title: the values
  name: values_of
  params: {mapping: "dict[T]"}
  returns: list[T]
  phrases: ["=values (of|in|from) <mapping>", "<mapping> =values"]
  javascript: Object.values(mapping)
  python: list(mapping.values())
  examples: [{in: [{a: 1, b: 5}], out: [1, 5]}]

- id: dict.keys
  title: the keys
  name: keys_of
  params: {mapping: "dict[any]"}
  returns: list[str]
  phrases: ["(=keys|=properties) (of|in|from) <mapping>", "<mapping> =keys"]
  javascript: Object.keys(mapping)
  python: list(mapping)
  examples: [{in: [{a: 1}], out: [a]}]

- id: dict.is_empty
  title: whether the mapping has no keys
  name: is_empty
  params: {mapping: "dict[any]"}
  returns: bool
  phrases: ["<mapping> (be empty|have no [own] <a_key>)", "be empty <mapping>"]
  holds: ["[have] no [own] <a_key>"]
  javascript: Object.keys(mapping).length === 0
  python: not mapping
  examples: [{in: [{}], out: true}, {in: [{a: 0}], out: false}]

- id: dict.key_of_max
  title: the key with the largest value
  name: key_with_max_value
  names: top_key max_key best_seller top_scorer highest_key
  params: {mapping: "dict[num]"}
  returns: str
  phrases: ["(name|key|one|player|product|person) with (most|highest|largest|biggest) ... (in|from|of) <mapping>", "<mapping> of ... (name|key|one|player|product|person) with (most|highest|largest|biggest)", "key [in <mapping>] (with|that have|of|for) <largest> value", "key whose value be <largest>", "max key"]
  holds: [<first_on_tie>]
  says: the name with the most or highest count or score; the first one wins on a tie
  javascript: "Object.keys(mapping).reduce((best, key) => (mapping[key] > mapping[best] ? key : best))"
  python: max(mapping, key=mapping.get)
  examples: [{in: [{a: 1, b: 3}], out: b}]
  knobs:
    all_tied:
      phrases: ["[return] =all [of them|key] [in <list>] (if|when|on) [there be] tie", "<list> of =all [tied] key"]
      returns: list[str]
      javascript: {"*": "const highest = Math.max(...Object.values(mapping));\nreturn Object.keys(mapping).filter((key) => mapping[key] === highest);\n"}
      python: {"*": "highest = max(mapping.values(), default=None)\nreturn [key for key, value in mapping.items() if value == highest]\n"}
      examples: [{in: [{a: 3, b: 3, c: 1}], out: [a, b]}]

- id: dict.key_of_min
  title: the key with the smallest value
  name: key_with_min_value
  params: {mapping: "dict[num]"}
  returns: str
  phrases: ["key [in <mapping>] (with|that have|of|for) <smallest> value", "key whose value be <smallest>"]
  holds: [<first_on_tie>]
  javascript: "Object.keys(mapping).reduce((best, key) => (mapping[key] < mapping[best] ? key : best))"
  python: min(mapping, key=mapping.get)
  examples: [{in: [{a: 4, b: 3}], out: b}]

- id: dict.keys_of_value
  title: the keys that have a given value
  name: keys_with_value
  params: {mapping: "dict[T]", value: T}
  returns: list[str]
  phrases: ["=keys [in <mapping>] (with|that have|whose value (be|equal)|that map to|for) {value:arg}"]
  javascript: "Object.keys(mapping).filter((key) => mapping[key] === value)"
  python: "[key for key, item in mapping.items() if item == value]"
  examples: [{in: [{a: 1, b: 2, c: 1}, 1], out: [a, c]}]

- id: dict.sort_by_value
  title: the mapping ordered by value
  name: sort_by_value
  params: {mapping: "dict[num]"}
  returns: dict[num]
  phrases: ["sort <mapping> by value", "<mapping> sorted by value", "sort [python] <mapping> by [its] value"]
  holds: ["[in] ascending [order]", "(lowest|smallest) first"]
  javascript: "Object.fromEntries(Object.entries(mapping).sort((a, b) => a[1] - b[1]))"
  python: "dict(sorted(mapping.items(), key=lambda pair: pair[1]))"
  examples: [{in: [{a: 2, b: 1}], out: {b: 1, a: 2}}]
  knobs:
    keys_only: {phrases: ["(=keys|=names) (sorted|ordered|ranked)", "(list|array) of (=keys|=names)"], says: "only the keys or names, as a list; its keys sorted by value", returns: "list[str]", javascript: {"*": "Object.entries(mapping).sort((a, b) => a[1] - b[1]).map(([key]) => key)"}, python: {"*": "[key for key, _ in sorted(mapping.items(), key=lambda pair: pair[1])]"}, examples: [{in: [{a: 2, b: 1}], out: [b, a]}]}
    descending:
      phrases: ["[in] descending [order]", "(highest|largest|biggest) (first|to lowest)", high to low]
      javascript: {"a[1] - b[1]": "b[1] - a[1]"}
      python: {"pair[1]": "pair[1], reverse=True"}
      examples: [{in: [{b: 1, a: 2}], out: {a: 2, b: 1}}]
    as_pairs:
      phrases: ["[as|return] <list> of [key [/] value|\\( {a:word} , {b:word} \\)|{shape}] (pair|tuple|entry)", '[as|return] <list> of \( key , value \) [pair|tuple]']
      returns: list[tuple[any]]
      javascript: {"Object.fromEntries(Object.entries(mapping).sort(": "Object.entries(mapping).sort(", "[1]))": "[1])"}
      python: {"dict(sorted": "list(sorted"}
      examples: [{in: [{a: 2, b: 1}], out: [[b, 1], [a, 2]]}]

- id: dict.sort_by_key
  title: the mapping ordered by key
  name: sort_by_key
  params: {mapping: "dict[T]"}
  returns: dict[T]
  phrases: ["sort <mapping> (by key|=keys)", "<mapping> with key sorted"]
  about: alphabetically alphabetical order
  javascript: "Object.fromEntries(Object.entries(mapping).sort(([a], [b]) => a.localeCompare(b)))"
  python: dict(sorted(mapping.items()))
  examples: [{in: [{b: 1, a: 2}], out: {a: 2, b: 1}}]

- id: dict.pick
  title: a copy with only the given keys
  name: pick
  names: pick_keys pick_fields select_keys
  params: {obj: "dict[T]", keys: "list[str]"}
  returns: dict[T]
  phrases: ["=pick", "(only|just|pick|select|keep) (=those|=given|listed|specified|certain|requested|allowed|whitelisted|=these|chosen) (=keys|=properties|=fields)", "only (=keys|=properties) (in|from|listed in) <list>"]
  about: lodash like subset containing
  holds:
    - "(skip|ignore|leave out|omit) [any] (missing <a_key>|[<a_key>|one] that (be missing|do not exist|be not (there|present|[in|on] <mapping>)))"
    - "(missing <a_key>|<a_key> that (do not exist|be missing|be not (there|[in|on] <mapping>))) [<should>] be (skipped|ignored|left out)"
    - "<list> of <a_key>"
    - "skip (any|key|one|those) [that] [<mapping>|it] do not have"
  says: a new object with only those listed keys; keys that are not on the object are skipped; missing keys should not show up in the result; keys that do not exist are left out, not set to undefined; like lodash
  javascript: "Object.fromEntries(keys.filter((key) => Object.hasOwn(obj, key)).map((key) => [key, obj[key]]))"
  python: "{key: obj[key] for key in keys if key in obj}"
  examples: [{in: [{a: 1, b: 2}, [a, z]], out: {a: 1}}]

- id: dict.omit
  title: a copy without the given keys
  name: omit
  names: omit_keys without_keys remove_keys
  params: {obj: "dict[T]", keys: "list[str]"}
  returns: dict[T]
  phrases: ["=omit", "(<remove>|without|minus) (=those|=given|listed|specified|certain|=these|several|multiple|<list> of) (=keys|=properties|=fields)", "(remove|without) =keys"]
  about: lodash like
  holds: ["<list> of <a_key>", "(ignore|skip) missing [<a_key>|one]"]
  says: a shallow copy without those listed keys; keys that are not there are ignored; like lodash; the opposite of pick
  javascript: "Object.fromEntries(Object.entries(obj).filter(([key]) => !keys.includes(key)))"
  python: "{key: value for key, value in obj.items() if key not in keys}"
  examples: [{in: [{a: 1, b: 2}, [a]], out: {b: 2}}]

- id: dict.without_nulls
  title: a copy without the keys whose value is null
  name: remove_null_values
  names: remove_nulls drop_none remove_none compact_object clean_object strip_nulls drop_nulls
  params: {obj: "dict[T]"}
  returns: dict[T]
  phrases: ["(<remove>|without) (<a_key>|entry|item|pair) [from <mapping>] (whose value be|with|that be|where value be|set to|that have) <nullish> [value]", "<remove> <nullish> (value|<a_key>|entry) from <mapping>", "<remove> <nullish> <a_key>", "<mapping> without <nullish> value"]
  about: clean shallow
  holds:
    - "[but] keep (0|zero|false|empty string|[other] falsy [value]) [,] [and|or] [0|zero|false|empty string|{quoted}] [,] [and|or] [false|empty string|{quoted}]"
    - "top level [only]"
    - "(0|zero) and false [have to|must|should] stay"
  says: "drops keys whose value is null; keeps 0 and false and empty strings; other falsy values stay; keeps \"\"; top level only; keeps empty lists; JSON data"
  javascript: "Object.fromEntries(Object.entries(obj).filter(([, value]) => value != null))"
  python: "{key: value for key, value in obj.items() if value is not None}"
  examples: [{in: [{a: 0, b: null}], out: {a: 0}}]
  knobs:
    empty_strings_too:
      phrases: ["[,] or (empty string|blank)", "<remove> empty string (too|as well)"]
      javascript: {"value != null": 'value != null && value !== ""'}
      python: {"is not None": 'is not None and value != ""'}
      examples: [{in: [{a: 0, b: ""}], out: {a: 0}}]
    nested:
      phrases: [recursively, "(including|also|and) [inside|in|from] nested [<mapping>|one]", "at (any|every) (depth|level)"]
      javascript: {"value != null)": "value != null).map(([key, value]) => [key, value.constructor === Object ? removeNullValues(value) : value])"}
      python: {"key: value for": "key: remove_null_values(value) if isinstance(value, dict) else value for"}
      examples: [{in: [{a: {b: null, c: 0}}], out: {a: {c: 0}}}]

- id: dict.map_values
  title: a copy with a function applied to each value
  name: map_values
  params: {obj: "dict[any]", transform: fn}
  returns: dict[any]
  phrases: ["map [over] [<mapping>] =values", "apply <callback> to value (of|in) <mapping>"]
  about: apply callback function same key transform lodash like
  says: the same keys; applies the function to every value; like lodash
  javascript: "Object.fromEntries(Object.entries(obj).map(([key, value]) => [key, transform(value)]))"
  python: "{key: transform(value) for key, value in obj.items()}"
  examples: [{in: [{a: 1}, {javascript: n => n * 2, python: "lambda n: n * 2"}], out: {a: 2}}]

- id: dict.filter
  title: a copy with the entries whose value passes a test
  name: filter_values
  params: {obj: "dict[T]", predicate: fn}
  returns: dict[T]
  phrases: ["filter <mapping> (by|with|using) <callback>", "(filter object|filter values|pick by)"]
  about: pass keep entry true
  javascript: "Object.fromEntries(Object.entries(obj).filter(([, value]) => predicate(value)))"
  python: "{key: value for key, value in obj.items() if predicate(value)}"
  examples: [{in: [{a: 1, b: 2}, {javascript: n => n > 1, python: "lambda n: n > 1"}], out: {b: 2}}]

- id: dict.rename_keys
  title: a copy with keys renamed by a table
  name: rename_keys
  params: {obj: "dict[T]", mapping: "dict[str]"}
  returns: dict[T]
  phrases: ["rename [<mapping>] (=keys|=properties|=fields)"]
  about: old new name map table using according
  holds: ["(other <a_key>|<a_key> [that be] not in <mapping>|unmapped <a_key>|rest) (<unchanged>|stay|be kept)"]
  says: keys not in the mapping stay as they are; maps old names to new names; other keys are kept unchanged
  javascript: "Object.fromEntries(Object.entries(obj).map(([key, value]) => [Object.hasOwn(mapping, key) ? mapping[key] : key, value]))"
  python: "{mapping.get(key, key): value for key, value in obj.items()}"
  examples: [{in: [{a: 1, b: 2}, {a: x}], out: {x: 1, b: 2}}]

- id: dict.lower_keys
  title: a copy with lowercase keys
  name: lowercase_keys
  params: {obj: "dict[T]"}
  returns: dict[T]
  phrases: ["<lowercase> [<mapping>] =keys", "=keys [(of|in) <mapping>] [to] <lowercase>"]
  javascript: "Object.fromEntries(Object.entries(obj).map(([key, value]) => [key.toLowerCase(), value]))"
  python: "{key.lower(): value for key, value in obj.items()}"
  examples: [{in: [{Ab: 1}], out: {ab: 1}}]

- id: dict.camel_keys
  title: the data with every key in camelCase, at any depth
  name: camelize_keys
  names: keys_to_camel camel_case_keys to_camel_keys camelize
  params: {data: any}
  returns: any
  phrases: ["(camelize|camelCase|camel case) =keys", "=keys ... to (camelCase|camel case)"]
  about: snake_case snake case camelcase camel nested object array inside include convert json api
  holds: [<any_depth>, "value (<unchanged>|<not> [be] change)"]
  says: from snake_case to camelCase; recursively through nested objects and arrays; values are left alone; at any depth; an API response
  javascript: |
    if (Array.isArray(data)) return data.map((item) => camelizeKeys(item));
    if (data?.constructor !== Object) return data;
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [key.replace(/(?<=[^_])_+([a-z\d])/g, (_, c) => c.toUpperCase()), camelizeKeys(value)]),
    );
  python: |
    if isinstance(data, list):
        return [camelize_keys(item) for item in data]
    if not isinstance(data, dict):
        return data
    return {re.sub(r"(?<=[^_])_+([a-z\d])", lambda m: m[1].upper(), key): camelize_keys(value) for key, value in data.items()}
  examples: [{in: [{a_b: [{c_d: e_f}]}], out: {aB: [{cD: e_f}]}}]

- id: dict.snake_keys
  title: the data with every key in snake_case, at any depth
  name: snake_case_keys
  names: keys_to_snake to_snake_keys
  params: {data: any}
  returns: any
  phrases: ["(snake_case|snake case) =keys", "=keys ... to (snake_case|snake case)"]
  about: snake_case camelcase camel nested object array inside include convert json api
  holds: [<any_depth>, "value (<unchanged>|<not> [be] change)"]
  says: from camelCase to snake_case; recursively through nested objects and arrays; values are left alone; at any depth
  javascript: |
    if (Array.isArray(data)) return data.map((item) => snakeCaseKeys(item));
    if (data?.constructor !== Object) return data;
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [key.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase(), snakeCaseKeys(value)]),
    );
  python: |
    if isinstance(data, list):
        return [snake_case_keys(item) for item in data]
    if not isinstance(data, dict):
        return data
    return {re.sub(r"([a-z\d])([A-Z])", r"\1_\2", key).lower(): snake_case_keys(value) for key, value in data.items()}
  examples: [{in: [{aB: [{cD: eF}]}], out: {a_b: [{c_d: eF}]}}]

- id: dict.merge
  title: two mappings merged into a new one
  name: merge
  names: merge_dicts merge_objects merge_settings with_defaults
  params: {first: "dict[T]", second: "dict[T]"}
  returns: dict[T]
  phrases: ["merge [two] ... <two_mappings>", "(merge|combine) two ... <mapping>", "(merge|combine) <two_mappings>"]
  about: shallow conflict key both same shared
  holds: ["into [new|single] one", "(second|later|last) [one|<mapping>] [value] (win|override|overwrite|take (priority|precedence)) [first]", "(when|if|for) key [that] [<appear>] in both"]
  says: the second wins on a conflict; values from the second override the first; when a key is in both; shallow; into one
  javascript: "({ ...first, ...second })"
  python: "{**first, **second}"
  examples: [{in: [{a: 1, b: 1}, {b: 2}], out: {a: 1, b: 2}}]
  knobs:
    adding:
      phrases: ["(add|sum) [up] (count|value|quantity|amount|total) [together|up] (when|if|where|for|of) [shared|common|matching|same] key", "(add|sum) [up] (value|count|quantity|number|amount) [together|up]", "(value|count) [be] (added|summed) [together]"]
      says: adds or sums the values or counts when a key appears in both; shared keys are added together; quantities are summed; keys in only one are kept
      javascript: {"*": "const merged = new Map(Object.entries(first));\nfor (const [key, value] of Object.entries(second)) merged.set(key, (merged.get(key) ?? 0) + value);\nreturn Object.fromEntries(merged);\n"}
      python: {"*": "{key: first.get(key, 0) + second.get(key, 0) for key in {**first, **second}}"}
      examples: [{in: [{a: 1, b: 1}, {b: -1}], out: {a: 1, b: 0}}]

- id: dict.deep_merge
  title: two nested mappings merged into a new one
  name: deep_merge
  names: merge_deep merge_config merge_configs
  params: {base: "dict[any]", override: "dict[any]"}
  returns: dict[any]
  phrases:
    - "(deep|deeply|recursively|recursive) merge [<two_mappings>]"
    - "merge <two_mappings> (recursively|deeply)"
    - "(recursively|deep|deeply) merge (two|2) {a:word} <mapping>"
  about: config setting default nested merge recursively conflict plain
  holds:
    - "(anything else|everything else|other value|<list>) [\\( <list> too \\)] [be|get] (replaced|overwritten) [by (override|second)] [[,] not (merged|concatenated)]"
    - "(second|later|override) [one|<mapping>] [value] (win|take (priority|precedence))"
    - <two_mappings>
    - "[with] (second|later) [one] (override|overwrite) (first|earlier) [one]"
  says: nested objects are merged recursively; the second or override wins on a conflict; arrays are replaced, not concatenated or merged; anything else is overwritten; key by key; defaults and user settings
  javascript: |
    const isPlain = (value) => value?.constructor === Object;
    const merged = new Map(Object.entries(base));
    for (const [key, value] of Object.entries(override)) {
      const old = merged.get(key);
      merged.set(key, isPlain(old) && isPlain(value) ? deepMerge(old, value) : value);
    }
    return Object.fromEntries(merged);
  python: |
    merged = dict(base)
    for key, value in override.items():
        both = isinstance(merged.get(key), dict) and isinstance(value, dict)
        merged[key] = deep_merge(merged[key], value) if both else value
    return merged
  examples: [{in: [{a: {b: 1, c: [1]}}, {a: {c: [2]}}], out: {a: {b: 1, c: [2]}}}]

- id: dict.deep_clone
  title: a deep copy
  name: deep_clone
  names: deep_copy clone
  params: {value: any}
  returns: any
  phrases: ["deep (clone|copy) [of] [<mapping>]"]
  about: nested object array date plain
  holds: ["(without|no|not) [use] (JSON.parse|JSON.stringify|json)"]
  says: nested objects and arrays; changing the copy does not affect the original; no shared references; plain data
  javascript: structuredClone(value)
  python: deepcopy(value)
  examples: [{in: [{a: [1]}], out: {a: [1]}}]
  knobs:
    by_hand:
      phrases: ["(without|no|not) [use] (structuredClone|deepcopy|copy.deepcopy|copy module)", <by_recursion>]
      javascript: {"*": "if (Array.isArray(value)) return value.map((item) => deepClone(item));\nif (value instanceof Date) return new Date(value);\nif (value === null || typeof value !== \"object\") return value;\nreturn Object.fromEntries(Object.entries(value).map(([key, item]) => [key, deepClone(item)]));\n"}
      python: {"*": "if isinstance(value, list):\n    return [deep_clone(item) for item in value]\nif isinstance(value, dict):\n    return {key: deep_clone(item) for key, item in value.items()}\nreturn value\n"}
      examples: [{in: [{a: [1]}], out: {a: [1]}}]

- id: dict.deep_equal
  title: whether two values have the same contents at every depth
  name: deep_equal
  names: is_equal deep_equals
  params: {a: any, b: any}
  returns: bool
  phrases: ["(deep|deeply) (equal|equality|compare|comparison)", "compare <two_mappings> (deeply|recursively|by value)"]
  about: nested object array primitive plain json structurally same content compare
  holds:
    - "two (value|<mapping>)"
    - "key order (do|should) not matter"
    - "<ignoring> key order"
    - "<any_depth>"
    - "NaN (equal|be equal to) NaN"
  says: compares nested objects and arrays recursively by value; key order does not matter; primitives and null; the same structure and contents
  javascript: |
    if (Object.is(a, b)) return true;
    if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
    if (a.constructor !== b.constructor) return false;
    if (a instanceof Date) return a.getTime() === b.getTime();
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && deepEqual(a[key], b[key]));
  python: a == b
  examples: [{in: [{a: [1], b: 2}, {b: 2, a: [1]}], out: true}, {in: [[], {}], out: false}]

- id: dict.shallow_equal
  title: whether two mappings have the same keys and values
  name: shallow_equal
  params: {a: "dict[any]", b: "dict[any]"}
  returns: bool
  phrases: ["shallow (equal|equality|compare|comparison)", "<two_mappings> have same key and [same] value"]
  holds: [<two_mappings>, "same key and [same] value"]
  javascript: "Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => Object.hasOwn(b, key) && a[key] === b[key])"
  python: a == b
  examples: [{in: [{a: 1}, {a: 1}], out: true}, {in: [{a: 1}, {b: 1}], out: false}]

- id: dict.changed_keys
  title: the keys whose values differ, with added and removed keys
  name: changed_keys
  names: diff_keys changed_fields
  params: {before: "dict[any]", after: "dict[any]"}
  returns: list[str]
  phrases: ["(=keys|=fields|=properties) [that|which|whose value] [have] (changed|differ|be different)", "changed (=keys|=fields)"]
  about: between flat shallow compare changed
  holds:
    - "<two_mappings>"
    - "include added (and|or) removed [one|key]"
    - "[that] be added (,|or|and) removed [or [be] given different value]"
    - "include key that be added or removed"
  says: keys whose values differ; including keys that were added or removed or are only in one; old and new; shallow
  javascript: "Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key] || key in before !== key in after)"
  python: "[key for key in {**before, **after} if key not in before or key not in after or before[key] != after[key]]"
  examples: [{in: [{a: 1, b: 1}, {a: 1, b: 2, c: 0}], out: [b, c]}]
  knobs:
    sorted:
      phrases: [sorted, alphabetically]
      javascript: {"key in after)": "key in after).sort()"}
      python: {"in {**before, **after}": "in sorted({**before, **after})"}
      examples: [{in: [{b: 1}, {a: 1}], out: [a, b]}]

- id: dict.get_path
  title: the value at a dotted path
  name: get_path
  names: get get_nested deep_get get_in safe_get get_by_path dig get_nested_value
  params: {data: "dict[any]", path: str, fallback: any}
  defaults: {fallback: null}
  returns: any
  phrases: ["(get|read|access|look up|fetch) ... (by|using|with|from|at|via) [dot|dotted|dot separated|dot notation] [string] path", "(get path|deep get|get nested [value]|get in|safe get|get by path)", "(get|read|access) [deeply] nested (value|<a_key>)"]
  about: nested dot dotted notation separated safely default lodash like deeply level key string
  holds: ["[return|get] (default|fallback) [value] (if|when) [any|anything] [level|part|key|step|segment|it|path|along way] [of path] (be missing|do not exist|be not (there|found)) [or be not <mapping>]", "(without|instead of|not) (throw|raise|crash)", "{quoted}"]
  says: "a dotted path string such as \"a.b.c\"; the fallback or default if any part or step or level along the way is missing; like lodash get; does not throw; falsy values such as 0 and false are returned as they are; a key does not exist; dot separated keys"
  javascript: |
    let current = data;
    for (const key of path.split(".")) {
      if (current === null || typeof current !== "object" || !(key in current)) return fallback;
      current = current[key];
    }
    return current;
  python: |
    current = data
    for key in path.split("."):
        if not isinstance(current, dict) or key not in current:
            return fallback
        current = current[key]
    return current
  examples: [{in: [{a: {b: 0}}, a.b, 5], out: 0}, {in: [{a: 1}, a.b, 5], out: 5}]
  knobs:
    with_default:
      phrases: ["(with|take|and) [optional] (default|fallback) [value|argument|parameter] [(if|when) [any] (level|part|key|step|it|path) (be missing|do not exist|be not (there|found))]"]
      params: {default_value: any}
      javascript: {"return fallback": "return defaultValue"}
      python: {"return fallback": "return default_value"}
      examples: [{in: [{a: 1}, a.b, null, 5], out: 5}]

- id: dict.set_path
  title: the mapping with a value set at a dotted path
  name: set_path
  names: set_nested deep_set set_in set_by_path
  params: {data: "dict[any]", path: str, value: any}
  returns: dict[any]
  mutates: true
  phrases: ["set ... (by|using|with|at|via) [dot|dotted|dot separated|dot notation] [string] path", "(set path|deep set|set nested [value]|set by path)"]
  about: nested dot dotted notation create intermediate missing level along way needed
  holds: ["{quoted}"]
  says: a dotted path string; creates missing intermediate objects or levels along the way; like lodash set
  javascript: |
    const keys = path.split(".");
    if (keys.includes("__proto__")) throw new Error("__proto__ is not allowed in a path");
    let current = data;
    for (const key of keys.slice(0, -1)) {
      if (!Object.hasOwn(current, key) || typeof current[key] !== "object" || !current[key]) current[key] = {};
      current = current[key];
    }
    current[keys.at(-1)] = value;
    return data;
  python: |
    *parents, last = path.split(".")
    current = data
    for key in parents:
        current = current.setdefault(key, {})
    current[last] = value
    return data
  examples: [{in: [{}, a.b, 1], out: {a: {b: 1}}}]

- id: dict.flatten
  title: a nested mapping as one level of dotted keys
  name: flatten_keys
  names: flatten_dict flatten_object flatten
  params: {data: "dict[any]", separator: str}
  defaults: {separator: "."}
  returns: dict[any]
  inverse: dict.unflatten
  phrases: ["flatten [deeply] [nested] (<mapping>|json|config)"]
  about: dot dotted notation key path join single level flat nested separated configurable leaf
  holds: [<any_depth>, "(one|1) level", "<list> [<should>] (<unchanged>|be (kept|left|treated) as value)", "(leave|keep) <list> (alone|as (is|value|they are))"]
  says: nested keys are joined with dots; one single level; lists are left as they are; dotted keys or paths; any depth; arrays stay as values
  javascript: |
    const entries = (value, prefix) =>
      Object.entries(value).flatMap(([key, item]) => (item?.constructor === Object ? entries(item, prefix + key + separator) : [[prefix + key, item]]));
    return Object.fromEntries(entries(data, ""));
  python: |
    def entries(mapping, prefix):
        for key, value in mapping.items():
            if isinstance(value, dict):
                yield from entries(value, prefix + str(key) + separator)
            else:
                yield prefix + str(key), value

    return dict(entries(data, ""))
  examples: [{in: [{a: {b: 1, c: [2]}}], out: {a.b: 1, a.c: [2]}}]

- id: dict.unflatten
  title: dotted keys as a nested mapping
  name: unflatten
  names: nest unflatten_dict unflatten_object expand_keys
  params: {flat: "dict[any]"}
  returns: dict[any]
  inverse: dict.flatten
  phrases:
    - "[dotted] key ... into nested <mapping>"
    - "unflatten [<mapping>]"
    - "(dotted|dot notation|dot separated) key ... nested <mapping>"
    - "<mapping> with key like {quoted} ... nested <mapping>"
  about: dot dotted key nested expand
  says: dotted keys become nested objects; split on dots; any depth
  javascript: |
    const nested = {};
    for (const [path, value] of Object.entries(flat)) {
      const keys = path.split(".");
      if (keys.includes("__proto__")) throw new Error("__proto__ is not allowed in a key");
      const last = keys.pop();
      keys.reduce((parent, key) => (Object.hasOwn(parent, key) ? parent[key] : (parent[key] = {})), nested)[last] = value;
    }
    return nested;
  python: |
    nested = {}
    for path, value in flat.items():
        *parents, last = path.split(".")
        current = nested
        for key in parents:
            current = current.setdefault(key, {})
        current[last] = value
    return nested
  examples: [{in: [{a.b: 1, a.c: 2}], out: {a: {b: 1, c: 2}}}]

- id: dict.missing_keys
  title: the required keys that are absent
  name: missing_keys
  names: missing_fields
  params: {data: "dict[any]", required: "list[str]"}
  returns: list[str]
  phrases: ["[required] (=keys|=fields) [that] be missing", "missing [required] (=keys|=fields)"]
  about: required
  says: the required keys that are not present; in the order given
  javascript: "required.filter((key) => !Object.hasOwn(data, key))"
  python: "[key for key in required if key not in data]"
  examples: [{in: [{a: 0}, [a, b]], out: [b]}]

- id: dict.deep_freeze
  title: the object, frozen at every depth
  name: deep_freeze
  params: {value: any}
  returns: any
  mutates: true
  phrases: ["deep freeze", "(recursively|deeply) freeze"]
  about: nested object array same immutable
  javascript: |
    if (value === null || typeof value !== "object" || Object.isFrozen(value)) return value;
    Object.values(Object.freeze(value)).forEach((item) => deepFreeze(item));
    return value;
  test: {javascript: "assert(Object.isFrozen(f({ a: [1] }).a))"}

- id: dict.find_values
  title: every value stored under a key, at any depth
  name: find_values
  params: {data: any, key: str}
  returns: list[any]
  phrases: ["(=every|=all) value [stored] (under|for) key ... nested"]
  about: nested anywhere dict list json
  holds: [<any_depth>]
  says: anywhere in nested JSON, lists included; at any depth
  javascript: 'data === null || typeof data !== "object" ? [] : Object.entries(data).flatMap(([name, value]) => [...(name === key ? [value] : []), ...findValues(value, key)])'
  python: |
    pairs = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [found for name, value in pairs for found in [value] * (name == key) + find_values(value, key)]
  examples: [{in: [{a: 1, b: [{a: 2}]}, a], out: [1, 2]}]

- id: dict.variants
  title: every combination of the options, each as a mapping
  name: all_variants
  names: all_combinations variants product_variants
  params: {options: "dict[list[any]]"}
  returns: list[record]
  phrases: ["(=every|=all) [possible] combination ... as <list> of <mapping>", "(=every|=all) [possible] combination of option"]
  about: option variant
  says: every combination of the options; one value for each key; cartesian product
  javascript: "Object.entries(options).reduce((variants, [name, values]) => variants.flatMap((variant) => values.map((value) => ({ ...variant, [name]: value }))), [{}])"
  python: "[dict(zip(options, values)) for values in itertools.product(*options.values())]"
  examples: [{in: [{s: [1, 2], c: [x]}], out: [{s: 1, c: x}, {s: 2, c: x}]}]

- id: dict.values_above
  title: the entries whose value is above a threshold
  name: filter_above
  params: {mapping: "dict[num]", threshold: num}
  returns: dict[num]
  phrases: ["filter <mapping> [down] to [only] (entry|item|pair) (whose value be|with value) (above|over|greater than) {threshold:arg}"]
  javascript: "Object.fromEntries(Object.entries(mapping).filter(([, value]) => value > threshold))"
  python: "{key: value for key, value in mapping.items() if value > threshold}"
  examples: [{in: [{a: 1, b: 3}, 1], out: {b: 3}}]

- id: dict.keys_above
  title: the keys whose value is above a threshold
  name: keys_above
  params: {mapping: "dict[num]", threshold: num}
  returns: list[str]
  phrases: ["=keys [in <mapping>] (whose value be|with value) (above|over|greater than) [{threshold:arg}]"]
  javascript: "Object.keys(mapping).filter((key) => mapping[key] > threshold)"
  python: "[key for key, value in mapping.items() if value > threshold]"
  examples: [{in: [{a: 1, b: 3}, 1], out: [b]}]
