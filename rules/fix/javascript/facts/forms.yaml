# Patterns that many rules use, by name.
forms:
  <counting>: ["for (‹let var const› $I = $FROM; $TEST; $STEP) $BODY", "for ($I = $FROM; $TEST; $STEP) $BODY"]
  <for-of>: ["for (‹const let var› $X of $XS) $BODY", "for ($X of $XS) $BODY"]
  <for-in>: ["for (‹const let var› $K in $XS) $BODY", "for ($K in $XS) $BODY"]
  <loop>: ["kind:‹for_statement for_in_statement while_statement do_statement›"]
  <function>: ["kind:‹function_declaration function_expression arrow_function method_definition›"]
  <declaration>: ["‹const let var› $X = $V"]
  <assignment>: ["‹const let var› $X = $V", "$X = $V"]
  <equality>: ["$A ‹=== == !== !=› $B"]
  <ordering>: ["$A ‹< > <= >=› $B"]
  <listener>: ["$EL.addEventListener($EVENT, $F)", "$EL.addEventListener($EVENT, $F, $_)"]
