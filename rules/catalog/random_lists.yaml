# Chance, applied to lists.

- id: random.choice
  title: a random item
  name: random_item
  names: pick_random random_element random_choice pick_one
  params: {items: "list[T]"}
  returns: T
  phrases: ["[pick|choose|select] random (=item|=element|=entry|=value|=one|{noun:word}) (from|of|in|out of) <list>", "(pick|choose|select) [one] [{noun:word}] (at random|randomly)", "random (=item|=element|choice)", "(pick|choose) random"]
  about: pick choose select
  says: each is equally likely
  javascript: "items[Math.floor(Math.random() * items.length)]"
  python: random.choice(items)
  test: {javascript: "assert([4, 5].includes(f([4, 5])))", python: "assert f([4, 5]) in (4, 5)"}
  knobs:
    nothing_if_empty:
      phrases: ["[return|or] (undefined|none) (if|when|for) ([it|<list>] be empty|empty <list>)"]
      javascript: {"items.length": "items.length"}
      python: {"random.choice(items)": "random.choice(items) if items else None"}
      test: {javascript: "assert.equal(f([]), undefined)", python: "assert f([]) is None"}

- id: random.shuffle
  title: the items in random order
  name: shuffled
  names: shuffle shuffle_array shuffle_deck
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["shuffle [<list>]", "fisher yates", "randomize order"]
  about: random randomly order fisher yates unbiased fair uniform algorithm deck card
  says: Fisher-Yates; unbiased and fair; every order is equally likely; in random order; not sort with Math.random
  javascript: |
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  python: random.sample(items, len(items))
  test: {javascript: "assert.deepEqual(f([1, 2, 3]).sort(), [1, 2, 3])", python: "assert sorted(f([1, 2, 3])) == [1, 2, 3]"}

- id: random.sample
  title: n different items, drawn at random
  name: sample
  names: pick_random_n pick_winners random_sample draw pick_n
  params: {items: "list[T]", n: int}
  returns: list[T]
  phrases: ["(pick|choose|select|draw|get) {n:arg} [<unique>] random [<unique>] [<items>]", "{n:arg} random [<unique>] (=items|=elements)", "random sample [of {n:arg}]", "(pick|choose|select|draw) {n:arg} <unique> ... from <list>"]
  about: random randomly pick draw
  holds: ["(without|no) (replacement|<duplicates>)", "<throw> [error] if {a:name} be (bigger|larger|greater|more) than <list> [length]"]
  says: no repeats; without replacement; n different or distinct items; nobody is picked twice; not the same one twice
  javascript: |
    if (n > items.length) throw new RangeError("There are not enough items");
    const rest = [...items];
    return Array.from({ length: n }, () => rest.splice(Math.floor(Math.random() * rest.length), 1)[0]);
  python: random.sample(items, n)
  test: {javascript: "assert.deepEqual(f([1, 2], 2).sort(), [1, 2])", python: "assert sorted(f([1, 2], 2)) == [1, 2]"}

- id: random.weighted
  title: a random item, with chances in proportion to the weights
  name: weighted_choice
  names: weighted_random weighted_pick pick_weighted
  params: {items: "list[T]", weights: "list[num]"}
  returns: T
  phrases: ["weighted [random] (choice|pick|selection)", weighted random]
  about: pick choose probability chance proportional matching parallel
  says: probability proportional to its weight; a weight of 0 is never picked; weights need not add up to 1; a higher weight is more likely
  javascript: |
    let left = Math.random() * weights.reduce((sum, weight) => sum + weight, 0);
    return items.find((_, i) => (left -= weights[i]) < 0);
  python: "random.choices(items, weights)[0]"
  test: {javascript: "assert.equal(f([1, 2], [0, 1]), 2)", python: "assert f([1, 2], [0, 1]) == 2"}
