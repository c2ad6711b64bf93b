# Rules and scoring of games.

- id: game.deck
  title: the 52 playing cards, such as "AS" and "10H"
  name: create_deck
  names: make_deck build_deck new_deck full_deck
  returns: "list[str]"
  phrases: ["[standard] deck of [52] [playing] card", "52 card deck"]
  about: card rank suit string deck
  says: "52 cards as strings, rank then suit; in order; no jokers"
  javascript: |
    return [..."SHDC"].flatMap((suit) =>
      "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) => rank + suit),
    );
  python: "[rank + suit for suit in \"SHDC\" for rank in \"A 2 3 4 5 6 7 8 9 10 J Q K\".split()]"
  test: {javascript: "assert.equal(new Set(f()).size, 52)", python: "assert len(set(f())) == 52"}
  knobs:
    records:
      returns: "list[record]"
      phrases: ["[as] (object|dict) [with|like] [{shape}]", "{shape} (object|dict)"]
      javascript:
        "*": |
          return ["spades", "hearts", "diamonds", "clubs"].flatMap((suit) =>
            "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) => ({ rank, suit })),
          );
      python:
        "*": |
          suits, ranks = ["spades", "hearts", "diamonds", "clubs"], "A 2 3 4 5 6 7 8 9 10 J Q K".split()
          return [{"rank": rank, "suit": suit} for suit in suits for rank in ranks]
      test:
        javascript: "assert.deepEqual(f()[51], { rank: \"K\", suit: \"clubs\" })"
        python: "assert f()[51] == {\"rank\": \"K\", \"suit\": \"clubs\"}"

- id: game.blackjack
  title: the best total of a blackjack hand
  name: blackjack_value
  names: hand_value blackjack_score blackjack_total
  params: {cards: "list[str]"}
  returns: int
  phrases: ["blackjack [hand] (value|total|score)", "(value|total|score) [of] blackjack hand"]
  about: card hand string rank ace face value total list
  holds: ["=aces [count as|be] (11|1) (or|unless) ... (1|11|bust)"]
  says: cards are ranks like "A", "K", "10"; face cards J, Q and K count 10; aces count 11, or 1 if that would bust or go over 21; cards are strings "2" to "10", "J", "Q", "K", "A"; aces are 11 unless that would bust, then 1; several aces
  javascript: |
    const ranks = cards.map((card) => String(card).toUpperCase().replace(/^11?$/, "A"));
    const total = ranks.reduce(
      (sum, rank) => sum + (rank[0] === "A" ? 1 : parseInt(rank, 10) || 10),
      0,
    );
    return total <= 11 && ranks.some((rank) => rank[0] === "A") ? total + 10 : total;
  python: |
    ranks = ["A" if card in (1, 11) else str(card).upper()[0] for card in cards]
    total = sum(1 if rank == "A" else int(rank) if rank in "23456789" else 10 for rank in ranks)
    return total + 10 if "A" in ranks and total <= 11 else total
  examples: [{in: [[A, K]], out: 21}, {in: [[A, A, "10"]], out: 12}, {in: [["2", "10"]], out: 12}]

- id: game.poker
  title: the name of a five-card poker hand
  name: poker_hand
  names: poker_hand_rank
  params: {cards: "list[str]"}
  returns: str
  phrases: ["(name|classify|rank|evaluate) [five card|5 card] poker hand"]
  about: card hand rank suit string five
  says: cards like "AS" or "10H", rank then suit; an ace can be low in a straight
  javascript: |
    const ranks = cards
      .map((card) => "23456789TJQKA".indexOf(card.replace("10", "T")[0]))
      .sort((a, b) => a - b);
    const counts = [...new Set(ranks)].map((rank) => ranks.filter((r) => r === rank).length);
    const groups = {
      41: "four of a kind",
      32: "full house",
      311: "three of a kind",
      221: "two pair",
      2111: "pair",
    };
    if (counts.length < 5) return groups[counts.sort().reverse().join("")];
    const flush = new Set(cards.map((card) => card.at(-1))).size === 1;
    if (ranks[4] - ranks[0] === 4 || ranks.join() === "0,1,2,3,12")
      return flush ? "straight flush" : "straight";
    return flush ? "flush" : "high card";
  python: |
    ranks = sorted("23456789TJQKA".index(card.replace("10", "T")[0]) for card in cards)
    counts = tuple(sorted(Counter(ranks).values(), reverse=True))
    groups = {
        (4, 1): "four of a kind",
        (3, 2): "full house",
        (3, 1, 1): "three of a kind",
        (2, 2, 1): "two pair",
        (2, 1, 1, 1): "pair",
    }
    if counts in groups:
        return groups[counts]
    flush = len({card[-1] for card in cards}) == 1
    if ranks[4] - ranks[0] == 4 or ranks == [0, 1, 2, 3, 12]:
        return "straight flush" if flush else "straight"
    return "flush" if flush else "high card"
  examples: [{in: [[AS, "2H", "3D", "4C", "5S"]], out: straight}, {in: [[AS, AH, "10D", "10C", "10S"]], out: full house}]

- id: game.bowling
  title: the score of a game of ten-pin bowling
  name: bowling_score
  names: score_bowling
  params: {rolls: "list[int]"}
  returns: int
  phrases: ["bowling [game] score", "score [ten pin] bowling [game]"]
  about: roll frame pin strike spare bonus game list
  says: a list of rolls or pins knocked down; strikes and spares get their bonus; the tenth frame; a complete game
  javascript: |
    const pins = (from, count) => rolls.slice(from, from + count).reduce((a, b) => a + b, 0);
    let score = 0;
    for (let frame = 0, i = 0; frame < 10; frame++) {
      score += pins(i, pins(i, 2) >= 10 ? 3 : 2);
      i += rolls[i] === 10 ? 1 : 2;
    }
    return score;
  python: |
    score = i = 0
    for _ in range(10):
        score += sum(rolls[i : i + (3 if sum(rolls[i : i + 2]) >= 10 else 2)])
        i += 1 if rolls[i : i + 1] == [10] else 2
    return score
  examples:
    - {in: [[10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]], out: 300}
    - {in: [[5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]], out: 150}

- id: game.wordle
  title: green, yellow or gray for each letter of a guess
  name: wordle_feedback
  names: score_guess check_guess wordle wordle_score
  params: {guess: str, answer: str}
  returns: "list[str]"
  phrases: ["wordle [style] [feedback|guess|hint|color]"]
  about: letter word guess answer game five place position
  says: "\"green\" for the right place, \"yellow\" for in the word but the wrong place, \"gray\" otherwise; repeated or duplicate letters are handled properly, only as many times as they are in the answer; greens first; right letter in the right place; in the word but elsewhere; otherwise gray; each letter of the answer can only be matched once; greens first, then yellows left to right; both are the same length; not in the word"
  javascript: |
    const left = [...answer].filter((letter, i) => letter !== guess[i]);
    const marks = [...guess].map((letter, i) => {
      if (letter === answer[i]) return "green";
      if (!left.includes(letter)) return "gray";
      left.splice(left.indexOf(letter), 1);
      return "yellow";
    });
    return marks;
  python: |
    left = Counter(a for g, a in zip(guess, answer) if g != a)
    marks = []
    for guessed, actual in zip(guess, answer):
        if guessed == actual:
            marks.append("green")
        elif left[guessed]:
            left[guessed] -= 1
            marks.append("yellow")
        else:
            marks.append("gray")
    return marks
  examples: [{in: [aab, abc], out: [green, gray, yellow]}]
  knobs:
    words:
      phrases: ["\"correct\" ... \"absent\""]
      says: "\"correct\", \"present\" or \"absent\""
      javascript: {"\"green\"": "\"correct\"", "\"yellow\"": "\"present\"", "\"gray\"": "\"absent\""}
      python: {"\"green\"": "\"correct\"", "\"yellow\"": "\"present\"", "\"gray\"": "\"absent\""}
      examples: [{in: [aab, abc], out: [correct, absent, present]}]
    letters:
      returns: str
      phrases: ["string of (g|\"G\") ... (y|\"Y\")"]
      says: "\"G\", \"Y\" or \"-\""
      javascript:
        "\"green\"": "\"G\""
        "\"yellow\"": "\"Y\""
        "\"gray\"": "\"-\""
        return marks;: "return marks.join(\"\");"
      python:
        "\"green\"": "\"G\""
        "\"yellow\"": "\"Y\""
        "\"gray\"": "\"-\""
        return marks: "return \"\".join(marks)"
      examples: [{in: [aab, abc], out: G-Y}]
    grey:
      phrases: ["\"grey\""]
      javascript: {"\"gray\"": "\"grey\""}
      python: {"\"gray\"": "\"grey\""}
      examples: [{in: [aab, abc], out: [green, grey, yellow]}]

- id: game.mastermind
  title: how many of a guess are in the right place, and how many in the wrong one
  name: mastermind_score
  names: bulls_and_cows bulls_cows mastermind
  params: {secret: any, guess: any}
  returns: "tuple[int]"
  phrases: [mastermind, bull and cow]
  about: peg guess secret code colour digit position tuple repeat string place exact
  says: exact matches, or black pegs, then right colour in the wrong position, or white pegs; repeats count only once; colours can repeat; right colour in the wrong place; both are strings or lists of the same length
  javascript: |
    const exact = [...guess].filter((peg, i) => peg === secret[i]).length;
    const count = (pegs, peg) => [...pegs].filter((other) => other === peg).length;
    const shared = [...new Set(guess)].reduce(
      (n, peg) => n + Math.min(count(secret, peg), count(guess, peg)),
      0,
    );
    return [exact, shared - exact];
  python: |
    exact = sum(a == b for a, b in zip(secret, guess))
    return exact, (Counter(secret) & Counter(guess)).total() - exact
  examples: [{in: ["1123", "0111"], out: [1, 1]}]

- id: game.hangman
  title: a word with underscores for the letters not yet guessed
  name: mask_word
  names: hangman_display reveal_letters hangman_mask reveal_word reveal
  params: {word: str, guessed: "list[str]"}
  returns: str
  phrases: [hangman, "underscore for [letter] (not [yet] guessed|unguessed)"]
  about: word letter guess underscore set string game array
  says: guessed letters are shown and the rest are underscores "_"; case insensitive; spaces and punctuation stay visible; letters that are not guessed yet are hidden; unguessed letters become _; guessed is an array of lowercase letters; keeps the original case; spaces stay; no extra spacing
  javascript: |
    const known = new Set([...guessed].map((letter) => letter.toLowerCase()));
    return [...word]
      .map((char) => (/\p{L}/u.test(char) && !known.has(char.toLowerCase()) ? "_" : char))
      .join("");
  python: |
    known = {letter.lower() for letter in guessed}
    return "".join("_" if char.isalpha() and char.lower() not in known else char for char in word)
  examples: [{in: [apple, [p]], out: _pp__}]
  knobs:
    spaced:
      phrases: ["(separate|join) (by|with) space", "space between [letter|them|character]"]
      javascript: {"join(\"\")": "join(\" \")"}
      python: {"\"\".join": "\" \".join"}
      examples: [{in: [apple, [p]], out: _ p p _ _}]

- id: game.slide
  title: a row of 2048 after a move to the left
  name: slide_row
  names: slide_left merge_tiles
  params: {row: "list[int]"}
  returns: "list[int]"
  phrases: ["2048 ... (row|merge|slide)", "(row|merge|slide) ... 2048"]
  about: row tile game number array zero clone move length
  holds: ["2048"]
  says: slides left and merges equal neighbours; each tile merges only once; padded with zeros; 0 is empty; the same length; a merged tile does not merge again; a new array; zeros go to the right; a row of 4; 2048; a tile only merges once per move; to the left
  javascript: |
    const tiles = row.filter(Boolean);
    const merged = [];
    while (tiles.length > 0)
      merged.push(tiles[0] === tiles[1] ? tiles.shift() + tiles.shift() : tiles.shift());
    return row.map((_, i) => merged[i] ?? 0);
  python: |
    tiles, merged = [tile for tile in row if tile], []
    while tiles:
        tile = tiles.pop(0)
        merged.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return merged + [0] * (len(row) - len(merged))
  examples: [{in: [[2, 2, 2, 0]], out: [4, 2, 0, 0]}]

- id: game.position
  title: where a series of U, D, L, R or N, S, E, W moves ends
  name: final_position
  names: follow_moves position_after_moves
  params: {moves: str}
  returns: "tuple[int]"
  phrases: ["(final|end) position (after|from) ... move"]
  about: move string robot position direction grid letter
  says: starts at 0, 0; U or N is y + 1, D or S is y - 1, R or E is x + 1, L or W is x - 1; other characters are ignored
  assumes: up and north increase y
  javascript: |
    const count = (letters) =>
      [...moves].filter((move) => letters.includes(move.toUpperCase())).length;
    return [count("RE") - count("LW"), count("UN") - count("DS")];
  python: |
    n = Counter(move.upper() for move in moves)
    return n["R"] + n["E"] - n["L"] - n["W"], n["U"] + n["N"] - n["D"] - n["S"]
  examples: [{in: [UURDL], out: [0, 1]}]

- id: game.elo_expected
  title: a player's expected score against an opponent
  name: elo_expected
  params: {rating: num, opponent: num}
  returns: num
  phrases: ["[elo] expected score ... elo", "elo (expected score|win probability)"]
  javascript: "1 / (1 + 10 ** ((opponent - rating) / 400))"
  python: "1 / (1 + 10 ** ((opponent - rating) / 400))"
  examples: [{in: [1500, 1500], out: 0.5}]

- id: game.elo
  title: a player's Elo rating after a game
  name: update_elo
  names: new_elo elo_update elo_rating
  params: {rating: num, opponent: num, score: num, k: num}
  defaults: {k: 32}
  returns: num
  phrases: ["(new|update) elo [rating]", "elo rating [update|after]"]
  about: rating player game match result score factor
  says: the score or result is 1 for a win, 0.5 for a draw and 0 for a loss; the standard formula with a K factor
  javascript: "rating + k * (score - 1 / (1 + 10 ** ((opponent - rating) / 400)))"
  python: "rating + k * (score - 1 / (1 + 10 ** ((opponent - rating) / 400)))"
  examples: [{in: [1500, 1500, 1, 32], out: 1516}]

- id: game.level
  title: how many of the thresholds some experience has reached
  name: level_for_xp
  names: level_from_xp
  params: {xp: num, thresholds: "list[num]"}
  returns: int
  phrases: ["level (for|from) (xp|experience) ... threshold"]
  about: xp level threshold experience list
  says: thresholds are ascending, and the first is 0 for level 1
  javascript: "thresholds.filter((needed) => xp >= needed).length"
  python: "bisect_right(thresholds, xp)"
  examples: [{in: [150, [0, 100, 300]], out: 2}]

- id: game.high_scores
  title: a table of the best scores, with one more considered
  name: add_high_score
  names: update_high_scores insert_high_score
  params: {scores: "list[num]", score: num, limit: int}
  defaults: {limit: 10}
  returns: "list[num]"
  phrases: ["add [new] score to (high score|top {limit:number}) [<list>|table]"]
  about: score list table top limit
  says: sorted highest first; keeps only the top ones; a new list, descending; at most limit
  javascript: "[...scores, score].sort((a, b) => b - a).slice(0, limit)"
  python: "sorted([*scores, score], reverse=True)[:limit]"
  examples: [{in: [[9, 5, 1], 7, 3], out: [9, 7, 5]}]

- id: game.hanoi
  title: the moves that solve the Tower of Hanoi
  name: hanoi
  names: tower_of_hanoi towers_of_hanoi solve_hanoi
  params: {disks: int, source: str, target: str, spare: str}
  defaults: {source: A, target: C, spare: B}
  returns: "list[list[str]]"
  phrases: ["[tower of] hanoi"]
  about: disk peg move tuple list
  says: recursive; a list of (from, to) moves; n disks; pegs A, B and C
  javascript: |
    const moves = (n, from, to, via) =>
      n < 1 ? [] : [...moves(n - 1, from, via, to), [from, to], ...moves(n - 1, via, to, from)];
    return moves(disks, source, target, spare);
  python: |
    def moves(n, start, end, via):
        if n < 1:
            return []
        return [*moves(n - 1, start, via, end), (start, end), *moves(n - 1, via, end, start)]

    return moves(disks, source, target, spare)
  examples: [{in: [2, A, C, B], out: [[A, B], [A, C], [B, C]]}]

- id: game.josephus
  title: the place, from 1, of the last one left when every kth is counted out
  name: josephus
  params: {people: int, step: int}
  returns: int
  phrases: ["josephus [problem]"]
  about: circle people person position step
  says: the survivor's position, from 1; n people in a circle; every kth
  javascript: |
    let survivor = 0;
    for (let size = 2; size <= people; size++) survivor = (survivor + step) % size;
    return survivor + 1;
  python: "reduce(lambda survivor, size: (survivor + step) % size, range(2, people + 1), 0) + 1"
  examples: [{in: [7, 3], out: 4}]

- id: game.knight
  title: the squares that a knight can reach
  name: knight_moves
  params: {square: str}
  returns: "list[str]"
  phrases: ["knight ['s] (move|can (move|reach|jump))"]
  about: chess square board knight
  says: chess; algebraic squares like "e4"; only those on the board; sorted; on an empty board; sorted alphabetically
  javascript: |
    const [file, rank] = [square.toLowerCase().charCodeAt(0) - 97, square[1] - 1];
    return [..."abcdefgh"].flatMap((letter, x) =>
      [...Array(8).keys()]
        .filter((y) => Math.abs((x - file) * (y - rank)) === 2)
        .map((y) => letter + (y + 1)),
    );
  python: |
    file, rank = "abcdefgh".index(square[0].lower()), int(square[1])
    return [
        f"{letter}{y}"
        for x, letter in enumerate("abcdefgh")
        for y in range(1, 9)
        if abs((x - file) * (y - rank)) == 2
    ]
  examples: [{in: [a1], out: [b3, c2]}]

- id: game.square_color
  title: whether a chess square is black or white
  name: square_color
  names: chess_square_color
  params: {square: str}
  returns: str
  phrases: ["color of chess [board] square"]
  says: like "a1", which is "black"; or "white"
  javascript: "(square.charCodeAt(0) + Number(square[1])) % 2 === 0 ? \"black\" : \"white\""
  python: "\"white\" if (ord(square[0]) + int(square[1])) % 2 else \"black\""
  examples: [{in: [a1], out: black}, {in: [h1], out: white}]

- id: game.secret_santa
  title: who gives to whom, at random, with nobody drawing themselves
  name: secret_santa
  names: assign_santas
  params: {names: "list[str]"}
  returns: "dict[str]"
  phrases: [secret santa]
  about: name person giver receiver dict list time
  says: maps each giver to a receiver; random; nobody gets or draws themselves; everyone gives and receives exactly once; pairs up a list of names; an error for fewer than two; no one gets themselves
  javascript: |
    if (names.length < 2) throw new RangeError("at least two names are needed");
    const order = [...names];
    for (let i = order.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      [order[i], order[j]] = [order[j], order[i]];
    }
    return Object.fromEntries(order.map((name, i) => [name, order[(i + 1) % order.length]]));
  python: |
    if len(names) < 2:
        raise ValueError("at least two names are needed")
    order = random.sample(names, len(names))
    return dict(zip(order, order[1:] + order[:1]))
  examples: [{in: [[a, b]], out: {a: b, b: a}}]

- id: game.teams
  title: players dealt at random into teams of nearly equal size
  name: random_teams
  names: make_teams
  params: {players: "list[T]", count: int}
  returns: "list[list[T]]"
  phrases:
    - "(randomly|shuffle and) (split|divide|assign) ... <into> [{count:arg}] (=teams|=groups)"
    - "[{count:arg}] random (=teams|=groups)"
  about: player name team group list student
  says: sizes as equal as possible, differing by at most one; everyone exactly once; do not change the original list
  javascript: |
    const order = [...players];
    for (let i = order.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      [order[i], order[j]] = [order[j], order[i]];
    }
    return Array.from({ length: count }, (_, team) => order.filter((_, i) => i % count === team));
  python: |
    order = random.sample(players, len(players))
    return [order[team::count] for team in range(count)]
  test:
    javascript: "assert.deepEqual(f([1, 2, 3], 2).map((team) => team.length), [2, 1])"
    python: "assert list(map(len, f([1, 2, 3], 2))) == [2, 1]"

- id: game.train_test
  title: items shuffled and split into a training and a test part
  name: train_test_split
  params: {items: "list[T]", test_ratio: num, seed: int}
  defaults: {test_ratio: 0.2, seed: null}
  returns: "tuple[list[T]]"
  phrases: ["train [/|and] test (split|set)"]
  about: list item ratio fraction seed tuple
  says: shuffles a copy; returns train then test; the same seed gives the same result; no sklearn; does not change the original
  python: |
    shuffled = random.Random(seed).sample(items, len(items))
    cut = len(items) - round(len(items) * test_ratio)
    return shuffled[:cut], shuffled[cut:]
  test:
    python: "train, test = f(list(range(10)), 0.2, 1); assert len(test) == 2 and sorted(train + test) == list(range(10))"

- id: game.seeded
  title: a function that gives the same random numbers, from 0 to 1, for the same seed
  name: seeded_random
  names: create_rng make_rng mulberry32 seeded_rng
  params: {seed: int}
  returns: fn
  phrases: ["(seeded|seedable) (random [number] [generator]|rng|prng)"]
  about: seed number float sequence generator function
  says: returns a function that gives floats from 0 up to 1; the same seed gives the same sequence; deterministic; between 0 and 1; not Math.random
  javascript: |
    let state = seed >>> 0;
    return () => {
      state = (state + 0x6d2b79f5) >>> 0;
      let t = Math.imul(state ^ (state >>> 15), state | 1);
      t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
      return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
    };
  python: random.Random(seed).random
  test:
    javascript: "assert.equal(f(1)(), f(1)()); assert(f(1)() !== f(2)())"
    python: "assert f(1)() == f(1)() != f(2)()"

- id: game.chance
  title: true, at random, with a probability
  name: chance
  names: random_chance
  params: {probability: num}
  returns: bool
  phrases: ["true with [given] (probability|chance)"]
  says: from 0 to 1
  javascript: "Math.random() < probability"
  python: "random.random() < probability"
  examples: [{in: [1], out: true}, {in: [0], out: false}]

- id: game.random_date
  title: a random date between two
  name: random_date
  params: {start: date, end: date}
  returns: date
  phrases: ["random date between [two date]"]
  says: inclusive
  javascript: "new Date(start.getTime() + Math.random() * (end - start))"
  python: "start + timedelta(days=random.randint(0, (end - start).days))"
  examples: [{in: ["2024-01-01", "2024-01-01"], out: "2024-01-01"}]

- id: game.random_normal
  title: a random number from a normal distribution
  name: random_normal
  names: random_gaussian gaussian_random
  params: {mean: num, deviation: num}
  returns: num
  phrases: ["(normally distributed|gaussian) random [number]", box muller]
  says: with a mean and standard deviation
  javascript: |
    return (
      mean +
      deviation * Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random())
    );
  python: "random.gauss(mean, deviation)"
  examples: [{in: [5, 0], out: 5}]

- id: game.random_other
  title: a random item other than the last one
  name: random_except
  names: pick_different random_different
  params: {items: "list[T]", previous: T}
  returns: T
  phrases: ["random <items> ... (not|never|different from) [same as] (previous|last) [one]"]
  about: item array list song track
  says: never the same twice in a row; a single item is returned anyway; not the same as the previous one
  javascript: |
    const others = items.filter((item) => item !== previous);
    return others.length ? others[Math.floor(Math.random() * others.length)] : items[0];
  python: "random.choice([item for item in items if item != previous] or items)"
  examples: [{in: [[1, 2], 1], out: 2}]

- id: game.random_walk
  title: the positions of a random walk on a grid
  name: random_walk
  params: {steps: int}
  returns: "list[list[int]]"
  phrases: ["[2d] random walk"]
  says: n steps from 0, 0; up, down, left or right; the list of positions, including the start
  javascript: |
    const directions = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ];
    const positions = [[0, 0]];
    for (let i = 0; i < steps; i++) {
      const [dx, dy] = directions[Math.floor(Math.random() * 4)];
      positions.push([positions[i][0] + dx, positions[i][1] + dy]);
    }
    return positions;
  python: |
    positions = [(0, 0)]
    for dx, dy in random.choices([(1, 0), (-1, 0), (0, 1), (0, -1)], k=steps):
        x, y = positions[-1]
        positions.append((x + dx, y + dy))
    return positions
  test: {javascript: "assert.equal(f(5).length, 6)", python: "assert len(f(5)) == 6"}

- id: game.monte_carlo
  title: pi, estimated from random points
  name: estimate_pi
  names: monte_carlo_pi
  params: {samples: int}
  returns: num
  phrases: ["(estimate|approximate) pi ... (monte carlo|random point)", monte carlo ... pi]
  javascript: |
    let inside = 0;
    for (let i = 0; i < samples; i++) if (Math.hypot(Math.random(), Math.random()) <= 1) inside++;
    return (4 * inside) / samples;
  python: |
    return (
        4 * sum(math.hypot(random.random(), random.random()) <= 1 for _ in range(samples)) / samples
    )
  test:
    javascript: "assert(Math.abs(f(2000) - 3.14) < 0.4)"
    python: "assert abs(f(2000) - 3.14) < 0.4"

- id: game.daily
  title: the item for a date, the next one each day
  name: item_of_the_day
  names: quote_of_the_day daily_pick word_of_the_day
  params: {items: "list[T]", day: date}
  returns: T
  phrases: ["(quote|word|tip|item|puzzle) of day"]
  says: the same one all day and a different one tomorrow; cycles through the list
  javascript: |
    return items[
      (Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()) / 86400000) % items.length
    ];
  python: "items[(day - date(1970, 1, 1)).days % len(items)]"
  examples: [{in: [[a, b], "1970-01-04"], out: b}]
