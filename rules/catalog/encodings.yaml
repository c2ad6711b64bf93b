# Encodings and ciphers, each with its inverse.

- id: encode.base64
  title: the text in Base64
  name: to_base64
  names: base64_encode encode_base64
  params: {text: str}
  returns: str
  phrases: ["(base64|base 64) encode", "(encode [<text>] [(in|with|as|to)]|<text> <into>) (base64|base 64)"]
  holds: [utf 8, "(handle|support) (unicode|emoji)"]
  inverse: decode.base64
  says: unicode and emoji work; UTF-8; returns a string
  javascript: 'btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""))'
  python: base64.b64encode(text.encode()).decode()
  examples: [{in: [héllo], out: aMOpbGxv}]

- id: decode.base64
  title: the text in a Base64 string
  name: from_base64
  names: base64_decode decode_base64
  params: {text: str}
  returns: str
  phrases: ["(base64|base 64) decode", "decode [from] (base64|base 64) [string]", "(base64|base 64) [string] <into> [plain] <text>"]
  holds: [utf 8, "(handle|support) (unicode|emoji)"]
  inverse: encode.base64
  says: unicode and emoji work; UTF-8; returns a string
  javascript: "new TextDecoder().decode(Uint8Array.from(atob(text), (char) => char.charCodeAt(0)))"
  python: base64.b64decode(text).decode()
  examples: [{in: [aMOpbGxv], out: héllo}]

- id: encode.url
  title: the text percent-encoded
  name: url_encode
  params: {text: str}
  returns: str
  phrases: ["(url|percent|uri) encode", urlencode, "encode <text> for [use in] url"]
  inverse: decode.url
  javascript: encodeURIComponent(text)
  python: 'quote(text, safe="")'
  examples: [{in: ["a b&c"], out: "a%20b%26c"}]

- id: decode.url
  title: the percent-encoded text decoded
  name: url_decode
  params: {text: str}
  returns: str
  phrases: ["(url|percent|uri) decode", urldecode, "decode (url|percent) encoded <text>"]
  inverse: encode.url
  javascript: decodeURIComponent(text)
  python: unquote(text)
  examples: [{in: ["a%20b%26c"], out: "a b&c"}]

- id: encode.html
  title: the text with HTML's special characters escaped
  name: escape_html
  names: html_escape escape sanitize_html
  params: {text: str}
  returns: str
  phrases:
    - "(escape|encode) html [<special_characters>|entity|character]"
    - "html (escape|encode)"
    - "escape [<text>|<special_characters>|user input] for html"
  about: entity ampersand quote xss prevent
  holds: ["(no|without) dom", '[\(] & [,] < [,] > [,] [\)]', '& < > {any} {any} [\)]']
  inverse: decode.html
  says: "escapes &, <, >, double and single quotes; \" and '; ampersand first so nothing is double escaped; entities; safe to insert into the page; both quotes; the five special characters"
  javascript: |
    const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
    return text.replace(/[&<>"']/g, (char) => entities[char]);
  python: html.escape(text)
  examples: [{in: ['<b>"a" & b'], out: "&lt;b&gt;&quot;a&quot; &amp; b"}]

- id: decode.html
  title: the text with HTML entities decoded
  name: unescape_html
  params: {text: str}
  returns: str
  phrases: ["(unescape|decode) html [entity|<special_characters>]", "html (unescape|decode)"]
  holds: ["(no|without) dom"]
  assumes: JavaScript decodes numeric entities and the six commonest named ones
  inverse: encode.html
  javascript: |
    const named = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" };
    return text.replace(/&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d+|x[\da-fA-F]+));/g, (_, name, code) =>
      name ? named[name] : String.fromCodePoint(Number(`0${code}`)),
    );
  python: html.unescape(text)
  examples: [{in: ["&lt;b&gt; &amp;lt; &#39;&#x41;"], out: "<b> &lt; 'A"}]

- id: encode.hex
  title: the text's bytes in hexadecimal
  name: text_to_hex
  params: {text: str}
  returns: str
  phrases: ["<text> <into> (hex|hexadecimal) [string]", hex encode]
  holds: [utf 8]
  inverse: decode.hex
  javascript: 'Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0")).join("")'
  python: text.encode().hex()
  examples: [{in: [Hi], out: "4869"}]

- id: decode.hex
  title: the text in hexadecimal bytes
  name: hex_to_text
  params: {text: str}
  returns: str
  phrases: ["(hex|hexadecimal) [string] <into> (=text|ascii)", hex decode]
  holds: [utf 8]
  inverse: encode.hex
  javascript: 'new TextDecoder().decode(Uint8Array.from(text.match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16)))'
  python: bytes.fromhex(text).decode()
  examples: [{in: ["4869"], out: Hi}]

- id: encode.binary
  title: the characters as groups of bits
  name: text_to_binary
  params: {text: str}
  returns: str
  phrases: ["(=text|word|sentence|ascii) <into> binary"]
  holds: ["(8|eight) bit [per character|each]", "<split_on_spaces>"]
  inverse: decode.binary
  javascript: '[...text].map((char) => char.codePointAt(0).toString(2).padStart(8, "0")).join(" ")'
  python: '" ".join(f"{ord(char):08b}" for char in text)'
  examples: [{in: [Hi], out: "01001000 01101001"}]

- id: decode.binary
  title: the text in groups of bits
  name: binary_to_text
  params: {text: str}
  returns: str
  phrases: ["binary [string] <into> (=text|ascii)"]
  holds: ["(8|eight) bit [per character|each]", "<split_on_spaces>"]
  inverse: encode.binary
  javascript: '(text.match(/[01]+/g) ?? []).map((bits) => String.fromCodePoint(parseInt(bits, 2))).join("")'
  python: '"".join(chr(int(bits, 2)) for bits in text.split())'
  examples: [{in: ["01001000 01101001"], out: Hi}]

- id: encode.codes
  title: the character codes
  name: to_char_codes
  params: {text: str}
  returns: "list[int]"
  phrases: ["<text> <into> [<list> of] (ascii|char|character|unicode) (code|value|code point)", "ascii (=codes|=values)"]
  inverse: decode.codes
  javascript: "[...text].map((char) => char.codePointAt(0))"
  python: "[ord(char) for char in text]"
  examples: [{in: [Hi], out: [72, 105]}]

- id: decode.codes
  title: the text with the given character codes
  name: from_char_codes
  params: {codes: "list[int]"}
  returns: str
  phrases: ["(ascii|char|character) (=codes|=values) <into> <text>"]
  inverse: encode.codes
  javascript: 'codes.map((code) => String.fromCodePoint(code)).join("")'
  python: '"".join(map(chr, codes))'
  examples: [{in: [[72, 105]], out: Hi}]

- id: encode.code
  title: the character's code
  name: char_code
  params: {char: str}
  returns: int
  phrases: ["ascii (=code|=value) (of|for) <character>", "=character <into> ascii [code|value]"]
  javascript: char.codePointAt(0)
  python: ord(char)
  examples: [{in: [A], out: 65}]

- id: encode.alphabet_position
  title: the letter's place in the alphabet
  name: alphabet_position
  params: {letter: str}
  returns: int
  phrases: ["position (of letter in|in) alphabet", letter position in alphabet, alphabet position]
  about: letter
  holds: ["<ignoring_case>", "(be|=) 1"]
  assumes: A is 1
  javascript: letter.toLowerCase().charCodeAt(0) - 96
  python: ord(letter.lower()) - 96
  examples: [{in: [C], out: 3}]

- id: cipher.caesar
  title: the text with its letters shifted
  name: caesar_cipher
  names: caesar caesar_shift caesar_encrypt shift_letters
  params: {text: str, shift: int}
  returns: str
  phrases:
    - "(caesar|ceasar) [cipher|shift] [encrypt|encode|encryption]"
    - "shift letter [in <text>] [by {shift:arg} [place|position]] [(in|along|through) alphabet]"
  about: cipher encrypt encode shift key alphabet message
  holds:
    - "<keeping_case>"
    - "(leave|keep) (non letter|other character|<punctuation>|space) [and (space|<punctuation>|digit|number)] [alone|unchanged|untouched|as [they] be]"
    - "(non letter|other character) <unchanged>"
    - "negative shift [<should>] [work] [to|too]"
    - "wrap [around] [from z to a]"
    - "(by|with shift [of]) {shift:arg}"
  inverse: cipher.caesar_decode
  says: wraps around from z to a; keeps the case; non letters are left alone; spaces, digits and punctuation stay unchanged; negative shifts work; shifts larger than 26; only letters are shifted; upper and lower; a negative shift decodes
  javascript: |
    return text.replace(/[a-z]/gi, (char) => {
      const base = char <= "Z" ? 65 : 97;
      return String.fromCharCode(base + ((((char.charCodeAt(0) - base + shift) % 26) + 26) % 26));
    });
  python: |
    lower, upper, k = string.ascii_lowercase, string.ascii_uppercase, shift % 26
    return text.translate(str.maketrans(lower + upper, lower[k:] + lower[:k] + upper[k:] + upper[:k]))
  examples: [{in: ["Hello, Zed!", 3], out: "Khoor, Chg!"}, {in: [a, -1], out: z}]

- id: cipher.caesar_decode
  title: the text with its letters shifted back
  name: caesar_decrypt
  params: {text: str, shift: int}
  returns: str
  phrases: ["(decrypt|decode|decipher) [message] [with] (caesar|ceasar) [cipher]", "(caesar|ceasar) [cipher] (decrypt|decode|decryption|decoder)"]
  about: cipher shift key message
  holds: ["<keeping_case>", "(leave|keep) (non letter|other character) [alone|unchanged]"]
  inverse: cipher.caesar
  javascript: |
    return text.replace(/[a-z]/gi, (char) => {
      const base = char <= "Z" ? 65 : 97;
      return String.fromCharCode(base + ((((char.charCodeAt(0) - base - shift) % 26) + 26) % 26));
    });
  python: |
    lower, upper, k = string.ascii_lowercase, string.ascii_uppercase, shift % 26
    return text.translate(str.maketrans(lower[k:] + lower[:k] + upper[k:] + upper[:k], lower + upper))
  examples: [{in: ["Khoor, Chg!", 3], out: "Hello, Zed!"}]

- id: cipher.rot13
  title: the text in ROT13
  name: rot13
  params: {text: str}
  returns: str
  phrases: ["(rot13|rot 13)"]
  about: cipher encode decode encrypt
  holds: ["<keeping_case>", "(leave|keep) (non letter|other character) [alone|unchanged]"]
  inverse: cipher.rot13
  says: keeps the case; non letters are left alone; punctuation stays unchanged; 13 places
  javascript: 'text.replace(/[a-z]/gi, (char) => String.fromCharCode(char.charCodeAt(0) + (char.toLowerCase() < "n" ? 13 : -13)))'
  python: 'codecs.encode(text, "rot13")'
  examples: [{in: ["Hello!"], out: "Uryyb!"}]

- id: cipher.atbash
  title: the text with the alphabet mirrored
  name: atbash
  params: {text: str}
  returns: str
  phrases: [atbash]
  about: cipher encode decode encrypt
  holds: ["<keeping_case>"]
  inverse: cipher.atbash
  javascript: 'text.replace(/[a-z]/gi, (char) => String.fromCharCode((char <= "Z" ? 155 : 219) - char.charCodeAt(0)))'
  python: "text.translate(str.maketrans(string.ascii_letters, string.ascii_letters[::-1].swapcase()))"
  examples: [{in: ["Abc!"], out: "Zyx!"}]

- id: cipher.vigenere
  title: the text under the Vigenère cipher
  name: vigenere
  params: {text: str, key: str}
  returns: str
  phrases: ["(vigenere|vigenère) [cipher]"]
  about: encrypt encode key keyword
  holds: ["<keeping_case>", "(leave|keep|skip) (non letter|other character) [alone|unchanged]"]
  javascript: |
    let i = 0;
    return text.replace(/[a-z]/gi, (char) => {
      const base = char <= "Z" ? 65 : 97;
      const shift = key.toLowerCase().charCodeAt(i++ % key.length) - 97;
      return String.fromCharCode(base + ((char.charCodeAt(0) - base + shift + 26) % 26));
    });
  python: |
    shifts = itertools.cycle(ord(char) - 97 for char in key.lower())

    def shifted(match):
        base = 65 if match[0].isupper() else 97
        return chr(base + (ord(match[0]) - base + next(shifts)) % 26)

    return re.sub("[A-Za-z]", shifted, text)
  examples: [{in: [Attack at, lemon], out: Lxfopv ef}]
  knobs:
    decrypt:
      phrases: ["(decrypt|decode|decipher)"]
      javascript: {"+ shift +": "- shift +"}
      python: {"+ next": "- next"}
      examples: [{in: [Lxfopv ef, lemon], out: Attack at}]

- id: encode.run_length
  title: the text run-length encoded
  name: run_length_encode
  names: rle rle_encode compress encode_runs run_length
  params: {text: str}
  returns: str
  phrases:
    - "run length (encode|encoding|compress|compression)"
    - "rle [encode]"
    - "compress <text> [by count] [(repeated|consecutive) character]"
    - string compression
  assumes: each character is followed by its count, as in a3b1
  inverse: decode.run_length
  says: each character followed by its count; runs of the same character; a single one gets a 1; the count is always written, even 1; consecutive repeats
  javascript: 'text.replace(/(.)\1*/gs, (run, char) => char + run.length)'
  python: 're.sub(r"(.)\1*", lambda run: run[1] + str(len(run[0])), text, flags=re.S)'
  examples: [{in: [aaabcc], out: a3b1c2}, {in: [""], out: ""}]
  knobs:
    count_first:
      phrases: ["count (first|before [<character>])"]
      javascript: {"char + run.length": "run.length + char"}
      python: {"run[1] + str(len(run[0]))": "str(len(run[0])) + run[1]"}
      examples: [{in: [aaab], out: "3a1b"}]
    skip_ones:
      phrases: ["(omit|skip|no|without|leave out) (count|number|1) (for|if|when) (single|one|1) [<character>]"]
      javascript: {'\1*': '\1+'}
      python: {'\1*': '\1+'}
      examples: [{in: [aaab], out: a3b}]

- id: decode.run_length
  title: the run-length encoded text expanded
  name: run_length_decode
  names: rle_decode decompress expand
  params: {text: str}
  returns: str
  phrases: ["run length (decode|decoding)", "(decode|decompress|expand) (run length [encoded|encoding]|rle) [<text>]", rle decode]
  assumes: each character is followed by its count, as in a3b1
  inverse: encode.run_length
  says: each character followed by its count; counts can have more than one digit; multi digit counts
  javascript: 'text.replace(/(\D)(\d+)/g, (_, char, count) => char.repeat(count))'
  python: 're.sub(r"(\D)(\d+)", lambda run: run[1] * int(run[2]), text)'
  examples: [{in: [a3b1c2], out: aaabcc}]
  knobs:
    count_first:
      phrases: ["count (first|before [<character>])"]
      javascript: {"*": 'text.replace(/(\d+)(\D)/g, (_, count, char) => char.repeat(count))'}
      python: {"*": 're.sub(r"(\d+)(\D)", lambda run: run[2] * int(run[1]), text)'}
      examples: [{in: ["3ab"], out: aaab}]

- id: encode.morse
  title: the text in Morse code
  name: to_morse
  params: {text: str}
  returns: str
  phrases: ["[<text>] <into> morse [code]", "morse [code] (encode|encoder|translator)"]
  holds: [space between letter, "(slash|/) between word"]
  assumes: letters are separated by spaces, and words by a slash
  inverse: decode.morse
  javascript: |
    const symbols = "abcdefghijklmnopqrstuvwxyz0123456789 ";
    const codes = ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.. ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----. /".split(" ");
    return [...text.toLowerCase()].map((char) => codes[symbols.indexOf(char)]).filter(Boolean).join(" ");
  python: |
    codes = ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. --".split()
    codes += "-. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..".split()
    codes += "----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----. /".split()
    table = dict(zip(string.ascii_lowercase + string.digits + " ", codes))
    return " ".join(table[char] for char in text.lower() if char in table)
  examples: [{in: [SOS 1z], out: "... --- ... / .---- --.."}]

- id: decode.morse
  title: the text in a Morse message
  name: from_morse
  params: {text: str}
  returns: str
  phrases: ["morse [code] <into> (<text>|english)", "decode morse [code]"]
  assumes: letters are separated by spaces, and words by a slash
  inverse: encode.morse
  javascript: |
    const symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
    const codes = ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.. ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----. /".split(" ");
    return text.split(" ").map((code) => symbols[codes.indexOf(code)] ?? "").join("");
  python: |
    codes = ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. --".split()
    codes += "-. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..".split()
    codes += "----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----. /".split()
    table = dict(zip(codes, string.ascii_uppercase + string.digits + " "))
    return "".join(table.get(code, "") for code in text.split())
  examples: [{in: ["... --- ... / .----"], out: SOS 1}]

- id: encode.pig_latin
  title: the text in Pig Latin
  name: pig_latin
  names: to_pig_latin
  params: {text: str}
  returns: str
  phrases: [pig latin]
  about: translate translator word sentence
  assumes: 'leading consonants move to the end before "ay", and a word that starts with a vowel gains "way"'
  says: "leading consonants move to the end and add \"ay\"; words starting with a vowel get \"way\""
  javascript: 'text.replace(/([b-df-hj-np-tv-z]*)([a-z]*)/gi, (word, head, tail) => word && `${tail}${head || "w"}ay`)'
  python: 're.sub(r"([b-df-hj-np-tv-z]*)([a-z]*)", lambda m: m[0] and m[2] + (m[1] or "w") + "ay", text, flags=re.I)'
  examples: [{in: [string apple], out: ingstray appleway}]

- id: encode.leet
  title: the text in leetspeak
  name: to_leet
  params: {text: str}
  returns: str
  phrases: ["(leet|leetspeak|leet speak)"]
  javascript: 'text.replace(/[aeiost]/gi, (char) => "431057"["aeiost".indexOf(char.toLowerCase())])'
  python: 'text.translate(str.maketrans("aeiostAEIOST", "431057431057"))'
  examples: [{in: [Leet], out: L337}]

- id: dna.complement
  title: the complementary DNA strand
  name: dna_complement
  params: {strand: str}
  returns: str
  phrases: [dna complement, "(complement|complementary) [of] dna [strand|sequence|string]"]
  about: strand sequence base
  inverse: dna.complement
  says: A with T and C with G
  javascript: 'strand.replace(/[ACGT]/g, (base) => ({ A: "T", T: "A", C: "G", G: "C" })[base])'
  python: 'strand.translate(str.maketrans("ACGT", "TGCA"))'
  examples: [{in: [AACG], out: TTGC}]

- id: hash.sha256
  title: the SHA-256 digest in hexadecimal
  name: sha256_hex
  params: {text: str}
  returns: str
  phrases: ["(sha256|sha 256) [hash|digest|checksum] [of <text>]"]
  about: hash hex digest hexadecimal
  javascript: 'nodeCrypto.createHash("sha256").update(text).digest("hex")'
  python: hashlib.sha256(text.encode()).hexdigest()
  examples: [{in: [""], out: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}]

- id: hash.md5
  title: the MD5 digest in hexadecimal
  name: md5_hex
  params: {text: str}
  returns: str
  phrases: ["md5 [hash|digest|checksum] [of <text>]"]
  about: hash hex digest hexadecimal
  javascript: 'nodeCrypto.createHash("md5").update(text).digest("hex")'
  python: hashlib.md5(text.encode()).hexdigest()
  examples: [{in: [""], out: d41d8cd98f00b204e9800998ecf8427e}]
