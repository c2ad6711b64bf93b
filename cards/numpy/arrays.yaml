- id: np.vs-list
  asks: [array vs list, why is it faster than a list, vectorization, why use arrays instead of lists]
  covers: loops
  answer: >-
    A NumPy array holds items of one type in contiguous memory, and its vectorised operations run element
    by element in compiled code, so it is much faster and smaller for numbers. A list can mix types and
    grow cheaply.
  example: |
    import numpy as np
    doubled = np.array([1, 2, 3]) * 2
- id: np.create
  asks: [create an array, array of zeros, convert a list to an array, initialize an empty matrix]
  covers: ones
  answer: >-
    `np.array(list)` converts a list. `np.zeros(shape)`, `np.ones` and `np.full` make filled arrays.
  example: |
    import numpy as np
    grid = np.zeros((2, 3))
- id: np.broadcasting
  asks: [broadcasting, shapes cannot be broadcast, add arrays of different shapes, broadcast rules]
  errors:
  - operands could not be broadcast together with shapes *
  answer: >-
    Broadcasting lets arrays of different shapes combine without copying. Shapes are compared from the
    last dimension: each pair must be equal, or one of them 1, which is stretched. Otherwise it fails;
    add an axis with `a[:, None]` or reshape.
  example: |
    np.ones((3, 4)) + np.arange(4)
- id: np.reshape
  asks: [reshape, -1 in reshape, shape of an array, change the dimensions of an array]
  errors:
  - cannot reshape array of size *
  answer: >-
    `a.shape` gives the size of each dimension, and `reshape` arranges the same elements in a new shape
    with the same total. One dimension may be -1, meaning "work it out".
  example: |
    np.arange(6).reshape(-1, 2)
- id: np.axis
  asks: [axis, axis=0 vs axis=1, sum each column, mean of each row]
  covers: rows mean
  answer: >-
    `axis` is the dimension that gets collapsed. In 2D, `axis=0` runs down the rows and gives one result
    for each column; `axis=1` gives one for each row.
  example: |
    np.array([[1, 2], [3, 4]]).sum(axis=0)
- id: np.view
  asks: [view vs copy, changing a slice changes the original array, is a slice a copy, copy an array]
  answer: >-
    A basic slice is a view that shares memory with the original, so writing to it changes both. Boolean
    and integer-array indexing give copies. Call `.copy()` for an independent array.
  example: |
    part = a[:2].copy()
- id: np.linspace
  asks: [arange vs linspace, linspace, arange, evenly spaced numbers]
  answer: >-
    `arange(start, stop, step)` takes a step and excludes the stop. `linspace(start, stop, num)` takes
    a count and includes it, which is safer with floats.
  example: |
    np.linspace(0, 1, 5)
- id: np.matmul
  asks: [matrix multiplication, dot vs *, dot product, '@ operator']
  covers: multiply
  answer: >-
    `a * b` multiplies element by element. `a @ b` is matrix multiplication, or the dot product of two
    vectors; `np.dot` agrees up to two dimensions.
  example: |
    product = a @ b
- id: np.where
  asks: [where, filter an array by a condition, boolean mask, replace values by a condition]
  answer: >-
    `a[a > 0]` selects the elements where a boolean mask is true. `np.where(cond, x, y)` takes from x
    where it is true and y elsewhere; with only a condition, it returns indices.
  example: |
    clipped = np.where(a < 0, 0, a)
- id: np.concatenate
  asks: [concatenate arrays, append to an array, vstack vs hstack, stack arrays]
  answer: >-
    `np.concatenate` joins arrays along an existing axis; `vstack` adds rows and `hstack` columns. `np.append`
    copies the whole array, so in a loop collect a list first.
  example: |
    both = np.concatenate([a, b])
- id: np.argmax
  asks: [argmax, index of the max value, argsort, position of the largest element]
  answer: >-
    `argmax` gives the index of the first largest value, and `argsort` the indices that would sort the
    array.
  example: |
    best = np.argmax(scores)
- id: np.flatten
  asks: [flatten vs ravel, flatten an array, ravel, convert a 2D array to 1D]
  answer: >-
    Both give a 1D array: `flatten()` always copies, and `ravel()` returns a view when it can.
  example: |
    flat = a.ravel()
- id: np.ambiguous
  asks: [truth value of an array is ambiguous, compare two arrays, use an array in an if, allclose]
  covers: equal
  errors:
  - The truth value of an array with more than one element is ambiguous*
  answer: >-
    A comparison gives an array of booleans, but `if` and `and` need one. Use `.any()` or `.all()`, `&`
    and `|` to combine masks, and `np.array_equal` or `np.allclose` to compare arrays.
  example: |
    same = np.array_equal(a, b)
- id: np.column
  asks: [get a column of an array, index a 2D array, select a row of a matrix, slice a matrix]
  covers: row slice
  answer: >-
    Give one index for each dimension, with `:` for all of it: `a[:, 0]` is the first column and `a[0]`
    the first row.
  example: |
    column = a[:, 0]
- id: np.random
  asks: [random array, random numbers with a seed, default_rng, matrix of random values]
  covers: matrix generate
  answer: >-
    Make a generator with `default_rng(seed)`, then call `random`, `integers` or `normal` with a shape.
  example: |
    values = np.random.default_rng(0).random((2, 3))
