# What a call costs, by its name. Code with any other call gets no complexity.
call_costs:
  constant: len range enumerate zip print log push pop append add get set has abs floor
  linear: includes indexOf lastIndexOf index count find findIndex some every filter map forEach reduce
