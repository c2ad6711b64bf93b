# The pieces of an extended regular expression, as people spell them out.

piece:
  "= [0-9]{@n}": ["[exactly] {n:number} digit"]
  "= [0-9]{@a,@b}": ["[between] {a:number} (to|-|and) {b:number} digit"]
  "= [0-9]+": ["(one or more|some|any number of) digit", "=digits"]
  "= [0-9]": ["=digit"]
  "= [A-Z]{@n}": ["[exactly] {n:number} (uppercase|upper case|capital) letter", "[exactly] {n:number} =capitals"]
  "= [A-Z]{@a,@b}": ["{a:number} (to|-|or) {b:number} (uppercase|upper case|capital) letter"]
  "= [A-Z]": ["(uppercase|upper case|capital) =letter"]
  "= [a-z]{@n}": ["[exactly] {n:number} (lowercase|lower case) letter"]
  "= [A-Za-z]{@n}": ["[exactly] {n:number} letter"]
  "= [A-Za-z]": ["=letter"]
  "= -": [dash, hyphen]
  "= _": [underscore]
  "= [ ]": ["=space"]
  "= [ ]?": [optional space]
  "= -?": ["optional (dash|hyphen)"]
  "= [.]": [dot, full stop]
  "= @text:extended": ["{text:quoted}"]
  "= @tag:extended": ["{tag:any}"]
pieces:
  "= @a": ["{a:piece}"]
  "= @all": ["{all:several}"]
several:
  "= @a@b": ["{a:piece} (followed by|, followed by|then|, then|, and then|and then|and|, and|,|+) {b:pieces}"]
