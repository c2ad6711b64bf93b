# Fixtures, tables, running and health.

- id: sport.round_robin
  title: rounds of pairs in which everyone meets everyone once
  name: round_robin
  names: round_robin_schedule generate_fixtures fixtures round_robin_pairings
  params: {players: "list[T]"}
  returns: "list[list[list[T]]]"
  phrases: ["round robin [schedule|tournament|pairing|fixture]"]
  about: player team round pair tuple match club tournament schedule fixture bye list
  says: a list of rounds, each a list of (a, b) pairs; everyone plays everyone else exactly once; nobody plays twice in a round; as few rounds as possible; with an odd number one sits out or gets a bye; teams; leave the bye out; each pair meets once
  javascript: |
    const seats = players.length % 2 ? [...players, null] : [...players];
    const rounds = [];
    for (let round = 1; round < seats.length && players.length > 1; round++) {
      const pairs = seats.slice(0, seats.length / 2).map((player, i) => [player, seats.at(-1 - i)]);
      rounds.push(pairs.filter((pair) => !pair.includes(null)));
      seats.splice(1, 0, seats.pop());
    }
    return rounds;
  python: |
    seats = [*players, None] if len(players) % 2 else list(players)
    rounds = []
    for _ in range(len(seats) - 1 if len(players) > 1 else 0):
        pairs = [(seats[i], seats[~i]) for i in range(len(seats) // 2)]
        rounds.append([pair for pair in pairs if None not in pair])
        seats.insert(1, seats.pop())
    return rounds
  examples: [{in: [[a, b, c]], out: [[[b, c]], [[a, c]], [[a, b]]]}]

- id: sport.points
  title: each team's points, at three for a win and one for a draw
  name: league_points_from_tuples
  params: {matches: "list[list[any]]"}
  returns: "dict[int]"
  phrases: ["(league table|points table|point per team) ... (tuple|tuples)"]
  about: team match result point goal tuple dict league
  holds: ["3 [point] for win [,] [and] 1 for draw"]
  says: matches are (home, away, home goals, away goals); 3 points for a win, 1 for a draw and 0 for a loss; a dict of team to points
  assumes: a match is the home team, the away team and then their goals
  javascript: |
    const points = {};
    for (const [home, away, scored, conceded] of matches) {
      points[home] = (points[home] ?? 0) + (scored > conceded ? 3 : scored === conceded ? 1 : 0);
      points[away] = (points[away] ?? 0) + (scored < conceded ? 3 : scored === conceded ? 1 : 0);
    }
    return points;
  python: |
    points = Counter()
    for home, away, scored, conceded in matches:
        points[home] += 3 if scored > conceded else scored == conceded
        points[away] += 3 if scored < conceded else scored == conceded
    return dict(points)
  examples: [{in: [[[a, b, 2, 0], [a, b, 1, 1]]], out: {a: 4, b: 1}}]

- id: sport.form_points
  title: the points for W, D and L results, at three for a win and one for a draw
  name: points_from_results
  params: {results: str}
  returns: int
  phrases: ["point (from|for) (string|list) of (result|w)"]
  about: result point string win draw loss
  says: W is 3, D is 1 and L is 0; wins, draws and losses
  javascript: |
    return [...results].reduce(
      (points, result) => points + ({ W: 3, D: 1 }[result.toUpperCase()] ?? 0),
      0,
    );
  python: "sum({\"W\": 3, \"D\": 1}.get(result.upper(), 0) for result in results)"
  examples: [{in: [WDLW], out: 7}]

- id: sport.seed_pairs
  title: first against last, second against next to last, and so on
  name: seed_pairings
  names: first_round_pairings
  params: {players: "list[T]"}
  returns: "list[list[T]]"
  phrases: ["pair (first|top|best) [seed] (with|against|vs) (last|bottom|worst)"]
  about: player team seed pair round tuple
  says: in seed order; with an odd number the middle one is left out
  javascript: |
    return players
      .slice(0, Math.floor(players.length / 2))
      .map((player, i) => [player, players.at(-1 - i)]);
  python: "[(players[i], players[~i]) for i in range(len(players) // 2)]"
  examples: [{in: [[1, 2, 3, 4]], out: [[1, 4], [2, 3]]}]

- id: sport.snake
  title: the order of picks when every other round is reversed
  name: snake_draft
  names: snake_order
  params: {teams: "list[T]", rounds: int}
  returns: "list[T]"
  phrases: ["snake draft [order]"]
  about: team round pick order draft
  says: one flat list; reversed every other round
  javascript: |
    return Array.from({ length: rounds }, (_, round) =>
      round % 2 ? [...teams].reverse() : teams,
    ).flat();
  python: "[team for n in range(rounds) for team in (teams[::-1] if n % 2 else teams)]"
  examples: [{in: [[1, 2], 2], out: [1, 2, 2, 1]}]

- id: sport.tennis
  title: the call for a game of tennis, from each player's points
  name: tennis_score
  params: {first: int, second: int}
  returns: str
  phrases: ["tennis [game] score"]
  says: love, 15, 30, 40; deuce and advantage
  javascript: |
    const leader = first > second ? "player 1" : "player 2";
    if (Math.max(first, second) > 3 && Math.abs(first - second) > 1) return `Game ${leader}`;
    if (first >= 3 && second >= 3) return first === second ? "Deuce" : `Advantage ${leader}`;
    return [first, second].map((points) => ["Love", "15", "30", "40"][points]).join("-");
  python: |
    leader = "player 1" if first > second else "player 2"
    if max(first, second) > 3 and abs(first - second) > 1:
        return f"Game {leader}"
    if min(first, second) >= 3:
        return "Deuce" if first == second else f"Advantage {leader}"
    return "-".join(["Love", "15", "30", "40"][points] for points in (first, second))
  examples: [{in: [2, 1], out: "30-15"}, {in: [4, 4], out: Deuce}]

- id: sport.overs
  title: a number of balls as cricket overs, such as 4.3
  name: balls_to_overs
  params: {balls: int}
  returns: str
  phrases: ["ball <into> [cricket] =overs"]
  about: ball over cricket string
  says: six balls to an over; a string
  javascript: "`${Math.floor(balls / 6)}.${balls % 6}`"
  python: "f\"{balls // 6}.{balls % 6}\""
  examples: [{in: [27], out: "4.3"}]

- id: sport.pace
  title: "the pace for each kilometre, as m:ss"
  name: running_pace
  names: pace pace_per_km format_pace
  params: {distance_km: num, minutes: num}
  returns: str
  phrases: ["[running] pace (per|/) (km|kilometer|mile)", running pace, my pace]
  about: km minute second distance time pace string run
  says: "minutes per km as \"m:ss\"; from distance and time in minutes; rounded to the nearest second; never 60 seconds; seconds are two digits"
  assumes: the time is in minutes
  javascript: |
    const pace = Math.round((minutes * 60) / distanceKm);
    const text = `${Math.floor(pace / 60)}:${String(pace % 60).padStart(2, "0")}`;
    return text;
  python: |
    pace = round(minutes * 60 / distance_km)
    text = f"{pace // 60}:{pace % 60:02}"
    return text
  examples: [{in: [5, 27], out: "5:24"}]
  knobs:
    unit:
      phrases: ["\"/km\""]
      javascript: {return text;: "return `${text} /km`;"}
      python: {return text: "return f\"{text} /km\""}
      examples: [{in: [5, 27], out: "5:24 /km"}]

- id: sport.pace_seconds
  title: "the pace for each kilometre, as m:ss, from a time in seconds"
  name: pace_from_seconds
  names: pace pace_per_km format_pace running_pace
  params: {seconds: num, distance_km: num}
  returns: str
  phrases: ["pace ... time in =seconds"]
  about: km minute second distance time pace string run
  says: "minutes per km as \"m:ss\"; from distance and total time in seconds; rounded to the nearest second; never 60 seconds; seconds are two digits"
  javascript: |
    const pace = Math.round(seconds / distanceKm);
    return `${Math.floor(pace / 60)}:${String(pace % 60).padStart(2, "0")}`;
  python: |
    pace = round(seconds / distance_km)
    return f"{pace // 60}:{pace % 60:02}"
  examples: [{in: [1620, 5], out: "5:24"}]
  knobs:
    unit:
      phrases: ["\"/km\""]
      javascript: {"\"0\")}`": "\"0\")}/km`"}
      python: {":02}\"": ":02}/km\""}
      examples: [{in: [1650, 5], out: "5:30/km"}]

- id: sport.riegel
  title: a time for another distance, by Riegel's formula
  name: predict_race_time
  params: {time: num, distance: num, new_distance: num}
  returns: num
  phrases: ["riegel ['s] [formula]", "predict (race|marathon) time"]
  says: the exponent is 1.06
  javascript: "time * (newDistance / distance) ** 1.06"
  python: "time * (new_distance / distance) ** 1.06"
  examples: [{in: [20, 5, 5], out: 20}]

- id: sport.one_rep
  title: the estimated one-rep max, by Epley's formula
  name: one_rep_max
  names: epley estimate_1rm
  params: {weight: num, reps: int}
  returns: num
  phrases: ["(one|1) rep max", "epley [formula]"]
  about: weight rep formula lift
  says: the Epley formula; one rep gives the weight itself
  javascript: "reps === 1 ? weight : weight * (1 + reps / 30)"
  python: "weight if reps == 1 else weight * (1 + reps / 30)"
  examples: [{in: [90, 10], out: 120}]

- id: sport.plates
  title: the plates to load on each side of a bar
  name: plates_per_side
  names: plate_calculator barbell_plates
  params: {target: num, bar: num, plates: "list[num]"}
  defaults: {bar: 20, plates: [20, 10, 5, 2.5, 1.25]}
  returns: "list[num]"
  phrases: ["(plate|load) ... (on|for|per) [=each] side", plate calculator]
  about: plate bar kg weight side gym
  says: barbell; heaviest first; for a target weight; gets as close as it can without going over; gym
  javascript: |
    let left = (target - bar) / 2;
    const loaded = [];
    for (const plate of [...plates].sort((a, b) => b - a)) {
      for (; left >= plate - 1e-9; left -= plate) loaded.push(plate);
    }
    return loaded;
  python: |
    left, loaded = max(0, target - bar) / 2, []
    for plate in sorted(plates, reverse=True):
        count, left = divmod(left, plate)
        loaded += [plate] * int(count)
    return loaded
  examples: [{in: [75, 20, [20, 10, 5, 2.5]], out: [20, 5, 2.5]}]

- id: health.bmr
  title: the calories burned at rest each day, by Mifflin-St Jeor
  name: basal_metabolic_rate
  names: bmr
  params: {weight_kg: num, height_cm: num, age: num, sex: str}
  returns: num
  phrases: [basal metabolic rate, "=bmr", mifflin st jeor]
  says: the Mifflin-St Jeor equation; sex is "male" or "female"
  javascript: "10 * weightKg + 6.25 * heightCm - 5 * age + (sex.toLowerCase().startsWith(\"m\") ? 5 : -161)"
  python: |
    return (
        10 * weight_kg + 6.25 * height_cm - 5 * age + (5 if sex.lower().startswith("m") else -161)
    )
  examples: [{in: [70, 180, 30, male], out: 1680}]

- id: health.macros
  title: the calories in grams of protein, carbohydrate and fat
  name: calories_from_macros
  names: macro_calories
  params: {protein: num, carbs: num, fat: num}
  returns: num
  phrases: ["calorie from (macro|macros|[gram of] protein)"]
  says: "4 per gram of protein and carbs and 9 for fat"
  javascript: "4 * protein + 4 * carbs + 9 * fat"
  python: "4 * protein + 4 * carbs + 9 * fat"
  examples: [{in: [10, 20, 5], out: 165}]

- id: health.wpm
  title: a typing speed, at five characters to the word
  name: words_per_minute
  names: typing_speed wpm
  params: {characters: int, seconds: num}
  returns: num
  phrases: [typing speed]
  says: words per minute; 5 characters count as a word
  javascript: "seconds > 0 ? (characters / 5) * (60 / seconds) : 0"
  python: "characters / 5 * 60 / seconds if seconds > 0 else 0.0"
  examples: [{in: [250, 60], out: 50}]

- id: travel.fuel_cost
  title: the cost of the fuel for a trip
  name: fuel_cost
  params: {distance_km: num, consumption: num, price_per_liter: num}
  returns: num
  phrases: ["(fuel|petrol) cost (of|for) (trip|journey|drive)"]
  says: consumption is in litres per 100 km
  javascript: "(distanceKm / 100) * consumption * pricePerLiter"
  python: "distance_km / 100 * consumption * price_per_liter"
  examples: [{in: [200, 5, 2], out: 20}]

- id: travel.route
  title: the places of a journey in order, from its shuffled legs
  name: order_tickets
  names: reconstruct_itinerary build_itinerary
  params: {legs: "list[list[str]]"}
  returns: "list[str]"
  phrases: ["(reconstruct|rebuild) (itinerary|route|journey)"]
  says: "(from, to) pairs in any order; one chain with no loops"
  javascript: |
    const next = new Map(legs);
    const ends = new Set(next.values());
    const route = [...next.keys()].filter((place) => !ends.has(place)).slice(0, 1);
    while (next.has(route.at(-1)) && route.length <= legs.length) route.push(next.get(route.at(-1)));
    return route;
  python: |
    following = dict(legs)
    route = [place for place in following if place not in following.values()][:1]
    while route and route[-1] in following:
        route.append(following.pop(route[-1]))
    return route
  examples: [{in: [[[b, c], [a, b]]], out: [a, b, c]}]
