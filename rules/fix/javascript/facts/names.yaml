# Globals that the reference data lacks.
ambient: require module exports process Buffer global globalThis __dirname __filename arguments undefined $ jQuery React describe it test expect assert setImmediate

# Globals and members that a near miss is taken for.
common: >-
  console document window Math JSON Object Array String Number Boolean Date Promise Map Set Error RegExp parseInt parseFloat isNaN setTimeout setInterval
  clearTimeout clearInterval localStorage sessionStorage fetch alert prompt confirm undefined null true false this NaN Infinity require encodeURIComponent structuredClone
usual: >-
  length push pop shift unshift slice splice concat join reverse sort indexOf includes find findIndex filter map reduce forEach some every flatMap split trim
  toUpperCase toLowerCase startsWith endsWith charAt charCodeAt substring replace replaceAll padStart padEnd toFixed toString hasOwnProperty addEventListener
  removeEventListener preventDefault stopPropagation getElementById querySelector querySelectorAll createElement appendChild removeChild setAttribute getAttribute
  classList className innerHTML innerText textContent value checked disabled style target currentTarget dataset parentElement parentNode children then catch
  getFullYear getMonth getDate getTime toISOString localeCompare prototype constructor onclick onchange onsubmit onload oninput exports width height

statics:
  Math: abs ceil floor max min pow random round sqrt trunc sign PI log sin cos
  Object: keys values entries assign fromEntries freeze create hasOwn
  Array: isArray from of
  Number: isInteger isNaN isFinite parseFloat parseInt MAX_SAFE_INTEGER
  String: fromCharCode
  Date: now parse UTC
  Promise: all allSettled any race resolve reject

imports:
  "const {} = require('{}');": fs
  "import { {} } from 'react';": useState useEffect useRef useMemo useCallback useContext useReducer

# What people call an event, and its name.
events: {hover: mouseenter, doubleclick: dblclick, rightclick: contextmenu, ready: DOMContentLoaded, loaded: load, press: click, tap: click, clicked: click, changed: change, type: input, typing: input, unfocus: blur, mousehover: mouseover, domcontentloaded: DOMContentLoaded}
