# What type inference knows. `.name` is a member of anything, and `list.name` of that type.
types:
  kinds:
    string: string template_string
    number: number update_expression
    boolean: "true false"
    none: null undefined
    dict: object
    regex: regex
    function: arrow_function function_expression
  globals:
    number: NaN Infinity
    document: document
    storage: localStorage sessionStorage
    arguments: arguments
  annotations:
    string: string
    number: number
    boolean: boolean
    list: list Array
    map: Map
    set: Set
    date: Date
    dict: Record
    promise: Promise
  returns:
    string: >-
      String prompt JSON.stringify .toUpperCase .toLowerCase .trim .trimStart .trimEnd .join .toFixed .toString .charAt .substring .substr .padStart
      .padEnd .replace .replaceAll .repeat .getItem .getAttribute .toISOString .toLocaleString .toLocaleDateString encodeURIComponent params.get formdata.get .toPrecision
    number: >-
      Number parseInt parseFloat Date.now Math.floor Math.ceil Math.round Math.abs Math.max Math.min Math.pow Math.sqrt Math.random Math.trunc
      .indexOf .lastIndexOf .findIndex .charCodeAt .getTime .getMonth .getDate .getDay .getFullYear .getHours .getMinutes .getSeconds
    boolean: Boolean isNaN confirm Array.isArray .includes .startsWith .endsWith .test .some .every .has .contains
    "list:string": .split Object.keys
    list: Array Array.from Array.of Object.values Object.entries .map .flat .flatMap .splice
    same: .slice .concat list.filter list.sort list.reverse list.toSorted list.toReversed list.fill
    map: Map WeakMap
    set: Set WeakSet
    date: Date
    regex: RegExp
    params: URLSearchParams
    formdata: FormData
    "promise:response": fetch
    promise: Promise Promise.all Promise.resolve Promise.race Promise.allSettled .then .catch response.json response.text axios.get axios.post
    element: .getElementById .querySelector .createElement .closest .cloneNode
    nodelist: .querySelectorAll .getElementsByName
    collection: .getElementsByClassName .getElementsByTagName
    iterator: map.keys map.values map.entries set.values .matchAll
  properties:
    number: .length map.size set.size .offsetWidth .offsetHeight .clientX .clientY .scrollY
    string: element.value .textContent .innerText .innerHTML .className .tagName
    boolean: .checked .disabled
    element: .target .currentTarget .parentElement .parentNode document.body .nextElementSibling .firstElementChild
    collection: element.children
    classlist: .classList
    style: .style
    params: .searchParams
  members:
    list: push pop shift unshift splice reduce
    string: toUpperCase toLowerCase trim split startsWith endsWith charAt substring padStart
    element: classList appendChild setAttribute innerHTML textContent
    date: getTime getFullYear getMonth getDate setDate

# The interfaces, in the reference data, of each type.
owners:
  string: String
  list: Array
  number: Number
  map: Map
  set: Set
  date: Date
  regex: RegExp
  promise: Promise
  response: Response
  document: Document
  storage: Storage
  classlist: DOMTokenList
  style: CSSStyleDeclaration CSSStyleProperties
  nodelist: NodeList
  element: HTMLInputElement HTMLAnchorElement HTMLImageElement HTMLSelectElement HTMLFormElement HTMLVideoElement HTMLCanvasElement HTMLTableElement HTMLDialogElement
