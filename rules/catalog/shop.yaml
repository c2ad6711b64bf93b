# Carts, prices, stock and billing.

- id: shop.add_to_cart
  title: a cart with a product added, or its quantity increased
  name: add_to_cart
  names: add_item_to_cart
  params: {cart: "list[record]", product: record}
  returns: "list[record]"
  phrases: ["add (<items>|product) to cart"]
  about: cart item product id quantity array state line
  holds:
    - "if [it|product|item|id] be already (there|in cart) [,] [just] (bump|increase|increment|add 1 to) [its] quantity [by (1|one)]"
    - "(otherwise|else|if not) [,] (add|append) it [at end] [with quantity [of] 1]"
  says: if it is already in the cart, by the same id, increases or bumps the quantity by 1; otherwise appends it with quantity 1; returns a new array; React state; without mutating the cart; if the id is already there increase its quantity; else append it
  javascript: |
    if (!cart.some((item) => item.id === product.id))
      return [...cart, { ...product, quantity: product.quantity ?? 1 }];
    return cart.map((item) =>
      item.id === product.id ? { ...item, quantity: item.quantity + (product.quantity ?? 1) } : item,
    );
  python: |
    added = product.get("quantity", 1)
    if all(item["id"] != product["id"] for item in cart):
        return [*cart, product | {"quantity": added}]
    return [
        item | {"quantity": item["quantity"] + added} if item["id"] == product["id"] else item
        for item in cart
    ]
  examples:
    - {in: [[{id: 1, quantity: 1}], {id: 1}], out: [{id: 1, quantity: 2}]}
    - {in: [[], {id: 2}], out: [{id: 2, quantity: 1}]}

- id: shop.add_to_cart_qty
  title: a cart with a product added, or its qty field increased
  name: add_to_cart_qty
  names: add_to_cart
  params: {cart: "list[record]", product: record}
  returns: "list[record]"
  phrases: ["add (<items>|product) to cart ... =qty"]
  holds:
    - "if [it|product|item|id] be already (there|in cart) [,] [just] (bump|increase|increment|add 1 to) [its] qty [by (1|one)]"
    - "(otherwise|else|if not) [,] (add|append) it [at end] [with qty [of] 1]"
  says: if it is already in the cart, by the same id, increases or bumps the qty by 1; otherwise appends it with qty 1; returns a new array; React state
  javascript: |
    if (!cart.some((item) => item.id === product.id))
      return [...cart, { ...product, qty: product.qty ?? 1 }];
    return cart.map((item) =>
      item.id === product.id ? { ...item, qty: item.qty + (product.qty ?? 1) } : item,
    );
  python: |
    added = product.get("qty", 1)
    if all(item["id"] != product["id"] for item in cart):
        return [*cart, product | {"qty": added}]
    return [
        item | {"qty": item["qty"] + added} if item["id"] == product["id"] else item
        for item in cart
    ]
  examples: [{in: [[{id: 1, qty: 1}], {id: 1}], out: [{id: 1, qty: 2}]}, {in: [[], {id: 2}], out: [{id: 2, qty: 1}]}]

- id: shop.set_quantity
  title: a cart with one item's quantity set, or the item removed at zero
  name: update_quantity
  names: change_quantity update_cart_quantity
  params: {cart: "list[record]", id: any, quantity: int}
  returns: "list[record]"
  phrases: ["(update|set|change) quantity of [cart] <items>"]
  about: cart item id quantity array line
  says: by id; 0 or less removes the item or line; returns a new cart; unknown ids change nothing
  javascript: |
    return cart.flatMap((item) =>
      item.id !== id ? [item] : quantity > 0 ? [{ ...item, quantity }] : [],
    );
  python: |
    return [
        item | {"quantity": quantity} if item["id"] == id else item
        for item in cart
        if item["id"] != id or quantity > 0
    ]
  examples:
    - {in: [[{id: 1, quantity: 1}], 1, 0], out: []}
    - {in: [[{id: 1, quantity: 1}], 1, 3], out: [{id: 1, quantity: 3}]}

- id: shop.basket_total
  title: the cost of quantities at the prices in a table
  name: total_from_price_table
  params: {quantities: "dict[num]", prices: "dict[num]"}
  returns: num
  phrases: ["total (cost|price|value) (from|of|given) <mapping> of quantity and <mapping> of price"]
  says: a dict of item to quantity and a dict of item to price; quantity times price
  javascript: |
    return Object.entries(quantities).reduce(
      (total, [name, quantity]) => total + quantity * prices[name],
      0,
    );
  python: "sum(quantity * prices[name] for name, quantity in quantities.items())"
  examples: [{in: [{a: 2}, {a: 1.5, b: 1}], out: 3}]

- id: shop.multibuy
  title: the cost under an offer such as three for two
  name: multibuy_price
  names: three_for_two
  params: {quantity: int, unit_price: num, buy: int, pay: int}
  defaults: {buy: 3, pay: 2}
  returns: num
  phrases: ["{buy:number} for [price of] {pay:number} (offer|deal|promotion)"]
  about: price quantity item offer
  says: the remainder pays full price
  javascript: "(Math.floor(quantity / buy) * pay + (quantity % buy)) * unitPrice"
  python: "(quantity // buy * pay + quantity % buy) * unit_price"
  examples: [{in: [7, 2, 3, 2], out: 10}]

- id: shop.bogof
  title: the cost when every second one is free
  name: buy_one_get_one
  names: bogo_price bogof bogo_total
  params: {quantity: int, unit_price: num}
  returns: num
  phrases: ["buy one [,] get one free", bogo, bogof]
  about: price quantity item offer
  says: every second one is free; an odd one pays full price
  javascript: "Math.ceil(quantity / 2) * unitPrice"
  python: "(quantity + 1) // 2 * unit_price"
  examples: [{in: [3, 2], out: 4}]

- id: shop.stacked
  title: a price after several percentage discounts in turn
  name: apply_discounts
  names: successive_discounts
  params: {price: num, percents: "list[num]"}
  returns: num
  phrases: ["(several|multiple|successive|stacked|list of) [percentage|percent] =discounts"]
  about: price discount percent list
  says: applied one after another, in order; each on the reduced price
  javascript: "percents.reduce((left, percent) => left * (1 - percent / 100), price)"
  python: "price * math.prod(1 - percent / 100 for percent in percents)"
  examples: [{in: [100, [10, 50]], out: 45}]

- id: shop.original
  title: the price before a percentage discount
  name: original_price
  names: price_before_discount
  params: {sale_price: num, percent: num}
  returns: num
  phrases: ["(original price|price before discount) (from|given|before)"]
  javascript: salePrice / (1 - percent / 100)
  python: sale_price / (1 - percent / 100)
  examples: [{in: [80, 20], out: 100}]

- id: shop.markup
  title: the markup, as a percentage of the cost
  name: markup_percent
  params: {cost: num, price: num}
  returns: num
  phrases: ["markup (percent|percentage)"]
  says: from cost and selling price
  javascript: "((price - cost) / cost) * 100"
  python: "(price - cost) / cost * 100"
  examples: [{in: [50, 75], out: 50}]

- id: shop.price_for_margin
  title: the selling price that gives a margin
  name: price_for_margin
  params: {cost: num, margin_percent: num}
  returns: num
  phrases: ["[selling] price (for|to (get|hit|reach)) [target|given|desired] margin"]
  javascript: cost / (1 - marginPercent / 100)
  python: cost / (1 - margin_percent / 100)
  examples: [{in: [60, 40], out: 100}]

- id: shop.break_even
  title: how many units must be sold to cover fixed costs
  name: break_even_units
  names: break_even break_even_point
  params: {fixed_costs: num, price: num, variable_cost: num}
  returns: int
  phrases: ["break even [point|unit|quantity]"]
  about: unit cost price fixed variable
  says: fixed costs divided by price minus variable cost per unit; rounded up to whole units
  missing: {raises: the price must exceed the variable cost, when: ["price (do not exceed|be not (above|more than|greater than)) [variable] cost", never break even]}
  javascript: |
    if (price <= variableCost) return MISSING;
    return Math.ceil(fixedCosts / (price - variableCost) - 1e-9);
  python: |
    if price <= variable_cost:
        return MISSING
    return math.ceil(fixed_costs / (price - variable_cost) - 1e-9)
  examples: [{in: [100, 7, 4], out: 34}]

- id: shop.charm
  title: a price raised to the next that ends in .99
  name: charm_price
  names: round_to_99
  params: {price: num}
  returns: num
  phrases: ["(round|price) ... (end|ending) in (.99|99)"]
  says: rounds up; a price that already ends in .99 stays
  javascript: "(Math.floor(Math.round(price * 100) / 100) * 100 + 99) / 100"
  python: "(round(price * 100) // 100 * 100 + 99) / 100"
  examples: [{in: [4.2], out: 4.99}, {in: [4.99], out: 4.99}]

- id: shop.free_shipping
  title: how much more must be spent to reach a threshold
  name: amount_to_free_shipping
  names: remaining_for_free_shipping
  params: {subtotal: num, threshold: num}
  returns: num
  phrases: ["(how much more|amount (left|remaining|needed)) ... free (shipping|delivery)"]
  about: subtotal threshold cart amount shipping
  says: "0 once it is reached; never negative; rounded to 2 decimals; 0 if it already qualifies"
  javascript: "Math.max(0, Math.round((threshold - subtotal) * 100) / 100)"
  python: "max(0, round(threshold - subtotal, 2))"
  examples: [{in: [42.1, 50], out: 7.9}]

- id: shop.prorate
  title: an amount's share for part of a period
  name: prorate
  names: prorated_amount pro_rata prorated_price prorated_refund prorated_rent
  params: {amount: num, days_used: num, days_in_period: num}
  returns: num
  phrases: ["(prorate|pro rate|pro rata|prorated)"]
  about: amount price day period month
  says: what to charge or refund for the remaining days left; in dollars or pounds; the amount times days divided by days in the period
  javascript: "(amount * daysUsed) / daysInPeriod"
  python: "amount * days_used / days_in_period"
  examples: [{in: [30, 10, 30], out: 10}]

- id: shop.prorate_cents
  title: an amount in cents for part of a period, in whole cents
  name: prorate_cents
  names: prorate prorated_cents
  params: {price_cents: int, days_left: int, days_in_period: int}
  returns: int
  phrases: ["(prorate|pro rate|prorated) ... (=cents|=pence)"]
  holds: ["[round] to nearest (cent|penny)"]
  says: what to charge or refund for the remaining days; an integer number of cents or pence
  javascript: "Math.round((priceCents * daysLeft) / daysInPeriod)"
  python: "(2 * price_cents * days_left + days_in_period) // (2 * days_in_period)"
  examples: [{in: [1000, 20, 30], out: 667}]

- id: shop.allocate
  title: whole units shared out by weights, adding up exactly
  name: allocate
  names: split_by_ratio split_proportionally largest_remainder apportion allocate_cents distribute_proportionally
  params: {total: int, weights: "list[num]"}
  returns: "list[int]"
  phrases:
    - "(split|allocate|share|distribute|divide) ... (proportionally|in proportion|by (weight|ratio|share))"
    - "largest remainder [method]"
  about: cent pence total weight share ratio part integer amount line price discount coupon order
  says: integer cents or pence; the parts add up or sum exactly to the total; leftover goes to the largest remainders; ties go to the earlier; no cent is lost; the earlier ones get the extra; rounds down first, then gives leftover cents to the lines with the largest remainder; the earlier line wins a tie; everything in integer cents; a list that adds up exactly
  assumes: what is left over goes to the largest remainders
  javascript: |
    const sum = weights.reduce((a, b) => a + b, 0);
    const parts = weights.map((weight) => Math.floor((total * weight) / sum));
    const remainder = (i) => total * weights[i] - parts[i] * sum;
    const order = [...weights.keys()].sort((a, b) => remainder(b) - remainder(a));
    for (const i of order.slice(0, total - parts.reduce((a, b) => a + b, 0))) parts[i]++;
    return parts;
  python: |
    shares = [divmod(total * weight, sum(weights)) for weight in weights]
    parts = [int(whole) for whole, _ in shares]
    for i in sorted(range(len(parts)), key=lambda i: -shares[i][1])[: total - sum(parts)]:
        parts[i] += 1
    return parts
  examples: [{in: [100, [1, 1, 1]], out: [34, 33, 33]}]

- id: shop.whole_percentages
  title: whole percentages that add up to 100
  name: whole_percentages
  names: round_percentages poll_percentages
  params: {counts: "list[int]"}
  returns: "list[int]"
  phrases: ["=percentages [that] [always] (add up|sum) to [exactly] 100"]
  about: vote count poll option percent integer
  says: whole numbers; the largest remainder method; all zeros if there are no votes
  javascript: |
    const sum = counts.reduce((a, b) => a + b, 0);
    if (sum === 0) return counts.map(() => 0);
    const parts = counts.map((n) => Math.floor((100 * n) / sum));
    const order = [...counts.keys()].sort(
      (a, b) => ((100 * counts[b]) % sum) - ((100 * counts[a]) % sum),
    );
    for (const i of order.slice(0, 100 - parts.reduce((a, b) => a + b, 0))) parts[i]++;
    return parts;
  python: |
    total = sum(counts)
    if not total:
        return [0] * len(counts)
    parts = [100 * n // total for n in counts]
    for i in sorted(range(len(parts)), key=lambda i: -(100 * counts[i] % total))[
        : 100 - sum(parts)
    ]:
        parts[i] += 1
    return parts
  examples: [{in: [[1, 1, 1]], out: [34, 33, 33]}]

- id: shop.balances
  title: what each person is owed or owes, against an equal share
  name: balances_from_paid
  params: {paid: "dict[num]"}
  returns: "dict[num]"
  phrases: ["<mapping> of (name|person) ... how much =each [person] (owe|be owed)"]
  about: person name amount share friend trip dict expense
  says: a dict of name to amount paid; split equally; positive is owed and negative owes; rounded to 2 decimals
  javascript: |
    const amounts = Object.values(paid);
    const share = amounts.reduce((a, b) => a + b, 0) / amounts.length;
    return Object.fromEntries(
      Object.entries(paid).map(([name, amount]) => [
        name,
        Math.round((amount - share) * 100) / 100 || 0,
      ]),
    );
  python: |
    share = sum(paid.values()) / len(paid) if paid else 0
    return {name: round(amount - share, 2) for name, amount in paid.items()}
  examples: [{in: [{a: 30, b: 10}], out: {a: 10, b: -10}}]

- id: shop.settle
  title: the payments that even out what people have paid
  name: transfers_from_paid
  params: {paid: "dict[num]"}
  returns: "list[list[any]]"
  phrases: ["who owe (whom|who) ... <mapping> of (name|person)", "<mapping> of (name|person) ... who owe (whom|who)"]
  about: person name amount share friend trip dict expense transfer holiday
  says: a dict of name to amount paid; split equally; (from, to, amount) transfers; in few transfers
  javascript: |
    const share = Object.values(paid).reduce((a, b) => a + b, 0) / Object.keys(paid).length;
    const people = Object.entries(paid)
      .map(([name, amount]) => ({ name, cents: Math.round((amount - share) * 100) }))
      .sort((a, b) => a.cents - b.cents);
    const transfers = [];
    while (people.length > 1) {
      const [debtor, creditor] = [people[0], people.at(-1)];
      const cents = Math.min(-debtor.cents, creditor.cents);
      if (cents <= 0) break;
      transfers.push([debtor.name, creditor.name, cents / 100]);
      if ((debtor.cents += cents) === 0) people.shift();
      if ((creditor.cents -= cents) === 0) people.pop();
    }
    return transfers;
  python: |
    share = sum(paid.values()) / len(paid) if paid else 0
    cents = {name: round((amount - share) * 100) for name, amount in paid.items()}
    transfers = []
    while cents:
        debtor, creditor = min(cents, key=cents.get), max(cents, key=cents.get)
        amount = min(-cents[debtor], cents[creditor])
        if amount <= 0:
            break
        transfers.append((debtor, creditor, amount / 100))
        cents[debtor] += amount
        cents[creditor] -= amount
    return transfers
  examples: [{in: [{a: 30, b: 10}], out: [[b, a, 10]]}]

- id: shop.scale_recipe
  title: ingredients with their amounts scaled to other servings
  name: scale_recipe
  params: {ingredients: "list[record]", from_servings: num, to_servings: num}
  returns: "list[record]"
  phrases: ["scale (recipe|[<list> of] [{shape}] ingredient)"]
  about: recipe ingredient serving amount name factor
  says: each has a name and an amount; from the original servings to any other number; other fields are kept
  javascript: |
    const scaled = (item, key) =>
      key in item ? { [key]: (item[key] * toServings) / fromServings } : {};
    return ingredients.map((item) => ({
      ...item,
      ...scaled(item, "amount"),
      ...scaled(item, "quantity"),
      ...scaled(item, "qty"),
    }));
  python: |
    return [
        {
            key: value * to_servings / from_servings
            if key in ("amount", "quantity", "qty")
            else value
            for key, value in item.items()
        }
        for item in ingredients
    ]
  examples: [{in: [[{name: egg, amount: 2}], 4, 6], out: [{name: egg, amount: 3}]}]

- id: shop.shortfall
  title: how much of each thing is lacking
  name: shortages
  names: shortfall missing_stock
  params: {needed: "dict[num]", stock: "dict[num]"}
  returns: "dict[num]"
  phrases: ["what [be] (missing|short|still needed|to buy) ... (stock|pantry|inventory)"]
  about: item quantity dict stock ingredient recipe
  says: dicts of item to quantity; only those that are short; missing from stock counts as 0
  javascript: |
    return Object.fromEntries(
      Object.entries(needed)
        .map(([name, amount]) => [name, amount - (stock[name] ?? 0)])
        .filter(([, short]) => short > 0),
    );
  python: |
    return {
        name: amount - stock.get(name, 0)
        for name, amount in needed.items()
        if amount > stock.get(name, 0)
    }
  examples: [{in: [{a: 3, b: 1}, {a: 1, b: 5}], out: {a: 2}}]

- id: shop.can_fulfil
  title: whether there is enough stock of everything needed
  name: can_fulfill
  names: has_enough_stock can_fulfil can_fill_order
  params: {order: "dict[num]", stock: "dict[num]"}
  returns: bool
  phrases: ["enough stock (for|to)"]
  about: item quantity dict stock ingredient recipe order inventory
  says: dicts of item to quantity; missing from stock or the inventory counts as 0; recipe
  javascript: "Object.entries(order).every(([name, amount]) => (stock[name] ?? 0) >= amount)"
  python: "all(stock.get(name, 0) >= amount for name, amount in order.items())"
  examples: [{in: [{a: 2}, {a: 2}], out: true}, {in: [{b: 1}, {a: 2}], out: false}]
  knobs:
    lines:
      params: {order: "list[record]"}
      phrases: ["{shape}", "(have|with) sku and qty"]
      javascript:
        "*": |
          const needed = new Map();
          for (const { sku, qty } of order) needed.set(sku, (needed.get(sku) ?? 0) + qty);
          return [...needed].every(([sku, qty]) => (stock[sku] ?? 0) >= qty);
      python:
        "*": |
          needed = Counter()
          for line in order:
              needed[line["sku"]] += line["qty"]
          return all(stock.get(sku, 0) >= qty for sku, qty in needed.items())
      examples: [{in: [[{sku: a, qty: 1}, {sku: a, qty: 2}], {a: 2}], out: false}]

- id: shop.batches
  title: how many times a recipe can be made from the stock
  name: max_batches
  names: max_craftable how_many_can_make
  params: {recipe: "dict[num]", stock: "dict[num]"}
  returns: int
  phrases: ["how many (batch|time) ... can (be made|make|craft|bake)"]
  about: recipe ingredient stock inventory dict batch
  says: dicts of ingredient to amount; whole batches; a missing ingredient gives 0
  javascript: |
    const counts = Object.entries(recipe)
      .filter(([, amount]) => amount > 0)
      .map(([name, amount]) => Math.floor((stock[name] ?? 0) / amount));
    return counts.length ? Math.min(...counts) : 0;
  python: "min((int(stock.get(name, 0) // n) for name, n in recipe.items() if n > 0), default=0)"
  examples: [{in: [{a: 2, b: 1}, {a: 7, b: 9}], out: 3}]

- id: shop.rating_counts
  title: how many ratings there are of each of 1 to 5 stars
  name: rating_breakdown
  names: rating_distribution star_counts rating_counts rating_histogram
  params: {ratings: "list[int]"}
  returns: "dict[int]"
  phrases: ["(rating|star) (breakdown|distribution)", "count [review] per star"]
  about: rating star review count key object
  says: keys 1 to 5 are all present, including those with 0; reviews; all five keys are there even when the count is 0; each review has stars from 1 to 5
  javascript: "Object.fromEntries([1, 2, 3, 4, 5].map((n) => [n, ratings.filter((r) => r === n).length]))"
  python: "{stars: ratings.count(stars) for stars in range(1, 6)}"
  examples: [{in: [[5, 5, 1]], out: {"1": 1, "2": 0, "3": 0, "4": 0, "5": 2}}]
  knobs:
    stars:
      params: {ratings: "list[record]"}
      phrases: ["[review] (have|with) =stars [field] [,] [1 to 5]"]
      javascript: {"r === n": "r.stars === n"}
      python: {"*": "{n: sum(review[\"stars\"] == n for review in ratings) for n in range(1, 6)}"}
      examples: [{in: [[{stars: 5}]], out: {"1": 0, "2": 0, "3": 0, "4": 0, "5": 1}}]
    rating:
      params: {ratings: "list[record]"}
      phrases: ["[review] (have|with) =rating [field] [,] [1 to 5]", "{shape}"]
      javascript: {"r === n": "r.rating === n"}
      python: {"*": "{n: sum(review[\"rating\"] == n for review in ratings) for n in range(1, 6)}"}
      examples: [{in: [[{rating: 5}]], out: {"1": 0, "2": 0, "3": 0, "4": 0, "5": 1}}]

- id: shop.new_average
  title: a mean after one more value
  name: update_average
  names: add_to_average
  params: {average: num, count: int, value: num}
  returns: num
  phrases: ["(update|new) <average> [rating] (with|after|when) [one more|new] (value|rating)"]
  javascript: "(average * count + value) / (count + 1)"
  python: "(average * count + value) / (count + 1)"
  examples: [{in: [4, 3, 2], out: 3.5}]

- id: shop.conversion
  title: conversions as a percentage of visitors
  name: conversion_percent
  params: {conversions: num, visitors: num}
  returns: num
  phrases: ["(conversion|click through) rate"]
  says: a percentage; 0 when there are no visitors
  javascript: "visitors ? (100 * conversions) / visitors : 0"
  python: "100 * conversions / visitors if visitors else 0.0"
  examples: [{in: [5, 200], out: 2.5}, {in: [0, 0], out: 0}]
