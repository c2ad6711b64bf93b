# Small rules and sums in games, sound and hobbies.

- id: play.can_craft
  title: whether an inventory has enough of every ingredient of a recipe
  name: can_craft
  names: can_make_recipe has_ingredients can_afford_recipe
  params: {inventory: "dict[num]", recipe: "dict[num]"}
  returns: bool
  phrases: ["enough of =every (ingredient|material|resource)"]
  about: inventory recipe ingredient item amount
  says: missing from the inventory counts as 0
  javascript: "Object.entries(recipe).every(([name, amount]) => (inventory[name] ?? 0) >= amount)"
  python: "all(inventory.get(name, 0) >= amount for name, amount in recipe.items())"
  examples: [{in: [{a: 2}, {a: 2}], out: true}, {in: [{a: 2}, {b: 1}], out: false}]

- id: play.stacks
  title: a count as full stacks and what is left
  name: split_into_stacks
  names: split_stacks
  params: {count: int, max_stack: int}
  returns: "list[int]"
  phrases: ["split (count|<items>|amount|number|quantity) <into> [full] =stacks"]
  about: item stack size
  says: full stacks first, then the remainder; empty for 0
  javascript: |
    return Array.from({ length: Math.ceil(count / maxStack) }, (_, i) =>
      Math.min(maxStack, count - i * maxStack),
    );
  python: "[min(max_stack, count - start) for start in range(0, count, max_stack)]"
  examples: [{in: [150, 64], out: [64, 64, 22]}]

- id: play.run_lengths
  title: the length of each run of ones
  name: run_lengths
  names: nonogram_clue
  params: {cells: "list[int]"}
  returns: "list[int]"
  phrases: [nonogram clue, "=lengths of =runs of (1s|ones|true)"]
  about: row clue cell
  says: a row of 0s and 1s; an empty array for a blank row
  javascript: |
    const lengths = [];
    cells.forEach((cell, i) => {
      if (cell) lengths.push(cells[i - 1] ? lengths.pop() + 1 : 1);
    });
    return lengths;
  python: "[len(list(run)) for filled, run in groupby(cells, bool) if filled]"
  examples: [{in: [[1, 1, 0, 1]], out: [2, 1]}]

- id: play.landing_row
  title: the lowest free row of a column
  name: landing_row
  names: lowest_free_row lowest_empty_row
  params: {board: "list[list[any]]", column: int}
  returns: int
  phrases: ["lowest (free|empty) (row|cell) (in|of) column"]
  about: board row column disc connect
  says: row 0 is the top; null or 0 is empty; the row index
  missing: {value: -1, when: [column be full]}
  javascript: |
    for (let row = board.length - 1; row >= 0; row--) if (!board[row][column]) return row;
    return MISSING;
  python: |
    for row in reversed(range(len(board))):
        if not board[row][column]:
            return row
    return MISSING
  examples: [{in: [[[0], [0], [1]], 0], out: 1}]

- id: play.rectangular
  title: whether all rows have the same length
  name: is_rectangular
  names: all_same_length
  params: {rows: "list[list[any]]"}
  returns: bool
  phrases: ["(=rows|=lists|=arrays|=strings) [of 2d <list>] (have|be) same length", "(grid|matrix) be rectangular"]
  says: true for an empty list
  javascript: "rows.every((row) => row.length === rows[0].length)"
  python: "len({len(row) for row in rows}) <= 1"
  examples: [{in: [[[1], [2]]], out: true}, {in: [[[1], []]], out: false}]

- id: play.deadzone
  title: a value, or 0 if it is nearer to 0 than a threshold
  name: apply_deadzone
  names: deadzone dead_zone
  params: {value: num, threshold: num}
  returns: num
  phrases: ["(deadzone|dead zone)"]
  about: gamepad stick joystick value threshold
  says: "0 when the absolute value is under the threshold; otherwise the value is unchanged"
  javascript: "Math.abs(value) < threshold ? 0 : value"
  python: "0 if abs(value) < threshold else value"
  examples: [{in: [0.05, 0.1], out: 0}, {in: [-0.5, 0.1], out: -0.5}]

- id: play.peak
  title: samples scaled so that the largest absolute value is 1
  name: normalize_peak
  names: peak_normalize normalize_audio
  params: {samples: "list[num]"}
  returns: "list[num]"
  phrases: ["scale ... <largest> absolute value (become|be) 1", peak normalize]
  about: sample audio array
  says: all zeros stays all zeros
  javascript: |
    const peak = samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0) || 1;
    return samples.map((x) => x / peak);
  python: |
    peak = max(map(abs, samples), default=0) or 1
    return [x / peak for x in samples]
  examples: [{in: [[1, -4]], out: [0.25, -1]}]

- id: play.sign_changes
  title: how often the sign changes, zeros apart
  name: count_sign_changes
  names: count_zero_crossings
  params: {values: "list[num]"}
  returns: int
  phrases: ["<count> [time] (sign change|zero crossing)"]
  about: array number time
  says: ignoring zeros
  javascript: |
    const signs = values.filter(Boolean).map(Math.sign);
    return signs.filter((sign, i) => i > 0 && sign !== signs[i - 1]).length;
  python: "sum(before != after for before, after in pairwise(x > 0 for x in values if x))"
  examples: [{in: [[1, 0, -1, -2, 3]], out: 2}]

- id: play.second_last
  title: the item before the last
  name: second_to_last
  names: penultimate second_last
  params: {items: "list[T]"}
  returns: T
  phrases: ["(second [to] last|penultimate|next to last) <items>"]
  missing: {when: ["(fewer|less) than (two|2) [<items>]", too short]}
  javascript: |
    if (items.length < 2) return MISSING;
    return items.at(-2);
  python: |
    if len(items) < 2:
        return MISSING
    return items[-2]
  examples: [{in: [[1, 2, 3]], out: 2}]

- id: play.bounce
  title: a list followed by its reverse, with the last item once
  name: there_and_back
  names: ping_pong mirror_list
  params: {items: "list[T]"}
  returns: "list[T]"
  phrases: ["(ping pong|there and back) (order|sequence|<list>)"]
  javascript: "[...items, ...items.slice(0, -1).reverse()]"
  python: "[*items, *items[-2::-1]]"
  examples: [{in: [[1, 2, 3]], out: [1, 2, 3, 2, 1]}]

- id: play.distinct_digits
  title: whether no digit of a number is repeated
  name: has_unique_digits
  names: has_distinct_digits all_digits_different
  params: {number: int}
  returns: bool
  phrases: ["number have no (repeated|duplicate) digit", "digit [of number] be (different|<unique>)"]
  javascript: |
    const digits = String(Math.abs(number));
    return new Set(digits).size === digits.length;
  python: "len(set(str(abs(number)))) == len(str(abs(number)))"
  examples: [{in: [123], out: true}, {in: [121], out: false}]

- id: play.remove_bracketed
  title: text without anything in square brackets
  name: remove_bracketed
  names: strip_brackets strip_chords
  params: {text: str}
  returns: str
  phrases: ["<remove> (everything|text|anything) (in|inside|between) square bracket"]
  says: the brackets too; the rest stays as it is
  javascript: "text.replace(/\\[[^\\]]*\\]/g, \"\")"
  python: "re.sub(r\"\\[[^\\]]*\\]\", \"\", text)"
  examples: [{in: ["[G]Row [C]on"], out: Row on}]

- id: play.trailing_spaces
  title: the number of spaces that end a text
  name: count_trailing_spaces
  params: {text: str}
  returns: int
  phrases: ["<count> trailing space"]
  javascript: "text.length - text.replace(/ +$/, \"\").length"
  python: "len(text) - len(text.rstrip(\" \"))"
  examples: [{in: [" a  "], out: 2}]

- id: play.swap_words
  title: text with its first and last words swapped
  name: swap_first_and_last_word
  params: {text: str}
  returns: str
  phrases: [swap first and last word]
  says: one word is unchanged
  javascript: "text.replace(/(\\S+)(\\s|\\s.*\\s)(\\S+)(?=\\s*$)/s, \"$3$2$1\")"
  python: "re.sub(r\"(?s)(\\S+)(\\s|\\s.*\\s)(\\S+)(?=\\s*$)\", r\"\\3\\2\\1\", text, count=1)"
  examples: [{in: [a b c], out: c b a}, {in: [a b], out: b a}]

- id: play.steps_by_one
  title: whether each number is one more than the one before
  name: increases_by_one
  params: {numbers: "list[int]"}
  returns: bool
  phrases: ["[=every] <items> [in <list>] [be] [exactly] one more than (one before [it]|previous [one])"]
  says: true for an empty list
  javascript: "numbers.every((n, i) => i === 0 || n === numbers[i - 1] + 1)"
  python: "all(after == before + 1 for before, after in pairwise(numbers))"
  examples: [{in: [[2, 3, 4]], out: true}, {in: [[3, 2]], out: false}]

- id: play.how_many_fit
  title: how many values, taken in order, fit within a limit
  name: count_that_fit
  params: {sizes: "list[num]", limit: num}
  returns: int
  phrases: ["how many [<items>|song|track] fit ... before first [one] that (would go over|do not fit)"]
  about: length song size order limit
  says: going through them in order; exactly the limit fits
  javascript: |
    let total = 0;
    const over = sizes.findIndex((size) => (total += size) > limit);
    return over === -1 ? sizes.length : over;
  python: "sum(1 for _ in takewhile(lambda total: total <= limit, accumulate(sizes)))"
  examples: [{in: [[3, 4, 5], 7], out: 2}]

- id: play.border
  title: lines of equal length inside a border
  name: add_border
  params: {lines: "list[str]", border: str}
  defaults: {border: "#"}
  returns: "list[str]"
  phrases: ["border [of ({border:quoted}|#)] around <list> of [equal length] string"]
  says: returns the new list
  javascript: |
    const edge = border.repeat((lines[0]?.length ?? 0) + 2);
    return [edge, ...lines.map((line) => border + line + border), edge];
  python: |
    edge = border * (max(map(len, lines), default=0) + 2)
    return [edge, *(border + line + border for line in lines), edge]
  examples: [{in: [[ab], "#"], out: ["####", "#ab#", "####"]}]

- id: play.full_house
  title: whether five dice are three of one face and two of another
  name: is_full_house
  params: {dice: "list[int]"}
  returns: bool
  phrases: ["(dice|roll) be full house"]
  about: dice list five yahtzee
  says: five of a kind does not count
  javascript: |
    return (
      dice.length === 5 &&
      new Set(dice).size === 2 &&
      [2, 3].includes(dice.filter((face) => face === dice[0]).length)
    );
  python: "sorted(Counter(dice).values()) == [2, 3]"
  examples: [{in: [[2, 2, 3, 3, 3]], out: true}, {in: [[1, 1, 1, 1, 1]], out: false}]

- id: play.of_a_kind
  title: whether some value occurs at least a number of times
  name: has_n_of_a_kind
  names: n_of_a_kind
  params: {values: "list[T]", count: int}
  returns: bool
  phrases: ["{count:arg} of kind"]
  about: dice card roll hand
  says: at least that many the same
  javascript: "values.some((value) => values.filter((other) => other === value).length >= count)"
  python: "any(n >= count for n in Counter(values).values())"
  examples: [{in: [[1, 2, 1, 1], 3], out: true}, {in: [[1, 2], 2], out: false}]

- id: play.dice_odds
  title: the chance that dice add up to exactly a total
  name: dice_sum_probability
  params: {dice: int, total: int, sides: int}
  defaults: {sides: 6}
  returns: num
  phrases: ["(probability|chance) ... dice (add up|sum) to exactly"]
  about: dice probability float
  says: exact; six sided dice
  javascript: |
    let odds = [1];
    for (let n = 0; n < dice; n++)
      odds = Array.from(
        { length: odds.length + sides },
        (_, sum) => odds.slice(Math.max(0, sum - sides), sum).reduce((a, b) => a + b, 0) / sides,
      );
    return odds[total] ?? 0;
  python: |
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, n - sides) : n]) for n in range(len(ways) + sides)]
    return ways[total] / sides**dice if 0 <= total < len(ways) else 0.0
  examples: [{in: [2, 7, 6], out: 0.16666666666666666}]

- id: play.integer_scale
  title: the largest whole scale at which a size fits a window
  name: integer_scale
  names: pixel_scale
  params: {width: int, height: int, window_width: int, window_height: int}
  returns: int
  phrases: ["<largest> (whole number|integer) scale"]
  about: pixel game window screen fit
  says: at least 1
  javascript: "Math.max(1, Math.floor(Math.min(windowWidth / width, windowHeight / height)))"
  python: "max(1, min(window_width // width, window_height // height))"
  examples: [{in: [320, 180, 1000, 700], out: 3}]

- id: play.pack_flags
  title: booleans as the bits of an integer, the first lowest
  name: pack_bits
  names: pack_flags
  params: {flags: "list[bool]"}
  returns: int
  phrases: ["<list> of boolean <into> (bitmask|bit mask|integer)"]
  says: the first is the lowest bit
  javascript: "flags.reduce((number, on, i) => (on ? number + 2 ** i : number), 0)"
  python: "sum(1 << i for i, on in enumerate(flags) if on)"
  examples: [{in: [[true, false, true]], out: 5}]

- id: play.unpack_flags
  title: an integer's lowest bits as booleans, the lowest first
  name: unpack_bits
  names: unpack_flags
  params: {number: int, count: int}
  returns: "list[bool]"
  phrases: ["(bitmask|bit mask|integer) <into> <list> of boolean"]
  says: the lowest bit is first
  javascript: "Array.from({ length: count }, (_, i) => Math.floor(number / 2 ** i) % 2 === 1)"
  python: "[bool(number >> i & 1) for i in range(count)]"
  examples: [{in: [5, 3], out: [true, false, true]}]

- id: play.fret
  title: the distance from the nut to a fret
  name: fret_distance
  names: fret_position
  params: {scale_length: num, fret: int}
  returns: num
  phrases: ["distance from nut to [that] fret"]
  about: guitar fret scale length
  says: in equal temperament
  javascript: "scaleLength * (1 - 2 ** (-fret / 12))"
  python: "scale_length * (1 - 2 ** (-fret / 12))"
  examples: [{in: [650, 12], out: 325}]

- id: play.cents
  title: the interval from one frequency to another, in cents
  name: cents_between
  params: {first: num, second: num}
  returns: num
  phrases: ["=cents (between|from) [two] frequency"]
  says: "1200 to an octave; negative if the second is lower"
  javascript: "1200 * Math.log2(second / first)"
  python: "1200 * math.log2(second / first)"
  examples: [{in: [440, 880], out: 1200}]

- id: play.litres
  title: the litres that a box holds, from its sides in centimetres
  name: tank_liters
  params: {length_cm: num, width_cm: num, height_cm: num}
  returns: num
  phrases: ["(aquarium|tank) volume in liter"]
  about: length width height cm
  javascript: "(lengthCm * widthCm * heightCm) / 1000"
  python: "length_cm * width_cm * height_cm / 1000"
  examples: [{in: [100, 30, 40], out: 120}]

- id: play.wav
  title: the length of a WAV file in seconds
  name: wav_seconds
  names: wav_duration
  params: {path: str}
  returns: num
  phrases: ["(how long|duration of|length of) (wav|.wav) file"]
  says: the standard library only
  python: |
    with wave.open(str(path)) as sound:
        return sound.getnframes() / sound.getframerate()
  test:
    python: |
      import wave
      with wave.open("a.wav", "w") as sound:
          sound.setparams((1, 1, 8000, 0, "NONE", ""))
          sound.writeframes(bytes(4000))
      assert f("a.wav") == 0.5

- id: play.raw_materials
  title: the raw materials for an item, through every recipe beneath it
  name: raw_materials
  params: {item: str, quantity: num, recipes: "dict[dict[num]]"}
  returns: "dict[num]"
  phrases: ["raw material (needed|for)"]
  about: recipe ingredient item amount unit factory game dict
  says: recipes maps an item to a dict of ingredient to amount for one unit; ingredients can have recipes of their own; anything without a recipe is raw; totals
  javascript: |
    if (!Object.hasOwn(recipes, item)) return { [item]: quantity };
    const totals = {};
    for (const [part, amount] of Object.entries(recipes[item])) {
      for (const [raw, n] of Object.entries(rawMaterials(part, amount * quantity, recipes)))
        totals[raw] = (totals[raw] ?? 0) + n;
    }
    return totals;
  python: |
    if item not in recipes:
        return {item: quantity}
    totals = Counter()
    for part, amount in recipes[item].items():
        totals.update(raw_materials(part, amount * quantity, recipes))
    return dict(totals)
  examples: [{in: [a, 2, {a: {b: 2, c: 1}, b: {c: 3}}], out: {c: 14}}]

- id: class.cooldown
  title: an action that may be used again only after a wait
  name: Cooldown
  form: class
  phrases: [cooldown class, class cooldown]
  about: class method ms now ready use try
  says: tryUse returns true and starts the cooldown if it is ready, otherwise false; ready at first; ready again once ms or more has passed; failed tries do not restart it
  javascript: |
    class Cooldown {
      #readyAt = -Infinity;
      constructor(ms) {
        this.ms = ms;
      }
      tryUse(now = Date.now()) {
        if (now < this.#readyAt) return false;
        this.#readyAt = now + this.ms;
        return true;
      }
    }
  python: |
    class Cooldown:
        def __init__(self, duration):
            self.duration = duration
            self._ready_at = -math.inf

        def try_use(self, now):
            if now < self._ready_at:
                return False
            self._ready_at = now + self.duration
            return True
  test:
    javascript: "const c = new f(10); assert.deepEqual([0, 5, 10].map((t) => c.tryUse(t)), [true, false, true])"
    python: "c = f(10); assert [c.try_use(t) for t in (0, 5, 10)] == [True, False, True]"
