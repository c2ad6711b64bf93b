- id: sh.nano
  asks: [exit nano, save a file in nano, quit nano]
  answer: >-
    Press Ctrl+O and Enter to save, then Ctrl+X to exit.
- id: dom.go-back
  asks: [go back to the previous page, history.back]
  covers: button
  answer: >-
    `history.back()` does the same as the browser's Back button.
  source: History.back
- id: sh.wc
  asks: [count the lines in a file, wc, count words in a file]
  answer: >-
    `wc -l` counts lines, `-w` words and `-c` bytes.
  example: |
    wc -l file.txt
- id: py.pytest-print
  asks: [see print output in pytest, pytest -s, pytest hides my prints, turn off pytest output capture]
  covers: show
  answer: >-
    pytest captures output and shows it only for failures. Pass `-s` to turn capturing off.
  lang: shell
  example: |
    pytest -s
- id: sql.myth.between
  myths:
    - BETWEEN is exclusive
    - BETWEEN excludes the endpoints
  answer: >-
    `BETWEEN` is inclusive at both ends.
  example: |
    SELECT 5 BETWEEN 1 AND 5;
  output: "1"
- id: git.myth.commit
  myths:
    - commit uploads to the remote
    - commit pushes
  answer: >-
    A commit is local. Nothing reaches the remote until you `git push`.
- id: dom.element-exists
  asks: [check if an element exists, check if an element is on the page]
  answer: >-
    `document.querySelector(selector)` returns `null` when nothing matches, so test the result.
    `querySelectorAll` is always truthy; test its `length`.
  page: |
    <p>Hi</p>
  example: |
    console.log(document.querySelector("#missing") !== null);
  output: |
    false
- id: js.illegal-return
  asks: [illegal return statement, return outside a function]
  errors: [Illegal return statement]
  answer: >-
    `return` is allowed only inside a function. Often an extra `}` closed the function early; check
    the braces above that line.
- id: js.map-parseint
  asks: [map parseInt gives NaN, parseInt with map]
  covers: array radix
  code: [$A.map(parseInt)]
  answer: >-
    `map` passes the index as a second argument, and `parseInt` takes it as the radix (base), so
    later items can become `NaN`. Use `map(Number)` or `map((s) => parseInt(s, 10))`.
  example: |
    console.log(["1", "2", "3"].map(parseInt));
  output: |
    [ 1, NaN, NaN ]
