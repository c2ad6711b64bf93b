# The names by which well-known methods are asked for.

peek_name: [peek, top, front]
size_name: [size, length, count, get_size, getsize, __len__]
empty_name: [isempty, is_empty, empty]
clear_name: [clear, clear_all, clearall]
contains_name: [has, contains, includes, __contains__]
iter_name: [__iter__]
getitem_name: [__getitem__]
decrement_name: [decrement, dec]
increment_name: [increment, inc]
reset_name: [reset]
text_method: [__str__, __repr__, tostring]
data_method: [to_dict, as_dict, asdict, tojson, toobject]
form_text: ["{a:quoted}", "{a:code}", "{a:text} [\\( {b:text} \\)]"]
frozen_word: [frozen, immutable]
arithmetic:
  "*": ["*", times, x, multiplied by]
  "+": ["+", plus]
  "-": [minus]
  "/": ["/", divided by]
space_word:
  space: [space]
