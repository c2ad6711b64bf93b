# Lists of records, where the field is a parameter. The composer handles fields that the ask names.

- id: records.group_by
  title: the items grouped by a field
  name: group_by
  names: group_by_key group_by_property group_by_field
  params: {items: "list[record]", key: field}
  returns: dict[list[record]]
  phrases: ["group [<list> of] [<mapping>|<items>] by [{key:field_arg}]", "group (them|it) (into <mapping> of <list>|by (that|this) <a_key>)"]
  about: value map array property have that share lodash like name key
  holds: ["{code}", "{selector}"]
  says: an object that maps each value to the list of items that have it; the order within each group is kept; key is a property name
  javascript: |
    const groups = new Map();
    for (const item of items) {
      if (!groups.has(item[key])) groups.set(item[key], []);
      groups.get(item[key]).push(item);
    }
    return Object.fromEntries(groups);
  python: |
    groups = {}
    for item in items:
        groups.setdefault(item[key], []).append(item)
    return groups
  examples: [{in: [[{k: a}, {k: b}, {k: a}], k], out: {a: [{k: a}, {k: a}], b: [{k: b}]}}]

- id: records.group_with
  title: the items grouped by what a function gives for each
  name: group_by
  names: group_by_fn
  params: {items: "list[T]", key_fn: fn}
  returns: dict[list[T]]
  phrases: ["group ... (by|using|with) [result of] (callback|[key|given] function|fn)", "group by"]
  about: result callback function key map
  says: maps each key to the list of items; the order within each group is kept
  javascript: |
    const groups = new Map();
    for (const item of items) {
      const key = keyFn(item);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
    return Object.fromEntries(groups);
  python: |
    groups = {}
    for item in items:
        groups.setdefault(key_fn(item), []).append(item)
    return groups
  examples: [{in: [[ab, c, ad], {javascript: "s => s[0]", python: "lambda s: s[0]"}], out: {a: [ab, ad], c: [c]}}]

- id: records.count_by
  title: how many items have each value of a field
  name: count_by
  names: tally_by count_by_key
  params: {items: "list[record]", key: field}
  returns: dict[int]
  phrases: ["count [<list> of] [<mapping>|<items>] by [{key:field_arg}]"]
  about: value map how many have number
  says: maps each value to how many items have it
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item[key], (counts.get(item[key]) ?? 0) + 1);
    return Object.fromEntries(counts);
  python: "dict(Counter(item[key] for item in items))"
  examples: [{in: [[{k: a}, {k: a}], k], out: {a: 2}}]

- id: records.pluck
  title: each item's value for a field
  name: pluck
  params: {items: "list[record]", key: field}
  returns: list[any]
  phrases: [pluck, "(extract|get|pull out) [value of] (one|single|=given|specific) <a_key> from"]
  about: value property field lodash like
  javascript: "items.map((item) => item[key])"
  python: "[item[key] for item in items]"
  examples: [{in: [[{k: 1}, {k: 2}], k], out: [1, 2]}]

- id: records.sum_by
  title: the sum of a field
  name: sum_by
  names: total_by sum_field sum_of
  params: {items: "list[record]", key: field}
  returns: num
  phrases:
    - sum by
    - "<sum> [of] (=given|specific|one) [numeric] <a_key>"
    - "<sum> value of (=given|specific|one) <a_key> [(over|across|in) <list> of <mapping>]"
  about: across property
  says: "0 for an empty list"
  javascript: "items.reduce((sum, item) => sum + item[key], 0)"
  python: "sum(item[key] for item in items)"
  examples: [{in: [[{k: 1}, {k: 2}], k], out: 3}]
  knobs:
    missing_as_zero:
      phrases: ["(treat|count) missing [value|one|<a_key>] as (0|zero)", "missing [value|one|<a_key>] (count as|be) (0|zero)"]
      javascript: {"item[key]": "(item[key] ?? 0)"}
      python: {"item[key]": "item.get(key) or 0"}
      examples: [{in: [[{k: 1}, {}], k], out: 1}]

- id: records.sort_by
  title: the items sorted by a field
  name: sort_by
  names: sort_by_key sort_by_field order_by sort_by_property
  params: {items: "list[record]", key: field}
  returns: list[record]
  phrases: ["sort by [<a_key>]"]
  about: number string property value work both
  holds: ["[in] ascending [order]"]
  says: strings and numbers both work; ascending; stable; key is a property name
  javascript: "[...items].sort((a, b) => (a[key] < b[key] ? -1 : a[key] > b[key] ? 1 : 0))"
  python: "sorted(items, key=lambda item: item[key])"
  examples: [{in: [[{k: 10}, {k: 9}], k], out: [{k: 9}, {k: 10}]}]
  knobs:
    descending: {phrases: ["[in] descending order", "(highest|largest|biggest) first"], javascript: {"(a, b) =>": "(b, a) =>"}, python: {"item[key])": "item[key], reverse=True)"}, examples: [{in: [[{k: 9}, {k: 10}], k], out: [{k: 10}, {k: 9}]}]}
    descending_flag: {phrases: ["(descending|desc|reverse) (flag|option|argument)"], says: "descending when it is true, otherwise ascending", params: {descending: bool}, javascript: {"? 1 : 0)": "? 1 : 0) * (descending ? -1 : 1)"}, python: {"item[key])": "item[key], reverse=descending)"}, examples: [{in: [[{k: 9}, {k: 10}], k, true], out: [{k: 10}, {k: 9}]}]}
    direction:
      phrases: ["direction [be] (asc|\"asc\") or (desc|\"desc\")"]
      says: "\"asc\" or \"desc\"; ascending or descending"
      params: {direction: str}
      javascript: {"(a[key] < b[key] ? -1 : a[key] > b[key] ? 1 : 0)": "(a[key] < b[key] ? -1 : a[key] > b[key] ? 1 : 0) * (direction === \"desc\" ? -1 : 1)"}
      python: {"item[key])": "item[key], reverse=direction == \"desc\")"}
      examples: [{in: [[{k: 9}, {k: 10}], k, desc], out: [{k: 10}, {k: 9}]}]

- id: records.unique_by
  title: the first item for each value of a field
  name: unique_by
  names: uniq_by dedupe_by distinct_by dedupe_by_key
  params: {items: "list[record]", key: field}
  returns: list[record]
  phrases: ["(unique|uniq|dedupe|distinct) by [<a_key>]"]
  about: duplicate remove same value property
  holds: ["keep first [occurrence|one] [seen]", "first [one|occurrence] win"]
  says: keeps the first item for each key; later duplicates are dropped; the first occurrence wins
  javascript: |
    const seen = new Set();
    return items.filter((item) => !seen.has(item[key]) && seen.add(item[key]));
  python: |
    first = {}
    for item in items:
        first.setdefault(item[key], item)
    return list(first.values())
  examples: [{in: [[{k: 1, n: 1}, {k: 1, n: 2}], k], out: [{k: 1, n: 1}]}]

- id: records.index_by
  title: a lookup of the items by a field
  name: index_by
  names: key_by to_lookup index_by_key
  params: {items: "list[record]", key: field}
  returns: dict[record]
  phrases: ["(=index|=key) by [<a_key>]"]
  about: lookup keyed map value generic
  holds: ["(last|later) [one|item] win"]
  says: maps each key value to its item; the last one wins on duplicates; later items overwrite earlier ones
  javascript: "Object.fromEntries(items.map((item) => [item[key], item]))"
  python: "{item[key]: item for item in items}"
  examples: [{in: [[{k: a}], k], out: {a: {k: a}}}]

- id: records.find_by_id
  title: the item with a given id
  name: find_by_id
  params: {items: "list[record]", id: any}
  returns: record
  phrases: ["(find|get|look up|return) ... (by|with [matching|that]) id"]
  about: matching
  missing: {when: [<none_found>, "no (such {noun:word}|one have (it|that id))"]}
  javascript: "items.find((item) => item.id === id) ?? MISSING"
  python: 'next((item for item in items if item["id"] == id), MISSING)'
  examples: [{in: [[{id: 1}, {id: 2}], 2], out: {id: 2}}]

- id: records.remove_by_id
  title: a copy without the item that has a given id
  name: remove_by_id
  params: {items: "list[record]", id: any}
  returns: list[record]
  phrases: ["(<remove>|without) ... (by|with [matching|that]) id"]
  about: matching
  javascript: "items.filter((item) => item.id !== id)"
  python: '[item for item in items if item["id"] != id]'
  examples: [{in: [[{id: 1}, {id: 2}], 2], out: [{id: 1}]}]

- id: records.update_by_id
  title: a copy with changes merged into the item that has a given id
  name: update_by_id
  names: update_item update_todo patch_item update_user
  params: {items: "list[record]", id: any, changes: "dict[any]"}
  returns: list[record]
  phrases: ["(update|patch) ... (by|with [matching|that]) id", "merge (change|update|patch) into"]
  about: matching merge apply change update patch react state other field
  holds: ["(other|rest) [<items>] <unchanged>"]
  says: the changes are merged into the matching item; the others stay the same; unchanged if no id matches; shallow
  javascript: "items.map((item) => (item.id === id ? { ...item, ...changes } : item))"
  python: '[{**item, **changes} if item["id"] == id else item for item in items]'
  examples: [{in: [[{id: 1, n: 1}, {id: 2}], 1, {n: 5}], out: [{id: 1, n: 5}, {id: 2}]}]

- id: records.toggle_by_id
  title: a copy with one field flipped on the item that has a given id
  name: toggle_by_id
  params: {items: "list[record]", id: any, flag: field}
  returns: list[record]
  phrases: ["(toggle|flip|invert) {flag:field_arg} [flag|<a_key>]", "{flag:field_arg} [flag|<a_key>] (=flipped|=toggled|=inverted)"]
  about: matching react state
  holds: ["[with|of] that one"]
  javascript: "items.map((item) => (item.id === id ? { ...item, [flag]: !item[flag] } : item))"
  python: '[{**item, flag: not item[flag]} if item["id"] == id else item for item in items]'
  examples: [{in: [[{id: 1, done: false}], 1, done], out: [{id: 1, done: true}]}]

- id: records.upsert
  title: a copy in which the item replaces the one with its id, or is added
  name: upsert
  names: upsert_by_id add_or_update add_or_replace
  params: {items: "list[record]", item: record}
  returns: list[record]
  phrases: [upsert, "replace ... same id ... (append|add)"]
  about: replace append add end same id existing otherwise exist position type
  holds:
    - "if [it|one|there] [be] [not] [already] (there|exist|one|none)"
    - "replace [matching|existing] <items> [in (position|place)] or append [it]"
  says: replaces the one with the same id in its position; otherwise appends it to the end; if it is not there it is added
  javascript: "items.some((old) => old.id === item.id) ? items.map((old) => (old.id === item.id ? item : old)) : [...items, item]"
  python: |
    if any(old["id"] == item["id"] for old in items):
        return [item if old["id"] == item["id"] else old for old in items]
    return [*items, item]
  examples: [{in: [[{id: 1}], {id: 1, n: 2}], out: [{id: 1, n: 2}]}, {in: [[], {id: 1}], out: [{id: 1}]}]

- id: records.from_rows
  title: rows as records, with the first row as the field names
  name: rows_to_records
  names: rows_to_objects rows_to_dicts table_to_objects
  params: {rows: "list[list[any]]"}
  returns: list[record]
  phrases: ["(row|<list> of <list>|2d <list>) ... <into> <list> of <mapping>", "row to (object|record|dictionary)"]
  about: header key spreadsheet table column name
  holds: ["first (row|one) [be|have|hold|contain|as] (header|key|column name)"]
  says: the first row is the header; one object per remaining row
  javascript: "rows.slice(1).map((row) => Object.fromEntries(rows[0].map((name, i) => [name, row[i]])))"
  python: "[dict(zip(rows[0], row)) for row in rows[1:]]"
  examples: [{in: [[[a, b], [1, 2]]], out: [{a: 1, b: 2}]}]

- id: records.to_columns
  title: the records as one list for each field
  name: to_columns
  params: {records: "list[record]"}
  returns: dict[list[any]]
  phrases: ["<list> of <mapping> <into> <mapping> of <list>"]
  about: column
  javascript: "Object.fromEntries(Object.keys(records[0] ?? {}).map((key) => [key, records.map((record) => record[key])]))"
  python: "{key: [record[key] for record in records] for key in (records[0] if records else ())}"
  examples: [{in: [[{a: 1}, {a: 2}]], out: {a: [1, 2]}}]

- id: records.to_csv
  title: the records as CSV text, under a header
  name: to_csv
  names: array_to_csv objects_to_csv
  params: {rows: "list[record]"}
  returns: str
  phrases: ["to csv", "<list> of <mapping> <into> csv [string|text]"]
  about: header row key csv line field column escape
  holds:
    - "header [come] from first (<mapping>|one|row) key"
    - "quote (field|value) [only] (that|if it|if they|when they) (contain|have) comma [,] quote (or|and) newline [in it]"
    - "(null|none) become empty"
    - "no (newline at end|trailing newline)"
  says: "the header comes from the first object's keys; fields with a comma, quote or newline are quoted; quotes inside are doubled; null becomes empty; lines are joined with \\n; no trailing newline at the end"
  javascript: |
    if (rows.length === 0) return "";
    const header = Object.keys(rows[0]);
    const cell = (value) => (/[",\r\n]/.test(value ?? "") ? `"${String(value).replaceAll('"', '""')}"` : (value ?? ""));
    return [header, ...rows.map((row) => header.map((key) => row[key]))].map((line) => line.map(cell).join(",")).join("\n");
  python: |
    if not rows:
        return ""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().removesuffix("\n")
  examples: [{in: [[{a: "x,y", b: null}]], out: "a,b\n\"x,y\","}]

- id: records.left_join
  title: each left record, with the fields of the right record that has its key
  name: left_join
  params: {left: "list[record]", right: "list[record]", key: field}
  returns: list[record]
  phrases: ["left join [<two_lists>]"]
  about: merge match row
  holds: ["key be unique [in right [list]]", "unmatched [left] row (be kept [as they be]|<unchanged>)"]
  says: left rows with no match come through unchanged; merged into new dicts; the key is unique in right
  javascript: |
    const byKey = new Map(right.map((row) => [row[key], row]));
    return left.map((row) => ({ ...row, ...byKey.get(row[key]) }));
  python: |
    by_key = {row[key]: row for row in right}
    return [{**row, **by_key.get(row[key], {})} for row in left]
  examples: [{in: [[{k: 1}, {k: 2}], [{k: 1, n: 5}], k], out: [{k: 1, n: 5}, {k: 2}]}]

- id: records.count_with
  title: how many items give each result of a function
  name: count_by
  params: {items: "list[T]", key_fn: fn}
  returns: dict[int]
  phrases: ["count ... (by|using|with) [result of] (callback|[key|given] function|fn)", "count by"]
  about: result callback function key map get
  holds: ["[to] how many item (give|gave|have|produce) it", "how many item there be for [string] key"]
  javascript: |
    const counts = new Map();
    for (const key of items.map((item) => keyFn(item))) counts.set(key, (counts.get(key) ?? 0) + 1);
    return Object.fromEntries(counts);
  python: "dict(Counter(map(key_fn, items)))"
  examples: [{in: [[ab, c, ad], {javascript: "s => s[0]", python: "lambda s: s[0]"}], out: {a: 2, c: 1}}]
