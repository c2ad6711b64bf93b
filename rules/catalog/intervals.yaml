# Ranges of numbers or times, as [start, end] pairs.

- id: intervals.free
  title: the free gaps between busy intervals, within a day
  name: free_slots
  names: free_gaps free_time available_slots free_intervals free_periods find_gaps_between
  params: {busy: "list[list[T]]", day_start: T, day_end: T}
  returns: "list[list[T]]"
  phrases:
    - "(free|available) [time] (=slots|=gaps|=periods|=intervals|=windows)"
    - "=gaps between (meeting|booking|appointment|interval)"
  about: booking meeting appointment event slot gap time day minute tuple pair interval busy open close start end calendar room
  says: "[start, end] pairs; bookings or meetings may overlap and be unsorted, in any order; between the opening and closing of the day; no zero length gaps; sorted result; minutes; they are not sorted; they can overlap; bookings may go outside the opening hours; in order; the whole day if there are none"
  javascript: |
    const free = [];
    let from = dayStart;
    for (const [start, end] of [...busy].sort((a, b) => (a[0] < b[0] ? -1 : 1))) {
      if (start >= dayEnd) break;
      if (start > from) free.push([from, start]);
      if (end > from) from = end;
    }
    if (from < dayEnd) free.push([from, dayEnd]);
    return free;
  python: |
    free, cursor = [], day_start
    for start, end in sorted(busy):
        if start >= day_end:
            break
        if start > cursor:
            free.append((cursor, start))
        cursor = max(cursor, end)
    if cursor < day_end:
        free.append((cursor, day_end))
    return free
  examples: [{in: [[[13, 14], [9, 10]], 9, 17], out: [[10, 13], [14, 17]]}, {in: [[], 9, 17], out: [[9, 17]]}]
  knobs:
    records:
      params: {busy: "list[record]"}
      returns: "list[record]"
      phrases: ["{shape} (object|dict|dictionary)", "(object|dict|dictionary) (with|like|have|of) (start|{shape})"]
      javascript:
        "[start, end] of": "{ start, end } of"
        "a[0] < b[0]": "a.start < b.start"
        "[from, start]": "{ start: from, end: start }"
        "[from, dayEnd]": "{ start: from, end: dayEnd }"
      python:
        sorted(busy): "sorted((item[\"start\"], item[\"end\"]) for item in busy)"
        "(cursor, start)": "{\"start\": cursor, \"end\": start}"
        "(cursor, day_end)": "{\"start\": cursor, \"end\": day_end}"
      examples: [{in: [[{start: 9, end: 10}], 9, 17], out: [{start: 10, end: 17}]}]

- id: intervals.any_overlap
  title: whether any two intervals overlap
  name: has_any_overlap
  names: has_conflict has_clash any_overlap has_overlaps has_double_booking has_conflicts
  params: {intervals: "list[list[num]]"}
  returns: bool
  phrases: ["any [two|of] (interval|meeting|booking|event|appointment|shift|range) (overlap|clash|conflict)"]
  about: booking meeting event shift interval pair tuple start end time minute
  says: "[start, end] pairs; touching or back to back is fine and does not count; unsorted, in any order; back to back is not a clash; one ending when the next starts is fine; not sorted; false for an empty list"
  assumes: intervals that only touch do not overlap
  javascript: |
    const ordered = [...intervals].sort((a, b) => (a[0] < b[0] ? -1 : 1));
    return ordered.some(([start], i) => i > 0 && start < ordered[i - 1][1]);
  python: "any(after[0] < before[1] for before, after in pairwise(sorted(intervals)))"
  examples: [{in: [[[5, 8], [1, 6]]], out: true}, {in: [[[1, 2], [2, 3]]], out: false}]
  knobs:
    records:
      params: {intervals: "list[record]"}
      phrases: ["{shape} (object|dict|dictionary)", "(object|dict|dictionary) (with|like|have|of) (start|{shape})"]
      javascript:
        "a[0] < b[0]": "a.start < b.start"
        "([start], i)": "({ start }, i)"
        "ordered[i - 1][1]": "ordered[i - 1].end"
      python:
        "*": |
          ordered = sorted((item["start"], item["end"]) for item in intervals)
          return any(after[0] < before[1] for before, after in pairwise(ordered))
      examples: [{in: [[{start: 1, end: 5}, {start: 4, end: 6}]], out: true}]

- id: intervals.is_free
  title: whether a new interval clashes with none of the booked ones
  name: is_slot_free
  names: can_book is_slot_available is_room_free is_room_available
  params: {bookings: "list[list[T]]", start: T, end: T}
  returns: bool
  phrases: ["(slot|room|new booking) be (free|available)"]
  about: booking meeting room pair tuple start end time existing new
  says: existing bookings are [start, end] pairs; touching or back to back is fine; does not overlap or clash; checkout and check in on the same day is fine; back to back is fine; one ending when the next starts is not a clash; the end is exclusive
  javascript: "bookings.every(([from, to]) => end <= from || start >= to)"
  python: "all(end <= booked_start or start >= booked_end for booked_start, booked_end in bookings)"
  examples: [{in: [[[1, 3]], 3, 5], out: true}, {in: [[[1, 4]], 3, 5], out: false}]
  knobs:
    records:
      params: {bookings: "list[record]"}
      phrases: ["{shape} (object|dict|dictionary)", "(object|dict|dictionary) (with|like|have|of) (start|{shape})"]
      javascript: {"*": "bookings.every((booking) => end <= booking.start || start >= booking.end)"}
      python:
        "*": "all(end <= booking[\"start\"] or start >= booking[\"end\"] for booking in bookings)"
      examples: [{in: [[{start: 1, end: 5}], 4, 6], out: false}]

- id: intervals.intersection
  title: the part that two intervals share
  name: interval_intersection
  names: intersect_ranges range_intersection intersect_intervals overlap_range
  params: {first: "list[num]", second: "list[num]"}
  returns: "tuple[num]"
  phrases: ["(intersection|overlapping (part|portion)|common part) of two (interval|range)"]
  about: range interval pair tuple start end
  says: "[start, end] pairs; touching does not count"
  missing: {when: ["(do not|not|no) (overlap|intersect)", "<none_found>"]}
  javascript: |
    const start = Math.max(first[0], second[0]);
    const end = Math.min(first[1], second[1]);
    if (start >= end) return MISSING;
    return [start, end];
  python: |
    start, end = max(first[0], second[0]), min(first[1], second[1])
    if start >= end:
        return MISSING
    return start, end
  examples: [{in: [[1, 5], [3, 9]], out: [3, 5]}, {in: [[1, 2], [3, 4]], out: null}]

- id: intervals.overlap_length
  title: how much two intervals overlap
  name: overlap_length
  names: overlap_minutes overlap_amount overlap_duration
  params: {first: "list[num]", second: "list[num]"}
  returns: num
  phrases: ["(length|amount|size) of overlap", "how (much|many minute|long) two (interval|range|shift|meeting) overlap"]
  says: "[start, end] pairs; 0 if they do not overlap"
  javascript: "Math.max(0, Math.min(first[1], second[1]) - Math.max(first[0], second[0]))"
  python: "max(0, min(first[1], second[1]) - max(first[0], second[0]))"
  examples: [{in: [[1, 5], [3, 9]], out: 2}]

- id: intervals.covered
  title: the total length that intervals cover, overlaps counted once
  name: total_covered
  names: covered_length total_busy_time busy_minutes union_length downtime total_downtime total_time_covered
  params: {intervals: "list[list[num]]"}
  returns: num
  phrases:
    - "total (length|time|minute|second) (covered|watched|busy)"
    - "total (covered|busy) (length|time)"
    - total ... without double count
  about: interval range pair tuple start end minute second time total offset segment outage video
  says: "[start, end] pairs; overlaps count only once; without double counting; unsorted, in any order; may overlap; they can overlap; not sorted; overlapping parts are not counted twice; 0 for an empty list"
  javascript: |
    let total = 0;
    let reached = -Infinity;
    for (const [start, end] of [...intervals].sort((a, b) => a[0] - b[0])) {
      total += Math.max(0, end - Math.max(start, reached));
      reached = Math.max(reached, end);
    }
    return total;
  python: |
    total, reached = 0, -math.inf
    for start, end in sorted(intervals):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    return total
  examples: [{in: [[[1, 5], [3, 7], [10, 11]]], out: 7}]
  knobs:
    records:
      params: {intervals: "list[record]"}
      phrases: ["{shape} (object|dict|dictionary)", "(object|dict|dictionary) (with|like|have|of) (start|{shape})"]
      javascript: {"[start, end] of": "{ start, end } of", "a[0] - b[0]": a.start - b.start}
      python: {sorted(intervals): "sorted((item[\"start\"], item[\"end\"]) for item in intervals)"}
      examples: [{in: [[{start: 1, end: 5}, {start: 4, end: 6}]], out: 5}]

- id: intervals.subtract
  title: intervals with another interval cut out of them
  name: subtract_interval
  names: remove_interval subtract_range
  params: {intervals: "list[list[num]]", removed: "list[num]"}
  returns: "list[list[num]]"
  phrases: ["(subtract|cut out|remove) (interval|range) from [<list> of] (interval|range)"]
  says: "[start, end] pairs; splits one in two if needed"
  javascript: |
    return intervals
      .flatMap(([start, end]) => [
        [start, Math.min(end, removed[0])],
        [Math.max(start, removed[1]), end],
      ])
      .filter(([start, end]) => start < end);
  python: |
    pieces = []
    for start, end in intervals:
        pieces += [(start, min(end, removed[0])), (max(start, removed[1]), end)]
    return [(start, end) for start, end in pieces if start < end]
  examples: [{in: [[[1, 10]], [3, 5]], out: [[1, 3], [5, 10]]}]

- id: intervals.common
  title: the times that two lists of intervals share
  name: common_intervals
  names: common_availability common_free_time shared_availability mutual_availability
  params: {first: "list[list[num]]", second: "list[list[num]]"}
  returns: "list[list[num]]"
  phrases: ["(common|shared|mutual) (availability|free time)", "intersection of two list of (interval|range)"]
  says: "[start, end] pairs; when both people are free; sorted"
  javascript: |
    return first
      .flatMap((a) => second.map((b) => [Math.max(a[0], b[0]), Math.min(a[1], b[1])]))
      .filter(([start, end]) => start < end)
      .sort((a, b) => a[0] - b[0]);
  python: |
    shared = ((max(a[0], b[0]), min(a[1], b[1])) for a in first for b in second)
    return sorted((start, end) for start, end in shared if start < end)
  examples: [{in: [[[9, 12], [13, 17]], [[11, 14]]], out: [[11, 12], [13, 14]]}]

- id: intervals.most_compatible
  title: the most intervals that do not overlap
  name: max_non_overlapping
  names: activity_selection select_activities interval_scheduling
  params: {intervals: "list[list[num]]"}
  returns: "list[list[num]]"
  phrases:
    - activity selection
    - interval scheduling
    - "(most|maximum set of|largest set of) non overlapping (interval|event|talk|meeting)"
  about: meeting talk event tuple pair start end attend
  says: greedy, by earliest end or finish time; [start, end] pairs; back to back is fine
  javascript: |
    const chosen = [];
    for (const interval of [...intervals].sort((a, b) => a[1] - b[1])) {
      if (chosen.length === 0 || interval[0] >= chosen.at(-1)[1]) chosen.push(interval);
    }
    return chosen;
  python: |
    chosen = []
    for interval in sorted(intervals, key=lambda pair: pair[1]):
        if not chosen or interval[0] >= chosen[-1][1]:
            chosen.append(interval)
    return chosen
  examples: [{in: [[[1, 9], [2, 3], [3, 5]]], out: [[2, 3], [3, 5]]}]

- id: intervals.from_numbers
  title: runs of consecutive integers as [first, last] pairs
  name: consecutive_ranges
  names: to_range_pairs
  params: {numbers: "list[int]"}
  returns: "list[list[int]]"
  phrases: ["consecutive (number|integer|id|day) <into> [<list> of] ({shape}|\\( start , end \\)|start end|range) (pair|tuple)"]
  says: unsorted, with duplicates; a single number is its own start and end; inclusive
  javascript: |
    const ranges = [];
    for (const n of [...new Set(numbers)].sort((a, b) => a - b)) {
      if (ranges.at(-1)?.[1] === n - 1) ranges.at(-1)[1] = n;
      else ranges.push([n, n]);
    }
    return ranges;
  python: |
    ranges = []
    for n in sorted(set(numbers)):
        if ranges and ranges[-1][1] == n - 1:
            ranges[-1] = (ranges[-1][0], n)
        else:
            ranges.append((n, n))
    return ranges
  examples: [{in: [[1, 2, 3, 7]], out: [[1, 3], [7, 7]]}]

- id: intervals.group_consecutive
  title: integers grouped into runs that go up by one
  name: group_consecutive_numbers
  names: split_into_consecutive consecutive_groups
  params: {numbers: "list[int]"}
  returns: "list[list[int]]"
  phrases: ["(group|split) ... consecutive (=numbers|=integers)", "=runs of consecutive (=numbers|=integers)"]
  about: number integer run list sorted
  says: a list of lists; the list is sorted; each is one more than the previous
  javascript: |
    const runs = [];
    for (const n of numbers) {
      if (runs.at(-1)?.at(-1) === n - 1) runs.at(-1).push(n);
      else runs.push([n]);
    }
    return runs;
  python: |
    runs = []
    for n in numbers:
        if runs and runs[-1][-1] == n - 1:
            runs[-1].append(n)
        else:
            runs.append([n])
    return runs
  examples: [{in: [[1, 2, 4, 5, 9]], out: [[1, 2], [4, 5], [9]]}]

- id: intervals.sessions
  title: timestamps split into sessions wherever the gap is too long
  name: split_sessions
  names: sessionize group_sessions split_by_gap group_by_gap split_on_gaps group_into_sessions
  params: {timestamps: "list[num]", max_gap: num}
  returns: "list[list[num]]"
  phrases: ["(split|group) ... <into> =sessions", sessionize, "(split|group) ... (by|on|at) gap"]
  about: timestamp event second minute gap session list time click visit
  says: a new session or group starts when the gap to the previous one is more than the limit; exactly the gap stays in the same session; sorted or unsorted; a list of lists; seconds pass between consecutive events; inactivity; they are not sorted; an empty list for no events; a gap of exactly the limit does not split
  javascript: |
    const sessions = [];
    for (const time of [...timestamps].sort((a, b) => a - b)) {
      if (sessions.length > 0 && time - sessions.at(-1).at(-1) <= maxGap) sessions.at(-1).push(time);
      else sessions.push([time]);
    }
    return sessions;
  python: |
    sessions = []
    for moment in sorted(timestamps):
        if sessions and moment - sessions[-1][-1] <= max_gap:
            sessions[-1].append(moment)
        else:
            sessions.append([moment])
    return sessions
  examples: [{in: [[1, 3, 10, 11], 2], out: [[1, 3], [10, 11]]}]

- id: intervals.long_gaps
  title: the neighbouring times that are further apart than a limit
  name: find_long_gaps
  names: find_time_gaps find_dropouts
  params: {times: "list[num]", max_gap: num}
  returns: "list[list[num]]"
  phrases: ["=gaps (longer|bigger|greater|larger|more) than {max_gap:arg}"]
  about: timestamp datetime time reading pair gap list
  says: "(start, end) pairs; sorted timestamps; between consecutive readings; the list is sorted"
  javascript: |
    return times
      .slice(1)
      .map((end, i) => [times[i], end])
      .filter(([start, end]) => end - start > maxGap);
  python: "[(start, end) for start, end in pairwise(times) if end - start > max_gap]"
  examples: [{in: [[0, 1, 9, 10], 5], out: [[1, 9]]}]

- id: intervals.split
  title: a range cut into pieces of at most a size
  name: split_range
  names: chunk_range range_chunks
  params: {start: int, end: int, size: int}
  returns: "list[list[int]]"
  phrases: ["(split|cut|break) [numeric] range <into> (chunk|piece|subrange|batch)"]
  says: "[start, end] pairs; end is exclusive; the last may be shorter"
  javascript: |
    const pieces = [];
    for (let from = start; from < end; from += size) pieces.push([from, Math.min(from + size, end)]);
    return pieces;
  python: "[(first, min(first + size, end)) for first in range(start, end, size)]"
  examples: [{in: [0, 10, 4], out: [[0, 4], [4, 8], [8, 10]]}]

- id: intervals.busiest_window
  title: the most events within any window of time
  name: max_in_window
  names: peak_requests max_events_in_window busiest_window_count
  params: {timestamps: "list[num]", window: num}
  returns: int
  phrases: ["(most|<largest> number of) (event|request|hit|error) (in|within) any [sliding] window"]
  says: sliding window; seconds; events exactly a window apart are not together
  javascript: |
    const times = [...timestamps].sort((a, b) => a - b);
    let best = 0;
    let first = 0;
    times.forEach((time, i) => {
      while (first < i && time - times[first] >= window) first++;
      best = Math.max(best, i - first + 1);
    });
    return best;
  python: |
    times = sorted(timestamps)
    return max(
        (bisect_left(times, moment + window) - i for i, moment in enumerate(times)), default=0
    )
  examples: [{in: [[1, 2, 3, 70], 60], out: 3}]
