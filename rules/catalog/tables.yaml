# Rows and columns of data: reshaping, joining and cleaning.

- id: table.pivot
  title: a nested table of sums, by two fields
  name: pivot
  names: pivot_table pivot_sum
  params: {rows: "list[record]", row_key: field, column_key: field, value_key: field}
  returns: "dict[dict[num]]"
  phrases: ["pivot [table]"]
  about: row column dict nested sum value key field table
  says: a nested dict of row to column to total; values with the same pair are summed or added up; no pandas
  assumes: values that share a row and a column are added
  javascript: |
    const table = {};
    for (const row of rows) {
      const cells = (table[row[rowKey]] ??= {});
      cells[row[columnKey]] = (cells[row[columnKey]] ?? 0) + row[valueKey];
    }
    return table;
  python: |
    table = {}
    for row in rows:
        cells = table.setdefault(row[row_key], {})
        cells[row[column_key]] = cells.get(row[column_key], 0) + row[value_key]
    return table
  examples: [{in: [[{r: a, c: x, v: 1}, {r: a, c: x, v: 2}], r, c, v], out: {a: {x: 3}}}]

- id: table.crosstab
  title: a nested table of counts, by two fields
  name: crosstab
  names: cross_tabulate contingency_table
  params: {rows: "list[record]", row_key: field, column_key: field}
  returns: "dict[dict[int]]"
  phrases: ["(crosstab|cross (tab|tabulate|tabulation)|contingency table)"]
  says: a nested dict of counts; no pandas
  javascript: |
    const table = {};
    for (const row of rows) {
      const cells = (table[row[rowKey]] ??= {});
      cells[row[columnKey]] = (cells[row[columnKey]] ?? 0) + 1;
    }
    return table;
  python: |
    table = {}
    for row in rows:
        cells = table.setdefault(row[row_key], {})
        cells[row[column_key]] = cells.get(row[column_key], 0) + 1
    return table
  examples: [{in: [[{r: a, c: x}, {r: a, c: x}], r, c], out: {a: {x: 2}}}]

- id: table.melt
  title: wide rows as one row for each variable
  name: melt
  names: unpivot wide_to_long
  params: {rows: "list[record]", id_key: field}
  returns: "list[record]"
  phrases: [melt, unpivot, "wide [format] to long [format]"]
  about: row dict key column format variable value
  says: long format; one dict per measurement with the id key, "variable" and "value"; row by row; no pandas
  javascript: |
    return rows.flatMap((row) =>
      Object.entries(row)
        .filter(([key]) => key !== idKey)
        .map(([variable, value]) => ({ [idKey]: row[idKey], variable, value })),
    );
  python: |
    return [
        {id_key: row[id_key], "variable": key, "value": value}
        for row in rows
        for key, value in row.items()
        if key != id_key
    ]
  examples: [{in: [[{id: 1, a: 5}], id], out: [{id: 1, variable: a, value: 5}]}]

- id: table.from_columns
  title: an object of lists as a list of objects
  name: columns_to_rows
  names: from_columns columns_to_records
  params: {columns: "dict[list[any]]"}
  returns: "list[record]"
  phrases: ["<mapping> of (=lists|=arrays) <into> <list> of <mapping>"]
  says: one record per index; the lists have equal length
  javascript: |
    const entries = Object.entries(columns);
    return (entries[0]?.[1] ?? []).map((_, i) =>
      Object.fromEntries(entries.map(([key, values]) => [key, values[i]])),
    );
  python: "[dict(zip(columns, values)) for values in zip(*columns.values())]"
  examples: [{in: [{a: [1, 2], b: [3, 4]}], out: [{a: 1, b: 3}, {a: 2, b: 4}]}]

- id: table.inner_join
  title: the merged pairs of records that share a key
  name: inner_join
  params: {left: "list[record]", right: "list[record]", key: field}
  returns: "list[record]"
  phrases: [inner join]
  about: list dict row record key merge
  says: two lists of objects on a key, like SQL; rows with no match are dropped; merged into new objects; in the order of left; key values match
  javascript: |
    const groups = new Map();
    for (const row of right) groups.set(row[key], [...(groups.get(row[key]) ?? []), row]);
    return left.flatMap((row) => (groups.get(row[key]) ?? []).map((match) => ({ ...row, ...match })));
  python: |
    groups = defaultdict(list)
    for row in right:
        groups[row[key]].append(row)
    return [row | match for row in left for match in groups[row[key]]]
  examples: [{in: [[{id: 1, a: 1}, {id: 2}], [{id: 1, b: 2}], id], out: [{id: 1, a: 1, b: 2}]}]

- id: table.merge_by
  title: two lists of records merged by a key, the second winning
  name: merge_by_id
  names: merge_by_key merge_arrays_by_id merge_lists_by_id merge_records
  params: {first: "list[record]", second: "list[record]", key: field}
  defaults: {key: id}
  returns: "list[record]"
  phrases: ["merge <two_lists> [of <mapping>] (by|on) {key:field_arg}"]
  about: list array object id key field merge
  says: fields from the second override or win; items in only one list are kept; new ones are appended at the end; keeps the order
  javascript: |
    const merged = new Map();
    for (const item of [...first, ...second])
      merged.set(item[key], { ...merged.get(item[key]), ...item });
    return [...merged.values()];
  python: |
    merged = {}
    for item in [*first, *second]:
        merged[item[key]] = merged.get(item[key], {}) | item
    return list(merged.values())
  examples: [{in: [[{id: 1, a: 1}], [{id: 1, b: 2}, {id: 2}], id], out: [{id: 1, a: 1, b: 2}, {id: 2}]}]

- id: table.difference_by
  title: the records of one list whose key is not in another
  name: difference_by
  names: anti_join
  params: {first: "list[record]", second: "list[record]", key: field}
  returns: "list[record]"
  phrases: ["difference by [<a_key>]", anti join]
  says: in the first but not in the second; keeps the order; like lodash
  javascript: |
    const taken = new Set(second.map((item) => item[key]));
    return first.filter((item) => !taken.has(item[key]));
  python: |
    taken = {item[key] for item in second}
    return [item for item in first if item[key] not in taken]
  examples: [{in: [[{id: 1}, {id: 2}], [{id: 1}], id], out: [{id: 2}]}]

- id: table.intersection_by
  title: the records of one list whose key is also in another
  name: intersection_by
  params: {first: "list[record]", second: "list[record]", key: field}
  returns: "list[record]"
  phrases: ["intersection by [<a_key>]"]
  says: items from the first; keeps the order; like lodash
  javascript: |
    const wanted = new Set(second.map((item) => item[key]));
    return first.filter((item) => wanted.has(item[key]));
  python: |
    wanted = {item[key] for item in second}
    return [item for item in first if item[key] in wanted]
  examples: [{in: [[{id: 1}, {id: 2}], [{id: 1}], id], out: [{id: 1}]}]

- id: table.diff_lists
  title: the items added and removed between two lists
  name: diff_lists
  names: diff_ids diff_arrays list_diff added_and_removed diff_tags
  params: {before: "list[T]", after: "list[T]"}
  returns: record
  phrases: ["(what|which [<items>]) [be] added and [what|which] [be] removed", "added and removed (<items>|id|tag)"]
  about: id list array tag item
  says: returns { added, removed }; ids in next or new that are not in prev or old are added, and the reverse are removed; keeps the order
  javascript: |
    const [had, has] = [new Set(before), new Set(after)];
    return {
      added: after.filter((item) => !had.has(item)),
      removed: before.filter((item) => !has.has(item)),
    };
  python: |
    had, has = set(before), set(after)
    return {
        "added": [item for item in after if item not in had],
        "removed": [item for item in before if item not in has],
    }
  examples: [{in: [[1, 2], [2, 3]], out: {added: [3], removed: [1]}}]

- id: table.diff_keys
  title: the keys added, removed and changed between two objects
  name: diff_dicts
  names: dict_diff diff_objects diff_config config_diff compare_dicts
  params: {before: "dict[any]", after: "dict[any]"}
  returns: record
  phrases: ["added [,] removed [,] [and] changed [key]"]
  about: dict object key config old new
  says: returns { added, removed, changed }; sorted lists of keys; flat or shallow; old and new; added are only in the new; removed are only in the old; changed are in both with different values
  javascript: |
    const shared = (key) => Object.hasOwn(before, key) && Object.hasOwn(after, key);
    return {
      added: Object.keys(after)
        .filter((key) => !shared(key))
        .sort(),
      removed: Object.keys(before)
        .filter((key) => !shared(key))
        .sort(),
      changed: Object.keys(after)
        .filter((key) => shared(key) && !Object.is(before[key], after[key]))
        .sort(),
    };
  python: |
    return {
        "added": sorted(after.keys() - before.keys()),
        "removed": sorted(before.keys() - after.keys()),
        "changed": sorted(key for key in before.keys() & after.keys() if before[key] != after[key]),
    }
  examples: [{in: [{a: 1, b: 2}, {b: 3, c: 4}], out: {added: [c], removed: [a], changed: [b]}}]

- id: table.diff_values
  title: each changed key with its old and new value
  name: diff_records
  names: field_changes
  params: {before: "dict[any]", after: "dict[any]"}
  returns: "dict[list[any]]"
  phrases: ["(changed|differing) <a_key> ... old and new value", "old and new value ... (change|differ)"]
  about: object key field value old new
  says: maps each key whose value changed to [old, new]; flat objects; undefined or null on the side where the key does not exist
  javascript: |
    return Object.fromEntries(
      Object.keys({ ...before, ...after })
        .filter((key) => !Object.is(before[key], after[key]))
        .map((key) => [key, [before[key], after[key]]]),
    );
  python: |
    return {
        key: (before.get(key), after.get(key))
        for key in before | after
        if before.get(key) != after.get(key)
    }
  examples: [{in: [{a: 1, b: 2}, {a: 1, b: 3}], out: {b: [2, 3]}}]

- id: table.changed_values
  title: the fields whose values differ from an original, with their new values
  name: dirty_fields
  names: changed_values
  params: {original: "dict[any]", edited: "dict[any]"}
  returns: "dict[any]"
  phrases: ["only [<a_key>] [that] changed ... new value", "(changed|dirty) <a_key> with new value"]
  about: object key field value form original
  says: an object with only the fields that changed and their new values; shallow; for a patch request
  javascript: |
    return Object.fromEntries(
      Object.entries(edited).filter(([key, value]) => !Object.is(original[key], value)),
    );
  python: |
    return {
        key: value for key, value in edited.items() if key not in original or original[key] != value
    }
  examples: [{in: [{a: 1, b: 2}, {a: 1, b: 3}], out: {b: 3}}]

- id: table.max_by
  title: the item with the greatest value of a field
  name: max_by
  params: {items: "list[record]", key: field}
  returns: record
  phrases: [max by]
  about: array object key item
  says: the first wins a tie; like lodash
  missing: {when: ["empty [<list>]"]}
  javascript: |
    if (items.length === 0) return MISSING;
    return items.reduce((best, item) => (item[key] > best[key] ? item : best));
  python: |
    if not items:
        return MISSING
    return max(items, key=lambda item: item[key])
  examples: [{in: [[{k: 1}, {k: 3}], k], out: {k: 3}}]

- id: table.min_by
  title: the item with the least value of a field
  name: min_by
  params: {items: "list[record]", key: field}
  returns: record
  phrases: [min by]
  about: array object key item
  says: the first wins a tie; like lodash
  missing: {when: ["empty [<list>]"]}
  javascript: |
    if (items.length === 0) return MISSING;
    return items.reduce((best, item) => (item[key] < best[key] ? item : best));
  python: |
    if not items:
        return MISSING
    return min(items, key=lambda item: item[key])
  examples: [{in: [[{k: 1}, {k: 3}], k], out: {k: 1}}]

- id: table.mean_by
  title: the mean of a field
  name: average_by
  names: mean_by average_field column_mean
  params: {items: "list[record]", key: field}
  returns: num
  phrases: ["<average> [value] of (=given|specific) [numeric] (<a_key>|column)"]
  missing: {value: 0, when: ["empty [<list>]"]}
  javascript: |
    if (items.length === 0) return MISSING;
    return items.reduce((sum, item) => sum + item[key], 0) / items.length;
  python: |
    if not items:
        return MISSING
    return sum(item[key] for item in items) / len(items)
  examples: [{in: [[{k: 1}, {k: 3}], k], out: 2}]

- id: table.group_sum
  title: the total of one field for each value of another
  name: sum_by_group
  names: group_sum group_and_sum sum_by
  params: {items: "list[record]", group_key: field, value_key: field}
  returns: "dict[num]"
  phrases: ["group by one <a_key> and <sum> another"]
  about: row dict key field name total group
  says: maps each group to its total; both are property names
  javascript: |
    const totals = new Map();
    for (const item of items)
      totals.set(item[groupKey], (totals.get(item[groupKey]) ?? 0) + item[valueKey]);
    return Object.fromEntries(totals);
  python: |
    totals = {}
    for item in items:
        totals[item[group_key]] = totals.get(item[group_key], 0) + item[value_key]
    return totals
  examples: [{in: [[{g: a, v: 1}, {g: a, v: 2}], g, v], out: {a: 3}}]

- id: table.group_mean
  title: the mean of one field for each value of another
  name: mean_by_group
  names: group_mean group_average average_by_group group_means average_by
  params: {items: "list[record]", group_key: field, value_key: field}
  returns: "dict[num]"
  phrases: ["group by one <a_key> and <average> another"]
  about: row dict key field name mean group
  says: maps each group to its mean; both are property names
  javascript: |
    const groups = new Map();
    for (const item of items) {
      const [sum, n] = groups.get(item[groupKey]) ?? [0, 0];
      groups.set(item[groupKey], [sum + item[valueKey], n + 1]);
    }
    return Object.fromEntries([...groups].map(([group, [sum, n]]) => [group, sum / n]));
  python: |
    groups = defaultdict(list)
    for item in items:
        groups[item[group_key]].append(item[value_key])
    return {group: sum(values) / len(values) for group, values in groups.items()}
  examples: [{in: [[{g: a, v: 1}, {g: a, v: 3}], g, v], out: {a: 2}}]

- id: table.latest_by
  title: the latest record for each value of a field
  name: latest_by
  names: latest_per_key keep_latest dedupe_keep_latest
  params: {items: "list[record]", key: field, time_key: field}
  returns: "list[record]"
  phrases: ["(latest|most recent|newest) (record|row|entry) (for =each|per) (=given <a_key>|key)"]
  about: row record key timestamp id
  says: one per key, with the greatest timestamp; in order of first appearance
  javascript: |
    const latest = new Map();
    for (const item of items) {
      if (!latest.has(item[key]) || item[timeKey] >= latest.get(item[key])[timeKey])
        latest.set(item[key], item);
    }
    return [...latest.values()];
  python: |
    latest = {}
    for item in items:
        if item[key] not in latest or item[time_key] >= latest[item[key]][time_key]:
            latest[item[key]] = item
    return list(latest.values())
  examples: [{in: [[{k: 1, t: 2}, {k: 1, t: 1}], k, t], out: [{k: 1, t: 2}]}]

- id: table.group_consecutive
  title: neighbouring items with the same value of a field, grouped
  name: group_consecutive_by
  names: chunk_by group_adjacent
  params: {items: "list[record]", field: field}
  returns: "list[list[record]]"
  phrases: ["group (consecutive|adjacent) [<mapping>|<items>|message] (by|with same|from same) [{field:field_arg}]"]
  says: a list of lists; a new group starts when the value changes; keeps the order
  javascript: |
    const groups = [];
    for (const item of items) {
      if (groups.length > 0 && groups.at(-1)[0][field] === item[field]) groups.at(-1).push(item);
      else groups.push([item]);
    }
    return groups;
  python: "[list(group) for _, group in groupby(items, lambda item: item[field])]"
  examples: [{in: [[{k: 1}, {k: 1}, {k: 2}], k], out: [[{k: 1}, {k: 1}], [{k: 2}]]}]

- id: table.where
  title: the records that match every field of a filter
  name: filter_by
  names: filter_records filter_by_criteria apply_filters filter_where
  params: {items: "list[record]", criteria: record}
  returns: "list[record]"
  phrases: ["(filter|<items>|<mapping>) [that] match =all [key value pair|<a_key>] [in|of] (criteria|filter|query) [<mapping>]"]
  about: object filter criteria key value field list
  says: every key and value in the criteria must be equal; empty criteria match everything
  javascript: |
    return items.filter((item) =>
      Object.entries(criteria).every(([key, value]) => item[key] === value),
    );
  python: "[item for item in items if criteria.items() <= item.items()]"
  examples: [{in: [[{a: 1, b: 2}, {a: 2}], {a: 1}], out: [{a: 1, b: 2}]}]

- id: table.filter_field
  title: the records in which a field has a value
  name: filter_by_field
  names: filter_by_key filter_by_property
  params: {items: "list[record]", key: field, value: any}
  returns: "list[record]"
  phrases: ["filter [<list> of] <mapping> (by|where) =given <a_key> (and|equal|have) [given] value"]
  says: equal to the value; keeps the order
  javascript: "items.filter((item) => item[key] === value)"
  python: "[item for item in items if key in item and item[key] == value]"
  examples: [{in: [[{a: 1}, {a: 2}], a, 2], out: [{a: 2}]}]

- id: table.find_by
  title: the first record in which a field has a value
  name: find_by
  names: find_by_key find_by_field find_by_property
  params: {items: "list[record]", key: field, value: any}
  returns: record
  phrases: ["first <mapping> (where|whose) =given <a_key> (equal|have|match) [given] value"]
  missing: {when: ["<none_found>"]}
  javascript: |
    for (const item of items) if (item[key] === value) return item;
    return MISSING;
  python: |
    for item in items:
        if key in item and item[key] == value:
            return item
    return MISSING
  examples: [{in: [[{a: 1}, {a: 2}], a, 2], out: {a: 2}}]

- id: table.search
  title: the records in which any field contains a query, in any case
  name: search_records
  names: search_rows search_table search_all_fields
  params: {rows: "list[record]", query: str}
  returns: "list[record]"
  phrases: ["(search|filter) ... any (<a_key>|column|value) contain"]
  about: row object field column query term search value table
  says: case insensitive; any field or column contains the search term or text; an empty query returns everything; ignoring case; a blank query returns all rows; substring match
  javascript: |
    const wanted = query.trim().toLowerCase();
    return rows.filter((row) =>
      Object.values(row).some((value) =>
        String(value ?? "")
          .toLowerCase()
          .includes(wanted),
      ),
    );
  python: |
    wanted = query.strip().casefold()
    return [
        row
        for row in rows
        if any(wanted in str(value).casefold() for value in row.values() if value is not None)
    ]
  examples: [{in: [[{a: Tea}, {a: Jam}], te], out: [{a: Tea}]}]

- id: table.sort_keys
  title: records sorted by several fields in turn
  name: sort_by_keys
  names: multi_sort sort_by_fields sort_by_multiple multi_key_sort
  params: {items: "list[record]", keys: "list[str]"}
  returns: "list[record]"
  phrases: ["sort ... by (multiple|several|list of) (<a_key>|column)"]
  about: key field column list object
  says: a leading "-" or minus prefix means descending; later keys break ties; stable; "-age" sorts by age descending
  javascript: |
    return [...items].sort((a, b) => {
      for (const key of keys) {
        const [name, sign] = key.startsWith("-") ? [key.slice(1), -1] : [key, 1];
        if (a[name] !== b[name]) return a[name] < b[name] ? -sign : sign;
      }
      return 0;
    });
  python: |
    ordered = list(items)
    for key in reversed(keys):
        ordered.sort(key=itemgetter(key.removeprefix("-")), reverse=key.startswith("-"))
    return ordered
  examples: [{in: [[{a: 1, b: 1}, {a: 1, b: 2}], [a, "-b"]], out: [{a: 1, b: 2}, {a: 1, b: 1}]}]

- id: table.sort_by_order
  title: items sorted as another list has them, with unknown ones last
  name: sort_by_order
  names: sort_by_custom_order sort_by_reference custom_sort
  params: {items: "list[T]", order: "list[T]"}
  returns: "list[T]"
  phrases: ["sort ... (by|in|accord to) (custom order|order of (another|other|second|reference) <list>)"]
  about: list order item size
  says: items not in the order list or unknown go last, at the end; stable
  javascript: |
    const rank = new Map(order.map((item, i) => [item, i]));
    return [...items].sort((a, b) => (rank.get(a) ?? order.length) - (rank.get(b) ?? order.length));
  python: |
    rank = {item: i for i, item in enumerate(order)}
    return sorted(items, key=lambda item: rank.get(item, len(order)))
  examples: [{in: [[x, L, S], [S, M, L]], out: [S, L, x]}]

- id: table.order_by_ids
  title: records in the order of a list of ids
  name: order_by_ids
  names: sort_by_ids reorder_by_ids
  params: {items: "list[record]", ids: "list[any]", key: field}
  defaults: {key: id}
  returns: "list[record]"
  phrases: ["(sort|order|reorder) ... (by|to match|accord to) [order of] <list> of =ids"]
  about: array object id order list
  says: items whose id is not listed go last, at the end
  javascript: |
    const rank = new Map(ids.map((id, i) => [id, i]));
    return [...items].sort(
      (a, b) => (rank.get(a[key]) ?? ids.length) - (rank.get(b[key]) ?? ids.length),
    );
  python: |
    rank = {value: i for i, value in enumerate(ids)}
    return sorted(items, key=lambda item: rank.get(item[key], len(ids)))
  examples: [{in: [[{id: 1}, {id: 2}], [2, 1], id], out: [{id: 2}, {id: 1}]}]

- id: table.nulls_last
  title: records sorted by a field, with missing values last
  name: sort_nulls_last
  names: sort_none_last sort_missing_last
  params: {items: "list[record]", key: field}
  returns: "list[record]"
  phrases: ["sort ... <nullish> [value] [go] (last|at end)"]
  about: array object key value field
  says: ascending; null, undefined or missing values go last; stable; missing ones go at the bottom
  javascript: |
    return [...items].sort(
      (a, b) =>
        (a[key] == null) - (b[key] == null) || (a[key] < b[key] ? -1 : a[key] > b[key] ? 1 : 0),
    );
  python: |
    known = [item for item in items if item.get(key) is not None]
    return sorted(known, key=itemgetter(key)) + [item for item in items if item.get(key) is None]
  examples: [{in: [[{k: null}, {k: 2}, {k: 1}], k], out: [{k: 1}, {k: 2}, {k: null}]}]

- id: table.select
  title: records with only some fields
  name: select_columns
  names: select_fields pick_columns keep_columns
  params: {rows: "list[record]", keys: "list[str]"}
  returns: "list[record]"
  phrases: ["(select|keep only|pick) [given|certain|some] =columns"]
  about: row dict key column list
  says: keys that are missing are skipped
  javascript: |
    return rows.map((row) =>
      Object.fromEntries(keys.filter((key) => key in row).map((key) => [key, row[key]])),
    );
  python: "[{key: row[key] for key in keys if key in row} for row in rows]"
  examples: [{in: [[{a: 1, b: 2}], [a]], out: [{a: 1}]}]

- id: table.all_keys
  title: every key that any record has
  name: all_keys
  names: collect_keys union_of_keys
  params: {rows: "list[record]"}
  returns: "list[str]"
  phrases: ["(=all|<unique>|union of) =keys (across|used in|from|in) <list> of <mapping>"]
  says: in order of first appearance; each once
  javascript: "[...new Set(rows.flatMap(Object.keys))]"
  python: list(dict.fromkeys(key for row in rows for key in row))
  examples: [{in: [[{a: 1}, {b: 1, a: 2}]], out: [a, b]}]

- id: table.count_missing
  title: how many values of each field are null or empty
  name: count_missing
  names: missing_counts null_counts count_nulls missing_per_column
  params: {rows: "list[record]"}
  returns: "dict[int]"
  phrases: ["<count> (missing|null|none|empty) value (per|for =each|in =each) (column|<a_key>)"]
  about: dict key column value list row
  says: how many values per key or column are null or "" empty strings; includes keys with 0; all have the same keys; 0 and false are not missing
  javascript: |
    const keys = [...new Set(rows.flatMap(Object.keys))];
    return Object.fromEntries(
      keys.map((key) => [key, rows.filter((row) => (row[key] ?? "") === "").length]),
    );
  python: |
    keys = dict.fromkeys(key for row in rows for key in row)
    return {key: sum(row.get(key) in (None, "") for row in rows) for key in keys}
  examples: [{in: [[{a: 0, b: ""}, {a: 1, b: null}]], out: {a: 0, b: 2}}]

- id: table.drop_empty_rows
  title: the rows that have something in a cell
  name: drop_empty_rows
  names: remove_empty_rows remove_blank_rows
  params: {rows: "list[list[any]]"}
  returns: "list[list[any]]"
  phrases: ["<remove> [completely] <empty> =rows", "<remove> =rows (where|in which) =every cell be <empty>"]
  about: row cell list table csv
  says: every cell is null, empty or only whitespace; a list of lists
  javascript: "rows.filter((row) => row.some((cell) => String(cell ?? \"\").trim() !== \"\"))"
  python: "[row for row in rows if any(cell is not None and str(cell).strip() for cell in row)]"
  examples: [{in: [[["", " "], [0, ""]]], out: [[0, ""]]}]

- id: table.drop_empty_columns
  title: a table without the columns that are empty in every row
  name: drop_empty_columns
  names: remove_empty_columns
  params: {rows: "list[list[any]]"}
  returns: "list[list[any]]"
  phrases: ["<remove> [completely] <empty> =columns", "<remove> =columns that be <empty> [string] in [=every] row"]
  about: column row array cell string
  says: an array of arrays; empty strings or null in every row
  javascript: |
    const used = (column) => rows.some((row) => (row[column] ?? "") !== "");
    return rows.map((row) => row.filter((_, column) => used(column)));
  python: |
    used = {i for row in rows for i, cell in enumerate(row) if cell not in (None, "")}
    return [[cell for i, cell in enumerate(row) if i in used] for row in rows]
  examples: [{in: [[[a, ""], [b, ""]]], out: [[a], [b]]}]

- id: table.dedupe_headers
  title: names with _2, _3 and so on added to repeats
  name: dedupe_headers
  names: unique_headers make_unique dedupe_columns make_names_unique unique_column_names
  params: {names: "list[str]"}
  returns: "list[str]"
  phrases: ["make [column|header] (name|header) unique", "(repeated|duplicate) (column name|header) ... (_2|suffix)"]
  about: column name header sheet repeat csv
  says: keeps the first as is; adds _2, _3 to later repeats or duplicates; a numeric suffix; keeps the order
  assumes: repeats get _2, _3 and so on
  javascript: |
    const taken = new Set(names);
    const seen = new Set();
    return names.map((name) => {
      if (!seen.has(name)) {
        seen.add(name);
        return name;
      }
      let n = 2;
      while (taken.has(`${name}_${n}`)) n++;
      taken.add(`${name}_${n}`);
      return `${name}_${n}`;
    });
  python: |
    taken, result = set(names), []
    for name in names:
        if name in result:
            name = next(new for n in itertools.count(2) if (new := f"{name}_{n}") not in taken)
            taken.add(name)
        result.append(name)
    return result
  examples: [{in: [[a, b, a, a]], out: [a, b, a_2, a_3]}]
  knobs:
    from_one:
      phrases: ["_1 [,] [_2]"]
      javascript: {"n = 2": "n = 1"}
      python: {count(2): count(1)}
      examples: [{in: [[a, a]], out: [a, a_1]}]

- id: table.clean_header
  title: a column heading in lower case, with underscores between its words
  name: clean_header
  names: normalize_header clean_column_name normalize_column_name
  params: {name: str}
  returns: str
  phrases: ["(clean|normalize|tidy) [up] (column name|header|column header)"]
  says: trimmed and lowercase; runs of spaces, punctuation or non alphanumeric characters become one underscore; no underscores at the ends
  javascript: |
    return (
      name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("_") ?? ""
    );
  python: "\"_\".join(re.findall(r\"[^\\W_]+\", name.lower()))"
  examples: [{in: [" Unit Price ($) "], out: unit_price}]

- id: table.markdown
  title: records as a Markdown table
  name: to_markdown_table
  names: markdown_table
  params: {rows: "list[record]"}
  returns: str
  phrases: [markdown table]
  about: array object header key value row column dict
  holds: ["escape [any] (\\||pipe) [character] [in value]"]
  says: from an array of objects; headers from the keys of the first one; with a separator row; pipes in the values are escaped
  javascript: |
    if (rows.length === 0) return "";
    const keys = Object.keys(rows[0]);
    const line = (cells) =>
      `| ${cells
        .map((cell) =>
          String(cell ?? "")
            .replaceAll("|", "\\|")
            .replace(/\r?\n/g, " "),
        )
        .join(" | ")} |`;
    return [keys, keys.map(() => "---"), ...rows.map((row) => keys.map((key) => row[key]))]
      .map(line)
      .join("\n");
  python: |
    if not rows:
        return ""

    def cell(value):
        return "" if value is None else " ".join(str(value).replace("|", "\\|").splitlines())

    keys = list(rows[0])
    lines = [keys, ["---"] * len(keys), *([row.get(key) for key in keys] for row in rows)]
    return "\n".join(f"| {' | '.join(map(cell, line))} |" for line in lines)
  examples: [{in: [[{a: "x|y"}]], out: "| a |\n| --- |\n| x\\|y |"}]

- id: table.html
  title: records as an HTML table
  name: to_html_table
  names: html_table
  params: {rows: "list[record]"}
  returns: str
  phrases:
    - "(render|<convert>|turn) <list> of <mapping> (as|<into>) html table"
    - "html table (from|out of) <list> of <mapping>"
  holds: ["escape [html in] value"]
  says: headers from the keys of the first; the values are escaped; returns a string
  javascript: |
    const escape = (value) =>
      String(value ?? "")
        .replaceAll("&", "&amp;")
        .replaceAll("<", "&lt;")
        .replaceAll(">", "&gt;");
    const line = (tag, cells) =>
      `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join("")}</tr>`;
    const keys = Object.keys(rows[0] ?? {});
    const body = rows.map((row) =>
      line(
        "td",
        keys.map((key) => row[key]),
      ),
    );
    return `<table>${line("th", keys)}${body.join("")}</table>`;
  python: |
    def line(tag, cells):
        return "<tr>" + "".join(f"<{tag}>{html.escape(str(c))}</{tag}>" for c in cells) + "</tr>"

    keys = list(rows[0]) if rows else []
    body = "".join(line("td", [row.get(key, "") for key in keys]) for row in rows)
    return f"<table>{line('th', keys)}{body}</table>"
  examples: [{in: [[{a: "<b>"}]], out: "<table><tr><th>a</th></tr><tr><td>&lt;b&gt;</td></tr></table>"}]

- id: table.column_widths
  title: the length of the longest cell in each column
  name: column_widths
  params: {rows: "list[list[any]]"}
  returns: "list[int]"
  phrases: ["(width|longest (cell|string|value)) (of|in) =each column"]
  about: column row cell width length string
  javascript: |
    return Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, i) =>
      Math.max(...rows.map((row) => String(row[i] ?? "").length)),
    );
  python: "[max(len(str(cell)) for cell in column) for column in zip_longest(*rows, fillvalue=\"\")]"
  examples: [{in: [[[a, bbb], [cc, d]]], out: [2, 3]}]

- id: table.pad_rows
  title: ragged rows padded to the length of the longest
  name: pad_rows
  params: {rows: "list[list[any]]", fill: any}
  defaults: {fill: null}
  returns: "list[list[any]]"
  phrases: ["pad [ragged|short] =rows", "make =rows same length"]
  says: to the length of the longest row; with a fill value at the end
  javascript: |
    const width = Math.max(0, ...rows.map((row) => row.length));
    return rows.map((row) => [...row, ...Array(width - row.length).fill(fill)]);
  python: |
    width = max(map(len, rows), default=0)
    return [[*row, *[fill] * (width - len(row))] for row in rows]
  examples: [{in: [[[1], [2, 3]], 0], out: [[1, 0], [2, 3]]}]

- id: table.explode
  title: one record for each item of a list field
  name: explode
  names: unwind unnest
  params: {rows: "list[record]", field: field}
  returns: "list[record]"
  phrases: ["(explode|unwind|unnest) [<list>] (<a_key>|column)"]
  says: one row per item; other fields are copied; an empty list gives no rows
  javascript: "rows.flatMap((row) => row[field].map((value) => ({ ...row, [field]: value })))"
  python: "[row | {field: value} for row in rows for value in row[field]]"
  examples: [{in: [[{id: 1, t: [a, b]}], t], out: [{id: 1, t: a}, {id: 1, t: b}]}]

- id: table.duplicates_by
  title: the records that share a field's value with another
  name: find_duplicates_by
  names: duplicates_by duplicate_records
  params: {items: "list[record]", key: field}
  returns: "list[record]"
  phrases: ["<mapping> that (share|have) (same|duplicate) [value (for|of)] =given <a_key>"]
  says: all of them, including the first; keeps the order
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item[key], (counts.get(item[key]) ?? 0) + 1);
    return items.filter((item) => counts.get(item[key]) > 1);
  python: |
    counts = Counter(item[key] for item in items)
    return [item for item in items if counts[item[key]] > 1]
  examples: [{in: [[{k: 1}, {k: 2}, {k: 1}], k], out: [{k: 1}, {k: 1}]}]

- id: table.next_id
  title: one more than the greatest id
  name: next_record_id
  params: {items: "list[record]"}
  returns: int
  phrases: ["next [free|available] id (for|from) <list> of <mapping>", "(max|highest|largest) id (plus|+) (1|one)"]
  about: item id list array todo
  says: the highest id plus one; 1 for an empty list
  javascript: "items.reduce((most, item) => Math.max(most, item.id), 0) + 1"
  python: "max((item[\"id\"] for item in items), default=0) + 1"
  examples: [{in: [[{id: 4}, {id: 2}]], out: 5}, {in: [[]], out: 1}]

- id: table.move_to_front
  title: a list with a value moved to its start
  name: move_to_front
  names: move_to_top bring_to_front pin_to_top
  params: {items: "list[T]", value: T}
  returns: "list[T]"
  phrases: ["(move|bring) [<items>|value] to (front|top|start|beginning)"]
  about: item list array value front
  says: the rest keep their order; unchanged if it is not there; a new array
  javascript: "[...items.filter((item) => item === value), ...items.filter((item) => item !== value)]"
  python: "sorted(items, key=lambda item: item != value)"
  examples: [{in: [[1, 2, 3], 3], out: [3, 1, 2]}]

- id: table.add_recent
  title: a most-recent-first list with a value added, without repeats and within a limit
  name: add_recent
  names: add_recent_search push_recent add_to_recent add_recently_viewed add_to_history update_recent
  params: {items: "list[T]", value: T, limit: int}
  returns: "list[T]"
  phrases: ["(recently viewed|recent (search|file|item)|most recently used) [<list>]"]
  about: list search item recent history front limit max term
  holds: ["{limit:arg} at most", "(at most|max|maximum [of]|up to) {limit:arg} [<items>|id|entry]"]
  says: puts it at the front, newest first; if it is already there it moves to the front; no duplicates; keeps at most limit or max items; drops the oldest; it goes first; without duplicates; if already present it is moved; cut to the limit; a new array
  javascript: "[value, ...items.filter((item) => item !== value)].slice(0, limit)"
  python: "[value, *(item for item in items if item != value)][:limit]"
  examples: [{in: [[1, 2, 3], 2, 2], out: [2, 1]}]

- id: table.next_item
  title: the item after one, going round to the first
  name: next_item
  names: cycle_next next_in_cycle next_turn
  params: {items: "list[T]", current: T}
  returns: T
  phrases: ["next (<items>|player|one) ... wrap [around|round]"]
  about: list item current player turn array
  says: wraps around to the first after the last; the first if current is not found; after the last comes the first
  javascript: "items[(items.indexOf(current) + 1) % items.length]"
  python: "items[(items.index(current) + 1) % len(items)] if current in items else items[0]"
  examples: [{in: [[a, b], b], out: a}]

- id: table.zip_longest
  title: pairs from two lists, with the shorter one padded
  name: zip_longest_lists
  names: zip_longest zip_fill
  params: {first: "list[any]", second: "list[any]", fill: any}
  defaults: {fill: null}
  returns: "list[list[any]]"
  phrases: [zip longest, "zip ... pad shorter [one|<list>]"]
  about: list pair length fill
  says: different lengths; missing values are the fill value
  javascript: |
    return Array.from({ length: Math.max(first.length, second.length) }, (_, i) =>
      [first, second].map((list) => (i < list.length ? list[i] : fill)),
    );
  python: "list(itertools.zip_longest(first, second, fillvalue=fill))"
  examples: [{in: [[1, 2], [3], 0], out: [[1, 3], [2, 0]]}]

- id: table.zip_with
  title: a function applied to the pairs from two lists
  name: zip_with
  params: {first: "list[any]", second: "list[any]", func: fn}
  returns: "list[any]"
  phrases: ["zip with (function|callback|fn)"]
  says: stops at the shorter; element by element
  javascript: "first.slice(0, second.length).map((item, i) => func(item, second[i]))"
  python: "[func(a, b) for a, b in zip(first, second)]"
  examples: [{in: [[1, 2], [3, 4], {javascript: "(a, b) => a + b", python: "lambda a, b: a + b"}], out: [4, 6]}]

- id: table.round_robin
  title: one item from each list in turn
  name: interleave_all
  names: interleave_many round_robin_merge
  params: {lists: "list[list[T]]"}
  returns: "list[T]"
  phrases: ["interleave (several|multiple|many|any number of) <list>"]
  about: list item turn length
  says: of different lengths; taking one from each in turn; shorter lists drop out
  javascript: |
    const length = Math.max(0, ...lists.map((list) => list.length));
    return Array.from({ length }, (_, i) => lists.flatMap((list) => list.slice(i, i + 1))).flat();
  python: |
    length = max(map(len, lists), default=0)
    return [items[i] for i in range(length) for items in lists if i < len(items)]
  examples: [{in: [[[1, 2, 3], [4], [5, 6]]], out: [1, 4, 5, 2, 6, 3]}]

- id: table.intersect_all
  title: the items that every list has
  name: intersect_all
  names: common_to_all intersection_of_all
  params: {lists: "list[list[T]]"}
  returns: "list[T]"
  phrases:
    - "(intersection of|common to) (several|multiple|many|any number of|=all) [of] (=lists|=arrays)"
    - "<items> [that] <appear> in =every <list>"
  about: list array item
  says: each once; in the order of the first; empty for no lists
  javascript: |
    const sets = lists.map((list) => new Set(list));
    return [...(sets[0] ?? [])].filter((item) => sets.every((set) => set.has(item)));
  python: |
    if not lists:
        return []
    shared = set(lists[0]).intersection(*lists[1:])
    return [item for item in dict.fromkeys(lists[0]) if item in shared]
  examples: [{in: [[[1, 2, 3], [3, 2], [2, 3, 4]]], out: [2, 3]}]

- id: table.split_on
  title: a list split wherever a value occurs
  name: split_on
  names: split_list_on split_by_separator split_at_value
  params: {items: "list[T]", separator: T}
  returns: "list[list[T]]"
  phrases: ["split <list> (on|at|by) (separator|delimiter|sentinel|given value) [value|<items>]"]
  about: list item value separator group
  says: like string split; the separator is dropped; empty groups are kept
  javascript: |
    const groups = [[]];
    for (const item of items) {
      if (item === separator) groups.push([]);
      else groups.at(-1).push(item);
    }
    return groups;
  python: |
    groups = [[]]
    for item in items:
        if item == separator:
            groups.append([])
        else:
            groups[-1].append(item)
    return groups
  examples: [{in: [[1, 0, 2, 3], 0], out: [[1], [2, 3]]}]
  knobs:
    no_empty:
      phrases: ["(no|<remove>|skip|without) empty (group|<list>|chunk|one)"]
      javascript: {return groups;: "return groups.filter((group) => group.length > 0);"}
      python: {return groups: "return [group for group in groups if group]"}
      examples: [{in: [[0, 1, 0, 0], 0], out: [[1]]}]

- id: table.split_at
  title: a list as the part before an index and the rest
  name: split_at
  params: {items: "list[T]", index: int}
  returns: "tuple[list[T]]"
  phrases: ["split <list> [in two] at [given] (index|position)"]
  javascript: "[items.slice(0, index), items.slice(index)]"
  python: "items[:index], items[index:]"
  examples: [{in: [[1, 2, 3], 1], out: [[1], [2, 3]]}]

- id: table.blocks
  title: lines grouped into the blocks that blank lines part
  name: split_on_blank_lines
  names: split_on_blank split_blocks group_lines
  params: {lines: "list[str]"}
  returns: "list[list[str]]"
  phrases: ["(=blocks|=groups) [of line] separate by [one or more] blank line"]
  about: line block array list text
  says: an array of blocks, each an array of its lines; separated by one or more blank lines; no empty blocks; whitespace only lines are blank
  javascript: |
    const blocks = [[]];
    for (const line of lines) {
      if (line.trim()) blocks.at(-1).push(line);
      else blocks.push([]);
    }
    return blocks.filter((block) => block.length > 0);
  python: |
    return [
        list(block) for filled, block in groupby(lines, lambda line: bool(line.strip())) if filled
    ]
  examples: [{in: [[a, "", "", b, c]], out: [[a], [b, c]]}]

- id: table.trim_nulls
  title: a list without the nulls at its end
  name: strip_trailing_nulls
  names: trim_trailing_nulls strip_trailing_nones
  params: {items: "list[any]"}
  returns: "list[any]"
  phrases: ["(<remove>|strip|trim) trailing (null|none|nones) [value]"]
  about: list item end value
  says: nulls in the middle stay
  javascript: "items.slice(0, items.findLastIndex((item) => item != null) + 1)"
  python: |
    end = len(items)
    while end and items[end - 1] is None:
        end -= 1
    return items[:end]
  examples: [{in: [[null, 1, null]], out: [null, 1]}]

- id: table.chunk_by_weight
  title: values in order, in batches whose sums stay within a limit
  name: chunk_by_total
  names: batch_by_size batch_by_weight chunk_by_sum split_by_total
  params: {values: "list[num]", limit: num}
  returns: "list[list[num]]"
  phrases: ["(split|group|batch|chunk) ... (sum|total) [of =each] (do not exceed|stay (under|within)|be at most) [limit]"]
  about: size weight batch limit max list order greedy
  says: keeps the order; starts a new batch when the next would go over the limit or max; one bigger than the limit goes alone; an item that is bigger than the limit gets its own batch
  javascript: |
    const batches = [];
    let total = Infinity;
    for (const value of values) {
      if (total + value > limit) {
        batches.push([]);
        total = 0;
      }
      batches.at(-1).push(value);
      total += value;
    }
    return batches;
  python: |
    batches, total = [], math.inf
    for value in values:
        if total + value > limit:
            batches.append([])
            total = 0
        batches[-1].append(value)
        total += value
    return batches
  examples: [{in: [[4, 6, 3, 20], 10], out: [[4, 6], [3], [20]]}]

- id: table.fit_length
  title: a list padded or cut to an exact length
  name: resize_list
  names: pad_or_truncate pad_or_trim fit_to_length
  params: {items: "list[T]", length: int, fill: T}
  returns: "list[T]"
  phrases: ["pad or (cut|truncate|trim) <list> to [exactly] {length:arg} [<items>]"]
  about: array list element fill value length
  says: with a fill value at the end; cuts it if it is longer
  javascript: "Array.from({ length }, (_, i) => (i < items.length ? items[i] : fill))"
  python: "items[:length] + [fill] * (length - len(items))"
  examples: [{in: [[1], 3, 0], out: [1, 0, 0]}, {in: [[1, 2, 3], 2, 0], out: [1, 2]}]

- id: table.contains_run
  title: whether one list occurs, unbroken, inside another
  name: contains_sublist
  names: is_sublist has_sublist
  params: {items: "list[T]", part: "list[T]"}
  returns: bool
  phrases: ["<list> contain [another <list> as] [contiguous] (sublist|subarray)"]
  says: contiguous and in the same order; an empty one is always found
  javascript: |
    return Array.from({ length: items.length - part.length + 1 }).some((_, start) =>
      part.every((item, i) => item === items[start + i]),
    );
  python: "any(items[i : i + len(part)] == part for i in range(len(items) - len(part) + 1))"
  examples: [{in: [[1, 2, 3], [2, 3]], out: true}, {in: [[1, 2, 3], [1, 3]], out: false}]

- id: table.first_match
  title: the first item that passes a test, or a fallback
  name: first_match
  names: find_first
  params: {items: "list[T]", predicate: fn, fallback: any}
  defaults: {fallback: null}
  returns: any
  phrases: ["first <items> [that|for which] (match|satisfy|pass) (predicate|condition|test|callback)"]
  says: the default if none match
  javascript: |
    for (const item of items) if (predicate(item)) return item;
    return fallback;
  python: "next((item for item in items if predicate(item)), fallback)"
  examples: [{in: [[1, 2, 4], {javascript: "(x) => x > 1", python: "lambda x: x > 1"}, null], out: 2}]

- id: table.last_match
  title: the last item that passes a test
  name: find_last
  names: last_match last_where
  params: {items: "list[T]", predicate: fn}
  returns: any
  phrases: ["last <items> [that|for which] (match|satisfy|pass) (predicate|condition|test|callback)"]
  missing: {when: ["<none_found>"]}
  javascript: |
    for (let i = items.length - 1; i >= 0; i--) if (predicate(items[i])) return items[i];
    return MISSING;
  python: |
    for item in reversed(items):
        if predicate(item):
            return item
    return MISSING
  examples: [{in: [[1, 2, 4], {javascript: "(x) => x > 1", python: "lambda x: x > 1"}], out: 4}]

- id: table.count_if
  title: how many items pass a test
  name: count_if
  names: count_where count_matching
  params: {items: "list[T]", predicate: fn}
  returns: int
  phrases: ["<count> <items> [that] (match|satisfy|pass) (predicate|callback|test function)"]
  javascript: "items.filter((item) => predicate(item)).length"
  python: sum(1 for item in items if predicate(item))
  examples: [{in: [[1, 2, 4], {javascript: "(x) => x > 1", python: "lambda x: x > 1"}], out: 2}]

- id: table.coalesce
  title: the first argument that is not null
  name: coalesce
  names: first_non_null first_defined first_not_none
  params: {values: "...any"}
  returns: any
  phrases: [coalesce, "first (non null|not none|non none|defined) (argument|value)"]
  about: argument value
  says: "0, false and \"\" count as values; null if all are null or undefined"
  javascript: "values.find((value) => value != null) ?? null"
  python: "next((value for value in values if value is not None), None)"
  examples: [{in: [null, 0, 1], out: 0}]

- id: table.ensure_list
  title: a value as a list
  name: ensure_array
  names: as_list ensure_list cast_array listify as_array
  params: {value: any}
  returns: "list[any]"
  phrases: ["wrap [single] value in <list> (if|unless) [it] (be not|be) [already] [one|<list>]"]
  about: value array list
  says: a list stays as it is; null or undefined gives an empty list; anything else is wrapped
  javascript: "value == null ? [] : Array.isArray(value) ? value : [value]"
  python: |
    if value is None:
        return []
    return value if isinstance(value, list) else [value]
  examples: [{in: [1], out: [1]}, {in: [null], out: []}]

- id: table.majority
  title: the value that makes up more than half of a list
  name: majority_element
  names: majority majority_vote
  params: {items: "list[T]"}
  returns: T
  phrases: ["majority (element|value|vote)", "<appear> more than half [of] [time]"]
  about: list item value vote half
  missing: {when: ["<none_found>", no majority]}
  javascript: |
    for (const item of new Set(items)) {
      if (items.filter((other) => other === item).length * 2 > items.length) return item;
    }
    return MISSING;
  python: |
    for item, count in Counter(items).most_common(1):
        if count * 2 > len(items):
            return item
    return MISSING
  examples: [{in: [[1, 2, 1]], out: 1}, {in: [[1, 2]], out: null}]
