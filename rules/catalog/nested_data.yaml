# Objects within objects.

- id: nested.redact
  title: a copy with the values of some keys hidden, at any depth
  name: redact
  names: redact_keys redact_secrets mask_secrets redact_fields mask_sensitive scrub
  params: {data: any, keys: "list[str]", mask: str}
  defaults: {mask: "***"}
  returns: any
  phrases: ["(redact|mask|hide|scrub) [value of] (sensitive|secret|given) <a_key>", "redact <a_key>"]
  about: key value dict list nested log secret copy object
  says: a copy; nested objects and arrays at any depth; the values are replaced by "***"; password, token or secret keys; goes through nested dicts and lists; the original is not changed
  javascript: |
    if (Array.isArray(data)) return data.map((item) => redact(item, keys, mask));
    if (data === null || typeof data !== "object" || data instanceof Date) return data;
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [
        key,
        keys.includes(key) ? mask : redact(value, keys, mask),
      ]),
    );
  python: |
    if isinstance(data, list):
        return [redact(item, keys, mask) for item in data]
    if not isinstance(data, dict):
        return data
    return {key: mask if key in keys else redact(value, keys, mask) for key, value in data.items()}
  examples: [{in: [{a: [{pw: 1, b: 2}]}, [pw], "***"], out: {a: [{pw: "***", b: 2}]}}]

- id: nested.omit
  title: a copy without some keys, at any depth
  name: deep_omit
  names: omit_deep remove_keys_deep remove_keys_recursively strip_keys
  params: {data: any, keys: "list[str]"}
  returns: any
  phrases: ["<remove> [given] =keys ... <any_depth>", "<any_depth> <remove> [given] =keys"]
  about: object key dict nested array
  says: nested objects and arrays
  javascript: |
    if (Array.isArray(data)) return data.map((item) => deepOmit(item, keys));
    if (data === null || typeof data !== "object" || data instanceof Date) return data;
    return Object.fromEntries(
      Object.entries(data)
        .filter(([key]) => !keys.includes(key))
        .map(([key, value]) => [key, deepOmit(value, keys)]),
    );
  python: |
    if isinstance(data, list):
        return [deep_omit(item, keys) for item in data]
    if not isinstance(data, dict):
        return data
    return {key: deep_omit(value, keys) for key, value in data.items() if key not in keys}
  examples: [{in: [{a: [{x: 1, b: 2}]}, [x]], out: {a: [{b: 2}]}}]

- id: nested.trim
  title: a copy with every string trimmed, at any depth
  name: trim_strings
  names: deep_trim trim_values strip_values trim_all_strings strip_strings trim_fields
  params: {data: any}
  returns: any
  phrases: ["(trim|strip) [whitespace from] =all string [value] (in|of) [nested] <mapping>", "(trim|strip) string value"]
  about: object dict string value form field nested
  says: nested objects and arrays, recursively; other values are left alone; whitespace
  javascript: |
    if (typeof data === "string") return data.trim();
    if (Array.isArray(data)) return data.map((item) => trimStrings(item));
    if (data === null || typeof data !== "object" || data instanceof Date) return data;
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, trimStrings(value)]));
  python: |
    if isinstance(data, list):
        return [trim_strings(item) for item in data]
    if isinstance(data, dict):
        return {key: trim_strings(value) for key, value in data.items()}
    return data.strip() if isinstance(data, str) else data
  examples: [{in: [{a: [" x "], b: 1}], out: {a: [x], b: 1}}]

- id: nested.map
  title: a copy with a function applied to every leaf
  name: deep_map
  names: map_leaves deep_map_values map_deep
  params: {data: any, func: fn}
  returns: any
  phrases: ["apply (function|callback) to =every leaf [value]", deep map]
  says: nested objects and arrays keep their shape
  javascript: |
    if (Array.isArray(data)) return data.map((item) => deepMap(item, func));
    if (data === null || typeof data !== "object" || data instanceof Date) return func(data);
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [key, deepMap(value, func)]),
    );
  python: |
    if isinstance(data, list):
        return [deep_map(item, func) for item in data]
    if isinstance(data, dict):
        return {key: deep_map(value, func) for key, value in data.items()}
    return func(data)
  examples: [{in: [{a: [1], b: 2}, {javascript: "(x) => x * 2", python: "lambda x: x * 2"}], out: {a: [2], b: 4}}]

- id: nested.depth
  title: how deeply lists and objects are nested
  name: nesting_depth
  names: dict_depth object_depth array_depth list_depth json_depth
  params: {data: any}
  returns: int
  phrases: ["[<largest>] [nesting] depth of [nested] (<mapping>|<list>|json)", how deeply ... nested]
  about: list dict object array level nested
  says: a flat one is 1; a plain value is 0; an empty list has depth 1
  javascript: |
    if (data === null || typeof data !== "object") return 0;
    return 1 + Math.max(0, ...Object.values(data).map((value) => nestingDepth(value)));
  python: |
    if not isinstance(data, (dict, list)):
        return 0
    return 1 + max(map(nesting_depth, data.values() if isinstance(data, dict) else data), default=0)
  examples: [{in: [[1, [2, [3]]]], out: 3}]

- id: nested.paths
  title: the dotted path of every leaf
  name: leaf_paths
  names: key_paths deep_keys all_paths dotted_keys
  params: {data: "dict[any]"}
  returns: "list[str]"
  phrases: ["(=all|list [of]) (dotted|dot) [key] =paths", "=all key =paths"]
  about: object key path dict nested dot
  says: of a nested object; joined with dots; arrays are leaves
  javascript: |
    return Object.entries(data).flatMap(([key, value]) =>
      value?.constructor === Object ? leafPaths(value).map((rest) => `${key}.${rest}`) : [key],
    );
  python: |
    paths = []
    for key, value in data.items():
        paths += (
            [f"{key}.{rest}" for rest in leaf_paths(value)] if isinstance(value, dict) else [key]
        )
    return paths
  examples: [{in: [{a: {b: 1}, c: 2}], out: [a.b, c]}]

- id: nested.leaves
  title: every leaf of nested lists and objects
  name: leaf_values
  names: collect_leaves
  params: {data: any}
  returns: "list[any]"
  phrases: ["=all leaf =values"]
  says: of a nested object, in order
  javascript: |
    return data !== null && typeof data === "object"
      ? Object.values(data).flatMap((value) => leafValues(value))
      : [data];
  python: |
    if not isinstance(data, (dict, list)):
        return [data]
    children = data.values() if isinstance(data, dict) else data
    return [leaf for child in children for leaf in leaf_values(child)]
  examples: [{in: [{a: {b: 1}, c: [2]}], out: [1, 2]}]

- id: nested.has_path
  title: whether a dotted path exists
  name: has_path
  names: has_nested_key path_exists_in
  params: {data: "dict[any]", path: str}
  returns: bool
  phrases: ["(nested key|(dotted|dot) path) exist"]
  says: like "a.b.c"; even if the value is null or falsy
  javascript: |
    let node = data;
    for (const key of path.split(".")) {
      if (node === null || typeof node !== "object" || !Object.hasOwn(node, key)) return false;
      node = node[key];
    }
    return true;
  python: |
    node = data
    for key in path.split("."):
        if not isinstance(node, dict) or key not in node:
            return False
        node = node[key]
    return True
  examples: [{in: [{a: {b: null}}, a.b], out: true}, {in: [{a: 1}, a.b], out: false}]

- id: nested.stable_json
  title: compact JSON with the keys sorted at every depth
  name: stable_stringify
  names: canonical_json
  params: {data: any}
  returns: str
  phrases: ["(stable|canonical|deterministic) (stringify|json)", "(stringify|json) with sorted key"]
  about: key object json cache string
  says: keys are sorted at any depth; the same regardless of key order; arrays keep their order
  javascript: |
    return JSON.stringify(data, (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
    );
  python: "json.dumps(data, sort_keys=True, separators=(\",\", \":\"))"
  examples: [{in: [{b: 1, a: {d: 1, c: 2}}], out: "{\"a\":{\"c\":2,\"d\":1},\"b\":1}"}]

- id: nested.circular_json
  title: JSON with circular references written as [Circular]
  name: safe_stringify
  params: {data: any}
  returns: str
  phrases: ["stringify ... circular (reference|ref)", "\"[Circular]\""]
  says: writes "[Circular]" instead of throwing; JSON.stringify; repeated references that are not cycles are kept
  javascript: |
    const ancestors = [];
    return JSON.stringify(data, function (_, value) {
      if (value === null || typeof value !== "object") return value;
      while (ancestors.length > 0 && ancestors.at(-1) !== this) ancestors.pop();
      if (ancestors.includes(value)) return "[Circular]";
      ancestors.push(value);
      return value;
    });
  test: {javascript: "const a = {}; a.a = a; assert.equal(f(a), '{\"a\":\"[Circular]\"}')"}

- id: nested.add_counts
  title: two objects of numbers, with the values of shared keys added
  name: merge_counts
  names: add_dicts sum_dicts merge_and_sum combine_counts merge_inventories add_counts merge_totals
  params: {first: "dict[num]", second: "dict[num]"}
  returns: "dict[num]"
  phrases: ["(merge|combine) <two_mappings> ... (<sum>|add [up]) [value|count|quantity]", "add <two_mappings> together"]
  about: dict count key value quantity item inventory stock
  says: values for the same or shared keys are summed or added; keys in only one are kept
  javascript: |
    const totals = new Map(Object.entries(first));
    for (const [key, n] of Object.entries(second)) totals.set(key, (totals.get(key) ?? 0) + n);
    return Object.fromEntries(totals);
  python: "{key: first.get(key, 0) + second.get(key, 0) for key in first | second}"
  examples: [{in: [{a: 1, b: 2}, {b: 3}], out: {a: 1, b: 5}}]

- id: nested.sum_all
  title: the total of each key over a list of objects
  name: sum_by_key
  names: sum_list_of_dicts merge_all_counts total_per_key
  params: {records: "list[dict[num]]"}
  returns: "dict[num]"
  phrases: ["<sum> (=each|=every) key (across|over) <list> of <mapping>"]
  about: dict list key value count
  says: values for the same key are added
  javascript: |
    const totals = new Map();
    for (const [key, n] of records.flatMap(Object.entries))
      totals.set(key, (totals.get(key) ?? 0) + n);
    return Object.fromEntries(totals);
  python: |
    totals = Counter()
    for record in records:
        totals.update(record)
    return dict(totals)
  examples: [{in: [[{a: 1}, {a: 2, b: 1}]], out: {a: 3, b: 1}}]

- id: nested.invert_lists
  title: for each item, the keys whose lists hold it
  name: invert_groups
  names: invert_dict_of_lists invert_multimap reverse_index
  params: {groups: "dict[list[str]]"}
  returns: "dict[list[str]]"
  phrases: ["(invert|reverse|flip) <mapping> of (=lists|=arrays)"]
  about: dict list key value
  says: maps each value to the list of keys that contain it
  javascript: |
    const inverted = new Map();
    for (const [key, items] of Object.entries(groups)) {
      for (const item of items) inverted.set(item, [...(inverted.get(item) ?? []), key]);
    }
    return Object.fromEntries(inverted);
  python: |
    inverted = {}
    for key, items in groups.items():
        for item in items:
            inverted.setdefault(item, []).append(key)
    return inverted
  examples: [{in: [{a: [x], b: [x, "y"]}], out: {x: [a, b], "y": [b]}}]

- id: nested.true_keys
  title: the keys whose values are true
  name: enabled_keys
  names: truthy_keys enabled_flags checked_keys
  params: {flags: "dict[any]"}
  returns: "list[str]"
  phrases: ["=keys (whose|where|with) [value] [be] (true|truthy) [value]"]
  about: object key flag checkbox boolean array
  says: in order
  javascript: "Object.keys(flags).filter((key) => flags[key])"
  python: "[key for key, value in flags.items() if value]"
  examples: [{in: [{fan: true, pump: false}], out: [fan]}]

- id: nested.defaults
  title: options with defaults filled in where they are missing or null
  name: fill_defaults
  names: apply_defaults fill_defaults
  params: {options: "dict[any]", defaults: "dict[any]"}
  returns: "dict[any]"
  phrases: ["(fill [in]|apply) =defaults", "fill [in] missing <a_key> (from|with) default"]
  about: object option default key value config
  says: missing, null or undefined take the default; 0, false and "" are kept; shallow
  javascript: |
    const filled = { ...options };
    for (const [key, value] of Object.entries(defaults)) filled[key] ??= value;
    return filled;
  python: "options | {key: value for key, value in defaults.items() if options.get(key) is None}"
  examples: [{in: [{a: 0, b: null}, {a: 1, b: 2}], out: {a: 0, b: 2}}]

- id: nested.map_keys
  title: an object with a function applied to each key
  name: map_keys
  names: transform_keys
  params: {data: "dict[any]", func: fn}
  returns: "dict[any]"
  phrases: ["apply (function|callback) to (=each|=every|=all) key", "map =keys"]
  says: the values stay the same
  javascript: "Object.fromEntries(Object.entries(data).map(([key, value]) => [func(key), value]))"
  python: "{func(key): value for key, value in data.items()}"
  examples: [{in: [{a: 1}, {javascript: "(k) => k + k", python: "lambda k: k + k"}], out: {aa: 1}}]

- id: nested.prefix_keys
  title: an object with a prefix on each key
  name: prefix_keys
  names: add_prefix_to_keys
  params: {data: "dict[any]", prefix: str}
  returns: "dict[any]"
  phrases: ["add prefix to (=each|=every|=all) key"]
  javascript: "Object.fromEntries(Object.entries(data).map(([key, value]) => [prefix + key, value]))"
  python: "{f\"{prefix}{key}\": value for key, value in data.items()}"
  examples: [{in: [{a: 1}, x_], out: {x_a: 1}}]

- id: nested.common_keys
  title: the keys that two objects share
  name: common_keys
  names: shared_keys
  params: {first: "dict[any]", second: "dict[any]"}
  returns: "list[str]"
  phrases: ["(common|shared) =keys", "=keys [that] <appear> in both"]
  javascript: "Object.keys(first).filter((key) => Object.hasOwn(second, key))"
  python: "[key for key in first if key in second]"
  examples: [{in: [{a: 1, b: 2}, {b: 3}], out: [b]}]

- id: nested.blank_to_null
  title: an object with its blank strings replaced by null
  name: empty_to_null
  names: blanks_to_none empty_strings_to_null nullify_empty
  params: {data: "dict[any]"}
  returns: "dict[any]"
  phrases: ["(replace|<convert>|turn) <empty> =strings [value] (with|<into>) (null|none)"]
  about: object value string form field
  says: whitespace only counts as empty; other values stay; 0 and false are kept
  javascript: |
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [
        key,
        typeof value === "string" && !value.trim() ? null : value,
      ]),
    );
  python: |
    return {
        key: None if isinstance(value, str) and not value.strip() else value
        for key, value in data.items()
    }
  examples: [{in: [{a: " ", b: 0}], out: {a: null, b: 0}}]

- id: nested.map_to_object
  title: a Map as a plain object, with any Maps inside it too
  name: map_to_object
  params: {map: any}
  returns: any
  phrases: ["<convert> [es6] =map <into> [plain] object"]
  about: plain
  says: including any nested Maps, recursively
  javascript: |
    return Object.fromEntries(
      [...map].map(([key, value]) => [key, value instanceof Map ? mapToObject(value) : value]),
    );
  test:
    javascript: "assert.deepEqual(f(new Map([[\"a\", new Map([[\"b\", 1]])]])), { a: { b: 1 } })"

- id: nested.percentages
  title: each value of an object as a percentage of the total
  name: dict_percentages
  names: counts_to_percentages
  params: {counts: "dict[num]"}
  returns: "dict[num]"
  phrases: ["<mapping> of (count|vote|total) <into> =percentages"]
  says: the same keys; percent of the total; all 0 if the total is 0
  javascript: |
    const total = Object.values(counts).reduce((sum, n) => sum + n, 0);
    return Object.fromEntries(
      Object.entries(counts).map(([key, n]) => [key, total ? (100 * n) / total : 0]),
    );
  python: |
    total = sum(counts.values())
    return {key: 100 * n / total if total else 0 for key, n in counts.items()}
  examples: [{in: [{a: 1, b: 3}], out: {a: 25, b: 75}}]

- id: nested.top_keys
  title: the keys with the greatest values
  name: top_keys
  params: {scores: "dict[num]", count: int}
  returns: "list[str]"
  phrases: ["[top] {count:arg} =keys with <largest> value"]
  about: dict key value score count name
  says: highest first
  javascript: |
    return Object.keys(scores)
      .sort((a, b) => scores[b] - scores[a])
      .slice(0, count);
  python: "sorted(scores, key=scores.get, reverse=True)[:count]"
  examples: [{in: [{a: 1, b: 3, c: 2}, 2], out: [b, c]}]
