# Common tasks in the other shapes that they are asked in.

- id: form.circles
  title: whether two circles, given by their numbers, overlap or touch
  name: circles_touch
  names: circles_collide circles_overlap circles_intersect
  params: {x1: num, y1: num, r1: num, x2: num, y2: num, r2: num}
  returns: bool
  phrases: ["=circles (collide|overlap) ... x1"]
  says: touching counts
  javascript: "Math.hypot(x2 - x1, y2 - y1) <= r1 + r2"
  python: "math.hypot(x2 - x1, y2 - y1) <= r1 + r2"
  examples: [{in: [0, 0, 2, 3, 4, 3], out: true}, {in: [0, 0, 1, 3, 4, 3], out: false}]

- id: form.elo_pair
  title: both players' Elo ratings after a win
  name: elo_after_win
  names: update_elo new_ratings update_ratings
  params: {winner: num, loser: num, k: num}
  defaults: {k: 32}
  returns: "tuple[num]"
  phrases: ["(both|two) new [elo] =ratings"]
  says: returns both new ratings, the winner's first; the standard formula with a K factor
  javascript: |
    const gain = k / (1 + 10 ** ((winner - loser) / 400));
    return [winner + gain, loser - gain];
  python: |
    gain = k / (1 + 10 ** ((winner - loser) / 400))
    return winner + gain, loser - gain
  examples: [{in: [1500, 1500, 32], out: [1516, 1484]}]

- id: form.iqr_outliers
  title: the values more than 1.5 interquartile ranges outside the quartiles
  name: iqr_outliers
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: ["(find|get|detect|return) =outliers ... (iqr|interquartile range) [rule|method]"]
  says: the 1.5 IQR rule; keeps the original order
  javascript: |
    const sorted = [...values].sort((a, b) => a - b);
    const [low, high] = [0.25, 0.75].map((share) => {
      const at = (sorted.length - 1) * share;
      return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
    });
    return values.filter((x) => x < low - 1.5 * (high - low) || x > high + 1.5 * (high - low));
  python: |
    if len(values) < 2:
        return []
    low, _, high = statistics.quantiles(values, n=4, method="inclusive")
    return [x for x in values if not low - 1.5 * (high - low) <= x <= high + 1.5 * (high - low)]
  examples: [{in: [[3, 100, 1, 2, 4]], out: [100]}]

- id: form.within_deviations
  title: the values within some standard deviations of the mean
  name: within_deviations
  params: {values: "list[num]", k: num}
  returns: "list[num]"
  phrases: ["(<remove>) [<numbers>|outlier|reading] [that be] more than {k:arg} standard deviation [away] from mean"]
  says: the population standard deviation; keeps the original order; removes outliers
  javascript: |
    const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
    const deviation = Math.sqrt(values.reduce((sum, x) => sum + (x - mean) ** 2, 0) / values.length);
    return values.filter((x) => Math.abs(x - mean) <= k * deviation + 1e-12);
  python: |
    if not values:
        return []
    mean, deviation = statistics.mean(values), statistics.pstdev(values)
    return [x for x in values if abs(x - mean) <= k * deviation]
  examples: [{in: [[1, 1, 1, 1, 1, 1, 50], 2], out: [1, 1, 1, 1, 1, 1]}]

- id: form.one_hot_labels
  title: each label as a row of 0 and 1, with the columns in sorted order
  name: one_hot_encode
  names: one_hot
  params: {labels: "list[T]"}
  returns: "list[list[int]]"
  phrases: ["one hot (encode|encoding) [of] [<list> of] (label|category)"]
  says: columns are the sorted distinct labels
  javascript: |
    const columns = [...new Set(labels)].sort((a, b) => (a < b ? -1 : 1));
    return labels.map((label) => columns.map((column) => (column === label ? 1 : 0)));
  python: |
    columns = sorted(set(labels))
    return [[int(column == label) for column in columns] for label in labels]
  examples: [{in: [[b, a]], out: [[0, 1], [1, 0]]}]

- id: form.weekly_count
  title: a number of dates a week apart, from a start
  name: next_weekly_dates
  names: weekly_dates
  params: {start: date, count: int}
  returns: "list[date]"
  phrases: ["{count:arg} weekly =dates"]
  says: the first is the start date itself
  javascript: |
    return Array.from(
      { length: count },
      (_, i) => new Date(start.getFullYear(), start.getMonth(), start.getDate() + 7 * i),
    );
  python: "[start + timedelta(weeks=i) for i in range(count)]"
  examples: [{in: ["2024-01-25", 2], out: ["2024-01-25", "2024-02-01"]}]

- id: form.username
  title: a first initial and a surname, in lower case
  name: simple_username
  names: make_username generate_username
  params: {first: str, last: str}
  returns: str
  phrases: ["username (be|from|as) first initial"]
  says: first initial plus last name or surname; lowercase; no spaces
  javascript: "(first.trim().slice(0, 1) + last).toLowerCase().replace(/\\s/g, \"\")"
  python: "\"\".join((first.strip()[:1] + last).lower().split())"
  examples: [{in: [Ada, Byron], out: abyron}]

- id: form.point_fit
  title: the slope and intercept of the least squares line through x and y points
  name: fit_points
  params: {points: "list[record]"}
  returns: record
  phrases: ["(line of best fit|linear (regression|fit)) (through|of|for|on) [<list> of] ({shape}|=points)"]
  says: least squares; returns the slope and intercept; { x, y } points
  javascript: |
    const mean = (key) => points.reduce((sum, point) => sum + point[key], 0) / points.length;
    const [meanX, meanY] = [mean("x"), mean("y")];
    const slope =
      points.reduce((sum, { x, y }) => sum + (x - meanX) * (y - meanY), 0) /
      points.reduce((sum, { x }) => sum + (x - meanX) ** 2, 0);
    return { slope, intercept: meanY - slope * meanX };
  python: |
    xs, ys = [point["x"] for point in points], [point["y"] for point in points]
    slope, intercept = statistics.linear_regression(xs, ys)
    return {"slope": slope, "intercept": intercept}
  examples: [{in: [[{x: 0, "y": 1}, {x: 1, "y": 3}]], out: {slope: 2, intercept: 1}}]

- id: form.point_slope
  title: the slope of the line through two points with x and y
  name: slope_between
  names: slope
  params: {first: record, second: record}
  returns: num
  phrases: ["slope (between|through) two {shape} point"]
  missing: {when: ["[line be] vertical [line]"]}
  javascript: |
    if (first.x === second.x) return MISSING;
    return (second.y - first.y) / (second.x - first.x);
  python: |
    if first["x"] == second["x"]:
        return MISSING
    return (second["y"] - first["y"]) / (second["x"] - first["x"])
  examples: [{in: [{x: 0, "y": 0}, {x: 2, "y": 4}], out: 2}]

- id: form.boxes_wh
  title: whether two boxes with x, y, w and h overlap
  name: boxes_overlap
  names: boxes_collide aabb_collision
  params: {a: record, b: record}
  returns: bool
  phrases: ["aabb [collision]", "collision check ... {shape}"]
  about: collision box rectangle canvas game edge
  says: x and y are the top left; edges just touching do not count; both have x, y, w and h
  javascript: "a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h"
  python: |
    return (
        a["x"] < b["x"] + b["w"]
        and b["x"] < a["x"] + a["w"]
        and a["y"] < b["y"] + b["h"]
        and b["y"] < a["y"] + a["h"]
    )
  examples:
    - {in: [{x: 0, "y": 0, w: 2, h: 2}, {x: 1, "y": 1, w: 2, h: 2}], out: true}
    - {in: [{x: 0, "y": 0, w: 2, h: 2}, {x: 2, "y": 0, w: 2, h: 2}], out: false}

- id: form.nearest_time
  title: for each time, the index of the nearest in a sorted list, or null beyond a tolerance
  name: match_nearest
  names: nearest_indices
  params: {times: "list[num]", others: "list[num]", tolerance: num}
  returns: "list[any]"
  phrases: ["for =each (time|timestamp|value) ... (index of nearest|find nearest)"]
  says: both are sorted; null if it is more than the tolerance away; ties go to the earlier one; no double loop
  javascript: |
    let at = 0;
    return times.map((time) => {
      while (others[at + 1] <= time) at++;
      const best = others[at + 1] - time < Math.abs(time - others[at]) ? at + 1 : at;
      return Math.abs(others[best] - time) <= tolerance ? best : null;
    });
  python: |
    def nearest(moment):
        at = bisect_left(others, moment)
        near = [
            i for i in (at - 1, at) if 0 <= i < len(others) and abs(others[i] - moment) <= tolerance
        ]
        return min(near, key=lambda i: abs(others[i] - moment), default=None)

    return [nearest(moment) for moment in times]
  examples: [{in: [[1, 5, 20], [0, 2, 6], 1], out: [0, 2, null]}]

- id: form.json_result
  title: parsed JSON as ok and value, or ok and error
  name: parse_json_result
  params: {text: str}
  returns: record
  phrases: ["json ... ok : true", json ... result object]
  says: "returns { ok: true, value } or { ok: false, error }; never throws"
  javascript: |
    try {
      return { ok: true, value: JSON.parse(text) };
    } catch (error) {
      return { ok: false, error };
    }
  examples: [{in: ["1"], out: {ok: true, value: 1}}]

- id: form.json_default
  title: JSON in which dates, decimals, sets and dataclasses are written too
  name: to_json
  names: dumps_extended
  params: {data: any}
  returns: str
  phrases: ["json ... (datetime|date) [,] decimal [,] [and] set", "dataclass <into> json [string]"]
  says: dates in ISO format; Decimal as a string; sets as lists; recursively; an encoder
  python: |
    def plain(value):
        if isinstance(value, date):
            return value.isoformat()
        if isinstance(value, Decimal):
            return str(value)
        if isinstance(value, (set, frozenset)):
            return sorted(value, key=str)
        if dataclasses.is_dataclass(value):
            return dataclasses.asdict(value)
        raise TypeError(f"cannot write {type(value).__name__} as JSON")

    return json.dumps(data, default=plain)
  test:
    python: "import datetime as dt; assert f([dt.date(2024, 1, 2), {1}]) == '[\"2024-01-02\", [1]]'"

- id: form.translate
  title: a message in a language, or in English, or else its key
  name: translate_key
  names: get_translation
  params: {messages: "dict[any]", language: str, key: str, fallback: str}
  defaults: {fallback: en}
  returns: str
  phrases: ["(translation|i18n) ... fall back to (english|default language)"]
  says: messages maps each language to its keys; finally returns the key itself
  javascript: "messages[language]?.[key] ?? messages[fallback]?.[key] ?? key"
  python: "messages.get(language, {}).get(key, messages.get(fallback, {}).get(key, key))"
  examples: [{in: [{en: {a: A}}, fr, a, en], out: A}]

- id: form.sql_update
  title: a parameterised UPDATE statement and its values
  name: build_update
  names: build_update_query
  params: {table: str, id: any, changes: "dict[any]"}
  returns: record
  phrases: ["parameterized [postgres|sql] update [statement|query]"]
  holds: ["{shape}"]
  says: from a table name, an id and an object of changes; returns { text, values }; numbered placeholders; names are quoted
  javascript: |
    const quote = (name) => `"${name.replaceAll('"', '""')}"`;
    const sets = Object.keys(changes).map((column, i) => `${quote(column)} = $${i + 1}`);
    if (sets.length === 0) throw new Error("nothing to update");
    return {
      text: `UPDATE ${quote(table)} SET ${sets.join(", ")} WHERE id = $${sets.length + 1}`,
      values: [...Object.values(changes), id],
    };
  examples: [{in: [t, 7, {a: 1}], out: {text: "UPDATE \"t\" SET \"a\" = $1 WHERE id = $2", values: [1, 7]}}]

- id: form.key_values
  title: "blocks of key: value lines, parted by blank lines"
  name: parse_records
  names: parse_blocks
  params: {text: str}
  returns: "list[dict[str]]"
  phrases: ["(record|block) of key [:] value line separate by blank line"]
  says: a list of dicts; values can contain colons; trimmed
  javascript: |
    return text
      .split(/\n\s*\n/)
      .filter((block) => block.includes(":"))
      .map((block) =>
        Object.fromEntries(
          [...block.matchAll(/^([^:\n]+):(.*)/gm)].map(([, key, value]) => [
            key.trim(),
            value.trim(),
          ]),
        ),
      );
  python: |
    blocks = (re.findall(r"(?m)^([^:\n]+):(.*)", block) for block in re.split(r"\n\s*\n", text))
    return [{key.strip(): value.strip() for key, value in pairs} for pairs in blocks if pairs]
  examples: [{in: ["a: 1\n\na: 2:3"], out: [{a: "1"}, {a: "2:3"}]}]

- id: form.ingredient
  title: the amount, unit and name in a recipe's line
  name: parse_ingredient
  params: {line: str}
  returns: record
  phrases: ["parse ingredient (line|string)"]
  says: like "2 cups flour" or "1/2 tsp salt"; amount, unit and name; the unit or amount is null if there is none
  javascript: |
    const [, count, unit = null, name] =
      /^(\d+ \d+\/\d+|\d+\/\d+|\d*\.?\d+)?\s*(?:(g|kg|ml|l|tsp|tbsp|cups?|oz|lbs?)\s+)?(.*)$/i.exec(
        line.trim(),
      );
    const amount =
      count?.split(" ").reduce((sum, part) => sum + part.split("/").reduce((a, b) => a / b) * 1, 0) ??
      null;
    return { amount, unit, name };
  python: |
    pattern = (
        r"(?i)(\d+ \d+/\d+|\d+/\d+|\d*\.?\d+)?\s*(?:(g|kg|ml|l|tsp|tbsp|cups?|oz|lbs?)\s+)?(.*)"
    )
    count, unit, name = re.fullmatch(pattern, line.strip()).groups()
    amount = float(sum(map(Fraction, count.split()))) if count else None
    return {"amount": amount, "unit": unit, "name": name}
  examples: [{in: ["1 1/2 cups flour"], out: {amount: 1.5, unit: cups, name: flour}}]

- id: form.simplify
  title: a line with the points that hardly matter left out
  name: simplify_line
  names: douglas_peucker
  params: {points: "list[list[num]]", tolerance: num}
  returns: "list[list[num]]"
  phrases: ["[ramer] douglas peucker [simplification|algorithm]"]
  says: "[x, y] points; with a tolerance; keeps both ends"
  javascript: |
    if (points.length < 3) return [...points];
    const [[x1, y1], [x2, y2]] = [points[0], points.at(-1)];
    const length = Math.hypot(x2 - x1, y2 - y1);
    const offsets = points.map(([x, y]) =>
      length
        ? Math.abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / length
        : Math.hypot(x - x1, y - y1),
    );
    const far = offsets.reduce((best, offset, i) => (offset > offsets[best] ? i : best), 0);
    if (offsets[far] <= tolerance) return [points[0], points.at(-1)];
    return [
      ...simplifyLine(points.slice(0, far + 1), tolerance).slice(0, -1),
      ...simplifyLine(points.slice(far), tolerance),
    ];
  python: |
    if len(points) < 3:
        return list(points)
    (x1, y1), (x2, y2) = points[0], points[-1]
    length = math.hypot(x2 - x1, y2 - y1)
    offsets = [
        abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / length
        if length
        else math.hypot(x - x1, y - y1)
        for x, y in points
    ]
    far = offsets.index(max(offsets))
    if offsets[far] <= tolerance:
        return [points[0], points[-1]]
    return simplify_line(points[: far + 1], tolerance)[:-1] + simplify_line(points[far:], tolerance)
  examples: [{in: [[[0, 0], [1, 0.1], [2, 0], [2, 5]], 0.5], out: [[0, 0], [2, 0], [2, 5]]}]

- id: form.rk4
  title: one fourth-order Runge-Kutta step
  name: rk4_step
  params: {func: fn, t: num, "y": num, h: num}
  returns: num
  phrases: ["runge kutta [4] step", rk4 step]
  says: for dy/dt = f(t, y); with step size h
  javascript: |
    const k1 = func(t, y);
    const k2 = func(t + h / 2, y + (h * k1) / 2);
    const k3 = func(t + h / 2, y + (h * k2) / 2);
    const k4 = func(t + h, y + h * k3);
    return y + (h * (k1 + 2 * k2 + 2 * k3 + k4)) / 6;
  python: |
    k1 = func(t, y)
    k2 = func(t + h / 2, y + h * k1 / 2)
    k3 = func(t + h / 2, y + h * k2 / 2)
    k4 = func(t + h, y + h * k3)
    return y + h * (k1 + 2 * k2 + 2 * k3 + k4) / 6
  examples: [{in: [{javascript: "(t) => 2 * t", python: "lambda t, y: 2 * t"}, 0, 0, 1], out: 1}]

- id: form.with_error
  title: a value ± its error, to the error's first significant figure
  name: format_with_uncertainty
  names: format_uncertainty
  params: {value: num, error: num}
  returns: str
  phrases: ["value and [its] uncertainty", "value (plus or minus|±) (error|uncertainty)"]
  says: the value is rounded to match one significant figure of the error
  javascript: |
    const rounded = Number(error.toPrecision(1));
    const power = Math.floor(Math.log10(rounded));
    const show = (n) => (Math.round(n / 10 ** power) * 10 ** power).toFixed(Math.max(0, -power));
    return `${show(value)} ± ${show(rounded)}`;
  python: |
    rounded = float(f"{error:.1g}")
    places = -math.floor(math.log10(rounded))
    return " ± ".join(f"{round(n, places):.{max(0, places)}f}" for n in (value, rounded))
  examples: [{in: [12.3456, 0.042], out: "12.35 ± 0.04"}]

- id: form.hysteresis
  title: on below one limit, off above another, and otherwise as it was
  name: thermostat
  names: hysteresis
  params: {temperature: num, is_on: bool, low: num, high: num}
  returns: bool
  phrases: [hysteresis, "(switch|turn) on below {low:arg} and off above {high:arg}"]
  says: otherwise stays as it is; the current state; heater
  javascript: "temperature < low || (isOn && temperature <= high)"
  python: "temperature < low or (is_on and temperature <= high)"
  examples: [{in: [19, true, 18, 21], out: true}, {in: [19, false, 18, 21], out: false}]

- id: form.sustained
  title: the index at which enough readings in a row have been over a limit
  name: first_sustained
  params: {values: "list[num]", limit: num, count: int}
  returns: int
  phrases: ["{count:arg} (reading|value) in row (over|above) [limit|threshold]"]
  says: the index where that first happens; the last of the run; an alert
  missing: {value: -1, when: [never, "<none_found>"]}
  javascript: |
    let run = 0;
    for (const [i, value] of values.entries()) {
      run = value > limit ? run + 1 : 0;
      if (run === count) return i;
    }
    return MISSING;
  python: |
    run = 0
    for i, value in enumerate(values):
        run = run + 1 if value > limit else 0
        if run == count:
            return i
    return MISSING
  examples: [{in: [[9, 1, 9, 9], 5, 2], out: 3}]
