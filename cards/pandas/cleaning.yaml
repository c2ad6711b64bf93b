- id: pd.add-column
  asks: [add a column, create a new column from other columns, compute a column, add a calculated field]
  covers: calculated
  answer: >-
    Assign to a new name. Arithmetic on columns works row by row without a loop.
  example: |
    df["total"] = df["price"] * df["quantity"]
- id: pd.conditional
  asks: [create a column based on a condition, if else column, np.where for a new column, label rows by
      a condition]
  covers: new values
  answer: >-
    `np.where(condition, a, b)` chooses a value for each row; `np.select` handles several conditions.
  example: |
    import numpy as np
    df["group"] = np.where(df["age"] >= 18, "adult", "minor")
- id: pd.drop
  asks: [drop a column, delete rows, remove columns, get rid of a column]
  answer: >-
    `drop(columns=...)` removes columns and `drop(index=...)` rows, returning a new DataFrame. To drop
    rows by a condition, filter for those to keep.
  example: |
    df = df.drop(columns=["notes"])
- id: pd.rename
  asks: [rename columns, change a column name, change the headers, give columns new names]
  answer: >-
    Pass a mapping from old names to new to `rename`, and assign the result.
  example: |
    df = df.rename(columns={"old": "new"})
- id: pd.missing
  asks: [handle missing values, fillna, dropna, drop rows with NaN, count NaN values, replace NaN with
      zero]
  covers: null check column isna
  answer: >-
    `isna()` finds missing values (`== NaN` never matches), `dropna()` removes the rows that have them,
    and `fillna(value)` replaces them.
  example: |
    print(df.isna().sum())
    df = df.dropna(subset=["name"])
    df["age"] = df["age"].fillna(0)
- id: pd.duplicates
  asks: [drop duplicate rows, find duplicates, drop_duplicates, remove repeated rows]
  answer: >-
    `drop_duplicates()` keeps the first of each repeated row, and `subset=` compares only some columns.
    `duplicated()` gives a mask of the repeats.
  example: |
    df = df.drop_duplicates(subset=["email"])
- id: pd.astype
  asks: [change a column's type, convert a column to numeric, astype, cast a column to int]
  covers: int float string dtype
  answer: >-
    `astype` converts a column and fails on bad values. `pd.to_numeric(..., errors="coerce")` turns them
    into NaN. Use `"Int64"` for integers with gaps.
  example: |
    df["age"] = pd.to_numeric(df["age"], errors="coerce")
- id: pd.datetime
  asks: [convert a column to datetime, to_datetime, extract the year from a date column, parse dates in
      a column]
  covers: month string
  answer: >-
    `pd.to_datetime` parses the column; then `.dt` gives parts such as `year` and `month`.
  example: |
    df["date"] = pd.to_datetime(df["date"])
    df["year"] = df["date"].dt.year
- id: pd.replace
  asks: [replace values in a column, map values with a dict, recode a column, substitute one value for
      another]
  answer: >-
    `replace` changes the listed values and keeps the rest; `map` with a dict turns unlisted ones into
    NaN.
  example: |
    df["answer"] = df["answer"].replace({"Y": "yes", "N": "no"})
- id: pd.apply
  asks: [apply, apply vs map, apply a function to each row, run a lambda on a column]
  covers: column
  answer: >-
    `Series.map` transforms each element. `DataFrame.apply` calls a function on each column, or each row
    with `axis=1`. Both loop in Python, so prefer vectorised operations.
  example: |
    df["label"] = df.apply(lambda row: f"{row['name']} {row['age']}", axis=1)
- id: pd.reset-index
  asks: [reset the index, reset_index, set a column as the index, renumber rows]
  answer: >-
    `reset_index()` renumbers the rows from 0 and turns the old index into a column, unless you pass `drop=True`.
    `set_index("id")` does the reverse.
  example: |
    df = df.reset_index(drop=True)
- id: pd.inplace
  asks: [inplace=True, drop does not change my data, should I use inplace, changes are not saved]
  answer: >-
    Most methods return a new DataFrame and leave the original alone, so assign the result. `inplace=True`
    changes the object and returns `None`; it rarely saves memory.
  example: |
    df = df.dropna()
- id: pd.axis
  asks: [axis=0 vs axis=1, axis, which axis is rows, axis=1]
  answer: >-
    `axis=0` runs down the rows, so `sum(axis=0)` gives one result for each column; `axis=1` runs across
    the columns, giving one for each row. In `drop`, 0 removes rows and 1 columns.
- id: pd.keyerror
  asks: [KeyError for a column, column not found, KeyError, column exists but cannot be selected]
  answer: >-
    No column has exactly that label. Print `df.columns.tolist()` and look for stray spaces, different
    case, a wrong separator in `read_csv`, or a column that became the index.
  example: |
    df.columns = df.columns.str.strip()
