format:
  fill: "pad with `{}`"
  align: {"<": left-align, ">": right-align, "^": centre it, "=": put the padding after the sign}
  sign: {"+": always show the sign, "-": show a sign only for negatives, " ": put a space before positive numbers}
  alternate: add the base's prefix, such as `0x`
  zero: pad with leading zeros
  width: "a minimum width of {} characters, padded (with spaces by default)"
  grouping: {",": a comma as the thousands separator, _: an underscore as the thousands separator}
  precision: "round to {} decimal places"
  significant: "{} significant digits, or at most that many characters of a string"
  type: {
    f: a fixed-point float, F: a fixed-point float, d: a decimal integer, b: binary, o: octal, x: lowercase hexadecimal,
    X: uppercase hexadecimal, e: scientific notation, E: scientific notation, g: general format, G: general format,
    "%": "a percentage: multiply by 100 and add a percent sign", s: a string, c: the character with that code, n: a number in the locale's style
  }
strftime: {
  "%Y": the four-digit year, "%y": the two-digit year, "%m": the month as a zero-padded number (01 to 12), "%d": the day of the month (01 to 31),
  "%H": the hour on the 24-hour clock, "%I": the hour on the 12-hour clock, "%M": the minutes, "%S": the seconds, "%f": the microseconds,
  "%p": AM or PM, "%B": the full month name, "%b": the abbreviated (short) month name, "%A": the full weekday name, "%a": the abbreviated (short) weekday name,
  "%j": the day of the year, "%z": "the time zone's offset from UTC, such as +0100", "%Z": the time zone's name, "%w": "the weekday as a number, with Sunday 0",
  "%U": "the week of the year, from Sunday", "%W": "the week of the year, from Monday", "%V": the ISO week number, "%F": the date as year-month-day,
  "%T": "the time as hours:minutes:seconds", "%s": the seconds since 1970 (Unix time), "%-d": the day of the month without a leading zero,
  "%-m": the month without a leading zero, "%e": "the day of the month, padded with a space"
}
printf:
  types: {s: a string, d: an integer, i: an integer, f: a floating-point number, e: a number in scientific notation, x: a hexadecimal number,
    X: an uppercase hexadecimal number, o: an octal number, c: a character, r: the value's `repr`, "%": a literal percent sign}
  flags: {"-": left-aligned, "+": always with its sign, "0": with leading zeros, " ": with a space for a plus sign, "#": with its base's prefix}
like: {"%": "any run of characters (zero or more; a wildcard)", _: exactly one character (any single one)}
