# Small changes to a text, of which the search by example chains up to three. `find` is a regular expression that
# means the same in both languages. `MARK` stands for each mark of the inputs, `JOINT` for each mark of the
# outputs, `SIZE` for a small number, and `BEFORE` and `AFTER` for the text that the outputs gain.
# `to` is a replacement, in which `\0` is the match, or one of the changes that rewrites.py knows.
- {id: upper, find: "", to: upper, cost: 0.5, says: in capitals, example: [aB, AB]}
- {id: lower, find: "", to: lower, cost: 0.5, says: in lower case, example: [aB, ab]}
- {id: trim, find: '^\s+|\s+$', to: "", cost: 0.6, says: trimmed, example: [" a ", a]}
- {id: title, find: '\b[a-z]', to: upper, cost: 0.8, says: each word capitalised, example: [a bc, A Bc]}
- {id: sentence, find: '^[a-z]', to: upper, cost: 0.85, says: the first letter capitalised, example: [a bc, A bc]}
- {id: replace, find: MARK, to: JOINT, cost: 0.8, says: one mark replaced, example: [a-b-c, a b c]}
- {id: remove, find: MARK, to: "", cost: 0.8, says: one mark removed, example: [a-b, ab]}
- {id: join_words, find: '[^A-Za-z0-9]+', to: JOINT, cost: 1.1, says: each run of other characters replaced, example: ["a, b-c", a_b_c]}
- {id: join_spaces, find: '\s+', to: JOINT, cost: 1.0, says: each run of spaces replaced, example: ["a  b c", a-b-c]}
- {id: alphanumeric, find: '[^A-Za-z0-9]', to: "", cost: 1.0, says: only letters and digits, example: ["a-1 b", a1b]}
- {id: digits, find: '\D', to: "", cost: 0.9, says: only the digits, example: [a1-2, "12"]}
- {id: no_digits, find: '\d', to: "", cost: 0.9, says: without digits, example: [a1b, ab]}
- {id: letters, find: '[^A-Za-z]', to: "", cost: 1.15, says: only the letters, example: [a1-b, ab]}
- {id: capitals, find: '[^A-Z]', to: "", cost: 1.0, says: only the capitals, example: [Ab of Cd, AC]}
- {id: no_vowels, find: '[aeiouAEIOU]', to: "", cost: 1.0, says: without vowels, example: [Tea, T]}
- {id: initials, find: '\B\w|\W', to: "", cost: 1.0, says: the first letter of each word, example: [ab cd, ac]}
- {id: no_brackets, find: '\s*\([^)]*\)', to: "", cost: 1.0, says: without what is in brackets, example: [a (b), a]}
- {id: no_zeros, find: '\b0+(?=\d)', to: "", cost: 1.0, says: without leading zeros, example: [007-01, 7-1]}
- {id: before_last, find: 'MARK[^MARK]*$', to: "", cost: 0.8, says: what stands before the last mark, example: [a.b.c, a.b]}
- {id: before_first, find: 'MARK.*', to: "", cost: 1.0, says: what stands before the first mark, example: [a.b.c, a]}
- {id: after_last, find: '^.*MARK', to: "", cost: 0.8, says: what follows the last mark, example: [a.b.c, c]}
- {id: after_first, find: '^[^MARK]*MARK', to: "", cost: 1.0, says: what follows the first mark, example: [a.b.c, b.c]}
- {id: groups, find: '.{SIZE}(?=.)', to: '\0JOINT', cost: 1.2, says: in groups from the left, example: [abcde, ab-cd-e]}
- {id: groups_from_right, find: '.(?=(?:.{SIZE})+$)', to: '\0JOINT', cost: 1.4, says: in groups from the right, example: [abcde, a-bc-de]}
- {id: spread, find: '.(?=.)', to: '\0JOINT', cost: 1.0, says: a mark between the characters, example: [abc, a-b-c]}
- {id: split_humps, find: '[a-z0-9](?=[A-Z])', to: '\0JOINT', cost: 1.0, says: split before each capital, example: [aBc, a Bc]}
- {id: split_digits, find: '[A-Za-z](?=\d)', to: '\0JOINT', cost: 1.1, says: split before each number, example: [ab12, ab-12]}
- {id: mask_digits, find: '\d', to: JOINT, cost: 1.0, says: digits hidden, example: [a12, "a##"]}
- {id: mask_vowels, find: '[aeiou]', to: JOINT, cost: 1.1, says: vowels hidden, example: [tea, "t**"]}
- {id: mask_inside, find: '\B\w\B', to: JOINT, cost: 1.2, says: the inside of each word hidden, example: [word, "w**d"]}
- {id: mask_rest, find: '\B\w', to: JOINT, cost: 1.2, says: all but the first letter of each word hidden, example: [word, "w***"]}
- {id: wrap_numbers, find: '\d+', to: 'BEFORE\0AFTER', cost: 1.3, says: each number wrapped, example: [a12b, "a[12]b"]}
- {id: wrap_words, find: '\w+', to: 'BEFORE\0AFTER', cost: 1.4, says: each word wrapped, example: [a b, "[a] [b]"]}
- {id: wrap, find: '^.+$', to: 'BEFORE\0AFTER', cost: 1.2, says: wrapped, example: [a b, "[a b]"]}
- {id: next_number, find: '\d+$', to: increment, cost: 1.0, says: the last number raised by one, example: [a09, a10]}
- {id: pad_number, find: '\d+$', to: pad SIZE, cost: 1.2, says: the last number padded with zeros, example: [a7, a007]}
