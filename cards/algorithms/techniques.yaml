- id: algo.recursion
  asks: [recursion, recursive function, base case, function that calls itself]
  covers: work
  answer: >-
    Recursion is when a function calls itself on a smaller version of the problem. It needs a base case
    that stops the calls; without one, the call stack overflows. It suits nested data such as trees.
  example: |
    def factorial(n):
        return 1 if n <= 1 else n * factorial(n - 1)
    print(factorial(5))
  output: '120'
- id: algo.recursion-iteration
  asks: [recursion vs iteration, recursion vs loop, is recursion slower than a loop, iterative vs recursive]
  answer: >-
    Recursion repeats by calling itself, using a stack frame for each call, so it can overflow; it is
    clearest for trees and divide and conquer. Iteration repeats with a loop, and is usually faster and
    lighter. Either can be rewritten as the other.
- id: algo.tail
  asks: [tail recursion, tail call optimization, tail call, tail recursive function]
  answer: >-
    A call is a tail call when it is the function's last action, so its stack frame can be reused and
    recursion needs constant space. Python and most JavaScript engines do not optimise this.
- id: algo.dp
  asks: [dynamic programming, memoization vs tabulation, top-down vs bottom-up, overlapping subproblems]
  answer: >-
    Dynamic programming solves a problem with overlapping subproblems by solving each once and storing
    the result. Memoization is top-down: recursion with a cache. Tabulation is bottom-up: a loop fills
    a table from the smallest cases.
- id: algo.memoization
  asks: [memoization, why is recursive Fibonacci slow, memoization vs caching, remember the results of
      recursive calls]
  covers: memoize
  answer: >-
    Memoization caches a function's results by its arguments, so repeated calls return the stored result
    instead of recomputing. Naive Fibonacci recomputes the same values exponentially often; memoized,
    it is O(n). It is safe only for pure functions.
- id: algo.greedy
  asks: [greedy algorithm, greedy vs dynamic programming, when does a greedy approach fail, greedy choice]
  answer: >-
    A greedy algorithm takes the best-looking choice at each step and never reconsiders. It is fast, but
    optimal only for some problems. Dynamic programming weighs all the choices through stored subproblems,
    so it works where greedy fails.
- id: algo.divide
  asks: [divide and conquer, split a problem into subproblems, divide and conquer algorithm, divide and
      conquer strategy]
  answer: >-
    Divide and conquer splits a problem into smaller independent ones, solves them recursively and combines
    the results, as merge sort and quicksort do.
- id: algo.backtracking
  asks: [backtracking, backtracking vs brute force, backtracking algorithm, how does a sudoku solver work]
  answer: >-
    Backtracking builds a solution one choice at a time, recursively, and undoes the last choice as soon
    as it cannot work. That prunes most of what brute force would try, as in sudoku or N-queens.
- id: algo.bfs-dfs
  asks: [BFS vs DFS, breadth-first search, depth-first search, BFS, DFS]
  answer: >-
    Breadth-first search explores level by level with a queue, and finds the shortest path in an unweighted
    graph. Depth-first search follows one branch as deep as it goes, with a stack or recursion, then backtracks;
    it suits cycle detection and topological sorting. Both are O(V + E).
- id: algo.dijkstra
  asks: [Dijkstra's algorithm, shortest path in a weighted graph, Dijkstra with negative weights, Dijkstra]
  covers: work
  answer: >-
    Dijkstra's algorithm finds shortest paths from one node by repeatedly taking the closest unvisited
    node from a priority queue and relaxing its edges, in O((V + E) log V). Weights must be non-negative;
    otherwise use Bellman-Ford.
- id: algo.topological
  asks: [topological sort, order tasks by dependencies, topological order, Kahn's algorithm]
  answer: >-
    A topological sort orders a directed acyclic graph so that each node comes before those that depend
    on it. Repeatedly remove a node with no incoming edges; if some remain, there is a cycle.
- id: algo.two-pointers
  asks: [two pointers technique, two pointer approach, two pointers, pointers from both ends of an array]
  answer: >-
    Two indexes move through a sequence, from both ends or at different speeds, replacing a nested O(n²)
    loop with one O(n) pass. It suits pair sums in sorted arrays and palindromes.
- id: algo.sliding-window
  asks: [sliding window, sliding window technique, when to use a sliding window, sliding window algorithm]
  answer: >-
    A sliding window keeps a running result for a contiguous range, adding the item that enters and removing
    the one that leaves. That solves many subarray and substring problems in O(n).
- id: algo.cycle
  asks: [detect a cycle in a linked list, tortoise and hare, fast and slow pointers, Floyd's cycle detection]
  covers: Floyd
  answer: >-
    Move a slow pointer one step and a fast pointer two. If they meet there is a cycle; if the fast one
    reaches the end there is none. It takes O(n) time and O(1) space.
- id: algo.reverse-linked
  asks: [reverse a linked list, linked list reversal, reverse a singly linked list in place, flip the
      pointers of a linked list]
  answer: >-
    Walk the list, pointing each node back at the previous one; the last node is the new head. It takes
    O(n) time and O(1) space.
  example: |
    def reverse(node):
        previous = None
        while node:
            following = node.next
            node.next = previous
            previous, node = node, following
        return previous
- id: algo.two-sum
  asks: [two sum problem, approach to two sum, two sum with a hash map, two sum in linear time]
  answer: >-
    Go through the numbers once, keeping a hash map from value to index, and for each check whether `target
    - value` has been seen. That is O(n) rather than O(n²).
- id: algo.sieve
  asks: [sieve of Eratosthenes, how does a prime sieve work, prime sieve, complexity of the sieve]
  answer: >-
    List the numbers from 2 to n. For each unmarked number up to √n, cross out its multiples, starting
    from its square; those left are prime. It takes O(n log log n).
- id: algo.euclid
  asks: [Euclidean algorithm, Euclid's algorithm for the greatest common divisor, how does the gcd algorithm
      work, Euclid's algorithm]
  covers: gcd
  answer: >-
    Replace `(a, b)` with `(b, a mod b)` until b is zero; a is then the greatest common divisor. It takes
    a logarithmic number of steps.
- id: algo.levenshtein
  asks: [edit distance, Levenshtein distance, Levenshtein algorithm, fewest edits between two words]
  answer: >-
    It is the fewest single-character insertions, deletions and substitutions that turn one string into
    another. Dynamic programming over their prefixes computes it in O(mn).
- id: algo.knapsack
  asks: [knapsack problem, 0/1 knapsack, knapsack, knapsack with dynamic programming]
  answer: >-
    Choose items, each with a weight and value, to maximise value within a capacity W. Dynamic programming
    solves the 0/1 version in O(nW), keeping the best value for each capacity as items are added.
- id: algo.kadane
  asks: [Kadane's algorithm, maximum subarray problem, Kadane, largest contiguous sum algorithm]
  answer: >-
    At each item, either extend the current subarray or start again there, whichever sums higher, and
    track the best sum seen. It takes O(n) time and O(1) space.
- id: algo.prefix-sum
  asks: [prefix sum, range sum queries, prefix sum array, cumulative sum technique]
  answer: >-
    A prefix sum array holds running totals, built in O(n). The sum of any range is then one subtraction,
    O(1).
