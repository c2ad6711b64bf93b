# Boards and grids, as lists of rows.

- id: grid.life
  title: the next generation of Conway's Game of Life
  name: game_of_life
  names: next_generation life_step
  params: {grid: "list[list[int]]"}
  returns: "list[list[int]]"
  phrases: ["[conway ['s]] game of life"]
  about: grid cell neighbour rule list generation board edge square
  says: one step, the next generation; a 2D grid of 0 and 1; cells outside the edges are dead; no wrapping; returns a new grid; a list of lists of 0 and 1; live cells survive with 2 or 3 neighbours; dead ones come alive with exactly 3; anything off the edge counts as dead; the grid is not always square; the normal rules; it does not wrap
  javascript: |
    return grid.map((row, r) =>
      row.map((cell, c) => {
        let alive = -cell;
        for (const dr of [-1, 0, 1])
          for (const dc of [-1, 0, 1]) alive += grid[r + dr]?.[c + dc] ?? 0;
        return alive === 3 || (cell && alive === 2) ? 1 : 0;
      }),
    );
  python: |
    def next_cell(r, c):
        block = sum(sum(row[max(0, c - 1) : c + 2]) for row in grid[max(0, r - 1) : r + 2])
        return int(block == 3 or (block == 4 and grid[r][c]))

    return [[next_cell(r, c) for c in range(len(row))] for r, row in enumerate(grid)]
  examples: [{in: [[[0, 1, 0], [0, 1, 0], [0, 1, 0]]], out: [[0, 0, 0], [1, 1, 1], [0, 0, 0]]}]

- id: grid.flood
  title: a grid with one connected region set to a new value
  name: flood_fill
  names: bucket_fill paint_bucket
  params: {grid: "list[list[T]]", row: int, column: int, value: T}
  returns: "list[list[T]]"
  phrases: [flood fill, paint bucket]
  about: grid cell colour color region pixel row column start
  says: four directions, up, down, left and right; no diagonals; connected cells of the same colour; returns a new grid; iterative
  javascript: |
    const filled = grid.map((cells) => [...cells]);
    const old = grid[row][column];
    const pending = old === value ? [] : [[row, column]];
    while (pending.length > 0) {
      const [r, c] = pending.pop();
      if (filled[r]?.[c] !== old) continue;
      filled[r][c] = value;
      pending.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
    }
    return filled;
  python: |
    filled, old = [list(cells) for cells in grid], grid[row][column]
    pending = [] if old == value else [(row, column)]
    while pending:
        r, c = pending.pop()
        if 0 <= r < len(filled) and 0 <= c < len(filled[r]) and filled[r][c] == old:
            filled[r][c] = value
            pending += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return filled
  examples: [{in: [[[1, 1], [0, 1]], 0, 0, 2], out: [[2, 2], [0, 2]]}]

- id: grid.mines_around
  title: how many of a cell's eight neighbours are mines
  name: count_adjacent_mines
  names: count_mines adjacent_mines count_neighbors count_live_neighbors mines_around
  params: {grid: "list[list[any]]", row: int, column: int}
  returns: int
  phrases:
    - "<count> (mine|live (neighbor|cell)) (around|adjacent to|next to) [given] cell"
    - "<count> (adjacent|neighboring) mine"
  about: grid cell mine neighbour board row column edge corner
  says: minesweeper; the 8 neighbours including diagonals; not the cell itself; edges are safe; a mine is "*", 1 or true; all 8 directions
  javascript: |
    let count = 0;
    for (const dr of [-1, 0, 1]) {
      for (const dc of [-1, 0, 1])
        if ((dr || dc) && ["*", 1, true].includes(grid[row + dr]?.[column + dc])) count++;
    }
    return count;
  python: |
    block = [cells[max(0, column - 1) : column + 2] for cells in grid[max(0, row - 1) : row + 2]]
    return sum(cell in ("*", 1) for cells in block for cell in cells) - (
        grid[row][column] in ("*", 1)
    )
  examples: [{in: [[[1, 0], [1, 1]], 0, 0], out: 2}]

- id: grid.minesweeper
  title: a minefield with each safe cell showing how many mines touch it
  name: minesweeper
  names: annotate_mines minesweeper_numbers
  params: {rows: "list[str]"}
  returns: "list[str]"
  phrases: ["minesweeper (board|number|grid|field)"]
  about: board grid mine cell digit string row neighbour
  says: rows are strings; "*" is a mine and stays; other cells become the count of adjacent mines, including diagonals; all 8 neighbours; 0 where there are none
  javascript: |
    return rows.map((row, r) =>
      [...row]
        .map((cell, c) => {
          const near = rows
            .slice(Math.max(0, r - 1), r + 2)
            .flatMap((other) => [...other.slice(Math.max(0, c - 1), c + 2)]);
          return cell === "*" ? cell : near.filter((other) => other === "*").length;
        })
        .join(""),
    );
  python: |
    def around(r, c):
        return sum(row[max(0, c - 1) : c + 2].count("*") for row in rows[max(0, r - 1) : r + 2])

    return [
        "".join(cell if cell == "*" else str(around(r, c)) for c, cell in enumerate(row))
        for r, row in enumerate(rows)
    ]
  examples: [{in: [["*..", "..."]], out: ["*10", "110"]}]

- id: grid.sudoku
  title: whether no row, column or box of a sudoku repeats a digit
  name: is_valid_sudoku
  names: check_sudoku validate_sudoku
  params: {board: "list[list[int]]"}
  returns: bool
  phrases: ["<well_formed> sudoku [board|grid]", "sudoku [board|grid] be valid"]
  about: board grid row column box digit cell list
  says: "9x9; no repeats or duplicates in any row, column or 3x3 box; 0 is an empty cell and is ignored; partly filled"
  javascript: |
    const marks = board.flatMap((row, r) =>
      row.flatMap((digit, c) =>
        digit > 0
          ? [`r${r}:${digit}`, `c${c}:${digit}`, `b${Math.floor(r / 3)}${Math.floor(c / 3)}:${digit}`]
          : [],
      ),
    );
    return new Set(marks).size === marks.length;
  python: |
    marks = [
        (group, digit)
        for r, row in enumerate(board)
        for c, digit in enumerate(row)
        if digit not in (0, None, ".")
        for group in (("row", r), ("column", c), (r // 3, c // 3))
    ]
    return len(set(marks)) == len(marks)
  examples: [{in: [[[1, 0], [0, 2]]], out: true}, {in: [[[1, 0], [0, 1]]], out: false}]

- id: grid.connect_four
  title: the player with four in a row, if any
  name: connect_four_winner
  names: connect4_winner four_in_a_row
  params: {board: "list[list[any]]"}
  returns: any
  phrases: ["connect (four|4) ... (win|winner)", "(win|winner) ... connect (four|4)"]
  about: board row column piece player grid
  says: horizontal, vertical or diagonal; empty cells are null, 0, "", " " or "."
  missing: {when: ["no (winner|one)", "nobody [have] (win|won)"]}
  javascript: |
    for (const [r, row] of board.entries()) {
      for (const [c, piece] of row.entries()) {
        if (!piece || piece === " " || piece === ".") continue;
        const wins = ([dr, dc]) => [1, 2, 3].every((n) => board[r + dr * n]?.[c + dc * n] === piece);
        if (
          [
            [0, 1],
            [1, 0],
            [1, 1],
            [1, -1],
          ].some(wins)
        )
          return piece;
      }
    }
    return MISSING;
  python: |
    pieces = {
        (r, c): piece
        for r, row in enumerate(board)
        for c, piece in enumerate(row)
        if piece and piece not in (" ", ".")
    }
    for (r, c), piece in pieces.items():
        for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
            if all(pieces.get((r + dr * n, c + dc * n)) == piece for n in (1, 2, 3)):
                return piece
    return MISSING
  examples: [{in: [[[R, R, R, R]]], out: R}, {in: [[[0, 0, 0, 0]]], out: null}]

- id: grid.maze
  title: the fewest steps between two cells of a grid with walls
  name: shortest_grid_path
  names: maze_distance solve_maze shortest_path_length
  params: {grid: "list[list[any]]", start: "list[int]", end: "list[int]"}
  returns: int
  phrases: ["(shortest path|fewest step|<smallest> [number of] step) ... (in|through|on) [2d] (grid|maze)"]
  about: grid maze wall cell step path start goal
  says: "breadth first search or BFS; 0 is open and 1 or \"#\" is a wall; four directions, no diagonals; start and end are [row, col]; the number of steps or its length; moves up, down, left and right"
  missing: {value: -1, when: [unreachable, "no (path|route|way)", "<none_found>"]}
  javascript: |
    const seen = new Set();
    const queue = [[...start, 0]];
    for (const [r, c, steps] of queue) {
      if ([undefined, 1, true, "#"].includes(grid[r]?.[c]) || seen.has(`${r},${c}`)) continue;
      if (r === end[0] && c === end[1]) return steps;
      seen.add(`${r},${c}`);
      for (const [dr, dc] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ])
        queue.push([r + dr, c + dc, steps + 1]);
    }
    return MISSING;
  python: |
    unvisited = {
        (r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x not in (1, "#")
    }
    queue = deque([(*start, 0)])
    while queue:
        r, c, steps = queue.popleft()
        if (r, c) not in unvisited:
            continue
        if (r, c) == tuple(end):
            return steps
        unvisited.remove((r, c))
        queue.extend((r + dr, c + dc, steps + 1) for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    return MISSING
  examples: [{in: [[[0, 1], [0, 0]], [0, 0], [1, 1]], out: 2}]

- id: grid.in_bounds
  title: whether a cell is on a grid
  name: in_bounds
  names: is_in_bounds is_on_board is_inside_grid
  params: {grid: "list[list[any]]", row: int, column: int}
  returns: bool
  phrases: ["(cell|position|coordinate) be (in|inside|within) [bound of] (grid|board|bound)"]
  about: grid row column cell position board edge
  says: negative is outside
  javascript: "row >= 0 && row < grid.length && column >= 0 && column < grid[row].length"
  python: "0 <= row < len(grid) and 0 <= column < len(grid[row])"
  examples: [{in: [[[1]], 0, 0], out: true}, {in: [[[1]], 0, -1], out: false}]

- id: grid.find
  title: the row and column of a value's first occurrence
  name: find_in_grid
  names: find_in_matrix
  params: {grid: "list[list[T]]", value: T}
  returns: "tuple[int]"
  phrases: ["(row and column|position|coordinate) of [given] (value|<items>) in (grid|matrix|2d <list>)"]
  about: grid value row column position tuple cell list
  says: "[row, col], from 0; the first, row by row"
  missing: {when: ["<none_found>"]}
  javascript: |
    for (const [r, row] of grid.entries()) if (row.includes(value)) return [r, row.indexOf(value)];
    return MISSING;
  python: |
    for r, row in enumerate(grid):
        if value in row:
            return r, row.index(value)
    return MISSING
  examples: [{in: [[[1, 2], [3, 4]], 3], out: [1, 0]}]

- id: grid.find_all
  title: the row and column of every cell with a value
  name: find_all_in_grid
  names: cells_with_value
  params: {grid: "list[list[T]]", value: T}
  returns: "list[list[int]]"
  phrases: ["=all (position|coordinate|cell) (of|with) [given] value in (grid|matrix|2d <list>)"]
  about: grid value row column position tuple cell list
  says: "[row, col] pairs, row by row; in reading order"
  javascript: "grid.flatMap((row, r) => [...row].flatMap((cell, c) => (cell === value ? [[r, c]] : [])))"
  python: "[(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == value]"
  examples: [{in: [[[1, 0], [0, 1]], 1], out: [[0, 0], [1, 1]]}]

- id: grid.count
  title: how many cells hold a value
  name: count_in_grid
  params: {grid: "list[list[T]]", value: T}
  returns: int
  phrases: ["<count> (cell|time value <appear>) ... in (grid|matrix|2d <list>)"]
  about: cell value grid list equal argument
  javascript: "grid.flatMap((row) => [...row]).filter((cell) => cell === value).length"
  python: "sum(cell == value for row in grid for cell in row)"
  examples: [{in: [[[1, 0], [0, 1]], 1], out: 2}]

- id: grid.set
  title: a copy of a grid with one cell changed
  name: set_cell
  names: update_cell with_cell
  params: {grid: "list[list[T]]", row: int, column: int, value: T}
  returns: "list[list[T]]"
  phrases: ["(set|update|change) [one] cell (in|of) (grid|board|matrix|2d <list>)"]
  about: grid cell row column value board
  says: returns a new grid; immutably; without mutating the original
  javascript: "grid.map((cells, r) => cells.map((cell, c) => (r === row && c === column ? value : cell)))"
  python: |
    copy = [list(cells) for cells in grid]
    copy[row][column] = value
    return copy
  examples: [{in: [[[0, 0]], 0, 1, 5], out: [[0, 5]]}]

- id: grid.from_index
  title: the row and column of a flat index
  name: index_to_row_col
  params: {index: int, width: int}
  returns: "tuple[int]"
  phrases: ["[flat|1d] index <into> row and (column|col)"]
  about: index row column col grid width
  says: from 0; for a grid of a given width or number of columns; zero based
  javascript: "[Math.floor(index / width), index % width]"
  python: "divmod(index, width)"
  examples: [{in: [7, 3], out: [2, 1]}]
  knobs:
    record:
      returns: record
      phrases: ["as (object|dict)"]
      javascript:
        "[Math.floor(index / width), index % width]": "({ row: Math.floor(index / width), col: index % width })"
      python: {"divmod(index, width)": "{\"row\": index // width, \"col\": index % width}"}
      examples: [{in: [7, 3], out: {row: 2, col: 1}}]

- id: grid.to_index
  title: the flat index of a row and column
  name: row_col_to_index
  params: {row: int, column: int, width: int}
  returns: int
  phrases: ["row and (column|col) <into> [flat|1d] index"]
  about: index row column col grid width
  says: zero based
  javascript: "row * width + column"
  python: "row * width + column"
  examples: [{in: [2, 1, 3], out: 7}]

- id: grid.mirror
  title: a grid with each row reversed
  name: flip_horizontal
  names: mirror_grid flip_horizontally
  params: {grid: "list[list[T]]"}
  returns: "list[list[T]]"
  phrases: ["(flip|mirror) (grid|matrix|image|sprite|2d <list>) (horizontally|left to right)"]
  about: grid row sprite array image list
  javascript: "grid.map((row) => [...row].reverse())"
  python: "[row[::-1] for row in grid]"
  examples: [{in: [[[1, 2]]], out: [[2, 1]]}]

- id: grid.flip
  title: a grid with its rows in reverse order
  name: flip_vertical
  names: flip_vertically
  params: {grid: "list[list[T]]"}
  returns: "list[list[T]]"
  phrases: ["(flip|mirror) (grid|matrix|image|sprite|2d <list>) (vertically|upside down)"]
  about: grid row sprite array image list
  javascript: "grid.map((row) => [...row]).reverse()"
  python: "[row[:] for row in reversed(grid)]"
  examples: [{in: [[[1], [2]]], out: [[2], [1]]}]

- id: grid.text
  title: a grid as lines of text
  name: grid_to_string
  params: {grid: "list[list[any]]", separator: str}
  defaults: {separator: " "}
  returns: str
  phrases: ["(grid|board|2d <list>) (<into>|as) [multiline] string"]
  about: grid row cell line string board newline space
  says: one row per line; cells separated by spaces; no trailing newline
  javascript: "grid.map((row) => row.join(separator)).join(\"\\n\")"
  python: "\"\\n\".join(separator.join(map(str, row)) for row in grid)"
  examples: [{in: [[[1, 2], [3, 4]], " "], out: "1 2\n3 4"}]

- id: grid.checkerboard
  title: a square of alternating 0 and 1
  name: checkerboard
  params: {size: int}
  returns: "list[list[int]]"
  phrases: ["(checkerboard|chessboard) [pattern] (grid|matrix|of 0)"]
  says: alternating 0 and 1; starts with 0; n by n
  javascript: |
    return Array.from({ length: size }, (_, r) =>
      Array.from({ length: size }, (_, c) => (r + c) % 2),
    );
  python: "[[(r + c) % 2 for c in range(size)] for r in range(size)]"
  examples: [{in: [2], out: [[0, 1], [1, 0]]}]

- id: grid.times
  title: the multiplication table as rows
  name: multiplication_grid
  names: multiplication_matrix
  params: {size: int}
  returns: "list[list[int]]"
  phrases: ["(multiplication|times) table as [2d|nested] <list> [of <list>]"]
  says: n by n, from 1
  javascript: |
    return Array.from({ length: size }, (_, r) =>
      Array.from({ length: size }, (_, c) => (r + 1) * (c + 1)),
    );
  python: "[[r * c for c in range(1, size + 1)] for r in range(1, size + 1)]"
  examples: [{in: [2], out: [[1, 2], [2, 4]]}]

- id: grid.magic
  title: whether every row, column and diagonal has the same sum
  name: is_magic_square
  params: {grid: "list[list[int]]"}
  returns: bool
  phrases: [magic square]
  about: grid row column diagonal sum square list
  says: all rows, columns and both diagonals add up to the same sum
  javascript: |
    const lines = [
      ...grid,
      ...grid.map((_, c) => grid.map((row) => row[c])),
      grid.map((row, i) => row[i]),
      grid.map((row, i) => row.at(-1 - i)),
    ];
    return new Set(lines.map((line) => line.reduce((a, b) => a + b, 0))).size === 1;
  python: |
    diagonals = [row[i] for i, row in enumerate(grid)], [row[~i] for i, row in enumerate(grid)]
    return len({sum(line) for line in (*grid, *zip(*grid), *diagonals)}) == 1
  examples: [{in: [[[2, 7, 6], [9, 5, 1], [4, 3, 8]]], out: true}, {in: [[[1, 2], [3, 4]]], out: false}]

- id: grid.symmetric
  title: whether a matrix equals its transpose
  name: is_symmetric
  params: {matrix: "list[list[num]]"}
  returns: bool
  phrases: [matrix be symmetric]
  javascript: |
    return matrix.every(
      (row, r) => row.length === matrix.length && row.every((x, c) => x === matrix[c][r]),
    );
  python: "[list(row) for row in matrix] == [list(column) for column in zip(*matrix)]"
  examples: [{in: [[[1, 2], [2, 1]]], out: true}, {in: [[[1, 2], [3, 1]]], out: false}]

- id: grid.scale
  title: a matrix with every cell multiplied by a number
  name: scale_matrix
  names: scalar_multiply
  params: {matrix: "list[list[num]]", factor: num}
  returns: "list[list[num]]"
  phrases: ["multiply matrix by (scalar|number|constant)"]
  javascript: "matrix.map((row) => row.map((x) => x * factor))"
  python: "[[x * factor for x in row] for row in matrix]"
  examples: [{in: [[[1, 2]], 3], out: [[3, 6]]}]

- id: grid.column_means
  title: the mean of each column
  name: column_averages
  names: column_means
  params: {rows: "list[list[num]]"}
  returns: "list[num]"
  phrases: ["<average> of =each column"]
  says: a 2D list of rows
  javascript: "(rows[0] ?? []).map((_, c) => rows.reduce((sum, row) => sum + row[c], 0) / rows.length)"
  python: "[sum(column) / len(column) for column in zip(*rows)]"
  examples: [{in: [[[1, 2], [3, 6]]], out: [2, 4]}]

- id: grid.clear_lines
  title: a board with its full rows removed and empty ones added on top
  name: clear_full_rows
  names: clear_lines clear_rows
  params: {board: "list[list[int]]"}
  returns: "list[list[int]]"
  phrases: ["(clear|<remove>) (full|complete|filled) (row|line)"]
  about: board row line cell list top
  says: tetris; 0 is empty; adds empty rows at the top; the same height; a list of rows of 0/1; top row first; remove the full rows; add empty ones on top
  javascript: |
    const kept = board.filter((row) => !row.every(Boolean));
    return [...board.slice(kept.length).map((row) => row.map(() => 0)), ...kept];
  python: |
    kept = [list(row) for row in board if not all(row)]
    return [[0] * len(row) for row in board[len(kept) :]] + kept
  examples: [{in: [[[1, 0], [1, 1]]], out: [[0, 0], [1, 0]]}]
  knobs:
    with_count:
      returns: "tuple[any]"
      phrases: ["[and] (number|count) [of (row|line)] cleared"]
      javascript:
        "*": |
          const kept = board.filter((row) => !row.every(Boolean));
          return [
            [...board.slice(kept.length).map((row) => row.map(() => 0)), ...kept],
            board.length - kept.length,
          ];
      python: {"+ kept": "+ kept, len(board) - len(kept)"}
      examples: [{in: [[[1, 0], [1, 1]]], out: [[[0, 0], [1, 0]], 1]}]

- id: grid.line
  title: the cells on a straight line between two
  name: bresenham_line
  names: bresenham line_cells
  params: {x0: int, y0: int, x1: int, y1: int}
  returns: "list[list[int]]"
  phrases: ["bresenham ['s] [line] [algorithm]"]
  about: point cell line grid pixel
  says: "[x, y] points including both ends; any direction"
  javascript: |
    const [dx, dy] = [Math.abs(x1 - x0), -Math.abs(y1 - y0)];
    let [x, y, error] = [x0, y0, dx + dy];
    const points = [[x, y]];
    while (x !== x1 || y !== y1) {
      const doubled = 2 * error;
      if (doubled >= dy) [error, x] = [error + dy, x + Math.sign(x1 - x0)];
      if (doubled <= dx) [error, y] = [error + dx, y + Math.sign(y1 - y0)];
      points.push([x, y]);
    }
    return points;
  python: |
    dx, dy = abs(x1 - x0), -abs(y1 - y0)
    x, y, error = x0, y0, dx + dy
    points = [(x, y)]
    while (x, y) != (x1, y1):
        doubled = 2 * error
        if doubled >= dy:
            error, x = error + dy, x + (1 if x1 > x0 else -1)
        if doubled <= dx:
            error, y = error + dx, y + (1 if y1 > y0 else -1)
        points.append((x, y))
    return points
  examples: [{in: [0, 0, 3, 1], out: [[0, 0], [1, 0], [2, 1], [3, 1]]}]

- id: grid.seats
  title: where the first run of enough free seats starts
  name: find_adjacent_seats
  names: find_seats_together first_free_block
  params: {row: "list[any]", count: int}
  returns: int
  phrases: ["{count:arg} (adjacent|consecutive) (free|empty|available) seat", "free seat (together|next to each other)"]
  about: seat row index group list
  says: "0 or false is free and 1 or true is taken; the index of the first seat; the first such block"
  missing: {value: -1, when: ["<none_found>"]}
  javascript: |
    let free = 0;
    for (const [i, taken] of row.entries()) {
      free = taken ? 0 : free + 1;
      if (free === count) return i - count + 1;
    }
    return MISSING;
  python: |
    for start in range(len(row) - count + 1):
        if not any(row[start : start + count]):
            return start
    return MISSING
  examples: [{in: [[0, 1, 0, 0], 2], out: 2}]
