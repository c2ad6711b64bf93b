# Series of readings over time.

- id: series.ema
  title: the exponential moving average
  name: exponential_moving_average
  names: ema exponential_smoothing ewma exp_smooth
  params: {values: "list[num]", alpha: num}
  returns: "list[num]"
  phrases: ["exponential (moving average|smoothing)", "=ema", "exponentially weighted [moving] average"]
  about: reading value price list smooth smoothing factor alpha parameter
  says: alpha is the smoothing factor, a parameter; starts from or is seeded with the first value; the same length; the first output is the first value; an empty list gives an empty list
  javascript: |
    const smoothed = [];
    for (const x of values)
      smoothed.push(smoothed.length ? alpha * x + (1 - alpha) * smoothed.at(-1) : x);
    return smoothed;
  python: "list(accumulate(values, lambda last, x: alpha * x + (1 - alpha) * last))"
  examples: [{in: [[2, 4, 7], 0.5], out: [2, 3, 5]}]

- id: series.running_mean
  title: the average so far, at each position
  name: running_average
  names: cumulative_average cumulative_mean running_mean
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: ["cumulative (average|mean)", "running (average|mean) [so far]"]
  about: list number value position
  says: each is the mean of all values so far, up to that point; the same length
  javascript: |
    let total = 0;
    return values.map((x, i) => (total += x) / (i + 1));
  python: "[total / n for n, total in enumerate(accumulate(values), 1)]"
  examples: [{in: [[2, 4, 9]], out: [2, 3, 5]}]

- id: series.running_min
  title: the least value so far, at each position
  name: running_min
  names: cumulative_min running_minimum
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: ["(running|cumulative) (min|minimum)"]
  about: list number value position
  says: lowest so far
  javascript: |
    let least = Infinity;
    return values.map((x) => (least = Math.min(least, x)));
  python: "list(accumulate(values, min))"
  examples: [{in: [[3, 4, 1]], out: [3, 3, 1]}]

- id: series.running_product
  title: the product so far, at each position
  name: running_product
  names: cumulative_product cumprod
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: ["(running|cumulative) product"]
  javascript: |
    let product = 1;
    return values.map((x) => (product *= x));
  python: "list(accumulate(values, operator.mul))"
  examples: [{in: [[2, 3, 4]], out: [2, 6, 24]}]

- id: series.running_balance
  title: the balance after each transaction
  name: running_balance
  names: balances_after
  params: {opening: num, transactions: "list[num]"}
  returns: "list[num]"
  phrases: [running balance, "balance after =each transaction"]
  about: list amount transaction balance opening start
  says: from a starting or opening balance; amounts are positive deposits or negative withdrawals; the opening balance is not included; negative amounts are withdrawals
  javascript: |
    let balance = opening;
    return transactions.map((amount) => (balance += amount));
  python: "list(accumulate(transactions, initial=opening))[1:]"
  examples: [{in: [10, [5, -20]], out: [15, -5]}]

- id: series.rolling_sum
  title: the sum of each full window
  name: rolling_sum
  names: moving_sum window_sums sliding_sum rolling_total
  params: {values: "list[num]", window: int}
  returns: "list[num]"
  phrases: ["(rolling|moving|sliding [window]) (sum|total)", "sum of =each [sliding] window"]
  about: list number value window size day
  says: only full windows; of size k or n; empty if the list is shorter than the window
  javascript: |
    return values
      .slice(window - 1)
      .map((_, i) => values.slice(i, i + window).reduce((sum, x) => sum + x, 0));
  python: "[sum(values[i : i + window]) for i in range(len(values) - window + 1)]"
  examples: [{in: [[1, 2, 3, 4], 2], out: [3, 5, 7]}]

- id: series.rolling_max
  title: the greatest value of each full window
  name: rolling_max
  names: sliding_window_max moving_max sliding_max
  params: {values: "list[num]", window: int}
  returns: "list[num]"
  phrases: ["(rolling|moving|sliding window) (max|maximum)", "(max|maximum) (of|in) =each [sliding] window"]
  about: list number value window size
  says: only full windows; of size k or n
  javascript: "values.slice(window - 1).map((_, i) => Math.max(...values.slice(i, i + window)))"
  python: "[max(values[i : i + window]) for i in range(len(values) - window + 1)]"
  examples: [{in: [[1, 3, 2, 1], 2], out: [3, 3, 2]}]

- id: series.rolling_median
  title: the median of each full window
  name: rolling_median
  names: moving_median
  params: {values: "list[num]", window: int}
  returns: "list[num]"
  phrases: ["(rolling|moving|sliding window) median"]
  about: list number value window size
  says: only full windows; of size k or n
  javascript: |
    return values.slice(window - 1).map((_, i) => {
      const sorted = values.slice(i, i + window).sort((a, b) => a - b);
      return (sorted[(window - 1) >> 1] + sorted[window >> 1]) / 2;
    });
  python: "[statistics.median(values[i : i + window]) for i in range(len(values) - window + 1)]"
  examples: [{in: [[1, 9, 2, 3], 3], out: [2, 3]}]

- id: series.median_filter
  title: each value replaced by the median of the window around it
  name: median_filter
  params: {values: "list[num]", window: int}
  returns: "list[num]"
  phrases: [median filter]
  says: centered on each sample; an odd window size; keeps the length the same; the window shrinks at the edges; removes spikes
  javascript: |
    const half = Math.floor(window / 2);
    return values.map((_, i) => {
      const sorted = values.slice(Math.max(0, i - half), i + half + 1).sort((a, b) => a - b);
      return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
    });
  python: |
    half = window // 2
    return [statistics.median(values[max(0, i - half) : i + half + 1]) for i in range(len(values))]
  examples: [{in: [[1, 1, 9, 1, 1], 3], out: [1, 1, 1, 1, 1]}]

- id: series.best_window
  title: the greatest sum of some consecutive values
  name: max_window_sum
  names: max_sum_window best_window_total max_consecutive_sum
  params: {values: "list[num]", size: int}
  returns: num
  phrases: ["<largest> (sum|total) (of|over) [any] {size:arg} consecutive"]
  about: list number value window day size sum total
  says: sliding window of size k; in a row
  missing: {when: ["<list> be (too short|shorter than {word})", "(fewer|less) than {word} [<items>]"]}
  javascript: |
    if (values.length < size) return MISSING;
    let total = values.slice(0, size).reduce((sum, x) => sum + x, 0);
    let best = total;
    for (let i = size; i < values.length; i++) {
      total += values[i] - values[i - size];
      best = Math.max(best, total);
    }
    return best;
  python: |
    if len(values) < size:
        return MISSING
    totals = list(accumulate(values, initial=0))
    return max(after - before for before, after in zip(totals, totals[size:]))
  examples: [{in: [[1, 5, 2, 4], 2], out: 7}]

- id: series.percent_changes
  title: the percentage change from each value to the next
  name: percent_changes
  names: growth_rates pct_changes month_over_month daily_percent_changes
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases:
    - "(percent|percentage) (change|growth) (between consecutive|from =each [value|one|day|month] to next)"
    - "(month over month|day over day|week over week|year over year) [percent|percentage] (growth|change)"
  about: list value month day sales revenue
  says: one shorter than the input; from the previous value; null where the previous is 0; None or null when the previous value is 0
  javascript: |
    return values
      .slice(1)
      .map((x, i) => (values[i] === 0 ? null : ((x - values[i]) / values[i]) * 100));
  python: |
    return [
        (after - before) / before * 100 if before else None for before, after in pairwise(values)
    ]
  examples: [{in: [[100, 150, 75]], out: [50, -50]}]

- id: series.returns
  title: the fractional change from each price to the next
  name: daily_returns
  names: simple_returns
  params: {prices: "list[num]"}
  returns: "list[num]"
  phrases: ["(daily|simple) =returns (from|of|for)"]
  about: price list day return
  says: as fractions or decimals; one shorter than the input; closing prices
  javascript: "prices.slice(1).map((price, i) => (price - prices[i]) / prices[i])"
  python: "[(after - before) / before for before, after in pairwise(prices)]"
  examples: [{in: [[100, 150, 75]], out: [0.5, -0.5]}]
  knobs:
    percent:
      phrases: ["[as|in] (percent|percentage)"]
      javascript: {"(price - prices[i]) / prices[i]": "(100 * (price - prices[i])) / prices[i]"}
      python: {"(after - before) /": "100 * (after - before) /"}
      examples: [{in: [[100, 150]], out: [50]}]

- id: series.drawdown
  title: the largest fall from a peak, as a fraction of the peak
  name: max_drawdown
  names: maximum_drawdown
  params: {prices: "list[num]"}
  returns: num
  phrases: ["[<largest>] drawdown"]
  about: price value list peak trough drop fraction portfolio
  says: peak to trough; a positive fraction; 0 if it never falls; portfolio values
  javascript: |
    let peak = -Infinity;
    let worst = 0;
    for (const price of prices) {
      peak = Math.max(peak, price);
      if (peak > 0) worst = Math.max(worst, (peak - price) / peak);
    }
    return worst;
  python: |
    pairs = zip(accumulate(prices, max), prices)
    return max(((peak - price) / peak for peak, price in pairs if peak > 0), default=0.0)
  examples: [{in: [[100, 120, 90, 130]], out: 0.25}]
  knobs:
    percent:
      phrases: ["[as|in] (percent|percentage)"]
      javascript: {"(peak - price) / peak": "(100 * (peak - price)) / peak"}
      python: {"(peak - price) / peak": "100 * (peak - price) / peak"}
      examples: [{in: [[100, 50]], out: 50}]

- id: series.interpolate_gaps
  title: a list with its inner nulls filled in along straight lines
  name: interpolate_gaps
  names: interpolate_missing fill_gaps_linear interpolate_nones interpolate_nulls
  params: {values: "list[any]"}
  returns: "list[any]"
  phrases:
    - "(interpolate|fill) ... (<nullish>|gap) ... (linearly|linear interpolation)"
    - "[linearly] interpolate (<nullish>|gap)"
  about: list value entry neighbour gap reading
  says: fills null entries linearly between their neighbours; nulls at the very start or end stay null; leading and trailing are left
  javascript: |
    const filled = [...values];
    const known = [...values.keys()].filter((i) => values[i] != null);
    known.slice(1).forEach((end, n) => {
      const start = known[n];
      for (let i = start + 1; i < end; i++)
        filled[i] = values[start] + ((values[end] - values[start]) * (i - start)) / (end - start);
    });
    return filled;
  python: |
    filled = list(values)
    for start, end in pairwise(i for i, value in enumerate(values) if value is not None):
        for i in range(start + 1, end):
            filled[i] = values[start] + (values[end] - values[start]) * (i - start) / (end - start)
    return filled
  examples: [{in: [[null, 1, null, null, 4]], out: [null, 1, 2, 3, 4]}]

- id: series.fill_mean
  title: a list with its nulls replaced by the mean of the rest
  name: fill_missing_with_mean
  names: impute_mean fill_with_mean
  params: {values: "list[any]"}
  returns: "list[num]"
  phrases: ["(replace|fill|impute) <nullish> [<numbers>] with <average> [of (rest|others|other <numbers>)]"]
  about: list value mean number
  says: the mean of the known or non missing values; a new list
  javascript: |
    const known = values.filter((x) => x != null);
    const mean = known.length ? known.reduce((sum, x) => sum + x, 0) / known.length : null;
    return values.map((x) => x ?? mean);
  python: |
    known = [x for x in values if x is not None]
    mean = sum(known) / len(known) if known else None
    return [mean if x is None else x for x in values]
  examples: [{in: [[1, null, 3]], out: [1, 2, 3]}]

- id: series.fill_backward
  title: a list with each null replaced by the next value
  name: fill_backward
  names: backfill bfill back_fill
  params: {values: "list[any]"}
  returns: "list[any]"
  phrases: ["(backfill|back fill|backward fill|fill backward)"]
  about: list value gap
  says: the next non null value; trailing nulls stay null
  javascript: |
    let next = null;
    return [...values]
      .reverse()
      .map((x) => (next = x ?? next))
      .reverse();
  python: "list(accumulate(reversed(values), lambda later, x: later if x is None else x))[::-1]"
  examples: [{in: [[null, 1, null, 2, null]], out: [1, 1, 2, 2, null]}]

- id: series.lookup
  title: a value read from a table of points, along straight lines
  name: interpolate_table
  names: piecewise_linear interp
  params: {table: "list[list[num]]", x: num}
  returns: num
  phrases: ["interpolate (in|from|use) [lookup|calibration] table", piecewise linear interpolation]
  about: table point pair voltage calibration value
  says: sorted [x, y] pairs or points; linear; clamping at the ends
  javascript: |
    if (x <= table[0][0]) return table[0][1];
    const i = table.findIndex(([at]) => at >= x);
    if (i === -1) return table.at(-1)[1];
    const [[x0, y0], [x1, y1]] = table.slice(i - 1);
    return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
  python: |
    if x <= table[0][0]:
        return table[0][1]
    for (x0, y0), (x1, y1) in pairwise(table):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    return table[-1][1]
  examples: [{in: [[[0, 0], [10, 50]], 4], out: 20}, {in: [[[0, 0], [10, 50]], 40], out: 50}]

- id: series.linspace
  title: evenly spaced numbers, both ends included
  name: linspace
  names: evenly_spaced
  params: {start: num, stop: num, count: int}
  returns: "list[num]"
  phrases: [linspace, "{count:arg} (evenly|equally) spaced (=numbers|=values|=points)"]
  about: number point value array list
  says: like numpy; from start to stop inclusive, including both ends; one gives just the start
  javascript: |
    return Array.from({ length: count }, (_, i) =>
      i > 0 && i === count - 1 ? stop : start + ((stop - start) * i) / (count - 1 || 1),
    );
  python: |
    if count < 2:
        return [start] * count
    return [start + (stop - start) * i / (count - 1) for i in range(count - 1)] + [stop]
  examples: [{in: [0, 1, 5], out: [0, 0.25, 0.5, 0.75, 1]}, {in: [3, 9, 1], out: [3]}]

- id: series.downsample
  title: a series cut down to some points, by averaging buckets
  name: downsample
  params: {values: "list[num]", count: int}
  returns: "list[num]"
  phrases: ["downsample ... (average|mean) [bucket|chunk]"]
  about: point array list bucket chart
  says: to n points by averaging buckets; shorter input is returned as it is
  javascript: |
    if (values.length <= count) return [...values];
    const edge = (i) => Math.floor((i * values.length) / count);
    return Array.from({ length: count }, (_, i) => {
      const bucket = values.slice(edge(i), edge(i + 1));
      return bucket.reduce((sum, x) => sum + x, 0) / bucket.length;
    });
  python: |
    if len(values) <= count:
        return list(values)
    edges = [i * len(values) // count for i in range(count + 1)]
    return [statistics.fmean(values[start:end]) for start, end in pairwise(edges)]
  examples: [{in: [[1, 3, 5, 7], 2], out: [2, 6]}]

- id: series.crossings
  title: the indexes at which the sign changes
  name: zero_crossings
  names: sign_changes
  params: {values: "list[num]"}
  returns: "list[int]"
  phrases: [zero crossing, "index (at which|where) sign change", cross zero]
  about: signal array number index sign
  says: of a signal; the index of the first value with the new sign; zeros are skipped; ignoring zeros
  javascript: |
    const signed = [...values.keys()].filter((i) => values[i] !== 0);
    return signed.slice(1).filter((i, n) => values[i] * values[signed[n]] < 0);
  python: |
    signed = [i for i, x in enumerate(values) if x]
    return [after for before, after in pairwise(signed) if values[before] * values[after] < 0]
  examples: [{in: [[1, -1, 0, -2, 3]], out: [1, 4]}]

- id: series.valleys
  title: the indexes of values lower than both neighbours
  name: local_minima
  names: find_valleys find_troughs
  params: {values: "list[num]"}
  returns: "list[int]"
  phrases: ["local (minima|minimum)", "=valleys", "=troughs"]
  about: list array index value neighbour
  says: indexes; strictly lower or smaller than both neighbours; the first and last do not count
  javascript: "[...values.keys()].filter((i) => values[i] < values[i - 1] && values[i] < values[i + 1])"
  python: "[i for i in range(1, len(values) - 1) if values[i - 1] > values[i] < values[i + 1]]"
  examples: [{in: [[3, 1, 2, 0]], out: [1]}]

- id: series.gain
  title: the sum of the rises in a series
  name: elevation_gain
  names: total_climb total_ascent total_elevation_gain
  params: {altitudes: "list[num]"}
  returns: num
  phrases:
    - "(elevation|altitude) gain"
    - "total (climb|ascent)"
    - "sum of [only] (increase|rise|positive (difference|change))"
  about: altitude elevation height list ride run hike metre reading
  says: only the increases or uphill parts between consecutive readings count; descents are ignored; heights; only the ups count; going down does not count; 0 for fewer than two points
  javascript: |
    return altitudes
      .slice(1)
      .reduce((total, height, i) => total + Math.max(0, height - altitudes[i]), 0);
  python: "sum(max(0, after - before) for before, after in pairwise(altitudes))"
  examples: [{in: [[10, 15, 12, 20]], out: 13}]

- id: series.gain_and_loss
  title: the total rise and the total fall in a series
  name: climb_and_descent
  names: gain_and_loss ascent_descent
  params: {altitudes: "list[num]"}
  returns: "tuple[num]"
  phrases: ["[total] (climb|ascent|[elevation] gain) and [total] (descent|loss)"]
  about: altitude elevation list ride tuple
  says: both positive; elevations or heights
  javascript: |
    const steps = altitudes.slice(1).map((height, i) => height - altitudes[i]);
    return [1, -1].map((sign) => steps.reduce((total, step) => total + Math.max(0, sign * step), 0));
  python: |
    steps = [after - before for before, after in pairwise(altitudes)]
    return sum(s for s in steps if s > 0), sum(-s for s in steps if s < 0)
  examples: [{in: [[10, 15, 12, 20]], out: [13, 3]}]

- id: series.count_increases
  title: how many values are greater than the one before
  name: count_increases
  params: {values: "list[num]"}
  returns: int
  phrases: ["<count> (time|<numbers>|reading|day) ... (greater|higher|bigger|larger) than (previous|one before) [one]"]
  about: list reading value day number
  says: strictly; goes up
  javascript: "values.filter((x, i) => i > 0 && x > values[i - 1]).length"
  python: "sum(after > before for before, after in pairwise(values))"
  examples: [{in: [[1, 2, 2, 5]], out: 2}]

- id: series.biggest_jump
  title: the greatest difference between neighbours
  name: largest_jump
  names: biggest_jump max_adjacent_difference max_consecutive_difference
  params: {values: "list[num]"}
  returns: num
  phrases: ["<largest> [absolute] (jump|change|difference) between (consecutive|adjacent|neighbouring)"]
  about: list reading value day number
  says: absolute, up or down; 0 if there are fewer than two
  javascript: "values.slice(1).reduce((most, x, i) => Math.max(most, Math.abs(x - values[i])), 0)"
  python: "max((abs(after - before) for before, after in pairwise(values)), default=0)"
  examples: [{in: [[1, 4, -2]], out: 6}]

- id: series.smallest_gap
  title: the least difference between any two values
  name: smallest_gap
  names: min_difference min_gap closest_pair_difference
  params: {values: "list[num]"}
  returns: num
  phrases: ["<smallest> [absolute] (gap|difference) between any two"]
  missing: {when: ["(fewer|less) than (two|2) [<numbers>]"]}
  javascript: |
    if (values.length < 2) return MISSING;
    const sorted = [...values].sort((a, b) => a - b);
    return sorted.slice(1).reduce((least, x, i) => Math.min(least, x - sorted[i]), Infinity);
  python: |
    if len(values) < 2:
        return MISSING
    return min(after - before for before, after in pairwise(sorted(values)))
  examples: [{in: [[9, 1, 7]], out: 2}]

- id: series.stretches
  title: the first and last index of each stretch above a limit
  name: runs_above
  names: excursions stretches_above periods_above
  params: {values: "list[num]", limit: num, min_length: int}
  defaults: {min_length: 1}
  returns: "list[list[int]]"
  phrases: ["(stretch|run|period) of [at least {min_length:arg}] [consecutive] (reading|value) (above|over) [limit|threshold]"]
  about: reading index pair stretch tuple limit threshold temperature
  says: "(start, end) index pairs; end inclusive; strictly above the threshold; at least min length consecutive readings"
  javascript: |
    const runs = [];
    values.forEach((x, i) => {
      if (x <= limit) return;
      if (runs.at(-1)?.[1] === i - 1) runs.at(-1)[1] = i;
      else runs.push([i, i]);
    });
    return runs.filter(([start, end]) => end - start + 1 >= minLength);
  python: |
    runs = []
    for is_above, group in groupby(range(len(values)), lambda i: values[i] > limit):
        indexes = list(group)
        if is_above and len(indexes) >= min_length:
            runs.append((indexes[0], indexes[-1]))
    return runs
  examples: [{in: [[9, 1, 8, 8, 1], 5, 2], out: [[2, 3]]}]

- id: series.longest_above
  title: the length of the longest stretch above a threshold
  name: longest_streak_above
  names: longest_run_above
  params: {values: "list[num]", threshold: num}
  returns: int
  phrases: ["longest (streak|run|stretch) [of] [consecutive] [day|value|reading] (above|over) {threshold:arg}"]
  about: day step goal reading streak row number list
  says: strictly above; its length, in a row; 0 if none
  javascript: |
    let best = 0;
    let run = 0;
    for (const x of values) {
      run = x > threshold ? run + 1 : 0;
      best = Math.max(best, run);
    }
    return best;
  python: |
    best = run = 0
    for x in values:
        run = run + 1 if x > threshold else 0
        best = max(best, run)
    return best
  examples: [{in: [[6, 7, 5, 9], 5], out: 2}]
  knobs:
    inclusive:
      phrases: [at or above, at least, "(meet|reach|hit) (goal|target)"]
      javascript: {"x > threshold": "x >= threshold"}
      python: {"x > threshold": "x >= threshold"}
      examples: [{in: [[6, 7, 5, 9], 5], out: 4}]

- id: series.longest_rise
  title: the length of the longest stretch in which each value is greater than the last
  name: longest_increasing_run
  names: longest_rising_streak longest_increasing_streak
  params: {values: "list[num]"}
  returns: int
  phrases: ["longest [strictly] (increasing|rising|ascending) (run|streak|stretch)"]
  about: list number value day length row
  says: its length; consecutive; strictly increasing; 0 for an empty list
  javascript: |
    let best = 0;
    let run = 0;
    values.forEach((x, i) => {
      run = x > values[i - 1] ? run + 1 : 1;
      best = Math.max(best, run);
    });
    return best;
  python: |
    best = run = 0
    for i, x in enumerate(values):
        run = run + 1 if i and x > values[i - 1] else 1
        best = max(best, run)
    return best
  examples: [{in: [[1, 2, 2, 3, 4, 1]], out: 3}]

- id: series.trapezoid
  title: the area under points, by the trapezoid rule
  name: trapezoid_rule
  names: auc area_under_curve trapz trapezoidal_rule
  params: {xs: "list[num]", ys: "list[num]"}
  returns: num
  phrases: ["(trapezoid|trapezoidal|trapezium) (rule|integration|method)", area under curve]
  about: area curve point list x y
  holds: ["[x] [be] not (evenly|equally) spaced", "[with] uneven spacing"]
  says: area under a curve with the trapezoid rule; lists of x and y with uneven spacing; without numpy
  javascript: "xs.slice(1).reduce((area, x, i) => area + ((x - xs[i]) * (ys[i] + ys[i + 1])) / 2, 0)"
  python: |
    return sum(
        (x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairwise(zip(xs, ys, strict=True))
    )
  examples: [{in: [[0, 1, 3], [0, 2, 2]], out: 5}]

- id: series.sparkline
  title: numbers drawn as a line of block characters
  name: sparkline
  params: {values: "list[num]"}
  returns: str
  phrases: [sparkline]
  about: number array list character string block
  holds: ["[use|with] ▁▂▃▄▅▆▇█ [character]"]
  says: unicode block characters, scaled from min to max; all the same gives the lowest block
  javascript: |
    const low = Math.min(...values);
    const span = Math.max(...values) - low || 1;
    return values.map((x) => "▁▂▃▄▅▆▇█"[Math.round(((x - low) / span) * 7)]).join("");
  python: |
    low = min(values, default=0)
    span = max(values, default=0) - low or 1
    return "".join("▁▂▃▄▅▆▇█"[int((x - low) / span * 7 + 0.5)] for x in values)
  examples: [{in: [[0, 1, 7]], out: "▁▂█"}]

- id: series.ticks
  title: round numbers for an axis that covers a range
  name: nice_ticks
  names: axis_ticks
  params: {low: num, high: num, count: int}
  defaults: {count: 5}
  returns: "list[num]"
  phrases: ["(nice|axis) [axis] =ticks", "=ticks ... nice number"]
  says: steps of 1, 2 or 5 times a power of ten; a rough count; chart; from min to max
  javascript: |
    const rough = (high - low || 1) / count;
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = [1, 2, 5, 10].find((n) => n * power >= rough) * power;
    const first = Math.floor(low / step);
    return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, i) =>
      Number(((first + i) * step).toPrecision(12)),
    );
  python: |
    rough = (high - low or 1) / count
    power = 10 ** math.floor(math.log10(rough))
    step = next(n * power for n in (1, 2, 5, 10) if n * power >= rough)
    return [round(i * step, 12) for i in range(math.floor(low / step), math.ceil(high / step) + 1)]
  examples: [{in: [3, 97, 5], out: [0, 20, 40, 60, 80, 100]}]

- id: series.clip
  title: each value held between two limits
  name: clip_values
  names: clamp_all clamp_values
  params: {values: "list[num]", low: num, high: num}
  returns: "list[num]"
  phrases: ["clip [<list> of] <numbers> (to|between)"]
  javascript: "values.map((x) => Math.min(high, Math.max(low, x)))"
  python: "[min(high, max(low, x)) for x in values]"
  examples: [{in: [[-1, 5, 12], 0, 10], out: [0, 5, 10]}]

- id: series.count_between
  title: how many values lie between two limits, inclusive
  name: count_in_range
  names: count_values_in_range count_between
  params: {values: "list[num]", low: num, high: num}
  returns: int
  phrases: ["<count> <numbers> [that] (fall|be|lie) (in|within) [given] range"]
  about: value number range list
  says: inclusive of both min and max
  javascript: "values.filter((x) => x >= low && x <= high).length"
  python: "sum(low <= x <= high for x in values)"
  examples: [{in: [[1, 5, 9], 1, 5], out: 2}]

- id: series.center
  title: each value less the mean
  name: subtract_mean
  names: mean_center deviations_from_mean demean
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: ["subtract <average> from =each", mean center, "=deviations from <average>"]
  javascript: |
    const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
    return values.map((x) => x - mean);
  python: |
    mean = sum(values) / len(values) if values else 0
    return [x - mean for x in values]
  examples: [{in: [[1, 2, 6]], out: [-2, -1, 3]}]
