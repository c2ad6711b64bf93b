# Demands that cannot both be met. An ask that holds a phrase of each list in `needs` is declined. Where the
# phrases have the slots `low` and `high`, that is only if `low` is the greater.
- id: bounds
  needs: [["<low> {low:number} [<measure>] (and|but) [also] <high> {high:number}", "<high> {high:number} [<measure>] [,] (and|but) also <low> {low:number}"]]
  says: nothing is both above the lower limit and below the upper one
  example: a number input with min 10 and max 5
  fine: a number input with min 5 and max 10
- id: order
  needs: [[ascending], [descending], [<at_once>]]
  says: a list cannot be in ascending and descending order at once
  example: sort it ascending and descending at the same time
  fine: sort by name ascending and by age descending
- id: parity
  needs: [["both (even and odd|odd and even)", "(even and odd|odd and even) <at_once>"], ["(number|integer) (that|which) be", <at_once>]]
  says: no number is both even and odd
  example: return a number that is both even and odd
  fine: count both even and odd numbers
- id: sign
  needs: [["be both (positive and negative|negative and positive)"]]
  says: no number is both positive and negative
  example: keep the values that are both positive and negative
  fine: it takes both positive and negative numbers
- id: letter_case
  needs: [[uppercase, upper case], [lowercase, lower case], ["at [the] same time", simultaneously]]
  says: a letter cannot be in upper and lower case at once
  example: make it uppercase and lowercase at the same time
  fine: count the uppercase and lowercase letters
- id: in_place
  needs: [["(sort|reverse|shuffle|modify|update|rotate) [it|<list>] [of {word}] in place [,] [but|and] <untouched>"]]
  says: working in place means changing the original
  example: sort a list in place without modifying the original
  fine: sort a list, not in place, without modifying the original
- id: reversal
  needs: [["reverse (string|list|array|text) [,] [but] (without change|keep [same]) order of (character|item|element)"]]
  says: reversing is changing the order
  example: reverse a string without changing the order of the characters
  fine: reverse each word without changing the order of the words
- id: duplicates
  needs: [["<remove> duplicate ... (but|and|while) keep (all|every) duplicate"]]
  says: the duplicates cannot be both removed and kept
  example: remove duplicates from the array but keep all the duplicates
  fine: remove duplicates but keep the first of each
- id: extreme
  needs: [["<largest> (number|value|item)"], ["(must|should) always (return|be|give) <smallest>"]]
  says: the largest and the smallest differ unless all the values are equal
  example: the largest number in an array, and it must always return the smallest
  fine: the largest number in an array, and its index
- id: required
  needs: [["required (but|and) [also] optional", "optional (but|and) also required", "both required and optional"], ["(that|it|which) be", <at_once>]]
  says: a field is either required or optional
  example: an input that is required but optional
  fine: a form with required and optional fields
- id: visibility
  needs: [[hidden, invisible, display none], [visible], ["at [the] same time", simultaneously, "but (keep|still) [it] visible"]]
  says: what is hidden cannot be seen
  example: make .menu hidden but keep it visible
  fine: .menu is hidden, and visible on hover
- id: synchronous
  needs: [["(synchronous|sync|synchronously) [function]"], [fetch, await], ["(no|without|not) [use] (promise|async|await|callback)"]]
  says: a result that arrives later cannot be returned now, without a promise or a callback
  example: a sync function that calls fetch and returns the data, no promises
  fine: an async function that calls fetch
