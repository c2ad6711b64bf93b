- id: algo.big-o
  asks: [Big O notation, time complexity, Big O, algorithm complexity, O(1) vs O(n), O(n^2)]
  covers: algorithm constant linear quadratic
  answer: >-
    Big O describes how an algorithm's time or memory grows with the input size n, as an upper bound that
    ignores constants. From fast to slow: O(1) constant, O(log n) logarithmic, O(n) linear, O(n log n),
    O(n²) quadratic and O(2ⁿ) exponential. It is usually quoted for the worst case.
- id: algo.space
  asks: [space complexity, time vs space complexity, in-place algorithm, memory usage of an algorithm]
  answer: >-
    Time complexity is how the number of steps grows with the input; space complexity is how the extra
    memory grows, including the call stack. An in-place algorithm needs little or no extra space. You
    can often trade one for the other, as with a cache.
- id: algo.log-n
  asks: [O(log n), logarithmic time, O(n) vs O(log n), why is halving logarithmic]
  answer: >-
    O(log n) means that each step cuts the remaining work by a constant fraction, usually half, as in
    binary search. Doubling the input adds one step, so a million items take about 20, where O(n) takes
    a million.
- id: algo.amortized
  asks: [amortized time, why is append O(1), dynamic array, amortized analysis]
  covers: complexity
  answer: >-
    Amortised cost is the average over a sequence of operations. A dynamic array sometimes copies everything
    into a larger block, O(n), but it grows by a factor, so that is rare and appending averages O(1).
- id: algo.binary-search
  asks: [binary search, binary search vs linear search, why does binary search need a sorted array, search
      by halving a sorted array]
  covers: time complexity work
  answer: >-
    Binary search finds a value in a sorted array by comparing with the middle item and discarding the
    half that cannot hold it, repeatedly. That takes O(log n). Linear search checks every item, O(n),
    but needs no sorting.
  example: |
    def search(items, target):
        low, high = 0, len(items) - 1
        while low <= high:
            mid = (low + high) // 2
            if items[mid] == target:
                return mid
            if items[mid] < target:
                low = mid + 1
            else:
                high = mid - 1
        return -1
    print(search([1, 3, 5, 7], 5))
  output: '2'
- id: algo.bubble
  asks: [bubble sort, why is bubble sort slow, complexity of bubble sort, sort by swapping adjacent items]
  covers: time complexity work
  answer: >-
    Bubble sort repeatedly compares adjacent items and swaps those out of order, so each pass moves the
    largest to the end. It is stable and in place, but O(n²) on average and at worst.
- id: algo.insertion
  asks: [insertion sort, insertion sort vs selection sort, selection sort, sort for nearly sorted data]
  covers: time complexity work
  answer: >-
    Insertion sort slides each item into place among the sorted ones before it: O(n²), but O(n) on nearly
    sorted data, and stable. Selection sort repeatedly finds the smallest remaining item and swaps it
    to the front: always O(n²), with few swaps.
- id: algo.merge-sort
  asks: [merge sort, mergesort, why is merge sort n log n, complexity of merge sort]
  covers: time complexity work
  answer: >-
    Merge sort divides the list in half, sorts each half recursively, and merges the two sorted halves.
    It is stable and always O(n log n), but needs O(n) extra memory.
- id: algo.quicksort
  asks: [quicksort, quick sort, worst case of quicksort, pivot and partition]
  covers: time complexity work
  answer: >-
    Quicksort picks a pivot, partitions the items into smaller and larger ones, and sorts each side recursively.
    It averages O(n log n) and works in place, but is not stable, and bad pivots make it O(n²); a random
    pivot makes that unlikely.
- id: algo.quick-merge
  asks: [quicksort vs merge sort, which sorting algorithm is best, why is quicksort faster than merge
      sort, when to prefer merge sort]
  covers: mergesort fastest
  answer: >-
    Quicksort partitions around a pivot in place and is usually faster, averaging O(n log n), but is unstable
    and O(n²) at worst. Merge sort guarantees O(n log n) and is stable, but needs O(n) extra memory. In
    practice, use the built-in sort.
- id: algo.stable
  asks: [stable sort, stability in sorting, Timsort, stable vs unstable sort]
  answer: >-
    A stable sort keeps items with equal keys in their original order, so you can sort by one key and
    then another. Merge sort and Timsort, the merge and insertion hybrid used for Python's and V8's built-in
    sort, are stable; quicksort and heapsort are not.
- id: algo.p-np
  asks: [P vs NP, NP-complete, NP-hard, polynomial time]
  answer: >-
    P holds problems that can be solved in polynomial time; NP those whose solutions can be verified in
    polynomial time. NP-hard problems are at least as hard as all of NP, and NP-complete ones are also
    in NP. Whether P equals NP is unknown.
- id: algo.theta
  asks: [Big O vs Big Theta, Big Omega, best case vs worst case, upper bound vs tight bound]
  answer: >-
    Big O is an upper bound on growth, Omega a lower bound, and Theta a tight bound, both at once. Best,
    average and worst case say which inputs you are measuring; each can be given any of these bounds.
