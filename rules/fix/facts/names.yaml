# The type that the last word of a name suggests, for the `seems` predicate.
names:
  "list:number": nums numbers scores prices amounts ages grades marks temps temperatures readings times durations weights heights sizes totals counts ratings points distances salaries years costs ints laps quantities expenses sales samples measurements latencies bids
  "list:string": names words lines tags titles strings emails labels paths filenames sentences parts tokens
  list: arr array list lst items values users products orders rows records entries todos tasks cart queue stack results students employees people players posts comments messages ids data elements files songs books
  string: s str string text name word line title sentence message msg email url path filename phrase label slug password username prefix suffix query phone
  number: n num number count total price amount age qty quantity index idx i j k score sum size width height cost rate percent year month seconds minutes hours balance temp celsius fahrenheit weight length len limit x y cents tax tip discount average avg guess level points id
  dict: obj object dict config settings options opts mapping lookup inventory prefs defaults cache stock
  date: date dt deadline birthday today now due
  element: el elem element btn button div checkbox modal
