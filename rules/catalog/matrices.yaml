# Grids, as lists of rows.

- id: matrix.transpose
  title: the matrix with rows and columns swapped
  name: transpose
  params: {matrix: "list[list[T]]"}
  returns: list[list[T]]
  phrases: [transpose, "(swap|flip|turn) row (and|into|with) column"]
  about: row column grid table 2d become stored square rectangular
  holds: ["not [necessarily|always] square", "not tuple"]
  says: rows become columns; need not be square; rectangular; a list of lists, not tuples; swap rows and columns
  javascript: "(matrix[0] ?? []).map((_, column) => matrix.map((row) => row[column]))"
  python: "[list(column) for column in zip(*matrix)]"
  examples: [{in: [[[1, 2, 3], [4, 5, 6]]], out: [[1, 4], [2, 5], [3, 6]]}]

- id: matrix.rotate
  title: the matrix turned a quarter clockwise
  name: rotate_matrix
  names: rotate_grid rotate_clockwise rotate90 rotate_right rotate
  params: {matrix: "list[list[T]]"}
  returns: list[list[T]]
  phrases: ["rotate [square|2d] (matrix|grid|2d <list>|board|piece)", "rotate ... 90 [degree]"]
  about: row column grid 2d square rectangular matrix
  holds: ["[by] 90 [degree]", clockwise, "not [necessarily|always] square"]
  says: "90 degrees clockwise; need not be square; rectangular; a quarter turn to the right"
  javascript: "(matrix[0] ?? []).map((_, column) => matrix.map((row) => row[column]).reverse())"
  python: "[list(column)[::-1] for column in zip(*matrix)]"
  examples: [{in: [[[1, 2], [3, 4]]], out: [[3, 1], [4, 2]]}]
  knobs:
    counterclockwise:
      phrases: [counterclockwise, anticlockwise, "(counter|anti) clockwise"]
      javascript: {".reverse())": ").reverse()"}
      python: {"*": "[list(column) for column in zip(*matrix)][::-1]"}
      examples: [{in: [[[1, 2], [3, 4]]], out: [[2, 4], [1, 3]]}]

- id: matrix.filled
  title: a grid filled with one value, with separate rows
  name: make_grid
  names: create_grid make_matrix create_board empty_grid
  params: {rows: int, columns: int, value: any}
  defaults: {value: 0}
  returns: list[list[any]]
  phrases: ["(make|create|build|initialize) [empty] [{rows:number} x {columns:number}] (grid|matrix|2d <list>|board)"]
  about: row column cols fill 2d x independent separate cell
  holds: ["(filled with|of) {value:arg}", "row (must|should) not (be|share) [same] (<list>|reference)"]
  says: rows are independent and not shared; changing one row does not affect the others; a 2D array filled with the value; separate rows
  javascript: "Array.from({ length: rows }, () => Array(columns).fill(value))"
  python: "[[value] * columns for _ in range(rows)]"
  examples: [{in: [2, 1], out: [[0], [0]]}]

- id: matrix.identity
  title: the identity matrix
  name: identity_matrix
  params: {n: int}
  returns: list[list[int]]
  phrases: [identity matrix]
  about: size x nxn
  javascript: "Array.from({ length: n }, (_, row) => Array.from({ length: n }, (_, column) => (row === column ? 1 : 0)))"
  python: "[[int(row == column) for column in range(n)] for row in range(n)]"
  examples: [{in: [2], out: [[1, 0], [0, 1]]}]

- id: matrix.multiply
  title: the product of two matrices
  name: multiply_matrices
  params: {a: "list[list[num]]", b: "list[list[num]]"}
  returns: list[list[num]]
  phrases: ["multiply [two] matrix", "matrix (multiplication|multiply|product)", matmul]
  javascript: "a.map((row) => b[0].map((_, column) => row.reduce((sum, value, i) => sum + value * b[i][column], 0)))"
  python: "[[sum(x * y for x, y in zip(row, column)) for column in zip(*b)] for row in a]"
  examples: [{in: [[[1, 2]], [[3], [4]]], out: [[11]]}]

- id: matrix.add
  title: the sum of two matrices
  name: add_matrices
  params: {a: "list[list[num]]", b: "list[list[num]]"}
  returns: list[list[num]]
  phrases: ["add [two] =matrices", matrix addition]
  holds: ["[of] same (size|shape|dimension)"]
  javascript: "a.map((row, i) => row.map((value, j) => value + b[i][j]))"
  python: "[[x + y for x, y in zip(left, right)] for left, right in zip(a, b)]"
  examples: [{in: [[[1, 2]], [[3, 4]]], out: [[4, 6]]}]

- id: matrix.row_sums
  title: the sum of each row
  name: row_sums
  params: {matrix: "list[list[num]]"}
  returns: list[num]
  phrases: ["<sum> [of] =each row", "row (=sums|=totals)"]
  about: grid 2d table
  javascript: "matrix.map((row) => row.reduce((sum, n) => sum + n, 0))"
  python: "[sum(row) for row in matrix]"
  examples: [{in: [[[1, 2], [3, 4]]], out: [3, 7]}]

- id: matrix.column_sums
  title: the sum of each column
  name: column_sums
  params: {matrix: "list[list[num]]"}
  returns: list[num]
  phrases: ["<sum> [of] =each column", "column (=sums|=totals)"]
  about: grid 2d table row
  javascript: "(matrix[0] ?? []).map((_, column) => matrix.reduce((sum, row) => sum + row[column], 0))"
  python: "[sum(column) for column in zip(*matrix)]"
  examples: [{in: [[[1, 2], [3, 4]]], out: [4, 6]}]

- id: matrix.column
  title: one column of the matrix
  name: get_column
  params: {matrix: "list[list[T]]", index: int}
  returns: list[T]
  phrases: ["(get|extract) [one|single|nth] column"]
  about: grid 2d row
  javascript: "matrix.map((row) => row[index])"
  python: "[row[index] for row in matrix]"
  examples: [{in: [[[1, 2], [3, 4]], 1], out: [2, 4]}]

- id: matrix.diagonal
  title: the main diagonal
  name: diagonal
  params: {matrix: "list[list[T]]"}
  returns: list[T]
  phrases: ["[main] =diagonal"]
  about: square grid
  holds: ["[from] top left to bottom right"]
  javascript: "matrix.map((row, i) => row[i])"
  python: "[row[i] for i, row in enumerate(matrix)]"
  examples: [{in: [[[1, 2], [3, 4]]], out: [1, 4]}]

- id: matrix.spiral
  title: the values in clockwise spiral order
  name: spiral_order
  names: spiral
  params: {matrix: "list[list[T]]"}
  returns: list[T]
  phrases: ["spiral [order|traversal]"]
  about: clockwise grid 2d flat
  holds: ["(start|from) [at|from] top left"]
  says: clockwise from the top left; need not be square
  javascript: |
    const result = [];
    for (let rest = matrix; rest.length; ) {
      const [top, ...rows] = rest;
      result.push(...top);
      rest = rows.length ? top.map((_, column) => rows.map((row) => row[column])).reverse() : [];
    }
    return result;
  python: |
    result, rest = [], list(matrix)
    while rest:
        result += rest[0]
        rest = list(zip(*rest[1:]))[::-1]
    return result
  examples: [{in: [[[1, 2, 3], [4, 5, 6]]], out: [1, 2, 3, 6, 5, 4]}]

- id: matrix.islands
  title: the number of connected groups of 1s
  name: count_islands
  names: num_islands
  params: {grid: "list[list[int]]"}
  returns: int
  phrases: ["<count> island"]
  about: land water connected horizontally vertically 2d cell
  holds: ["(0|=0s) and (1|=1s)", "1 be land", "0 [be] water", "(not|no) (diagonal|diagonally)", "diagonal do not count", "up / down / left / right"]
  says: "1 is land and 0 is water; connected up, down, left and right; not diagonally; horizontally or vertically; groups of 1s; separate groups; 0s and 1s; diagonals do not connect"
  javascript: |
    const land = grid.map((row) => [...row]);
    function sink(row, column) {
      if (land[row]?.[column] !== 1) return 0;
      land[row][column] = 0;
      for (const [down, across] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) sink(row + down, column + across);
      return 1;
    }
    return grid.flatMap((cells, row) => cells.map((_, column) => sink(row, column))).reduce((sum, n) => sum + n, 0);
  python: |
    land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
    count = 0
    while land:
        count += 1
        pending = [land.pop()]
        while pending:
            r, c = pending.pop()
            touching = land & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            land -= touching
            pending += touching
    return count
  examples: [{in: [[[1, 1, 0], [0, 0, 1]]], out: 2}]

- id: matrix.tic_tac_toe
  title: the winner of a tic-tac-toe board
  name: winner
  names: check_winner get_winner
  params: {board: "list[list[str]]"}
  returns: str
  phrases: ["(tic tac toe|tictactoe|noughts and crosses)"]
  about: winner win board grid row column diagonal cell x o empty who
  holds: ["3 x 3", "{quoted}"]
  missing: {when: ["(nobody|no one) [have] (won|win) [yet]", "no winner [yet]", neither]}
  says: "a 3x3 board of \"X\" and \"O\"; rows, columns and both diagonals; three in a row; noughts and crosses; empty cells; the winning mark or player; null if nobody has a line"
  javascript: |
    const lines = [0, 1, 2].flatMap((i) => [board[i], board.map((row) => row[i])]);
    lines.push(board.map((row, i) => row[i]), board.map((row, i) => row[2 - i]));
    return ["X", "O"].find((player) => lines.some((line) => line.every((cell) => cell === player))) ?? MISSING;
  python: |
    lines = [*board, *zip(*board), [board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    for player in "XO":
        if any(all(cell == player for cell in line) for line in lines):
            return player
    return MISSING
  examples: [{in: [[[X, O, ""], [O, X, ""], ["", "", X]]], out: X}]
  knobs:
    draw: {phrases: ['"draw" [if|when|for] [board be full|full board]'], says: "a draw when the board is full; null if the game is not over or still going", javascript: {"?? MISSING": '?? (board.flat().every((cell) => cell === "X" || cell === "O") ? "draw" : MISSING)'}, python: {"return MISSING": 'return "draw" if all(cell in ("X", "O") for row in board for cell in row) else MISSING'}, examples: [{in: [[[X, O, X], [X, O, O], [O, X, X]]], out: draw}]}
    flat: {phrases: ["[flat] <list> of (9|nine) [cell|square|string]"], says: "a flat array of 9 cells; each is 'X', 'O' or null", params: {board: "list[str]"}, javascript: {"^": "board = [0, 3, 6].map((start) => board.slice(start, start + 3));\n"}, python: {"^": "board = [board[start : start + 3] for start in (0, 3, 6)]\n"}, examples: [{in: [[X, O, "", O, X, "", "", "", X]], out: X}]}

- id: matrix.neighbours
  title: the values of the up to eight cells around a cell
  name: neighbours
  names: neighbors get_neighbors
  params: {grid: "list[list[T]]", row: int, col: int}
  returns: list[T]
  phrases: ["=neighbours", "=neighbors", "(surrounding|adjacent) cell"]
  about: cell around edge value diagonal
  holds: ["[up to] (8|eight) [surrounding|adjacent] [cell]", "no wrap [around] [at edge]"]
  assumes: diagonal cells count
  says: the values of up to 8 surrounding cells, including diagonals; stays within bounds; fewer at edges and corners; no wrapping; not the cell itself
  javascript: "[-1, 0, 1].flatMap((down) => [-1, 0, 1].flatMap((across) => ((down || across) && grid[row + down]?.[col + across] !== undefined ? [grid[row + down][col + across]] : [])))"
  python: "[grid[r][c] for r in range(row - 1, row + 2) for c in range(col - 1, col + 2) if (r, c) != (row, col) and 0 <= r < len(grid) and 0 <= c < len(grid[r])]"
  examples: [{in: [[[1, 2], [3, 4]], 0, 0], out: [2, 3, 4]}]
