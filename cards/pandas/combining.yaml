- id: pd.read-csv
  asks: [read a CSV, read_csv, read an Excel file, load a spreadsheet]
  covers: load sheet
  answer: >-
    `pd.read_csv` loads a file into a DataFrame; `sep`, `usecols`, `dtype` and `parse_dates` control how.
    `pd.read_excel` reads workbooks and needs openpyxl.
  example: |
    import pandas as pd
    df = pd.read_csv("data.csv")
- id: pd.to-csv
  asks: [save to CSV, to_csv, 'Unnamed: 0 column', export to Excel]
  covers: without index write file
  answer: >-
    Call `to_csv` or `to_excel`. Pass `index=False`, or the row index is written too and comes back as
    an "Unnamed: 0" column.
  example: |
    df.to_csv("out.csv", index=False)
- id: pd.large
  asks: [read a large CSV, chunksize, CSV too big for memory, process a file in chunks]
  covers: memory chunks file
  answer: >-
    Pass `chunksize` to get an iterator of smaller DataFrames, and `usecols` to load only the columns
    that you need.
  example: |
    total = sum(c["amount"].sum() for c in pd.read_csv("big.csv", chunksize=100_000))
- id: pd.groupby
  asks: [groupby, group by a column and sum, average per group, count rows per group]
  covers: aggregate mean agg
  answer: >-
    `groupby` splits the rows by a key, applies an aggregate such as `sum`, `mean` or `size` to each group,
    and combines the results. `agg` computes several.
  example: |
    df.groupby("city")["sales"].agg(["sum", "mean", "count"])
- id: pd.transform
  asks: [transform vs agg, groupby transform, add a group total to each row, transform]
  answer: >-
    `agg` returns one row for each group. `transform` returns a value for every original row, so it can
    be assigned as a column.
  example: |
    df["city_total"] = df.groupby("city")["sales"].transform("sum")
- id: pd.merge
  asks: [merge two DataFrames, merge on a column, left join, join two tables on a key]
  covers: key
  answer: >-
    `merge` joins rows on matching key columns, like SQL. `how` is `"inner"` by default, or `"left"`,
    `"right"` or `"outer"`. Repeated keys multiply rows.
  example: |
    result = orders.merge(customers, on="customer_id", how="left")
- id: pd.merge-concat
  asks: [merge vs join vs concat, merge vs concat, merge vs join, ways to combine tables]
  answer: >-
    `merge` matches rows on key columns, like an SQL join. `join` is a shortcut that matches on the index.
    `concat` stacks frames, one under another or side by side.
- id: pd.concat
  asks: [concatenate DataFrames, append a row, concat, stack tables vertically]
  covers: stack add
  errors:
  - '''DataFrame'' object has no attribute ''append'''
  answer: >-
    Use `pd.concat`; `DataFrame.append` was removed in pandas 2.0. Each call copies the data, so in a
    loop collect the rows in a list and build the frame once.
  example: |
    df = pd.concat([df, pd.DataFrame([{"name": "Cy"}])], ignore_index=True)
- id: pd.pivot
  asks: [pivot table, pivot vs pivot_table, reshape long to wide, turn row values into columns]
  answer: >-
    Both turn a column's values into new columns. `pivot` only reshapes and fails on duplicate pairs;
    `pivot_table` aggregates them, by mean unless you say otherwise.
  example: |
    df.pivot_table(index="city", columns="year", values="sales", aggfunc="sum")
- id: pd.melt
  asks: [melt, unpivot columns, reshape wide to long, turn columns into rows]
  answer: >-
    `melt` turns columns into rows of name and value, keeping the `id_vars` columns.
  example: |
    long = df.melt(id_vars="city", var_name="year", value_name="sales")
- id: pd.rolling
  asks: [rolling average, moving average, rolling window, rolling mean]
  answer: >-
    `rolling(n)` makes a sliding window of n rows to aggregate; the first n - 1 results are NaN.
  example: |
    df["average"] = df["sales"].rolling(7).mean()
- id: pd.resample
  asks: [resample, group by month, aggregate a time series, monthly totals]
  covers: time series date
  answer: >-
    `resample` groups rows into time periods by a datetime index or column; `"MS"` means months.
  example: |
    monthly = df.resample("MS", on="date")["sales"].sum()
- id: pd.display
  asks: [show all columns, output is truncated, show all rows, set_option max_columns]
  covers: print rows display
  answer: >-
    Raise the display limits with `set_option`, or print `df.to_string()`.
  example: |
    pd.set_option("display.max_columns", None)
    pd.set_option("display.max_rows", None)
- id: pd.split-column
  asks: [split a column into two, split a string column, str.split expand, separate a column by a delimiter]
  covers: delimiter
  answer: >-
    `str.split` with `expand=True` returns one column for each part.
  example: |
    df[["first", "last"]] = df["name"].str.split(" ", n=1, expand=True)
