# Inputs on which repaired code is tried, by type. The first of each is the most ordinary.
samples:
  number: [2, 1, 3, 5, 12, 0, 100, -4, 2.5]
  "list:number": [[3, 10, 2, 7, 4], [1, 2, 2, 3, 4, 6], [-3, -1, -2], [5]]
  string: [red fox runs, Level, "12", "a,b,a", " Ann Lee ", "2024-03-09", "ann@shop.com", "9:05", a, "notes.txt", "k=v", '{"a": 1}']
  "list:string": [[pear, Fig, apple, pear], ["10", "9", "2"], ["a,1", "b,2"], [a b, c]]
  dict: [{a: 2, b: 5, c: 1}, {a: [1, 2], b: [3]}, {a: x, b: y}]
  "list:list": [[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[a, 2], [b, 5], [a, 1]], [[1, 3], [2, 6], [8, 9]], [[a, x], [b, y], [a, z]]]
  boolean: [true, false]

# Inputs on which a function is compared with the catalog's code, by the catalog's types.
probes:
  int: [2, 3, 4, 9, 1, 7, 12, 15, 25, 28, 60, 100, 121, 153]
  num: [2, 5, 10, 37.5, 100, 1, 64, 250]
  str: [hello world, level, a, the quick brown fox, banana, Hello World, abba, OpenDoor, ab]
  "list[num]": &numbers [[3, 10, 2, 7, 4], [1, 2, 2, 3, 4, 6], [-30, -12, -20], [5], [9, 4], [20, 100, 3, 3], [1, 2, 3, 4, 5, 6, 7], [4, 0, -2, 8]]
  "list[int]": *numbers
  "list[T]": *numbers
  "list[str]": [[pear, fig, apple, pear], [a], [bb, a, ccc], [one, three, seven, to]]
  "list[list[T]]": &grids [[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 2], [3, 4], [5, 6]], [[1, 2, 3], [4, 5, 6]], [[7]], [[2, 9], [4, 1]]]
  "list[list[num]]": *grids
