# Colors.

- id: color.hex_to_rgb
  title: the red, green and blue of a hex color
  name: hex_to_rgb
  names: parse_hex_color
  params: {color: str}
  returns: "tuple[int]"
  phrases: ["hex [color] [code|string] <into> (rgb|r , g , b) [value|tuple|array]", parse hex color, "rgb [value] from hex [color]"]
  about: color tuple
  holds:
    - "(with or without|optional) [leading] (#|hash)"
    - "(accept|support|handle) (shorthand|short form|3 digit|three digit) [hex|form]"
    - "[accept|support] {colour} (as well as|and|or) {colour}"
    - "[accept|support|handle] [both] (3|three) (and|or) (6|six) (digit|character) [hex|form|code]"
    - "(#|hash) [be] optional"
  missing: {value: null, when: ["<malformed>"]}
  inverse: color.rgb_to_hex
  says: "with or without the leading #; the # is optional; 3 digit shorthand and 6 digit; upper or lower case; integers 0 to 255; the short form too"
  javascript: |
    const digits = color.match(/^#?((?:[\da-f]{3}){1,2})$/i)?.[1];
    if (!digits) return MISSING;
    const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
    const [r, g, b] = full.match(/../g).map((pair) => parseInt(pair, 16));
    return [r, g, b];
  python: |
    digits = color.removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{3}){1,2}", digits):
        return MISSING
    r, g, b = bytes.fromhex("".join(c * 2 for c in digits) if len(digits) == 3 else digits)
    return r, g, b
  examples: [{in: ["#ff8000"], out: [255, 128, 0]}, {in: ["#abc"], out: [170, 187, 204]}, {in: [x], out: null}]
  knobs:
    record:
      phrases: ["[as|return] (object|dictionary) [with r [,] g [,] [and] b]"]
      returns: record
      javascript: {"return [r, g, b]": "return { r, g, b }"}
      python: {"return r, g, b": 'return {"r": r, "g": g, "b": b}'}
      examples: [{in: ["#ff8000"], out: {r: 255, g: 128, b: 0}}]
    css:
      phrases: ["[as] (css|rgb) string"]
      returns: str
      javascript: {"return [r, g, b]": "return `rgb(${r}, ${g}, ${b})`"}
      python: {"return r, g, b": 'return f"rgb({r}, {g}, {b})"'}
      examples: [{in: ["#ff8000"], out: "rgb(255, 128, 0)"}]

- id: color.hex_to_record
  title: the r, g and b fields of a hex color
  name: hex_to_rgb
  names: parse_hex_color
  params: {color: str}
  returns: record
  phrases:
    - "hex [color] [code|string] <into> {shape}"
    - "hex [color] [code|string] <into> rgb ... {shape}"
    - "{shape} ... ... ... hex to rgb"
    - "hex [color] [code|string] ... (return|give) {shape}"
  about: color
  holds:
    - "(with or without|optional) [leading] (#|hash)"
    - "(accept|support|handle) (shorthand|short form|3 digit) [hex|form]"
    - "[accept|support] {colour} (as well as|and|or) {colour}"
    - "[accept|support|handle] [both] (3|three) (and|or) (6|six) (digit|character) [hex|form|code]"
    - "(#|hash) [be] optional"
  assumes: the fields are r, g and b
  missing: {value: null, when: ["<malformed>"]}
  says: "with or without the leading #; the # is optional; 3 digit shorthand and 6 digit; upper or lower case; integers 0 to 255; the short form too"
  javascript: |
    const digits = color.match(/^#?((?:[\da-f]{3}){1,2})$/i)?.[1];
    if (!digits) return MISSING;
    const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
    const [r, g, b] = full.match(/../g).map((pair) => parseInt(pair, 16));
    return { r, g, b };
  python: |
    digits = color.removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{3}){1,2}", digits):
        return MISSING
    return dict(zip("rgb", bytes.fromhex("".join(c * 2 for c in digits) if len(digits) == 3 else digits)))
  examples: [{in: ["#ff8000"], out: {r: 255, g: 128, b: 0}}, {in: [x], out: null}]

- id: color.rgb_to_hex
  title: the hex color
  name: rgb_to_hex
  names: to_hex_color
  params: {r: int, g: int, b: int}
  returns: str
  phrases: ["(rgb|r [,] g [,] [and] b) [color|value] <into> hex [color] [code|string]", "hex [color] [code] from rgb"]
  about: color
  holds:
    - "[from] 0 (to|-) 255"
    - "with [leading] (#|hash)"
    - "<zero_padded>"
    - "<lowercase>"
    - "(three|3) (int|integer|number|value|channel)"
    - "{colour}"
  inverse: color.hex_to_rgb
  says: "lowercase with a leading #; two digits each, zero padded; each from 0 to 255; six digits"
  javascript: '`#${[r, g, b].map((value) => value.toString(16).padStart(2, "0")).join("")}`'
  python: 'f"#{r:02x}{g:02x}{b:02x}"'
  examples: [{in: [255, 128, 0], out: "#ff8000"}]
  knobs:
    upper:
      phrases: [<uppercase>]
      javascript: {'.padStart(2, "0")': '.padStart(2, "0").toUpperCase()'}
      python: {"02x": "02X"}
      examples: [{in: [255, 128, 0], out: "#FF8000"}]

- id: color.hex_to_rgba
  title: the hex color as an rgba() string
  name: hex_to_rgba
  params: {color: str, alpha: num}
  returns: str
  phrases: ["hex [color] [code] [and (alpha|opacity)] <into> rgba [string]"]
  about: alpha opacity css color
  javascript: |
    const digits = color.replace("#", "");
    const pairs = digits.length === 3 ? [...digits].map((c) => c + c) : digits.match(/../g);
    return `rgba(${pairs.map((pair) => parseInt(pair, 16)).join(", ")}, ${alpha})`;
  python: |
    digits = color.removeprefix("#")
    r, g, b = bytes.fromhex("".join(c * 2 for c in digits) if len(digits) == 3 else digits)
    return f"rgba({r}, {g}, {b}, {alpha})"
  examples: [{in: ["#f00", 0.5], out: "rgba(255, 0, 0, 0.5)"}]

- id: color.expand
  title: the hex color with six digits
  name: expand_hex
  params: {color: str}
  returns: str
  phrases: ["expand (short|shorthand|3 digit) hex [color] [to (6|six) digit]"]
  javascript: 'color.length === 4 ? color.replace(/\w/g, "$&$&") : color'
  python: 're.sub(r"(\w)", r"\1\1", color) if len(color) == 4 else color'
  examples: [{in: ["#abc"], out: "#aabbcc"}]

- id: color.invert
  title: the opposite hex color
  name: invert_color
  params: {color: str}
  returns: str
  phrases: ["(invert|opposite) [hex] color"]
  assumes: the color has six digits
  inverse: color.invert
  javascript: '`#${(0xffffff ^ parseInt(color.replace("#", ""), 16)).toString(16).padStart(6, "0")}`'
  python: 'f"#{0xFFFFFF ^ int(color.lstrip(''#''), 16):06x}"'
  examples: [{in: ["#ff8000"], out: "#007fff"}]

- id: color.text_for
  title: black or white, whichever reads better on a background
  name: text_color_for
  names: contrast_color readable_text_color best_text_color
  params: {color: str}
  returns: str
  phrases:
    - "black or white [text] [color] ... background [color]"
    - "(contrast|contrasting) text color"
    - "{quoted} or {quoted} text ... background"
  about: hex color readable brightness based contrast
  assumes: the color has six digits
  says: black or white, whichever is more readable on the background; by brightness or luminance; six digit hex
  javascript: |
    const [r, g, b] = color.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    return 0.299 * r + 0.587 * g + 0.114 * b >= 128 ? "#000000" : "#ffffff";
  python: |
    r, g, b = bytes.fromhex(color.removeprefix("#"))
    return "#000000" if 0.299 * r + 0.587 * g + 0.114 * b >= 128 else "#ffffff"
  examples: [{in: ["#ffff00"], out: "#000000"}, {in: ["#000080"], out: "#ffffff"}]

- id: color.gray
  title: the gray level of a color
  name: to_grayscale
  params: {r: int, g: int, b: int}
  returns: int
  phrases: ["rgb [color|value] <into> (grayscale|greyscale|gray)"]
  javascript: "Math.round(0.299 * r + 0.587 * g + 0.114 * b)"
  python: "round(0.299 * r + 0.587 * g + 0.114 * b)"
  examples: [{in: [255, 0, 0], out: 76}]
