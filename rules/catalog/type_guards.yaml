# What kind of value a thing is.

- id: guard.non_empty_string
  title: whether a value is a string with more than whitespace in it
  name: is_non_empty_string
  params: {value: any}
  returns: bool
  phrases: ["(value|it|something) be non empty string"]
  about: type guard value unknown string
  says: a type guard; whitespace only counts as empty
  javascript: "typeof value === \"string\" && value.trim() !== \"\""
  python: "isinstance(value, str) and value.strip() != \"\""
  examples: [{in: [a], out: true}, {in: [" "], out: false}, {in: [1], out: false}]

- id: guard.defined
  title: whether a value is neither null nor undefined
  name: is_defined
  names: is_not_null not_null is_not_nullish is_non_nullable
  params: {value: any}
  returns: bool
  phrases: ["(value|it) be (neither null nor undefined|not null (or|and not) undefined)"]
  about: type guard value filter generic array
  says: a type guard, for filter; 0, false and "" pass; narrows out null and undefined
  javascript: "value !== null && value !== undefined"
  python: value is not None
  examples: [{in: [0], out: true}, {in: [null], out: false}]

- id: guard.nil
  title: whether a value is null or undefined
  name: is_nil
  names: is_nullish is_null_or_undefined
  params: {value: any}
  returns: bool
  phrases: [value be null or undefined]
  javascript: "value === null || value === undefined"
  python: value is None
  examples: [{in: [null], out: true}, {in: [0], out: false}]

- id: guard.string_array
  title: whether a value is a list of strings
  name: is_string_array
  names: is_array_of_strings is_list_of_strings
  params: {value: any}
  returns: bool
  phrases: ["(value|it|something) be <list> of =strings"]
  about: type guard value unknown array
  says: a type guard; an empty array passes; every element is a string
  javascript: "Array.isArray(value) && value.every((item) => typeof item === \"string\")"
  python: "isinstance(value, list) and all(isinstance(item, str) for item in value)"
  examples: [{in: [[a]], out: true}, {in: [[a, 1]], out: false}]

- id: guard.number_array
  title: whether a value is a list of numbers
  name: is_number_array
  names: is_array_of_numbers is_list_of_numbers
  params: {value: any}
  returns: bool
  phrases: ["(value|it|something) be <list> of =numbers"]
  says: a type guard; an empty array passes; NaN does not pass
  javascript: |
    return (
      Array.isArray(value) && value.every((item) => typeof item === "number" && !Number.isNaN(item))
    );
  python: |
    return isinstance(value, list) and all(
        type(x) in (int, float) and not math.isnan(x) for x in value
    )
  examples: [{in: [[1]], out: true}, {in: [[a, 1]], out: false}]

- id: guard.plain_object
  title: whether a value is a plain object
  name: is_plain_object
  names: is_object
  params: {value: any}
  returns: bool
  phrases: ["(value|it|something) be plain object"]
  about: type guard value unknown
  says: a type guard; not null, an array, a Date or a class instance
  javascript: |
    if (value === null || typeof value !== "object") return false;
    const prototype = Object.getPrototypeOf(value);
    return prototype === null || prototype === Object.prototype;
  examples: [{in: [{a: 1}], out: true}, {in: [[]], out: false}, {in: [null], out: false}]

- id: guard.finite
  title: whether a value is a finite number
  name: is_finite_number
  names: is_real_number is_valid_number
  params: {value: any}
  returns: bool
  phrases: ["(value|it) be (finite|real) number"]
  says: a type guard; not NaN or Infinity; strings and booleans do not pass
  javascript: "typeof value === \"number\" && Number.isFinite(value)"
  python: "isinstance(value, (int, float)) and not isinstance(value, bool) and math.isfinite(value)"
  examples: [{in: [1.5], out: true}, {in: ["1"], out: false}, {in: [true], out: false}]

- id: guard.positive_integer
  title: whether a value is an integer above zero
  name: is_positive_integer
  names: is_positive_int
  params: {value: any}
  returns: bool
  phrases: ["(value|it) be positive (integer|whole number)"]
  says: a type guard; 0, strings and booleans do not pass
  javascript: "Number.isInteger(value) && value > 0"
  python: "isinstance(value, int) and not isinstance(value, bool) and value > 0"
  examples: [{in: [3], out: true}, {in: [0], out: false}, {in: ["3"], out: false}]

- id: guard.empty
  title: whether a value is null, blank text, or an empty list or object
  name: is_empty_value
  params: {value: any}
  returns: bool
  phrases: ["(true|empty) for null [,] [undefined] [,] ... empty (array|list)"]
  says: true for null, undefined, empty or whitespace only strings, empty arrays and empty objects; 0 and false are not empty
  javascript: |
    if (typeof value === "string") return value.trim() === "";
    if (value instanceof Map || value instanceof Set) return value.size === 0;
    if (Array.isArray(value) || value?.constructor === Object) return Object.keys(value).length === 0;
    return value == null;
  python: |
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, (list, tuple, set, dict)) and not value)
  examples: [{in: [" "], out: true}, {in: [0], out: false}, {in: [[]], out: true}]

- id: guard.promise
  title: whether a value can be awaited as a promise
  name: is_promise
  names: is_thenable is_promise_like
  params: {value: any}
  returns: bool
  phrases: ["(value|it|something) be (promise|thenable)"]
  says: a type guard; has a then method
  javascript: "typeof value?.then === \"function\""
  test: {javascript: "assert(f(Promise.resolve()) && !f(null))"}

- id: guard.iterable
  title: whether a value can be iterated
  name: is_iterable
  params: {value: any}
  returns: bool
  phrases: ["(value|it|something|object) be iterable"]
  says: strings count
  javascript: "typeof value?.[Symbol.iterator] === \"function\""
  python: |
    try:
        iter(value)
    except TypeError:
        return False
    return True
  examples: [{in: [[1]], out: true}, {in: [1], out: false}]

- id: guard.date_object
  title: whether a value is a Date that holds a real time
  name: is_valid_date_object
  params: {value: any}
  returns: bool
  phrases: ["(value|it) be valid date (object|instance)"]
  says: a type guard; not Invalid Date
  javascript: "value instanceof Date && !Number.isNaN(value.getTime())"
  test: {javascript: "assert(f(new Date()) && !f(new Date(\"x\")) && !f(\"2024-01-01\"))"}

- id: guard.type_name
  title: a value's type, telling arrays and null from objects
  name: type_of
  params: {value: any}
  returns: str
  phrases: ["(real|actual|precise|better) (type|typeof) of value"]
  says: lowercase; "array" "null" "date" "object" "string" "number"
  javascript: "Object.prototype.toString.call(value).slice(8, -1).toLowerCase()"
  examples: [{in: [[]], out: array}, {in: [null], out: "null"}]

- id: guard.error_message
  title: the message of anything that was thrown
  name: error_message
  names: get_error_message to_error_message
  params: {error: any}
  returns: str
  phrases: ["(error message|message) (from|of|out of) (unknown|caught) [error|value]"]
  about: error unknown catch string message
  says: the message of an Error; anything else as a string; for a catch block
  javascript: "error instanceof Error ? error.message : String(error)"
  test: {javascript: "assert.equal(f(new Error(\"a\")), \"a\"); assert.equal(f(1), \"1\")"}

- id: guard.assert_never
  title: an error for a case that should be impossible
  name: assert_never
  names: assert_unreachable
  params: {value: any}
  returns: any
  phrases: [assert never, "exhaustive (check|switch) helper"]
  says: throws an error with the value; for exhaustive switch statements
  javascript: |
    throw new Error(`Unexpected value: ${JSON.stringify(value)}`);
  examples: [{in: [1], error: true}]

- id: guard.assert_defined
  title: a value, or an error if it is null
  name: assert_defined
  names: ensure_defined require_value
  params: {value: any, message: str}
  defaults: {message: value is missing}
  returns: any
  phrases: [throw if value be null or undefined]
  says: otherwise returns it; 0, false and "" pass
  javascript: |
    if (value === null || value === undefined) throw new Error(message);
    return value;
  python: |
    if value is None:
        raise ValueError(message)
    return value
  examples: [{in: [0, m], out: 0}, {in: [null, m], error: true}]
