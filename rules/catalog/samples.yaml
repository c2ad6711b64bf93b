# Describing a sample of numbers, and comparing two.

- id: sample.standard_error
  title: the standard error of the mean
  name: standard_error
  names: sem standard_error_of_mean std_error
  params: {values: "list[num]"}
  returns: num
  phrases: ["standard error [of mean]"]
  about: array list value sample
  holds: [n - 1, "sample (sd|standard deviation)"]
  says: the sample standard deviation or sd, with n - 1, divided by the square root of n
  javascript: |
    const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
    const variance = values.reduce((sum, x) => sum + (x - mean) ** 2, 0) / (values.length - 1);
    return Math.sqrt(variance / values.length);
  python: statistics.stdev(values) / math.sqrt(len(values))
  examples: [{in: [[1, 3]], out: 1}]

- id: sample.z_scores
  title: each value's distance from the mean, in standard deviations
  name: z_scores
  names: zscores standardize standard_scores z_normalize
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: ["z =scores", "=zscores", "standardize (<list>|<numbers>)", "z score (normalize|normalization)"]
  about: value score list standard deviation mean
  says: subtract the mean and divide by the population standard deviation; all zeros if the values are all the same; mean 0 and standard deviation 1
  assumes: the population standard deviation is used
  javascript: |
    const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
    const squares = values.reduce((sum, x) => sum + (x - mean) ** 2, 0);
    const deviation = Math.sqrt(squares / values.length);
    return values.map((x) => (deviation ? (x - mean) / deviation : 0));
  python: |
    if len(set(values)) < 2:
        return [0.0] * len(values)
    mean, deviation = statistics.fmean(values), statistics.pstdev(values)
    return [(x - mean) / deviation for x in values]
  examples: [{in: [[1, 3]], out: [-1, 1]}, {in: [[2, 2]], out: [0, 0]}]
  knobs:
    sample:
      phrases: ["[use] sample (standard deviation|sd|std|stdev)", n - 1]
      javascript: {squares / values.length: squares / (values.length - 1)}
      python: {pstdev: stdev}
      examples: [{in: [[1, 2, 3]], out: [-1, 0, 1]}]

- id: sample.z_score
  title: a value's distance from a mean, in standard deviations
  name: z_score
  params: {value: num, mean: num, deviation: num}
  returns: num
  phrases: ["z =score (of|for) (value|single value|number) [(given|from) mean and standard deviation]"]
  javascript: "(value - mean) / deviation"
  python: "(value - mean) / deviation"
  examples: [{in: [12, 10, 4], out: 0.5}]

- id: sample.geometric_mean
  title: the geometric mean
  name: geometric_mean
  names: geomean geo_mean
  params: {values: "list[num]"}
  returns: num
  phrases: ["geometric (mean|average)"]
  about: log value list number positive
  says: using logs so it does not overflow; of positive numbers
  missing: {raises: values must be positive, when: ["[value] [that] (be not positive|be zero or negative)", "non positive [value]"]}
  javascript: |
    if (values.length === 0 || values.some((x) => x <= 0)) return MISSING;
    return Math.exp(values.reduce((sum, x) => sum + Math.log(x), 0) / values.length);
  python: |
    if not values or min(values) <= 0:
        return MISSING
    return math.exp(sum(map(math.log, values)) / len(values))
  examples: [{in: [[2, 8]], out: 4}, {in: [[-1]], error: true}]

- id: sample.harmonic_mean
  title: the harmonic mean
  name: harmonic_mean
  params: {values: "list[num]"}
  returns: num
  phrases: ["harmonic (mean|average)"]
  about: list value number speed
  javascript: "values.length / values.reduce((sum, x) => sum + 1 / x, 0)"
  python: statistics.harmonic_mean(values)
  examples: [{in: [[40, 60]], out: 48}]

- id: sample.rms
  title: the root mean square
  name: root_mean_square
  names: rms quadratic_mean
  params: {values: "list[num]"}
  returns: num
  phrases: [root mean square, "=rms"]
  about: list array value sample signal audio number
  says: of the samples or signal; 0 for an empty list
  javascript: "values.length ? Math.sqrt(values.reduce((sum, x) => sum + x * x, 0) / values.length) : 0"
  python: "math.sqrt(sum(x * x for x in values) / len(values)) if values else 0.0"
  examples: [{in: [[1, 7]], out: 5}]

- id: sample.median_deviation
  title: the median absolute deviation
  name: median_absolute_deviation
  names: mad
  params: {values: "list[num]"}
  returns: num
  phrases: [median absolute deviation]
  about: list value number
  says: unscaled; the median of the distances from the median
  javascript: |
    const median = (numbers) => {
      const sorted = [...numbers].sort((a, b) => a - b);
      return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
    };
    const middle = median(values);
    return median(values.map((x) => Math.abs(x - middle)));
  python: |
    middle = statistics.median(values)
    return statistics.median(abs(x - middle) for x in values)
  examples: [{in: [[1, 1, 2, 2, 4, 6, 9]], out: 1}]

- id: sample.mean_deviation
  title: the mean absolute deviation
  name: mean_absolute_deviation
  params: {values: "list[num]"}
  returns: num
  phrases: ["(mean|average) absolute deviation"]
  says: the average distance from the mean
  javascript: |
    const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
    return values.reduce((sum, x) => sum + Math.abs(x - mean), 0) / values.length;
  python: |
    mean = statistics.fmean(values)
    return statistics.fmean(abs(x - mean) for x in values)
  examples: [{in: [[1, 3, 8]], out: 2.6666666666666665}]

- id: sample.variation
  title: the sample standard deviation over the mean
  name: coefficient_of_variation
  names: relative_standard_deviation
  params: {values: "list[num]"}
  returns: num
  phrases: [coefficient of variation, relative standard deviation]
  about: list value number
  says: the sample standard deviation or sd divided by the mean
  javascript: |
    const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
    const variance = values.reduce((sum, x) => sum + (x - mean) ** 2, 0) / (values.length - 1);
    return Math.sqrt(variance) / mean;
  python: statistics.stdev(values) / statistics.fmean(values)
  examples: [{in: [[1, 2, 3]], out: 0.5}]
  knobs:
    percent:
      phrases: ["[as|in] (percent|percentage|%)"]
      javascript: {Math.sqrt(variance) / mean: "(100 * Math.sqrt(variance)) / mean"}
      python: {statistics.stdev: "100 * statistics.stdev"}
      examples: [{in: [[1, 2, 3]], out: 50}]

- id: sample.quartiles
  title: the three quartiles
  name: quartiles
  params: {values: "list[num]"}
  returns: "tuple[num]"
  phrases: ["=quartiles"]
  about: list value number tuple
  says: q1, the median q2 and q3; with linear interpolation like numpy; unsorted
  assumes: quartiles are interpolated linearly
  javascript: |
    const sorted = [...values].sort((a, b) => a - b);
    return [0.25, 0.5, 0.75].map((share) => {
      const at = (sorted.length - 1) * share;
      return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
    });
  python: "tuple(statistics.quantiles(values, n=4, method=\"inclusive\"))"
  examples: [{in: [[1, 2, 3, 4, 5]], out: [2, 3, 4]}]

- id: sample.iqr
  title: the interquartile range
  name: interquartile_range
  names: iqr
  params: {values: "list[num]"}
  returns: num
  phrases: [interquartile range, iqr of]
  says: q3 minus q1; with linear interpolation like numpy
  assumes: quartiles are interpolated linearly
  javascript: |
    const sorted = [...values].sort((a, b) => a - b);
    const [low, high] = [0.25, 0.75].map((share) => {
      const at = (sorted.length - 1) * share;
      return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
    });
    return high - low;
  python: |
    low, _, high = statistics.quantiles(values, n=4, method="inclusive")
    return high - low
  examples: [{in: [[1, 2, 3, 4, 5]], out: 2}]

- id: sample.remove_outliers
  title: the values within 1.5 interquartile ranges of the quartiles
  name: remove_outliers
  names: filter_outliers drop_outliers without_outliers
  params: {values: "list[num]", factor: num}
  defaults: {factor: 1.5}
  returns: "list[num]"
  phrases: ["(<remove>|filter out) =outliers"]
  about: value list number reading data rule quartile
  holds: ["[with|use|by] [1.5] [x|*|times] (iqr|interquartile range) [rule|method]"]
  says: the 1.5 IQR rule or Tukey fences; below q1 or above q3; keeps the original order
  assumes: an outlier is more than 1.5 interquartile ranges outside the quartiles
  javascript: |
    const sorted = [...values].sort((a, b) => a - b);
    const [low, high] = [0.25, 0.75].map((share) => {
      const at = (sorted.length - 1) * share;
      return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
    });
    const reach = factor * (high - low);
    return values.filter((x) => x >= low - reach && x <= high + reach);
  python: |
    if len(values) < 2:
        return list(values)
    low, _, high = statistics.quantiles(values, n=4, method="inclusive")
    reach = factor * (high - low)
    return [x for x in values if low - reach <= x <= high + reach]
  examples: [{in: [[3, 100, 1, 2, 4], 1.5], out: [3, 1, 2, 4]}]

- id: sample.outliers
  title: the values more than some standard deviations from the mean
  name: find_outliers
  names: detect_outliers
  params: {values: "list[num]", threshold: num}
  defaults: {threshold: 2}
  returns: "list[num]"
  phrases: ["[=outliers] ... more than {threshold:arg} standard deviation [away] from mean", "(find|detect) =outliers"]
  says: by z score; the population standard deviation; keeps the original order
  assumes: an outlier is measured in population standard deviations from the mean
  javascript: |
    const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
    const deviation = Math.sqrt(values.reduce((sum, x) => sum + (x - mean) ** 2, 0) / values.length);
    return values.filter((x) => Math.abs(x - mean) > threshold * deviation);
  python: |
    if not values:
        return []
    mean, deviation = statistics.fmean(values), statistics.pstdev(values)
    return [x for x in values if abs(x - mean) > threshold * deviation]
  examples: [{in: [[1, 1, 1, 1, 1, 1, 50], 2], out: [50]}]

- id: sample.trimmed_mean
  title: the mean after a share is cut from each end
  name: trimmed_mean
  params: {values: "list[num]", proportion: num}
  returns: num
  phrases: ["(trimmed|truncated) (mean|average)"]
  about: list value number fraction end
  says: drops that fraction of the lowest and highest values from each end, rounded down
  javascript: |
    const cut = Math.floor(values.length * proportion);
    const kept = [...values].sort((a, b) => a - b).slice(cut, values.length - cut);
    return kept.reduce((sum, x) => sum + x, 0) / kept.length;
  python: |
    cut = int(len(values) * proportion)
    return statistics.fmean(sorted(values)[cut : len(values) - cut])
  examples: [{in: [[1, 2, 3, 4, 100], 0.2], out: 3}]

- id: sample.percentile_rank
  title: the percentage of values below a score
  name: percentile_rank
  params: {values: "list[num]", score: num}
  returns: num
  phrases: [percentile rank]
  says: the percent of scores strictly below or lower; 0 to 100
  assumes: only values strictly below the score count
  javascript: "values.length ? (100 * values.filter((x) => x < score).length) / values.length : 0"
  python: "100 * sum(x < score for x in values) / len(values) if values else 0.0"
  examples: [{in: [[1, 2, 3, 4], 3], out: 50}]

- id: sample.modes
  title: every value that ties for most frequent
  name: all_modes
  names: multimode
  params: {values: "list[T]"}
  returns: "list[T]"
  phrases: ["=all [of] =modes", multimode, "=all most (common|frequent) (=values|=items|=elements) ... tie"]
  about: list value number mode tie
  says: a list of all that tie; in order of first appearance; empty for an empty list
  javascript: |
    const counts = new Map();
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    const most = Math.max(...counts.values());
    return [...counts.keys()].filter((value) => counts.get(value) === most);
  python: statistics.multimode(values)
  examples: [{in: [[1, 2, 2, 1, 3]], out: [1, 2]}]

- id: sample.summary
  title: the minimum, maximum and mean
  name: min_max_mean
  params: {values: "list[num]"}
  returns: "dict[num]"
  phrases: ["(min|minimum) [,] (max|maximum) [,] [and] =mean", "(summary|basic) (stats|statistics)"]
  about: list number value key stats
  says: an object with min, max and mean
  missing: {when: ["empty [<list>]"]}
  javascript: |
    if (values.length === 0) return MISSING;
    const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
    return { min: Math.min(...values), max: Math.max(...values), mean };
  python: |
    if not values:
        return MISSING
    return {"min": min(values), "max": max(values), "mean": sum(values) / len(values)}
  examples: [{in: [[1, 2, 6]], out: {min: 1, max: 6, mean: 3}}]
  knobs:
    average:
      phrases: ["(min|minimum) [,] (max|maximum) [,] [and] =average"]
      javascript: {", mean }": ", average: mean }"}
      python: {"\"mean\"": "\"average\""}
      examples: [{in: [[1, 3]], out: {min: 1, max: 3, average: 2}}]
    avg:
      phrases: ["(min|minimum) [,] (max|maximum) [,] [and] =avg"]
      javascript: {", mean }": ", avg: mean }"}
      python: {"\"mean\"": "\"avg\""}
      examples: [{in: [[1, 3]], out: {min: 1, max: 3, avg: 2}}]
    count:
      phrases: ["count [,] [and]"]
      javascript: {"{ min:": "{ count: values.length, min:"}
      python:
        "*": |
          if not values:
              return MISSING
          return {
              "count": len(values),
              "min": min(values),
              "max": max(values),
              "mean": sum(values) / len(values),
          }
      examples: [{in: [[1, 3]], out: {count: 2, min: 1, max: 3, mean: 2}}]

- id: sample.histogram
  title: the counts in bins of equal width, from the least value to the greatest
  name: histogram
  names: histogram_counts bin_counts
  params: {values: "list[num]", bins: int}
  returns: "list[int]"
  phrases: ["histogram [count] ... [number of] [equal width] =bins", histogram]
  about: value count bin list number array width
  says: counts for n equal width bins; between the min and max; the maximum or a value equal to max goes or belongs in the last bin; an array of counts
  javascript: |
    const low = Math.min(...values);
    const high = Math.max(...values);
    const counts = Array(bins).fill(0);
    for (const x of values)
      counts[Math.min(bins - 1, Math.floor(((x - low) * bins) / (high - low || 1)))]++;
    return counts;
  python: |
    low, high = min(values, default=0), max(values, default=0)
    counts = [0] * bins
    for x in values:
        counts[min(bins - 1, int((x - low) * bins / (high - low or 1)))] += 1
    return counts
  examples: [{in: [[0, 1, 2, 9, 10], 2], out: [3, 2]}]

- id: sample.histogram_range
  title: the counts in bins of equal width between two limits
  name: histogram_in_range
  names: histogram
  params: {values: "list[num]", low: num, high: num, bins: int}
  returns: "list[int]"
  phrases: ["histogram ... (between|from) (min|low) (and|to) (max|high)"]
  about: value count bin list number array width min max
  says: counts for equal width bins; a value equal to max goes in the last bin; anything outside the range is ignored
  javascript: |
    const counts = Array(bins).fill(0);
    for (const x of values) {
      if (x >= low && x <= high)
        counts[Math.min(bins - 1, Math.floor(((x - low) * bins) / (high - low)))]++;
    }
    return counts;
  python: |
    counts = [0] * bins
    for x in values:
        if low <= x <= high:
            counts[min(bins - 1, int((x - low) * bins / (high - low)))] += 1
    return counts
  examples: [{in: [[0, 5, 10, 11], 0, 10, 2], out: [1, 2]}]

- id: sample.buckets
  title: how many values fall in each bucket of a width, by the bucket's start
  name: bucket_counts
  names: histogram bucketize count_by_bucket
  params: {values: "list[num]", width: int}
  returns: "dict[int]"
  phrases:
    - "(count|histogram) ... (bucket|bin) (of|with) [width|size] {width:arg}"
    - "histogram ... (bin|bucket) (width|size)"
  about: value bin bucket width size count dict object start list
  says: maps the lower bound or start of each bucket or bin to its count; empty buckets are left out
  javascript: |
    const counts = {};
    for (const x of values) {
      const start = Math.floor(x / width) * width;
      counts[start] = (counts[start] ?? 0) + 1;
    }
    return counts;
  python: "dict(sorted(Counter(int(x // width) * width for x in values).items()))"
  examples: [{in: [[3, 12, 15], 10], out: {"0": 1, "10": 2}}]

- id: sample.proportions
  title: each distinct value's share of a list
  name: proportions
  names: relative_frequencies value_proportions class_distribution label_distribution
  params: {labels: "list[T]"}
  returns: "dict[num]"
  phrases:
    - relative frequency
    - "(label|value|category|answer) ['s] share of total"
    - "(proportion|fraction|share) of =each (label|value|category|answer)"
  about: label share total fraction dict list answer category
  says: a dict of each label to its fraction of the total, from 0 to 1
  javascript: |
    const counts = new Map();
    for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
    return Object.fromEntries([...counts].map(([label, n]) => [label, n / labels.length]));
  python: "{label: n / len(labels) for label, n in Counter(labels).items()}"
  examples: [{in: [[a, b, a, a]], out: {a: 0.75, b: 0.25}}]
  knobs:
    percent:
      phrases: ["[as|in] (percent|percentage)"]
      javascript: {n / labels: "(100 * n) / labels"}
      python: {n / len: "100 * n / len"}
      examples: [{in: [[a, b]], out: {a: 50, b: 50}}]

- id: sample.correlation
  title: Pearson's correlation coefficient
  name: pearson_correlation
  names: pearson correlation pearson_r correlation_coefficient
  params: {xs: "list[num]", ys: "list[num]"}
  returns: num
  phrases: ["pearson [correlation] [coefficient]", "correlation [coefficient] (between|of) [two] <list>"]
  about: list array number coefficient xs ys
  says: r between two lists of equal length; from -1 to 1; no scipy or numpy
  javascript: |
    const centered = (values) => {
      const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
      return values.map((x) => x - mean);
    };
    const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
    const [dx, dy] = [centered(xs), centered(ys)];
    return dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy));
  python: "statistics.correlation(xs, ys)"
  examples: [{in: [[1, 2, 3], [6, 4, 2]], out: -1}]

- id: sample.covariance
  title: the sample covariance
  name: covariance
  params: {xs: "list[num]", ys: "list[num]"}
  returns: num
  phrases: ["[sample] covariance"]
  says: of two lists; with n - 1
  javascript: |
    const [meanX, meanY] = [xs, ys].map(
      (values) => values.reduce((sum, x) => sum + x, 0) / values.length,
    );
    return xs.reduce((sum, x, i) => sum + (x - meanX) * (ys[i] - meanY), 0) / (xs.length - 1);
  python: "statistics.covariance(xs, ys)"
  examples: [{in: [[1, 2, 3], [2, 4, 6]], out: 2}]

- id: sample.linear_fit
  title: the slope and intercept of the least squares line
  name: linear_regression
  names: linear_fit fit_line least_squares best_fit_line line_of_best_fit trend_line
  params: {xs: "list[num]", ys: "list[num]"}
  returns: "tuple[num]"
  phrases: ["[simple] linear (regression|fit)", line of best fit, "least squares [line|fit]"]
  about: slope intercept line curve xs ys list array
  holds: ["{shape}", slope and intercept]
  says: ordinary least squares; returns the slope and intercept; no numpy or scipy; standard curve
  javascript: |
    const [meanX, meanY] = [xs, ys].map(
      (values) => values.reduce((sum, x) => sum + x, 0) / values.length,
    );
    const slope =
      xs.reduce((sum, x, i) => sum + (x - meanX) * (ys[i] - meanY), 0) /
      xs.reduce((sum, x) => sum + (x - meanX) ** 2, 0);
    return { slope, intercept: meanY - slope * meanX };
  python: |
    slope, intercept = statistics.linear_regression(xs, ys)
    return slope, intercept
  test:
    javascript: "assert.deepEqual(f([0, 1, 2], [1, 3, 5]), { slope: 2, intercept: 1 })"
    python: "assert f([0, 1, 2], [1, 3, 5]) == (2, 1)"

- id: sample.mse
  title: the mean squared error
  name: mean_squared_error
  names: mse
  params: {actual: "list[num]", predicted: "list[num]"}
  returns: num
  phrases: ["mean (squared|square) error", "=mse"]
  about: list prediction value
  says: between two lists, true or observed values and predictions; no sklearn or numpy
  javascript: "actual.reduce((sum, x, i) => sum + (x - predicted[i]) ** 2, 0) / actual.length"
  python: "statistics.fmean((a - p) ** 2 for a, p in zip(actual, predicted, strict=True))"
  examples: [{in: [[1, 2], [2, 5]], out: 5}]

- id: sample.rmse
  title: the root mean squared error
  name: root_mean_squared_error
  names: rmse
  params: {actual: "list[num]", predicted: "list[num]"}
  returns: num
  phrases: ["root mean (squared|square) error", "=rmse"]
  about: list prediction value
  says: between two lists, true or observed values and predictions; no sklearn or numpy
  javascript: "Math.sqrt(actual.reduce((sum, x, i) => sum + (x - predicted[i]) ** 2, 0) / actual.length)"
  python: "math.dist(actual, predicted) / math.sqrt(len(actual))"
  examples: [{in: [[0, 0], [1, 7]], out: 5}]

- id: sample.mae
  title: the mean absolute error
  name: mean_absolute_error
  names: mae
  params: {actual: "list[num]", predicted: "list[num]"}
  returns: num
  phrases: [mean absolute error, "=mae"]
  about: list prediction value
  says: between two lists, true or observed values and predictions; no sklearn or numpy
  javascript: "actual.reduce((sum, x, i) => sum + Math.abs(x - predicted[i]), 0) / actual.length"
  python: "statistics.fmean(abs(a - p) for a, p in zip(actual, predicted, strict=True))"
  examples: [{in: [[1, 2], [2, 5]], out: 2}]

- id: sample.r_squared
  title: the coefficient of determination
  name: r_squared
  names: r2_score
  params: {actual: "list[num]", predicted: "list[num]"}
  returns: num
  phrases: [r squared, coefficient of determination]
  says: observed values and predictions; no sklearn
  javascript: |
    const mean = actual.reduce((sum, x) => sum + x, 0) / actual.length;
    const residual = actual.reduce((sum, x, i) => sum + (x - predicted[i]) ** 2, 0);
    return 1 - residual / actual.reduce((sum, x) => sum + (x - mean) ** 2, 0);
  python: |
    mean = statistics.fmean(actual)
    residual = sum((a - p) ** 2 for a, p in zip(actual, predicted, strict=True))
    return 1 - residual / sum((a - mean) ** 2 for a in actual)
  examples: [{in: [[1, 2, 3], [1, 2, 4]], out: 0.5}]

- id: sample.accuracy
  title: the share of predictions that match their labels
  name: accuracy_score
  params: {actual: "list[T]", predicted: "list[T]"}
  returns: num
  phrases: ["accuracy ... (=predictions|predicted)", classification accuracy]
  about: label prediction list
  says: the fraction that match the true labels, from 0 to 1; no sklearn
  javascript: |
    return actual.length
      ? actual.filter((label, i) => label === predicted[i]).length / actual.length
      : 0;
  python: |
    return (
        sum(a == p for a, p in zip(actual, predicted, strict=True)) / len(actual) if actual else 0.0
    )
  examples: [{in: [[1, 0, 1, 1], [1, 1, 1, 1]], out: 0.75}]

- id: sample.f1
  title: precision, recall and F1 of 0/1 labels
  name: precision_recall_f1
  params: {actual: "list[int]", predicted: "list[int]"}
  returns: "tuple[num]"
  phrases: ["precision [,] [and] recall [,] [and] f1 [score]"]
  says: two lists of 0/1 binary labels; no sklearn; avoids dividing by zero, giving 0
  javascript: |
    const hits = actual.filter((label, i) => label && predicted[i]).length;
    const precision = hits / (predicted.filter(Boolean).length || 1);
    const recall = hits / (actual.filter(Boolean).length || 1);
    return [precision, recall, hits ? (2 * precision * recall) / (precision + recall) : 0];
  python: |
    hits = sum(1 for a, p in zip(actual, predicted, strict=True) if a and p)
    if not hits:
        return 0.0, 0.0, 0.0
    precision, recall = hits / sum(predicted), hits / sum(actual)
    return precision, recall, 2 * precision * recall / (precision + recall)
  examples: [{in: [[1, 1, 0, 0], [1, 0, 1, 0]], out: [0.5, 0.5, 0.5]}]

- id: sample.cosine
  title: the cosine similarity of two vectors
  name: cosine_similarity
  names: cosine_sim cos_sim
  params: {first: "list[num]", second: "list[num]"}
  returns: num
  phrases: [cosine similarity]
  about: vector list array embedding number
  says: of two vectors or embeddings; 0 if either is all zeros; no numpy
  javascript: |
    const norms = Math.hypot(...first) * Math.hypot(...second);
    return norms ? first.reduce((sum, x, i) => sum + x * second[i], 0) / norms : 0;
  python: |
    norms = math.hypot(*first) * math.hypot(*second)
    return sum(a * b for a, b in zip(first, second, strict=True)) / norms if norms else 0.0
  examples: [{in: [[3, 4], [4, 3]], out: 0.96}, {in: [[0, 0], [1, 1]], out: 0}]

- id: sample.jaccard
  title: the size of the intersection over the size of the union
  name: jaccard_similarity
  names: jaccard jaccard_index
  params: {first: "list[T]", second: "list[T]"}
  returns: num
  phrases: ["jaccard [similarity|index|coefficient]"]
  about: set list tag
  says: of two sets or lists of tags; intersection divided by union; duplicates are ignored
  missing: {value: 0, when: ["both [be] empty"]}
  javascript: |
    const union = new Set([...first, ...second]).size;
    if (union === 0) return MISSING;
    return (new Set(first).size + new Set(second).size - union) / union;
  python: |
    union = set(first) | set(second)
    if not union:
        return MISSING
    return len(set(first) & set(second)) / len(union)
  examples: [{in: [[1, 2, 3], [2, 3, 4]], out: 0.5}]

- id: sample.softmax
  title: the softmax of a list
  name: softmax
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: [softmax]
  about: list score logit probability
  says: numerically stable, by subtracting the max first; probabilities that sum to 1; logits; no overflow
  javascript: |
    const top = Math.max(...values);
    const weights = values.map((x) => Math.exp(x - top));
    const total = weights.reduce((sum, x) => sum + x, 0);
    return weights.map((x) => x / total);
  python: |
    top = max(values, default=0)
    weights = [math.exp(x - top) for x in values]
    total = sum(weights)
    return [x / total for x in weights]
  examples: [{in: [[1000, 1000]], out: [0.5, 0.5]}]

- id: sample.sigmoid
  title: the logistic function
  name: sigmoid
  params: {x: num}
  returns: num
  phrases: [sigmoid, logistic function]
  says: numerically stable; no overflow for large negative input
  javascript: "1 / (1 + Math.exp(-x))"
  python: "1 / (1 + math.exp(-x)) if x >= 0 else math.exp(x) / (1 + math.exp(x))"
  examples: [{in: [0], out: 0.5}, {in: [-1000], out: 0}]

- id: sample.entropy
  title: the Shannon entropy of a text, in bits for each character
  name: shannon_entropy
  names: string_entropy
  params: {text: str}
  returns: num
  phrases: ["[shannon] entropy of (<text>|password|sequence)"]
  says: in bits per character; base 2; 0 for empty
  javascript: |
    const chars = [...text];
    const counts = new Map();
    for (const char of chars) counts.set(char, (counts.get(char) ?? 0) + 1);
    return [...counts.values()].reduce(
      (sum, n) => sum + (n / chars.length) * Math.log2(chars.length / n),
      0,
    );
  python: "sum(n / len(text) * math.log2(len(text) / n) for n in Counter(text).values())"
  examples: [{in: [aabb], out: 1}]

- id: sample.diversity
  title: the Shannon diversity index of counts
  name: shannon_diversity
  names: shannon_index
  params: {counts: "list[num]"}
  returns: num
  phrases: ["shannon [diversity] index", shannon diversity]
  says: species counts; natural log; skipping zeros
  javascript: |
    const total = counts.reduce((sum, n) => sum + n, 0);
    return counts.reduce((sum, n) => (n > 0 ? sum + (n / total) * Math.log(total / n) : sum), 0);
  python: |
    total = sum(counts)
    return sum(n / total * math.log(total / n) for n in counts if n > 0)
  examples: [{in: [[5, 5, 0]], out: 0.6931471805599453}]

- id: sample.gini
  title: the Gini coefficient
  name: gini_coefficient
  names: gini
  params: {values: "list[num]"}
  returns: num
  phrases: ["gini (coefficient|index)"]
  says: inequality of incomes, from 0 to 1
  javascript: |
    const total = values.reduce((sum, x) => sum + x, 0);
    const weighted = [...values]
      .sort((a, b) => a - b)
      .reduce((sum, x, i) => sum + (2 * i + 1 - values.length) * x, 0);
    return total ? weighted / (values.length * total) : 0;
  python: |
    weighted = sum((2 * i + 1 - len(values)) * x for i, x in enumerate(sorted(values)))
    return weighted / (len(values) * sum(values)) if any(values) else 0.0
  examples: [{in: [[0, 0, 0, 4]], out: 0.75}]

- id: sample.h_index
  title: the h-index of citation counts
  name: h_index
  params: {citations: "list[int]"}
  returns: int
  phrases: [h index]
  about: citation paper list count
  says: the largest h such that h papers have at least h citations each
  javascript: "[...citations].sort((a, b) => b - a).filter((count, i) => count > i).length"
  python: "sum(count > i for i, count in enumerate(sorted(citations, reverse=True)))"
  examples: [{in: [[3, 0, 6, 1, 5]], out: 3}]

- id: sample.nps
  title: the net promoter score
  name: net_promoter_score
  names: nps
  params: {scores: "list[int]"}
  returns: int
  phrases: [net promoter score, "=nps"]
  about: score rating survey list promoter detractor
  holds: ["9 (and|or|-|to) 10 [be] promoter", "0 (to|-) 6 [be] detractor", "[from] -100 to 100", "0 - 10"]
  says: "9 and 10 are promoters; 0 to 6 are detractors; 7 and 8 are passives; percent of promoters minus detractors; rounded to a whole number from -100 to 100; survey; ratings from 0 to 10; 0-10; 0 for no ratings"
  javascript: |
    const net = scores.reduce((sum, score) => sum + (score >= 9) - (score <= 6), 0);
    return scores.length ? Math.round((100 * net) / scores.length) : 0;
  python: |
    net = sum((score >= 9) - (score <= 6) for score in scores)
    return round(100 * net / len(scores)) if scores else 0
  examples: [{in: [[10, 9, 7, 3]], out: 25}]

- id: sample.circular_mean
  title: the mean of angles in degrees
  name: circular_mean
  names: mean_angle average_angle mean_wind_direction average_bearing
  params: {angles: "list[num]"}
  returns: num
  phrases: ["circular (mean|average)", "(mean|average) [of] (wind direction|=angles|=bearings)"]
  about: angle direction wind degree list
  says: in degrees from 0 to 360; wraps around; wind directions; 350 and 10 give 0
  javascript: |
    const sum = (part) => angles.reduce((total, angle) => total + part((angle * Math.PI) / 180), 0);
    const mean = (Math.atan2(sum(Math.sin), sum(Math.cos)) * 180) / Math.PI;
    return (Number(mean.toFixed(10)) + 360) % 360;
  python: |
    radians = [math.radians(angle) for angle in angles]
    mean = math.atan2(sum(map(math.sin, radians)), sum(map(math.cos, radians)))
    return round(math.degrees(mean), 10) % 360
  examples: [{in: [[350, 10]], out: 0}, {in: [[80, 100]], out: 90}]

- id: sample.bh_adjust
  title: p-values adjusted for the false discovery rate
  name: benjamini_hochberg
  names: bh_adjust fdr_adjust
  params: {p_values: "list[num]"}
  returns: "list[num]"
  phrases: [benjamini hochberg, "fdr (correction|adjustment)"]
  says: the adjusted p values in the original order; capped at 1
  javascript: |
    const order = [...pValues.keys()].sort((a, b) => pValues[b] - pValues[a]);
    const adjusted = [];
    let least = 1;
    order.forEach((index, i) => {
      least = Math.min(least, (pValues[index] * order.length) / (order.length - i));
      adjusted[index] = least;
    });
    return adjusted;
  python: |
    ranked = list(enumerate(sorted(range(len(p_values)), key=p_values.__getitem__), 1))
    adjusted, least = [0.0] * len(ranked), 1.0
    for rank, index in reversed(ranked):
        least = adjusted[index] = min(least, p_values[index] * len(ranked) / rank)
    return adjusted
  examples: [{in: [[0.04, 0.01, 0.03]], out: [0.04, 0.03, 0.04]}]

- id: sample.binomial
  title: the chance of exactly k successes in n trials
  name: binomial_probability
  names: binomial_pmf
  params: {"n": int, k: int, p: num}
  returns: num
  phrases: ["binomial (probability|pmf)", probability of exactly k success]
  says: exactly k successes in n trials with probability p
  javascript: |
    let ways = 1;
    for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
    return ways * p ** k * (1 - p) ** (n - k);
  python: "math.comb(n, k) * p**k * (1 - p) ** (n - k)"
  examples: [{in: [4, 2, 0.5], out: 0.375}]

- id: sample.normal_pdf
  title: the density of a normal distribution
  name: normal_pdf
  names: gaussian_pdf
  params: {x: num, mean: num, deviation: num}
  defaults: {mean: 0, deviation: 1}
  returns: num
  phrases: ["(normal|gaussian) [distribution] (pdf|[probability] density)"]
  says: mu and sigma; standard deviation
  javascript: "Math.exp(-(((x - mean) / deviation) ** 2) / 2) / (deviation * Math.sqrt(2 * Math.PI))"
  python: "statistics.NormalDist(mean, deviation).pdf(x)"
  examples: [{in: [0, 0, 1], out: 0.3989422804014327}]

- id: sample.percent_error
  title: the error of a measurement, as a percentage of the true value
  name: percent_error
  params: {measured: num, expected: num}
  returns: num
  phrases: ["(percent|percentage) error"]
  about: value percent
  says: absolute; the experimental or observed value against the true, theoretical, actual or accepted value
  javascript: "Math.abs((measured - expected) / expected) * 100"
  python: "abs((measured - expected) / expected) * 100"
  examples: [{in: [9, 10], out: 10}]

- id: sample.one_hot
  title: a list of zeros with a one at an index
  name: one_hot
  names: one_hot_vector
  params: {index: int, size: int}
  returns: "list[int]"
  phrases: ["one hot (vector|<list>)"]
  javascript: "Array.from({ length: size }, (_, i) => (i === index ? 1 : 0))"
  python: "[int(i == index) for i in range(size)]"
  examples: [{in: [1, 3], out: [0, 1, 0]}]

- id: sample.label_encode
  title: each label as a number, in order of first appearance
  name: label_encode
  names: encode_labels
  params: {labels: "list[T]"}
  returns: "list[int]"
  phrases: ["label (encode|encoding)", "(label|category) <into> integer (code|id)"]
  says: integers from 0 in order of first appearance
  javascript: |
    const codes = new Map([...new Set(labels)].map((label, i) => [label, i]));
    return labels.map((label) => codes.get(label));
  python: |
    codes = {}
    return [codes.setdefault(label, len(codes)) for label in labels]
  examples: [{in: [[b, a, b]], out: [0, 1, 0]}]

- id: sample.dense_ranks
  title: each score's rank, highest first, with no gaps after ties
  name: dense_rank
  names: dense_ranks dense_ranking
  params: {scores: "list[num]"}
  returns: "list[int]"
  phrases: ["dense (rank|ranking)"]
  about: score rank list tie place
  says: highest is 1; ties share a rank and the next is not skipped; in the original order; 1, 2, 2, 3
  javascript: |
    const order = [...new Set(scores)].sort((a, b) => b - a);
    return scores.map((score) => order.indexOf(score) + 1);
  python: |
    ranks = {score: i for i, score in enumerate(sorted(set(scores), reverse=True), 1)}
    return [ranks[score] for score in scores]
  examples: [{in: [[9, 7, 9, 5]], out: [1, 2, 1, 3]}]

- id: sample.ascending_ranks
  title: each value's rank, lowest first, with ties sharing a rank
  name: rank_ascending
  names: finishing_positions
  params: {values: "list[num]"}
  returns: "list[int]"
  phrases: ["rank ... (lowest|smallest|fastest) (be|get) [rank] (1|first)"]
  says: lowest or smallest is 1; ties share a rank and the next is skipped; in the original order
  javascript: "values.map((value) => values.filter((other) => other < value).length + 1)"
  python: |
    ordered = sorted(values)
    return [bisect_left(ordered, value) + 1 for value in values]
  examples: [{in: [[7, 7, 9, 1]], out: [2, 2, 4, 1]}]

- id: sample.argsort
  title: the indexes that would sort a list
  name: argsort
  names: sorted_indices sort_indices
  params: {values: "list[num]"}
  returns: "list[int]"
  phrases: [argsort, index that would sort]
  says: ascending; stable; like numpy
  javascript: "[...values.keys()].sort((a, b) => values[a] - values[b])"
  python: "sorted(range(len(values)), key=values.__getitem__)"
  examples: [{in: [[30, 10, 20]], out: [1, 2, 0]}]
