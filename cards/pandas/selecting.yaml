- id: pd.dataframe
  asks: [Series vs DataFrame, Series, create a DataFrame, create a DataFrame from a dict]
  covers: list dicts
  answer: >-
    A DataFrame is a two-dimensional table with labelled rows and columns; a Series is a single labelled
    column. Build a DataFrame from a dict of lists or a list of dicts.
  example: |
    import pandas as pd
    df = pd.DataFrame({"name": ["Ada", "Bo"], "age": [36, 20]})
- id: pd.loc-iloc
  asks: [loc vs iloc, loc, iloc, select a row by position]
  covers: after filtering rows label index
  answer: >-
    `loc` selects by index label, and its slices include the end. `iloc` selects by integer position,
    and its slices exclude the end. Filtering keeps the old labels, so `iloc[0]` is the first row while
    `loc[0]` may not exist.
  example: |
    first = df.iloc[0]
    age = df.loc[5, "age"]
- id: pd.filter
  asks: [filter rows, select rows by column value, filter rows by multiple conditions, isin, keep only
      the rows where a column is over a value, keep rows that match a condition]
  covers: where list values and or greater than less equal
  answer: >-
    Index with a boolean mask. Combine conditions with `&`, `|` and `~`, each in parentheses, and use
    `isin` for a list of values.
  example: |
    adults = df[(df["age"] >= 18) & df["city"].isin(["Oslo", "Rome"])]
- id: pd.columns
  asks: [select columns, single vs double brackets, select multiple columns, keep only some columns]
  answer: >-
    `df["a"]` returns one column as a Series. A list of names, `df[["a", "b"]]`, returns a DataFrame.
  example: |
    subset = df[["name", "age"]]
- id: pd.contains
  asks: [filter rows containing a string, str.contains, search a column for a substring, rows where a
      column contains text]
  covers: column substring text
  answer: >-
    Use `str.contains` as a mask. `na=False` treats missing values as no match, and `regex=False` takes
    the text literally.
  example: |
    df[df["name"].str.contains("ada", case=False, na=False, regex=False)]
- id: pd.shape
  asks: [number of rows, get the column names, shape, head and describe]
  covers: count list size inspect
  answer: >-
    `len(df)` is the row count, `df.shape` is `(rows, columns)`, and `list(df.columns)` the names. `head()`
    shows the first rows, `info()` the types and `describe()` summary statistics.
  example: |
    rows, columns = df.shape
- id: pd.iterate
  asks: [iterate over rows, iterrows vs itertuples, why is iterrows slow, go through each row]
  covers: loop
  answer: >-
    `itertuples()` yields each row as a named tuple; `iterrows()` builds a Series for each and is much
    slower. Vectorised operations on whole columns are far faster than either.
  example: |
    for row in df.itertuples():
        print(row.name, row.age)
- id: pd.sort
  asks: [sort by a column, sort_values, order rows by a column, sort rows in descending order]
  covers: descending multiple rows
  answer: >-
    `sort_values` returns a sorted copy. Pass lists for several columns.
  example: |
    df = df.sort_values(["city", "age"], ascending=[True, False])
- id: pd.value-counts
  asks: [value_counts, count the values in a column, unique values in a column, frequency of each category]
  covers: frequency occurrences distinct
  answer: >-
    `value_counts()` counts each distinct value, most frequent first. `unique()` lists the values and
    `nunique()` says how many there are.
  example: |
    counts = df["city"].value_counts()
- id: pd.max-row
  asks: [row with the max value, idxmax, top n rows by a column, nlargest]
  covers: column largest
  answer: >-
    `idxmax()` gives the label of the first largest value; pass it to `loc`. `nlargest` gives the top
    n rows.
  example: |
    oldest = df.loc[df["age"].idxmax()]
- id: pd.ambiguous
  asks: [truth value of a Series is ambiguous, and vs &, use a column in an if, combining conditions with
      and fails]
  errors:
  - The truth value of a Series is ambiguous*
  - The truth value of a DataFrame is ambiguous*
  answer: >-
    `and`, `or` and `if` need one boolean, but a comparison gives one for every row. Use `&` and `|` with
    parentheses around each condition, or reduce with `.any()`, `.all()` or `.empty`.
  example: |
    df[(df["a"] > 0) & (df["b"] < 5)]
- id: pd.setting-copy
  asks: [SettingWithCopyWarning, chained assignment, set values where a condition holds, value set on
      a copy of a slice]
  covers: update cell
  errors:
  - A value is trying to be set on a copy of a slice from a DataFrame*
  answer: >-
    Chained indexing such as `df[mask]["x"] = 1` assigns to a temporary that may be a copy, so the original
    may not change. Assign in one step with `.loc`, or call `.copy()` if you want an independent subset.
  example: |
    df.loc[df["age"] < 18, "group"] = "minor"
- id: pd.to-list
  asks: [convert a column to a list, convert to a dict, convert to a NumPy array, tolist]
  covers: records
  answer: >-
    `tolist()` turns a column into a list, `to_dict("records")` gives one dict for each row, and `to_numpy()`
    an array.
  example: |
    names = df["name"].tolist()
