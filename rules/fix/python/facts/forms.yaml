# Patterns that many rules use, by name.
forms:
  <for>: ["for $X in $XS: $BODY"]
  <counting>: ["for $I in $RANGE: $BODY"]
  <loop>: ["kind:‹for_statement while_statement›"]
  <function>: ["kind:function_definition"]
  <equality>: ["$A ‹== !=› $B"]
  <ordering>: ["$A ‹< > <= >=› $B"]
  <default>: ["kind:‹default_parameter typed_default_parameter›"]
