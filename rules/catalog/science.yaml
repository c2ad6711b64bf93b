# Formulas of the laboratory, the workshop and music.

- id: dna.reverse_complement
  title: the reverse complement of DNA
  name: reverse_complement
  names: revcomp rev_comp
  params: {sequence: str}
  returns: str
  phrases: [reverse complement]
  about: dna sequence string base strand
  says: of a DNA string or sequence; A with T and C with G; keeps the case; N and other letters stay
  javascript: |
    const pairs = { A: "T", T: "A", C: "G", G: "C", a: "t", t: "a", c: "g", g: "c" };
    return [...sequence]
      .reverse()
      .map((base) => pairs[base] ?? base)
      .join("");
  python: "sequence.translate(str.maketrans(\"ACGTacgt\", \"TGCAtgca\"))[::-1]"
  examples: [{in: [AAcgN], out: NcgTT}]
  knobs:
    strict:
      phrases: ["(raise|throw) [valueerror|error] (on|for) (anything other than|invalid|other) [a , c , g and t|base|character|letter]"]
      javascript:
        "*": |
          if (/[^acgt]/i.test(sequence)) throw new Error("not a DNA sequence");
          const pairs = { A: "T", T: "A", C: "G", G: "C", a: "t", t: "a", c: "g", g: "c" };
          return [...sequence]
            .reverse()
            .map((base) => pairs[base])
            .join("");
      python:
        "*": |
          if set(sequence.upper()) - set("ACGT"):
              raise ValueError("not a DNA sequence")
          return sequence.translate(str.maketrans("ACGTacgt", "TGCAtgca"))[::-1]
      examples: [{in: [AX], error: true}]

- id: dna.gc
  title: the percentage of a sequence that is G or C
  name: gc_content
  names: gc_percent
  params: {sequence: str}
  returns: num
  phrases: ["gc (content|percentage)"]
  about: sequence dna string base
  says: of a DNA sequence, as a percentage; upper or lower case; 0 for empty
  javascript: "sequence ? (100 * (sequence.match(/[gc]/gi)?.length ?? 0)) / sequence.length : 0"
  python: "100 * sum(base in \"GCgc\" for base in sequence) / len(sequence) if sequence else 0.0"
  examples: [{in: [GcAT], out: 50}, {in: [""], out: 0}]
  knobs:
    fraction:
      phrases: [as fraction, between 0 and 1]
      javascript: {"100 * (sequence.match(/[gc]/gi)?.length ?? 0)": "sequence.match(/[gc]/gi)?.length ?? 0"}
      python: {"100 * sum": sum}
      examples: [{in: [GcAT], out: 0.5}]

- id: dna.transcribe
  title: DNA as RNA, with U for T
  name: transcribe
  names: dna_to_rna
  params: {dna: str}
  returns: str
  phrases: ["dna [sequence|string] <into> (rna|mrna)", transcribe dna]
  says: replaces T with U; keeps the case
  javascript: "dna.replaceAll(\"T\", \"U\").replaceAll(\"t\", \"u\")"
  python: "dna.replace(\"T\", \"U\").replace(\"t\", \"u\")"
  examples: [{in: [GATt], out: GAUu}]

- id: dna.codons
  title: a sequence in whole groups of three
  name: codons
  names: split_codons
  params: {sequence: str}
  returns: "list[str]"
  phrases: ["(split|break) ... <into> =codons"]
  says: groups of three; an incomplete one at the end is dropped
  javascript: "sequence.match(/.{3}/g) ?? []"
  python: "[sequence[i : i + 3] for i in range(0, len(sequence) - 2, 3)]"
  examples: [{in: [ATGGCCTA], out: [ATG, GCC]}]

- id: dna.translate
  title: the protein that DNA or RNA codes for, up to the first stop
  name: translate_dna
  names: dna_to_protein
  params: {sequence: str}
  returns: str
  phrases: ["(dna|rna) [sequence] <into> (protein|amino acid) [sequence]"]
  says: the standard genetic code; one letter amino acids; stops at the first stop codon
  javascript: |
    const acids = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG";
    const triples = sequence.toUpperCase().replaceAll("U", "T").match(/.{3}/g) ?? [];
    const index = (codon) => [...codon].reduce((n, base) => n * 4 + "TCAG".indexOf(base), 0);
    return triples
      .map((codon) => (/[^TCAG]/.test(codon) ? "X" : acids[index(codon)]))
      .join("")
      .split("*")[0];
  python: |
    acids = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG"
    table = dict(zip(map("".join, itertools.product("TCAG", repeat=3)), acids))
    triples = re.findall("...", sequence.upper().replace("U", "T"))
    return "".join(table.get(codon, "X") for codon in triples).partition("*")[0]
  examples: [{in: [ATGGCCTAAGGG], out: MA}]

- id: dna.kmers
  title: how often each run of k characters occurs
  name: count_kmers
  names: kmer_counts
  params: {sequence: str, k: int}
  returns: "dict[int]"
  phrases: ["[count [of]] (k mer|kmer|kmers|k mers)"]
  says: counts of every k-mer in a sequence; overlapping ones too
  javascript: |
    const counts = new Map();
    for (let i = 0; i + k <= sequence.length; i++) {
      const kmer = sequence.slice(i, i + k);
      counts.set(kmer, (counts.get(kmer) ?? 0) + 1);
    }
    return Object.fromEntries(counts);
  python: "dict(Counter(sequence[i : i + k] for i in range(len(sequence) - k + 1)))"
  examples: [{in: [AAAT, 2], out: {AA: 2, AT: 1}}]

- id: dna.fasta
  title: the sequences of FASTA text, by id
  name: parse_fasta
  params: {text: str}
  returns: "dict[str]"
  phrases: ["parse fasta [text|string]"]
  about: sequence id line header dict record
  says: a dict of id to sequence; the id is the first word after the >; sequences can run over several lines; no Biopython; blank lines are skipped
  javascript: |
    return Object.fromEntries(
      text
        .split(/^>/m)
        .slice(1)
        .map((record) => {
          const [header, ...lines] = record.split("\n");
          return [header.trim().split(/\s/)[0], lines.join("").replace(/\s/g, "")];
        }),
    );
  python: |
    sequences = {}
    for record in re.split("(?m)^>", text)[1:]:
        header, _, body = record.partition("\n")
        sequences[(header.split() or [""])[0]] = "".join(body.split())
    return sequences
  examples: [{in: [">a x\nAC\nGT\n>b\nT"], out: {a: ACGT, b: T}}]

- id: chem.atoms
  title: how many atoms of each element a formula has
  name: parse_formula
  names: count_atoms
  params: {formula: str}
  returns: "dict[int]"
  phrases: ["(parse|<count> (atom|element) in) (chemical|molecular) formula"]
  says: a dict of element to count; handles brackets or parentheses, nested too, like Ca(OH)2
  javascript: |
    const stack = [{}];
    for (const [, token, digits] of formula.matchAll(/([A-Z][a-z]?|[()[\]])(\d*)/g)) {
      if ("([".includes(token)) {
        stack.push({});
        continue;
      }
      const group = ")]".includes(token) ? stack.pop() : { [token]: 1 };
      for (const [element, n] of Object.entries(group))
        stack.at(-1)[element] = (stack.at(-1)[element] ?? 0) + n * (digits || 1);
    }
    return stack[0];
  python: |
    stack = [Counter()]
    for token, digits in re.findall(r"([A-Z][a-z]?|[()[\]])(\d*)", formula):
        if token in "([":
            stack.append(Counter())
            continue
        group = stack.pop() if token in ")]" else {token: 1}
        stack[-1].update({element: n * int(digits or 1) for element, n in group.items()})
    return dict(stack[0])
  examples: [{in: [Ca(OH)2], out: {Ca: 1, O: 2, H: 2}}]

- id: chem.molar_mass
  title: a formula's mass, from a table of atomic masses
  name: molar_mass
  names: molecular_weight molecular_mass
  params: {formula: str, masses: "dict[num]"}
  returns: num
  phrases: ["(molar|molecular) (mass|weight)"]
  says: from a formula like Ca(OH)2; masses maps element symbols to atomic masses or weights; handles brackets or parentheses, nested too
  javascript: |
    const totals = [0];
    for (const [, token, digits] of formula.matchAll(/([A-Z][a-z]?|[()[\]])(\d*)/g)) {
      if ("([".includes(token)) {
        totals.push(0);
        continue;
      }
      const mass = ")]".includes(token) ? totals.pop() : masses[token];
      if (mass === undefined) throw new Error(`unknown element: ${token}`);
      totals[totals.length - 1] += mass * (digits || 1);
    }
    return totals[0];
  python: |
    totals = [0]
    for token, digits in re.findall(r"([A-Z][a-z]?|[()[\]])(\d*)", formula):
        if token in "([":
            totals.append(0)
        else:
            mass = totals.pop() if token in ")]" else masses[token]
            totals[-1] += mass * int(digits or 1)
    return totals[0]
  examples: [{in: [Ca(OH)2, {Ca: 40, O: 16, H: 1}], out: 74}]

- id: chem.dilution
  title: the volume of stock for a dilution
  name: stock_volume
  names: dilution_volume
  params: {stock_concentration: num, final_concentration: num, final_volume: num}
  returns: num
  phrases: ["volume of stock [solution]", c1v1]
  says: C1V1 = C2V2; for a dilution
  javascript: "(finalConcentration * finalVolume) / stockConcentration"
  python: "final_concentration * final_volume / stock_concentration"
  examples: [{in: [10, 1, 50], out: 5}]

- id: chem.serial
  title: the concentrations of a serial dilution, from the first
  name: serial_dilution
  names: dilution_series
  params: {start: num, factor: num, steps: int}
  returns: "list[num]"
  phrases: [serial dilution, dilution series]
  says: the first is the starting concentration; each is divided by the factor
  javascript: "Array.from({ length: steps }, (_, i) => start / factor ** i)"
  python: "[start / factor**i for i in range(steps)]"
  examples: [{in: [100, 2, 3], out: [100, 50, 25]}]

- id: chem.ph
  title: the pH of a hydrogen ion concentration
  name: ph_from_concentration
  params: {concentration: num}
  returns: num
  phrases: ["=ph (from|of) [hydrogen ion|h +] concentration"]
  javascript: "-Math.log10(concentration)"
  python: "-math.log10(concentration)"
  examples: [{in: [0.001], out: 3}]

- id: physics.half_life
  title: what is left after a time, given a half-life
  name: remaining_after_decay
  names: radioactive_decay
  params: {amount: num, half_life: num, time: num}
  returns: num
  phrases: ["(left|remain|remaining) ... half life", half life decay]
  about: amount time decay dose
  says: after time t, from a starting amount; exponential decay
  javascript: "amount * 0.5 ** (time / halfLife)"
  python: "amount * 0.5 ** (time / half_life)"
  examples: [{in: [80, 5, 10], out: 20}]

- id: physics.parallel
  title: the resistance of resistors in parallel
  name: parallel_resistance
  params: {resistances: "list[num]"}
  returns: num
  phrases: ["(resistance|resistor) ... in parallel", "parallel (resistance|resistor)"]
  about: resistor ohm list value total
  says: combined, total or equivalent; any number of resistors; ohms; 0 if any is 0
  javascript: "1 / resistances.reduce((sum, ohms) => sum + 1 / ohms, 0)"
  python: "0.0 if 0 in resistances else 1 / sum(1 / ohms for ohms in resistances)"
  examples: [{in: [[10, 10]], out: 5}]

- id: physics.resistor
  title: the ohms of a resistor's three colour bands
  name: resistor_value
  names: decode_resistor bands_to_ohms
  params: {bands: "list[str]"}
  returns: num
  phrases: ["resistor color (band|code)"]
  about: ohm band colour resistor list three digit multiplier
  says: to ohms; two digits and a multiplier; lowercase colour names; black is 0 and white is 9; grey or gray
  javascript: |
    const colors = "black brown red orange yellow green blue violet grey white".split(" ");
    const [tens, ones, power] = bands.map((band) =>
      colors.indexOf(band.toLowerCase().replace("gray", "grey")),
    );
    return (tens * 10 + ones) * ({ gold: 0.1, silver: 0.01 }[bands[2].toLowerCase()] ?? 10 ** power);
  python: |
    colors = "silver gold black brown red orange yellow green blue violet grey white".split()
    tens, ones, power = (
        colors.index(band.lower().replace("gray", "grey")) - 2 for band in bands[:3]
    )
    return (tens * 10 + ones) * 10**power
  examples: [{in: [[yellow, violet, red]], out: 4700}]

- id: physics.divider
  title: the voltage across the second resistor of a divider
  name: voltage_divider
  params: {voltage: num, r1: num, r2: num}
  returns: num
  phrases: [voltage divider]
  javascript: "(voltage * r2) / (r1 + r2)"
  python: "voltage * r2 / (r1 + r2)"
  examples: [{in: [9, 2, 1], out: 3}]

- id: physics.projectile
  title: how far a projectile travels over level ground
  name: projectile_range
  params: {speed: num, degrees: num, gravity: num}
  defaults: {gravity: 9.81}
  returns: num
  phrases: ["[horizontal] range of projectile", projectile range]
  says: from its speed and launch angle in degrees; no air resistance
  javascript: "(speed ** 2 * Math.sin((degrees * Math.PI) / 90)) / gravity"
  python: "speed**2 * math.sin(math.radians(2 * degrees)) / gravity"
  examples: [{in: [10, 45, 10], out: 10}]

- id: physics.fall
  title: the seconds that a fall from a height takes
  name: fall_time
  names: free_fall_time
  params: {height: num, gravity: num}
  defaults: {gravity: 9.81}
  returns: num
  phrases: ["(time|how long) ... (to fall|free fall)"]
  says: from a height in metres; no air resistance
  javascript: "Math.sqrt((2 * height) / gravity)"
  python: "math.sqrt(2 * height / gravity)"
  examples: [{in: [20, 10], out: 2}]

- id: physics.potential
  title: gravitational potential energy
  name: potential_energy
  params: {mass: num, height: num, gravity: num}
  defaults: {gravity: 9.81}
  returns: num
  phrases: ["[gravitational] potential energy"]
  javascript: "mass * gravity * height"
  python: "mass * gravity * height"
  examples: [{in: [2, 3, 10], out: 60}]

- id: physics.pendulum
  title: the period of a simple pendulum
  name: pendulum_period
  params: {length: num, gravity: num}
  defaults: {gravity: 9.81}
  returns: num
  phrases: ["period of [simple] pendulum"]
  javascript: "2 * Math.PI * Math.sqrt(length / gravity)"
  python: "math.tau * math.sqrt(length / gravity)"
  examples: [{in: [10, 10], out: 6.283185307179586}]

- id: weather.dew_point
  title: the dew point, by the Magnus formula
  name: dew_point
  params: {celsius: num, humidity: num}
  returns: num
  phrases: [dew point]
  says: from temperature in Celsius and relative humidity in percent; the Magnus formula
  javascript: |
    const gamma = Math.log(humidity / 100) + (17.62 * celsius) / (243.12 + celsius);
    return (243.12 * gamma) / (17.62 - gamma);
  python: |
    gamma = math.log(humidity / 100) + 17.62 * celsius / (243.12 + celsius)
    return 243.12 * gamma / (17.62 - gamma)
  examples: [{in: [20, 100], out: 20}]

- id: weather.wind_chill
  title: the wind chill in Celsius
  name: wind_chill
  params: {celsius: num, wind_kmh: num}
  returns: num
  phrases: [wind chill]
  says: temperature in Celsius and wind speed in km/h; the air temperature itself above 10 degrees or in light wind
  assumes: the units are Celsius and km/h
  javascript: |
    if (celsius > 10 || windKmh < 4.8) return celsius;
    return 13.12 + 0.6215 * celsius + (0.3965 * celsius - 11.37) * windKmh ** 0.16;
  python: |
    if celsius > 10 or wind_kmh < 4.8:
        return celsius
    return 13.12 + 0.6215 * celsius + (0.3965 * celsius - 11.37) * wind_kmh**0.16
  examples: [{in: [0, 20], out: -5.242223279780932}]

- id: weather.degree_days
  title: the growing degree days of daily lows and highs
  name: growing_degree_days
  params: {days: "list[list[num]]", base: num}
  defaults: {base: 10}
  returns: num
  phrases: [growing degree day]
  holds: ["base [of] {base:arg}"]
  says: daily (min, max) temperatures; the mean minus the base; never negative for a day
  javascript: "days.reduce((total, [low, high]) => total + Math.max(0, (low + high) / 2 - base), 0)"
  python: "sum(max(0, (low + high) / 2 - base) for low, high in days)"
  examples: [{in: [[[10, 20], [0, 4]], 10], out: 5}]

- id: music.midi_frequency
  title: the frequency of a MIDI note
  name: midi_to_frequency
  names: midi_to_hz midi_to_freq
  params: {note: int}
  returns: num
  phrases: ["midi [note] [number] <into> (frequency|hz)", frequency of midi note]
  about: note hz frequency number
  says: A4 is 69 and 440 Hz; equal temperament; note 69 is 440 Hz; 12 semitones to an octave
  javascript: "440 * 2 ** ((note - 69) / 12)"
  python: "440 * 2 ** ((note - 69) / 12)"
  examples: [{in: [81], out: 880}]

- id: music.frequency_midi
  title: the MIDI note nearest a frequency
  name: frequency_to_midi
  names: hz_to_midi
  params: {frequency: num}
  returns: int
  phrases: ["frequency <into> [nearest] midi [note]"]
  about: note hz frequency number nearest
  says: A4 is 69 and 440 Hz; note 69 is 440 Hz
  javascript: "Math.round(69 + 12 * Math.log2(frequency / 440))"
  python: "round(69 + 12 * math.log2(frequency / 440))"
  examples: [{in: [880], out: 81}]

- id: music.midi_name
  title: "a MIDI note's name, such as C#4"
  name: midi_to_note
  names: midi_to_note_name
  params: {note: int}
  returns: str
  phrases: ["midi [note] [number] <into> [note] name"]
  about: note midi number name octave sharp
  says: "60 is C4, middle C; with sharps; the octave; 60 is \"C4\"; sharps only, no flats"
  javascript: "\"C C# D D# E F F# G G# A A# B\".split(\" \")[note % 12] + (Math.floor(note / 12) - 1)"
  python: "\"C C# D D# E F F# G G# A A# B\".split()[note % 12] + str(note // 12 - 1)"
  examples: [{in: [61], out: "C#4"}]

- id: music.name_midi
  title: "the MIDI number of a note such as C#4"
  name: note_to_midi
  params: {note: str}
  returns: int
  phrases: ["note [name] <into> midi [number|note]"]
  about: note name octave sharp flat number string
  says: C4 is 60; sharps and flats; C4 is 60
  javascript: |
    const [, letter, accidental, octave] = /^([A-G])([#b]?)(-?\d+)$/i.exec(note.trim());
    return (
      "C D EF G A B".indexOf(letter.toUpperCase()) +
      ({ "#": 1, b: -1 }[accidental] ?? 0) +
      12 * (Number(octave) + 1)
    );
  python: |
    letter, accidental, octave = re.fullmatch(r"([A-Ga-g])([#b]?)(-?\d+)", note.strip()).groups()
    shift = {"#": 1, "b": -1, "": 0}[accidental]
    return "C D EF G A B".index(letter.upper()) + shift + 12 * (int(octave) + 1)
  examples: [{in: [Bb3], out: 58}]

- id: music.note_frequency
  title: the frequency of a note such as A4
  name: note_frequency
  names: note_to_frequency note_to_hz
  params: {note: str}
  returns: num
  phrases: ["frequency of [musical] note", "note name <into> (frequency|hz)"]
  about: note name octave sharp flat hz string
  says: "like \"A4\" or \"C#5\"; A4 is 440 Hz; sharps and flats; equal temperament; A4 is 440"
  javascript: |
    const [, letter, accidental, octave] = /^([A-G])([#b]?)(-?\d+)$/i.exec(note.trim());
    const semitone =
      "C D EF G A B".indexOf(letter.toUpperCase()) + ({ "#": 1, b: -1 }[accidental] ?? 0);
    return 440 * 2 ** (octave - 4 + (semitone - 9) / 12);
  python: |
    letter, accidental, octave = re.fullmatch(r"([A-Ga-g])([#b]?)(-?\d+)", note.strip()).groups()
    semitone = "C D EF G A B".index(letter.upper()) + {"#": 1, "b": -1, "": 0}[accidental]
    return 440 * 2 ** (int(octave) - 4 + (semitone - 9) / 12)
  examples: [{in: [A5], out: 880}]

- id: music.transpose
  title: a chord or note moved by semitones, spelled with sharps
  name: transpose_chord
  names: transpose_note
  params: {chord: str, semitones: int}
  returns: str
  phrases: ["transpose [guitar] (chord|note)"]
  about: chord semitone note sharp flat guitar key bass slash suffix
  says: "like \"Am\", \"F#\" or \"Bb7\"; by some semitones, up or down, negative too; wraps around; the result uses sharps; flats are accepted; the suffix is kept; slash chords; a bass note after a slash moves as well; semitones can be negative; always sharps; not proper spelling; wraps past B"
  javascript: |
    const names = "C C# D D# E F F# G G# A A# B".split(" ");
    return chord.replace(/(?<=^|\/)([A-G])([#b]?)/g, (_, letter, accidental) =>
      names.at((names.indexOf(letter) + ({ "#": 1, b: -1 }[accidental] ?? 0) + semitones) % 12),
    );
  python: |
    names = "C C# D D# E F F# G G# A A# B".split()

    def moved(match):
        shift = {"#": 1, "b": -1, "": 0}[match[2]]
        return names[(names.index(match[1]) + shift + semitones) % 12]

    return re.sub("(?<![^/])([A-G])([#b]?)", moved, chord)
  examples: [{in: [Bb7, 2], out: C7}, {in: [Cm, -1], out: Bm}]

- id: music.scale
  title: the seven notes of a major scale, spelled with sharps
  name: major_scale
  params: {root: str}
  returns: "list[str]"
  phrases: ["[note (of|in)] major scale"]
  says: from a root note; with sharps; seven notes
  javascript: |
    const names = "C C# D D# E F F# G G# A A# B".split(" ");
    const start = names.indexOf(root[0].toUpperCase()) + ({ "#": 1, b: 11 }[root[1]] ?? 0);
    return [0, 2, 4, 5, 7, 9, 11].map((step) => names[(start + step) % 12]);
  python: |
    names = "C C# D D# E F F# G G# A A# B".split()
    start = names.index(root[0].upper()) + {"#": 1, "b": -1}.get(root[1:], 0)
    return [names[(start + step) % 12] for step in (0, 2, 4, 5, 7, 9, 11)]
  examples: [{in: [G], out: [G, A, B, C, D, E, "F#"]}]

- id: music.beat
  title: the milliseconds in one beat
  name: bpm_to_ms
  names: beat_duration_ms ms_per_beat
  params: {bpm: num}
  returns: num
  phrases: ["(bpm|tempo) <into> (millisecond|ms) [per beat]"]
  about: beat quarter note tempo millisecond length
  javascript: "60000 / bpm"
  python: "60000 / bpm"
  examples: [{in: [120], out: 500}]

- id: music.tap
  title: the beats per minute of taps timed in milliseconds
  name: tap_tempo
  names: bpm_from_taps
  params: {times: "list[num]"}
  returns: num
  phrases: [tap tempo, "bpm from [<list> of] tap"]
  about: tap timestamp gap interval average bpm ms array
  says: timestamps in ms; from the average interval
  missing: {when: ["(fewer|less) than (two|2) [tap]"]}
  javascript: |
    if (times.length < 2) return MISSING;
    return (60000 * (times.length - 1)) / (times.at(-1) - times[0]);
  python: |
    if len(times) < 2:
        return MISSING
    return 60000 * (len(times) - 1) / (times[-1] - times[0])
  examples: [{in: [[0, 500, 1000]], out: 120}]
  knobs:
    whole:
      returns: int
      phrases: ["round to [nearest] (whole number|integer)"]
      javascript:
        "(60000 * (times.length - 1)) / (times.at(-1) - times[0])": "Math.round((60000 * (times.length - 1)) / (times.at(-1) - times[0]))"
      python:
        "60000 * (len(times) - 1) / (times[-1] - times[0])": "round(60000 * (len(times) - 1) / (times[-1] - times[0]))"
      examples: [{in: [[0, 700]], out: 86}]

- id: music.to_gain
  title: decibels as an amplitude ratio
  name: db_to_gain
  names: db_to_linear db_to_amplitude
  params: {decibels: num}
  returns: num
  phrases: ["(decibel|db) <into> (linear [gain]|gain|amplitude)"]
  about: decibel volume amplitude linear
  javascript: "10 ** (decibels / 20)"
  python: "10 ** (decibels / 20)"
  examples: [{in: [20], out: 10}]

- id: music.to_db
  title: an amplitude ratio as decibels
  name: gain_to_db
  names: linear_to_db amplitude_to_db
  params: {gain: num}
  returns: num
  phrases: ["(linear [gain]|gain|amplitude) <into> (decibel|db)"]
  says: "0 gives minus infinity"
  javascript: "20 * Math.log10(gain)"
  python: "20 * math.log10(gain) if gain else -math.inf"
  examples: [{in: [10], out: 20}]
