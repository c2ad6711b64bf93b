# Colours in other models, and colours made from colours.

- id: color.hsl_to_rgb
  title: an HSL colour as red, green and blue
  name: hsl_to_rgb
  params: {hue: num, saturation: num, lightness: num}
  returns: "tuple[int]"
  phrases: ["hsl <into> rgb"]
  about: hue saturation lightness colour color degree
  says: hue in degrees; saturation and lightness from 0 to 100; outputs are integers from 0 to 255
  assumes: saturation and lightness are percentages
  javascript: |
    const light = lightness / 100;
    const reach = (saturation / 100) * Math.min(light, 1 - light);
    return [0, 8, 4].map((n) => {
      const k = (((n + hue / 30) % 12) + 12) % 12;
      return Math.round(255 * (light - reach * Math.max(-1, Math.min(k - 3, 9 - k, 1))));
    });
  python: |
    channels = colorsys.hls_to_rgb(hue / 360 % 1, lightness / 100, saturation / 100)
    return tuple(round(channel * 255) for channel in channels)
  examples: [{in: [120, 100, 50], out: [0, 255, 0]}]

- id: color.rgb_to_hsl
  title: red, green and blue as hue, saturation and lightness
  name: rgb_to_hsl
  params: {red: int, green: int, blue: int}
  returns: "tuple[int]"
  phrases: ["rgb <into> hsl"]
  says: hue in degrees; saturation and lightness from 0 to 100; rounded to whole numbers
  javascript: |
    const [r, g, b] = [red / 255, green / 255, blue / 255];
    const [high, low] = [Math.max(r, g, b), Math.min(r, g, b)];
    const span = high - low;
    if (span === 0) return [0, 0, Math.round(high * 100)];
    const sector =
      high === r ? (g - b) / span + 6 : high === g ? (b - r) / span + 2 : (r - g) / span + 4;
    return [
      Math.round(sector * 60) % 360,
      Math.round((100 * span) / (1 - Math.abs(high + low - 1))),
      Math.round((high + low) * 50),
    ];
  python: |
    hue, lightness, saturation = colorsys.rgb_to_hls(red / 255, green / 255, blue / 255)
    return round(hue * 360) % 360, round(saturation * 100), round(lightness * 100)
  examples: [{in: [0, 255, 0], out: [120, 100, 50]}]

- id: color.hsv_to_rgb
  title: an HSV colour as red, green and blue
  name: hsv_to_rgb
  params: {hue: num, saturation: num, value: num}
  returns: "tuple[int]"
  phrases: ["(hsv|hsb) <into> rgb"]
  says: hue in degrees; saturation and value from 0 to 1; outputs are integers from 0 to 255
  assumes: saturation and value are from 0 to 1
  javascript: |
    return [5, 3, 1].map((n) => {
      const k = (((n + hue / 60) % 6) + 6) % 6;
      return Math.round(255 * value * (1 - saturation * Math.max(0, Math.min(k, 4 - k, 1))));
    });
  python: "tuple(round(c * 255) for c in colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value))"
  examples: [{in: [240, 1, 1], out: [0, 0, 255]}]

- id: color.mix
  title: the hex colour part of the way from one to another
  name: mix_colors
  names: blend_colors lerp_color interpolate_color blend_hex
  params: {first: str, second: str, amount: num}
  returns: str
  phrases: ["(blend|mix|interpolate [between]|lerp) two [hex] color"]
  about: colour color hex fraction channel
  says: by a fraction t from 0 to 1; returns lowercase hex; each channel is rounded; heat map
  javascript: |
    const channels = (hex) =>
      hex
        .replace("#", "")
        .replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3")
        .match(/../g)
        .map((pair) => parseInt(pair, 16));
    const [from, to] = [channels(first), channels(second)];
    return `#${from
      .map((c, i) =>
        Math.round(c + (to[i] - c) * amount)
          .toString(16)
          .padStart(2, "0"),
      )
      .join("")}`;
  python: |
    start, end = (
        bytes.fromhex(re.sub("^(.)(.)(.)$", r"\1\1\2\2\3\3", color.lstrip("#")))
        for color in (first, second)
    )
    return "#" + bytes(int(a + (b - a) * amount + 0.5) for a, b in zip(start, end)).hex()
  examples: [{in: ["#000000", "#fff", 0.5], out: "#808080"}]

- id: color.darken
  title: a hex colour made darker by a percentage
  name: darken
  names: darken_color darken_hex
  params: {color: str, percent: num}
  returns: str
  phrases: ["darken [hex] color"]
  about: colour color hex percent channel string
  says: by a percent from 0 to 100; each channel is scaled down and rounded; returns lowercase hex
  javascript: |
    const pairs = color
      .replace("#", "")
      .replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3")
      .match(/../g);
    const channels = pairs.map((pair) =>
      Math.round(parseInt(pair, 16) * Math.max(0, 1 - percent / 100)),
    );
    return `#${channels.map((c) => c.toString(16).padStart(2, "0")).join("")}`;
  python: |
    channels = bytes.fromhex(re.sub("^(.)(.)(.)$", r"\1\1\2\2\3\3", color.lstrip("#")))
    return "#" + bytes(int(c * max(0, 1 - percent / 100) + 0.5) for c in channels).hex()
  examples: [{in: ["#ff8000", 50], out: "#804000"}]
  knobs:
    fraction:
      phrases: ["[from|between] 0 (to|and|-) 1", "[as] fraction"]
      javascript: {percent / 100: percent}
      python: {percent / 100: percent}
      examples: [{in: ["#ff8000", 0.5], out: "#804000"}]

- id: color.lighten
  title: a hex colour moved towards white by a percentage
  name: lighten
  names: lighten_color lighten_hex
  params: {color: str, percent: num}
  returns: str
  phrases: ["lighten [hex] color"]
  about: colour color hex percent channel string
  says: by a percent from 0 to 100; towards white; each channel is rounded; returns lowercase hex
  javascript: |
    const pairs = color
      .replace("#", "")
      .replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3")
      .match(/../g);
    const channels = pairs
      .map((pair) => parseInt(pair, 16))
      .map((c) => Math.round(c + (255 - c) * Math.min(1, percent / 100)));
    return `#${channels.map((c) => c.toString(16).padStart(2, "0")).join("")}`;
  python: |
    channels = bytes.fromhex(re.sub("^(.)(.)(.)$", r"\1\1\2\2\3\3", color.lstrip("#")))
    return "#" + bytes(int(c + (255 - c) * min(1, percent / 100) + 0.5) for c in channels).hex()
  examples: [{in: ["#000000", 50], out: "#808080"}]
  knobs:
    fraction:
      phrases: ["[from|between] 0 (to|and|-) 1", "[as] fraction"]
      javascript: {percent / 100: percent}
      python: {percent / 100: percent}
      examples: [{in: ["#000000", 0.5], out: "#808080"}]

- id: color.contrast
  title: the WCAG contrast ratio of two hex colours
  name: contrast_ratio
  params: {first: str, second: str}
  returns: num
  phrases: ["[wcag] contrast ratio"]
  about: colour color hex ratio wcag
  says: "WCAG; between two hex colours; relative luminance; from 1 to 21; in either order; either order; unrounded; \"#rrggbb\""
  javascript: |
    const luminance = (hex) => {
      const [r, g, b] = hex
        .replace("#", "")
        .replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3")
        .match(/../g)
        .map((pair) => parseInt(pair, 16) / 255)
        .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const ratio = luminance(first) / luminance(second);
    return Math.max(ratio, 1 / ratio);
  python: |
    def luminance(color):
        channels = bytes.fromhex(re.sub("^(.)(.)(.)$", r"\1\1\2\2\3\3", color.lstrip("#")))
        r, g, b = (
            c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels
        )
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)
  examples: [{in: ["#000", "#ffffff"], out: 21}]

- id: color.from_text
  title: an HSL colour that is always the same for a text
  name: string_to_color
  names: avatar_color color_from_name color_for_name name_to_color
  params: {text: str}
  returns: str
  phrases: ["hash (name|string|username) <into> (hsl|color) [string|color]", same avatar color]
  says: deterministic; always the same colour for the same name; an HSL string
  javascript: |
    const hue = [...text].reduce((hash, char) => (hash * 31 + char.codePointAt(0)) % 360, 0);
    return `hsl(${hue}, 65%, 50%)`;
  python: |
    hue = reduce(lambda total, char: (total * 31 + ord(char)) % 360, text, 0)
    return f"hsl({hue}, 65%, 50%)"
  examples: [{in: [a], out: "hsl(97, 65%, 50%)"}]

- id: color.parse_rgb
  title: the three numbers of an rgb() colour
  name: parse_rgb
  params: {text: str}
  returns: "tuple[int]"
  phrases: ["parse [css] rgb (string|color)"]
  says: like "rgb(255, 0, 10)"; spaces are optional
  missing: {when: ["<malformed>"]}
  javascript: |
    const match = /^\s*rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)/i.exec(text);
    if (!match) return MISSING;
    return match.slice(1).map(Number);
  python: |
    match = re.match(r"(?i)\s*rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)", text)
    if not match:
        return MISSING
    return tuple(map(int, match.groups()))
  examples: [{in: ["rgb(255, 0,10)"], out: [255, 0, 10]}]
