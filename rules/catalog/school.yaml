# Marks, votes and rotas.

- id: school.gpa
  title: the mean grade points of letter grades, on a four-point scale
  name: gpa_from_letters
  names: gpa
  params: {grades: "list[str]"}
  returns: num
  phrases: ["(=gpa|grade point average) ... letter grade"]
  about: grade letter point scale list
  says: A is 4, B is 3, C is 2, D is 1 and F is 0; a 4.0 scale; plus and minus move it by 0.3; 0 for no grades; A=4, B=3, C=2, D=1, F=0
  javascript: |
    const points = (grade) => {
      const base = Math.max(0, "FDCBA".indexOf(grade[0].toUpperCase()));
      return base && Math.min(4, base + ({ "+": 0.3, "-": -0.3 }[grade[1]] ?? 0));
    };
    return grades.length ? grades.reduce((sum, grade) => sum + points(grade), 0) / grades.length : 0;
  python: |
    def points(grade):
        base = max(0, "FDCBA".find(grade[0].upper()))
        return base and min(4, base + {"+": 0.3, "-": -0.3}.get(grade[1:], 0))

    return sum(map(points, grades)) / len(grades) if grades else 0.0
  examples: [{in: [[A, B]], out: 3.5}]

- id: school.weighted_gpa
  title: the grade point average of (letter grade, credits) pairs
  name: gpa_from_pairs
  names: credit_weighted_gpa
  params: {courses: "list[list[any]]"}
  returns: num
  phrases: ["(=gpa|grade point average) ... (tuple|pair)"]
  about: grade letter point credit scale list tuple course module
  says: "(grade, credits) pairs; weighted by credits; A is 4, B is 3, C is 2, D is 1 and F is 0; 0 for no courses; A=4, B=3, C=2, D=1, F=0"
  javascript: |
    const points = (grade) => {
      const base = Math.max(0, "FDCBA".indexOf(grade[0].toUpperCase()));
      return base && Math.min(4, base + ({ "+": 0.3, "-": -0.3 }[grade[1]] ?? 0));
    };
    const total = courses.reduce((sum, [, credits]) => sum + credits, 0);
    return total
      ? courses.reduce((sum, [grade, credits]) => sum + points(grade) * credits, 0) / total
      : 0;
  python: |
    def points(grade):
        base = max(0, "FDCBA".find(grade[0].upper()))
        return base and min(4, base + {"+": 0.3, "-": -0.3}.get(grade[1:], 0))

    total = sum(credits for _, credits in courses)
    return sum(points(grade) * credits for grade, credits in courses) / total if total else 0.0
  examples: [{in: [[[A, 3], [C, 1]]], out: 3.5}]

- id: school.needed
  title: the mark needed in a final exam to reach a target
  name: required_final_score
  names: needed_on_final score_needed grade_needed
  params: {current: num, target: num, final_weight: num}
  returns: num
  phrases: ["(score|grade|mark) [i] need (on|in) final [exam]"]
  about: exam final mark grade weight percent target current
  says: the weight is a fraction from 0 to 1; to reach a target grade
  assumes: the final's weight is a fraction
  javascript: "(target - current * (1 - finalWeight)) / finalWeight"
  python: "(target - current * (1 - final_weight)) / final_weight"
  examples: [{in: [70, 80, 0.5], out: 90}]

- id: school.curve
  title: scores raised by the same amount, so that the best is 100
  name: curve_scores
  names: curve_grades
  params: {scores: "list[num]", top: num}
  defaults: {top: 100}
  returns: "list[num]"
  phrases: ["curve [<list> of] (score|grade|mark)"]
  says: adds the same points to every score so the highest becomes 100
  assumes: the same number of points is added to each
  javascript: |
    const boost = top - Math.max(...scores);
    return scores.map((score) => score + boost);
  python: |
    boost = top - max(scores, default=top)
    return [score + boost for score in scores]
  examples: [{in: [[70, 90], 100], out: [80, 100]}]

- id: school.mark_quiz
  title: how many answers match an answer key
  name: count_correct_answers
  names: count_correct
  params: {answers: "list[T]", key: "list[T]"}
  returns: int
  phrases:
    - "<count> (correct|right) answer"
    - "(compare|check|mark|grade) [student] ['s] answer (against|with|to) [answer] key"
  about: answer key question quiz student list correct
  says: position by position; missing or unanswered ones count as wrong; the number correct
  javascript: "[...key].filter((correct, i) => answers[i] === correct).length"
  python: "sum(given == correct for given, correct in zip(answers, key))"
  examples: [{in: [[a, b], [a, c, d]], out: 1}]

- id: school.mismatches
  title: the indexes at which two lists differ
  name: mismatched_positions
  names: diff_indices differing_indexes
  params: {first: "list[T]", second: "list[T]"}
  returns: "list[int]"
  phrases: ["(index|position) (where|at which) [two] (<list>|string|they) differ"]
  about: array list length index item position
  says: from 0; extra items in the longer one count as different; two same-length arrays; as a list of indexes
  javascript: |
    return [...Array(Math.max(first.length, second.length)).keys()].filter(
      (i) => first[i] !== second[i],
    );
  python: "[i for i, (a, b) in enumerate(zip_longest(first, second, fillvalue=object())) if a != b]"
  examples: [{in: [[1, 2, 3], [1, 5]], out: [1, 2]}]

- id: school.averages
  title: the mean of each key's list
  name: average_per_key
  params: {scores: "dict[list[num]]"}
  returns: "dict[num]"
  phrases: ["<mapping> of (name|student) to [<list> of] (=scores|=grades|=marks) ... <average>"]
  about: dict name student mark score grade list
  says: a dict of each name or student to their average; an empty list is left out
  javascript: |
    return Object.fromEntries(
      Object.entries(scores)
        .filter(([, own]) => own.length > 0)
        .map(([name, own]) => [name, own.reduce((a, b) => a + b, 0) / own.length]),
    );
  python: "{name: sum(own) / len(own) for name, own in scores.items() if own}"
  examples: [{in: [{a: [1, 3]}], out: {a: 2}}]

- id: school.best_student
  title: the key whose list has the highest mean
  name: best_average
  params: {scores: "dict[list[num]]"}
  returns: str
  phrases: ["(student|name|key|player) with (<largest>|best) <average>"]
  says: a dict of name to a list of scores or grades; the first wins a tie
  missing: {when: ["empty [<mapping>]"]}
  javascript: |
    const mean = (name) => scores[name].reduce((a, b) => a + b, 0) / scores[name].length;
    const names = Object.keys(scores).filter((name) => scores[name].length > 0);
    if (names.length === 0) return MISSING;
    return names.reduce((best, name) => (mean(name) > mean(best) ? name : best));
  python: |
    means = {name: sum(own) / len(own) for name, own in scores.items() if own}
    if not means:
        return MISSING
    return max(means, key=means.get)
  examples: [{in: [{a: [1, 3], b: [3]}], out: b}]

- id: school.rota
  title: for each week, who does each chore, moving on by one
  name: make_rota
  names: chore_rota rotate_chores
  params: {people: "list[str]", chores: "list[str]", weeks: int}
  returns: "list[dict[str]]"
  phrases: ["(chore|cleaning|duty) (rota|rotation|schedule)"]
  about: week chore person people list
  says: rotates the chores among the people or family each week, for n weeks; a dict of chore to person for each week
  javascript: |
    return Array.from({ length: weeks }, (_, week) =>
      Object.fromEntries(chores.map((chore, i) => [chore, people[(i + week) % people.length]])),
    );
  python: |
    return [
        {chore: people[(i + week) % len(people)] for i, chore in enumerate(chores)}
        for week in range(weeks)
    ]
  examples: [{in: [[a, b], [x], 2], out: [{x: a}, {x: b}]}]

- id: school.assign
  title: tasks dealt out to people in turn
  name: assign_round_robin
  names: assign_in_turn
  params: {tasks: "list[T]", people: "list[str]"}
  returns: "dict[list[T]]"
  phrases: ["(assign|distribute|deal) (task|ticket|job|<items>) (to|among|between) (people|worker|agent|person) (in turn|round robin|evenly)"]
  about: task ticket person worker agent dict list
  says: a dict of each person to their list; those with nothing get an empty list
  javascript: |
    return Object.fromEntries(
      people.map((person, n) => [person, tasks.filter((_, i) => i % people.length === n)]),
    );
  python: "{person: tasks[n :: len(people)] for n, person in enumerate(people)}"
  examples: [{in: [[1, 2, 3], [a, b]], out: {a: [1, 3], b: [2]}}]

- id: school.pair_up
  title: people in pairs, with a three at the end if their number is odd
  name: pair_up
  params: {people: "list[T]"}
  returns: "list[list[T]]"
  phrases: ["pair up ... (three|trio)"]
  says: in order; with an odd number the last group has three
  javascript: |
    const pairs = [];
    for (let i = 0; i < people.length; i += 2) pairs.push(people.slice(i, i + 2));
    if (pairs.length > 1 && pairs.at(-1).length === 1) pairs.at(-2).push(...pairs.pop());
    return pairs;
  python: |
    pairs = [people[i : i + 2] for i in range(0, len(people), 2)]
    if len(pairs) > 1 and len(pairs[-1]) == 1:
        pairs[-2:] = [pairs[-2] + pairs[-1]]
    return pairs
  examples: [{in: [[1, 2, 3, 4, 5]], out: [[1, 2], [3, 4, 5]]}]

- id: vote.runoff
  title: the winner of ranked ballots, by instant runoff
  name: instant_runoff
  names: ranked_choice_winner irv_winner
  params: {ballots: "list[list[str]]"}
  returns: str
  phrases: ["instant runoff [voting]", "ranked choice [voting]"]
  says: ballots are ranked lists of names; the one with fewest first choices is eliminated until someone has a majority
  assumes: of those tied for last, the first in the alphabet goes out
  missing: {when: ["no (ballot|vote)"]}
  javascript: |
    const running = new Set(ballots.flat().sort());
    while (running.size > 0) {
      const firsts = ballots
        .map((ballot) => ballot.find((name) => running.has(name)))
        .filter(Boolean);
      const votes = (name) => firsts.filter((first) => first === name).length;
      const order = [...running].sort((a, b) => votes(a) - votes(b));
      if (votes(order.at(-1)) * 2 > firsts.length) return order.at(-1);
      running.delete(order[0]);
    }
    return MISSING;
  python: |
    running = sorted({name for ballot in ballots for name in ballot})
    while running:
        remaining = ([name for name in ballot if name in running] for ballot in ballots)
        votes = Counter(ballot[0] for ballot in remaining if ballot)
        leader, count = votes.most_common(1)[0]
        if count * 2 > votes.total():
            return leader
        running.remove(min(running, key=votes.__getitem__))
    return MISSING
  examples: [{in: [[[a], [a], [b], [b], [c, b]]], out: b}]

- id: vote.borda
  title: each candidate's Borda points
  name: borda_count
  params: {ballots: "list[list[str]]"}
  returns: "dict[int]"
  phrases: ["borda [count]"]
  says: ranked ballots; last place gets 0 and each place above gets one more
  javascript: |
    const points = {};
    for (const ballot of ballots)
      ballot.forEach((name, i) => (points[name] = (points[name] ?? 0) + ballot.length - 1 - i));
    return points;
  python: |
    points = Counter()
    for ballot in ballots:
        points.update({name: len(ballot) - i for i, name in enumerate(ballot, 1)})
    return dict(points)
  examples: [{in: [[[a, b], [a, b]]], out: {a: 2, b: 0}}]

- id: vote.dhondt
  title: each party's seats by the D'Hondt method
  name: dhondt
  params: {votes: "dict[int]", seats: int}
  returns: "dict[int]"
  phrases: ["(dhondt|d'hondt|d hondt) [method]"]
  says: a dict of party to votes; allocates seats
  javascript: |
    const won = Object.fromEntries(Object.keys(votes).map((party) => [party, 0]));
    const quotient = (party) => votes[party] / (won[party] + 1);
    for (let i = 0; i < seats; i++)
      won[Object.keys(won).reduce((a, b) => (quotient(b) > quotient(a) ? b : a))]++;
    return won;
  python: |
    won = dict.fromkeys(votes, 0)
    for _ in range(seats):
        won[max(won, key=lambda party: votes[party] / (won[party] + 1))] += 1
    return won
  examples: [{in: [{a: 100, b: 60}, 3], out: {a: 2, b: 1}}]
