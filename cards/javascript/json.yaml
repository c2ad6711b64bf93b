- id: js.json
  asks: [JSON, JSON vs object, JSON syntax rules]
  covers: format literal
  answer: >-
    JSON (JavaScript Object Notation) is a text format for exchanging data; an object is a live
    value in memory. JSON needs double quotes around keys and strings, and allows no functions,
    `undefined`, comments or trailing commas. Convert with `JSON.stringify` and `JSON.parse`.
- id: js.json-parse
  asks: [parse JSON, JSON.parse, JSON string to object, read a JSON string, JSON to object, decode JSON]
  covers: convert text response
  answer: >-
    `JSON.parse(text)` turns a JSON string into an object or other value. It throws a SyntaxError on
    invalid JSON, so use `try...catch` for outside input. It is the reverse of `JSON.stringify`.
  example: |
    console.log(JSON.parse('{"a":1}').a);
  output: |
    1
  source: JSON.parse
- id: js.json-stringify
  asks: [JSON.stringify, object to JSON, serialize an object, array to JSON]
  covers: string convert
  answer: >-
    `JSON.stringify(value)` converts a value to a JSON string, for sending or storing. Properties
    that are `undefined` or functions are dropped, Dates become ISO strings, and `NaN` becomes
    `null`.
  example: |
    console.log(JSON.stringify({ a: 1, b: undefined }));
  output: |
    {"a":1}
  source: JSON.stringify
- id: js.parse-vs-stringify
  asks: [JSON.parse vs JSON.stringify, parse vs stringify]
  answer: >-
    They are opposites. `JSON.stringify` serializes an object into a JSON string, for sending or
    storing; `JSON.parse` turns such a string back into an object.
  example: |
    console.log(JSON.parse(JSON.stringify({ a: 1 })));
  output: |
    { a: 1 }
- id: js.json-pretty
  asks: [pretty print JSON, format JSON with indentation, "null, 2 in JSON.stringify"]
  covers: indent readable arguments
  answer: >-
    Pass the indent as the third argument: `JSON.stringify(value, null, 2)`. The second is an
    optional replacer, and `null` keeps every property.
  example: |
    console.log(JSON.stringify({ a: 1 }, null, 2));
  output: |
    {
      "a": 1
    }
  source: JSON.stringify
- id: js.json-valid
  asks: [check if a string is valid JSON, safely parse JSON]
  covers: validate
  answer: >-
    Call `JSON.parse` inside `try...catch`: it throws if the text is invalid.
  example: |
    function isJson(s) { try { JSON.parse(s); return true; } catch { return false; } }
    console.log(isJson("{a:1}"));
  output: |
    false
- id: js.json-dates
  asks: [dates in JSON, date becomes a string after JSON.parse, JSON reviver]
  covers: restore
  answer: >-
    JSON has no date type, so a Date is written as an ISO string and stays a string when parsed.
    Convert it back with `new Date`, for example in a reviver function.
  example: |
    const o = JSON.parse('{"at":"2024-01-01T00:00:00Z"}', (k, v) => (k === "at" ? new Date(v) : v));
    console.log(o.at instanceof Date);
  output: |
    true
  source: JSON.parse
- id: js.json-html
  asks: [unexpected token < in JSON, response is HTML instead of JSON]
  covers: doctype fetch parse position
  errors: [Unexpected token < in JSON at position *, "Unexpected token '<', * is not valid JSON"]
  answer: >-
    The text you parsed is HTML, not JSON: the `<` starts `<!DOCTYPE`. The server sent an error
    page, a login page or `index.html`, often because the URL is wrong (404). Check `response.ok`,
    and look at `await response.text()` or the Network tab.
- id: js.json-end
  asks: [unexpected end of JSON input, parse an empty response as JSON]
  covers: body
  errors: [Unexpected end of JSON input]
  answer: >-
    The text was empty or cut off before the JSON was complete. Typically the response has no body
    (such as a 204) or a file is empty. Check the status, or read the text and parse only when it is
    not empty.
- id: js.json-invalid
  asks: [JSON.parse fails, invalid JSON, JSON with single quotes or a trailing comma]
  covers: unexpected token
  errors:
    - Unexpected token * in JSON at position *
    - "* is not valid JSON"
    - Expected property name or * in JSON*
    - Expected double-quoted property name in JSON*
    - "JSON.parse: unexpected character*"
  answer: >-
    The text is not valid JSON. Keys and strings need double quotes, and trailing commas and
    comments are not allowed. If the message shows `[object Object]` or token `o`, the value is
    already an object; `undefined` or token `u` means it is missing.
- id: js.json-circular
  asks: [circular structure in JSON, stringify an object with a circular reference]
  covers: cyclic
  errors: [Converting circular structure to JSON, cyclic object value]
  answer: >-
    The object refers back to itself, directly or through a child, and JSON cannot represent a
    cycle. DOM nodes, events and HTTP responses are typical. Stringify only the fields you need, or
    drop the back reference with a replacer.
- id: js.json-comments
  asks: [comments in JSON, add a comment to a JSON file]
  myths: [JSON supports comments, JSON allows comments, JSON allows trailing commas]
  answer: >-
    JSON does not allow comments; a parser rejects them. Use a data key such as `"_comment"`, or a
    format that permits them: JSONC (as in `tsconfig.json`), JSON5 or YAML.
