# Orders, lines and what customers do.

- id: order.set_line
  title: cart lines with one sku's qty set, or its line removed at zero
  name: set_line_qty
  names: set_qty update_qty
  params: {lines: "list[record]", sku: str, qty: int}
  returns: "list[record]"
  phrases: ["(set|update|change) =qty (of|for) sku"]
  about: cart line store
  says: a qty of 0 or less removes the line; no mutation; an unknown sku changes nothing
  javascript: "lines.flatMap((line) => (line.sku !== sku ? [line] : qty > 0 ? [{ ...line, qty }] : []))"
  python: |
    return [
        line | {"qty": qty} if line["sku"] == sku else line
        for line in lines
        if line["sku"] != sku or qty > 0
    ]
  examples: [{in: [[{sku: a, qty: 1}], a, 0], out: []}, {in: [[{sku: a, qty: 1}], a, 2], out: [{sku: a, qty: 2}]}]

- id: order.set_item_qty
  title: a cart with one id's qty set, or its line removed at zero
  name: set_item_qty
  names: set_qty update_qty update_quantity
  params: {cart: "list[record]", id: any, qty: int}
  returns: "list[record]"
  phrases: ["(set|update|change) =qty (of|for) id"]
  about: cart line store
  says: a qty of 0 or less removes the line; no mutation; an unknown id changes nothing
  javascript: "cart.flatMap((line) => (line.id !== id ? [line] : qty > 0 ? [{ ...line, qty }] : []))"
  python: |
    return [
        line | {"qty": qty} if line["id"] == id else line
        for line in cart
        if line["id"] != id or qty > 0
    ]
  examples: [{in: [[{id: 1, qty: 1}], 1, 0], out: []}]

- id: order.cheapest_free
  title: a basket's cost when every third item, from the dearest down, is free
  name: three_for_two_total
  params: {prices: "list[num]"}
  returns: num
  phrases: ["=every third (item|one) be free", "cheapest of =every three be free"]
  about: basket price customer pay cent offer
  says: "3 for 2; lined up from dearest to cheapest; every third item is free; the prices are not sorted"
  javascript: |
    return [...prices]
      .sort((a, b) => b - a)
      .reduce((total, price, i) => (i % 3 === 2 ? total : total + price), 0);
  python: "sum(price for i, price in enumerate(sorted(prices, reverse=True)) if i % 3 != 2)"
  examples: [{in: [[1, 5, 3, 2]], out: 9}]

- id: order.totals
  title: the total of each key in (key, amount) pairs
  name: sum_pairs
  params: {pairs: "list[list[any]]"}
  returns: "dict[num]"
  phrases: ["total (per|for =each) [name|key|category] from [<list> of] ({shape}|\\( ... \\)) (tuple|pair)"]
  about: tuple pair name category sku amount quantity qty dict total
  says: keys repeat; a dict of each key to its total
  javascript: |
    const totals = new Map();
    for (const [key, amount] of pairs) totals.set(key, (totals.get(key) ?? 0) + amount);
    return Object.fromEntries(totals);
  python: |
    totals = defaultdict(int)
    for key, amount in pairs:
        totals[key] += amount
    return dict(totals)
  examples: [{in: [[[a, 1], [a, 2]]], out: {a: 3}}]

- id: order.best_sellers
  title: the keys with the greatest totals in (key, quantity) pairs
  name: best_sellers_from_pairs
  params: {lines: "list[list[any]]", count: int}
  returns: "list[str]"
  phrases: ["(best|top) =sellers ... (tuple|pair)", "(sku|product) with most unit sold"]
  about: line sku product unit sold tuple qty quantity
  says: lines are (sku, qty) tuples and skus repeat; the n skus with the most units sold; ties are alphabetical
  javascript: |
    const totals = new Map();
    for (const [sku, quantity] of lines) totals.set(sku, (totals.get(sku) ?? 0) + quantity);
    return [...totals.keys()]
      .sort((a, b) => totals.get(b) - totals.get(a) || a.localeCompare(b))
      .slice(0, count);
  python: |
    totals = Counter()
    for sku, quantity in lines:
        totals[sku] += quantity
    return sorted(totals, key=lambda sku: (-totals[sku], sku))[:count]
  examples: [{in: [[[b, 2], [a, 1], [a, 1], [c, 1]], 2], out: [a, b]}]

- id: order.also_bought
  title: the other items in orders with one, most frequent first
  name: also_bought
  names: bought_together frequently_bought_together
  params: {orders: "list[list[str]]", item: str}
  returns: "list[str]"
  phrases: ["(also bought|bought together)"]
  about: order sku product item list customer
  says: orders is a list of lists; the other items that appear in orders together with it; most frequent first; each counts only once per order; ties are alphabetical
  javascript: |
    const counts = new Map();
    for (const order of orders.filter((own) => own.includes(item))) {
      for (const other of new Set(order))
        if (other !== item) counts.set(other, (counts.get(other) ?? 0) + 1);
    }
    return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a) || a.localeCompare(b));
  python: |
    counts = Counter(other for order in orders if item in order for other in set(order) - {item})
    return sorted(counts, key=lambda other: (-counts[other], other))
  examples: [{in: [[[a, b, c], [a, c], [b]], a], out: [c, b]}]

- id: order.sizes
  title: clothing sizes from XS to XXL, with unknown ones last
  name: sort_sizes
  names: sort_clothing_sizes
  params: {sizes: "list[str]"}
  returns: "list[str]"
  phrases: ["sort (clothing|shirt|t shirt|clothes) size"]
  holds: ["[in order] [xxs ,] xs , s , m , l , xl [,] [and] [xxl]"]
  says: anything unknown goes at the end in its original order; any case
  javascript: |
    const order = ["XXS", "XS", "S", "M", "L", "XL", "XXL"];
    const rank = (size) => order.indexOf(size.toUpperCase()) + 1 || order.length + 1;
    return [...sizes].sort((a, b) => rank(a) - rank(b));
  python: |
    rank = {size: i for i, size in enumerate(["XXS", "XS", "S", "M", "L", "XL", "XXL"])}
    return sorted(sizes, key=lambda size: rank.get(size.upper(), len(rank)))
  examples: [{in: [[XL, "?", S]], out: [S, XL, "?"]}]

- id: order.tier_price
  title: the value of the highest tier that a quantity reaches
  name: tier_value
  params: {quantity: num, tiers: "list[list[num]]"}
  returns: num
  phrases: ["(bulk|volume|quantity) (price|pricing|discount) tier", "highest (tier|threshold) [that] ... (reach|meet)"]
  about: tier price unit quantity pair tuple list
  says: tiers are (minimum quantity, price) pairs in any order; the highest minimum that is reached applies; the unit price
  missing: {when: ["<none_found>", "below (first|lowest|=every) tier"]}
  javascript: |
    const reached = tiers.filter(([minimum]) => quantity >= minimum).sort((a, b) => b[0] - a[0]);
    if (reached.length === 0) return MISSING;
    return reached[0][1];
  python: |
    reached = [tier for tier in tiers if quantity >= tier[0]]
    if not reached:
        return MISSING
    return max(reached)[1]
  examples: [{in: [10, [[1, 5], [10, 4], [50, 3]]], out: 4}]

- id: order.price_range
  title: the lowest and highest price in dollars, or one price if they are the same
  name: price_range_label
  names: format_price_range
  params: {prices: "list[num]"}
  returns: str
  phrases: ["price range (label|string|text)"]
  says: two decimals; a single price when they are all the same
  javascript: |
    const ends = [Math.min(...prices), Math.max(...prices)].map((price) => `$${price.toFixed(2)}`);
    return prices.length ? [...new Set(ends)].join(" - ") : "";
  python: |
    ends = (min(prices), max(prices)) if prices else ()
    return " - ".join(dict.fromkeys(f"${price:.2f}" for price in ends))
  examples: [{in: [[5, 9.5]], out: "$5.00 - $9.50"}]

- id: order.fifo
  title: the cost of a quantity taken from the oldest lots first
  name: fifo_cost
  names: cost_of_goods_sold
  params: {lots: "list[list[num]]", quantity: num}
  returns: num
  phrases: ["fifo (cost|inventory|stock)"]
  says: lots are (quantity, unit cost) pairs, oldest first; first in, first out; an error if there is not enough
  javascript: |
    let left = quantity;
    let cost = 0;
    for (const [available, price] of lots) {
      const taken = Math.min(left, available);
      cost += taken * price;
      left -= taken;
    }
    if (left > 0) throw new RangeError("not enough stock");
    return cost;
  python: |
    left, cost = quantity, 0
    for available, price in lots:
        taken = min(left, available)
        cost += taken * price
        left -= taken
    if left > 0:
        raise ValueError("not enough stock")
    return cost
  examples: [{in: [[[2, 1], [5, 3]], 3], out: 5}]

- id: order.average_cost
  title: the mean price of (quantity, price) purchases, weighted by quantity
  name: average_price_of_pairs
  names: vwap
  params: {purchases: "list[list[num]]"}
  returns: num
  phrases: ["<average> (purchase|buy) price ... (tuple|pair)", volume weighted average price]
  says: "(quantity, price) pairs; 0 if there are none"
  javascript: |
    const units = purchases.reduce((sum, [quantity]) => sum + quantity, 0);
    return units
      ? purchases.reduce((sum, [quantity, price]) => sum + quantity * price, 0) / units
      : 0;
  python: |
    units = sum(quantity for quantity, _ in purchases)
    return sum(quantity * price for quantity, price in purchases) / units if units else 0.0
  examples: [{in: [[[1, 10], [3, 2]]], out: 4}]

- id: order.funnel
  title: each step's count as a percentage of the step before
  name: funnel_rates
  names: step_conversion
  params: {counts: "list[num]"}
  returns: "list[num]"
  phrases: ["funnel (conversion|step)"]
  says: from each step to the next; a percentage; 0 if the previous step is 0
  javascript: "counts.slice(1).map((count, i) => (counts[i] ? (100 * count) / counts[i] : 0))"
  python: "[100 * after / before if before else 0.0 for before, after in pairwise(counts)]"
  examples: [{in: [[100, 50, 10]], out: [50, 20]}]

- id: order.churn
  title: the share of earlier customers who are gone
  name: churn_rate
  params: {before: "list[T]", after: "list[T]"}
  returns: num
  phrases: ["churn rate ... (list|set)"]
  says: the fraction of the earlier ids that are not in the later; 0 if there were none
  javascript: |
    const [had, kept] = [new Set(before), new Set(after)];
    return had.size ? [...had].filter((id) => !kept.has(id)).length / had.size : 0;
  python: |
    had = set(before)
    return len(had - set(after)) / len(had) if had else 0.0
  examples: [{in: [[1, 2], [2, 3]], out: 0.5}]

- id: order.categorize
  title: the category whose keyword a text contains
  name: categorize
  names: categorize_transaction
  params: {description: str, keywords: "dict[any]", fallback: str}
  defaults: {fallback: other}
  returns: str
  phrases: ["categorize ... (by|use|with) [<mapping> of] keyword"]
  says: a dict of category to a list of keywords; case insensitive; the first match wins; otherwise "other"
  assumes: the table maps each category to its keywords
  javascript: |
    const text = description.toLowerCase();
    return (
      Object.keys(keywords).find((category) =>
        keywords[category].some((word) => text.includes(word.toLowerCase())),
      ) ?? fallback
    );
  python: |
    for category, words in keywords.items():
        if any(word.casefold() in description.casefold() for word in words):
            return category
    return fallback
  examples: [{in: [CITY CAFE, {food: [cafe]}, other], out: food}]

- id: order.transition
  title: whether a table allows a move from one state to another
  name: can_transition
  names: is_valid_transition
  params: {transitions: "dict[list[str]]", current: str, target: str}
  returns: bool
  phrases: ["transition be (allowed|valid) ... (table|<mapping>)"]
  says: a dict of state to the states that it can go to; unknown states give false
  javascript: "Object.hasOwn(transitions, current) && transitions[current].includes(target)"
  python: "target in transitions.get(current, ())"
  examples: [{in: [{a: [b]}, a, b], out: true}, {in: [{a: [b]}, b, a], out: false}]

- id: order.shopping_list
  title: ingredients with the same name and unit added together
  name: merge_ingredients
  params: {ingredients: "list[record]"}
  returns: "list[record]"
  phrases: ["(combine|merge) ingredient ... shopping list"]
  about: recipe ingredient name unit amount
  says: adding up amounts when the name and unit match; in order of first appearance
  javascript: |
    const merged = new Map();
    for (const item of ingredients.flat()) {
      const key = JSON.stringify([item.name, item.unit]);
      merged.set(key, { ...item, amount: (merged.get(key)?.amount ?? 0) + item.amount });
    }
    return [...merged.values()];
  python: |
    merged = {}
    for item in ingredients:
        key = item["name"], item["unit"]
        merged.setdefault(key, item | {"amount": 0})["amount"] += item["amount"]
    return list(merged.values())
  examples: [{in: [[{name: a, unit: g, amount: 1}, {name: a, unit: g, amount: 2}]], out: [{name: a, unit: g, amount: 3}]}]

- id: order.scale_amounts
  title: an object with every value multiplied by a factor
  name: scale_amounts
  names: scale_recipe scale_values multiply_values
  params: {amounts: "dict[num]", factor: num}
  returns: "dict[num]"
  phrases: ["multiply (=every|=all|=each) value (in|of) <mapping> by {factor:arg}"]
  about: ingredient recipe name gram amount quantity dict
  says: the keys stay the same
  javascript: |
    return Object.fromEntries(
      Object.entries(amounts).map(([name, amount]) => [name, amount * factor]),
    );
  python: "{name: amount * factor for name, amount in amounts.items()}"
  examples: [{in: [{a: 2}, 1.5], out: {a: 3}}]

- id: order.move_up_by_id
  title: a list with the item of an id moved a place earlier
  name: move_up_by_id
  names: move_up
  params: {items: "list[record]", id: any}
  returns: "list[record]"
  phrases: ["move <items> with [given] id up"]
  says: the first stays; an unknown id changes nothing; a new array
  javascript: |
    const result = [...items];
    const at = items.findIndex((item) => item.id === id);
    if (at > 0) result.splice(at - 1, 2, items[at], items[at - 1]);
    return result;
  python: |
    result = list(items)
    at = next((i for i, item in enumerate(items) if item["id"] == id), 0)
    if at:
        result[at - 1], result[at] = items[at], items[at - 1]
    return result
  examples: [{in: [[{id: 1}, {id: 2}], 2], out: [{id: 2}, {id: 1}]}]

- id: order.move_card
  title: columns with a card moved to the end of one
  name: move_card
  names: move_to_column
  params: {board: "dict[list[T]]", card: T, column: str}
  returns: "dict[list[T]]"
  phrases: ["move card (to|between) [another] column"]
  says: kanban; the board maps each column to a list; removed from wherever it was; a new board
  javascript: |
    const moved = Object.fromEntries(
      Object.entries(board).map(([name, cards]) => [name, cards.filter((other) => other !== card)]),
    );
    return { ...moved, [column]: [...(moved[column] ?? []), card] };
  python: |
    moved = {name: [other for other in cards if other != card] for name, cards in board.items()}
    moved.setdefault(column, []).append(card)
    return moved
  examples: [{in: [{a: [1], b: []}, 1, b], out: {a: [], b: [1]}}]

- id: order.replies
  title: the number of comments, with their replies at any depth
  name: count_replies
  names: count_comments count_all_comments total_comments
  params: {comments: "list[record]"}
  returns: int
  phrases: ["<count> comment ... [nested] =replies"]
  says: each comment has a replies array, which may be missing; nested to any depth; including the top level
  javascript: "comments.reduce((count, comment) => count + 1 + countReplies(comment.replies ?? []), 0)"
  python: |
    return sum(
        1 + count_replies(comment["replies"] if "replies" in comment else [])
        for comment in comments
    )
  examples: [{in: [[{replies: [{replies: []}]}]], out: 2}]

- id: order.course_gpa
  title: the mean of courses' grades, weighted by their credits
  name: course_gpa
  names: weighted_gpa
  params: {courses: "list[record]"}
  returns: num
  phrases: ["=gpa \\( =courses \\)", "(=gpa|grade point average) ... ({shape}|weighted by credit)"]
  says: each has a grade and credits; a grade is grade points as a number, or a letter with A as 4; weighted by credits; 0 for no courses
  javascript: |
    const points = (grade) =>
      typeof grade === "number" ? grade : Math.max(0, "FDCBA".indexOf(grade.toUpperCase()));
    const total = courses.reduce((sum, course) => sum + course.credits, 0);
    return total
      ? courses.reduce((sum, course) => sum + points(course.grade) * course.credits, 0) / total
      : 0;
  python: |
    def points(grade):
        return max(0, "FDCBA".find(grade.upper())) if isinstance(grade, str) else grade

    total = sum(course["credits"] for course in courses)
    return sum(points(c["grade"]) * c["credits"] for c in courses) / total if total else 0.0
  examples: [{in: [[{grade: 4, credits: 3}, {grade: C, credits: 1}]], out: 3.5}]
