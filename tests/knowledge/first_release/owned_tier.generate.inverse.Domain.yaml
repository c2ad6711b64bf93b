- {id: part_number, only_if_named: true, values: [7, 12, 3, 25, 10, 1]}
- id: pairs
  words: pair entry
  values: [[[a, 1], [b, 2]], [[x, 5]], [[k, 0], [m, 3], [n, 9]]]
