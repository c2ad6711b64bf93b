# A word that no phrase read is excused if the script matches a pattern that lists it. Otherwise it is left over.

addEventListener: when whenever event listen respond react trigger fire time happen wire hook as
'"click"': click tap press hit clickable
'"dblclick"': double
'"(input|change)"': change edit live update recalculate recompute sync instantly immediately either whichever any realtime real enter modify adjust
'"input"|"key(up|down)"': type typing typed keystroke paste write
'"(input|change)"[\s\S]*\.value|\.value[\s\S]*"(input|change)"': move drag slide pick choose select selection choice
'"submit"|requestSubmit': submit submission send
'"key(up|down)"': key keyboard press hit shortcut
'"Escape"': escape esc
'"Enter"': enter return
Arrow(Up|Left): arrow
'"mouse|"pointer': mouse cursor
'"pointer|"touch': finger touch stylus
'"mouseenter"': hover
'"scroll"|scroll(To|Into)|Observer': scroll
'"resize"': resize
'"blur"|"focus"|\.focus\(': focus
'"drag': drag drop
(?m)^\w+\(\);$|\A(?![\s\S]*addEventListener): load initial initially start begin first startup away
\.checked|:checked: check checked tick ticked uncheck unchecked untick unticked select selected deselect box checkbox
\.disabled: disable disabled enable enabled grey gray lock unlock clickable
setVisible|\.hidden|\.display|showModal|\.open\b: show hide hidden visible reveal appear disappear open close collapse expand visibility dismiss
classList|className: class highlight mark add remove give get lose active toggle flag
classList\.toggle|isHidden| \? |= !|\} else|setVisible\(\w+, (?!true|false)|disabled = (?!true|false): again back toggle flip switch otherwise off forth alternate undo longer
\bother\b|\bother\)|\w+ === \w+\): other others rest only remaining sibling previous previously else
textContent|\.value: show display text content say read put write set label message number value word update current
\.checked[\s\S]*\.checked: again back
\.value\b|\.files: input field box value
createElement|cloneNode|insertRow|new Option: create add append new build generate insert fill populate render list
\.remove\(\)|replaceChildren: remove delete
'replaceChildren|= ""': clear empty reset wipe blank
'=== ""|!== ""|\|\| 0|\.trim\(\)|Number\(': empty blank nothing
trim\(\)|\\S\+: trim whitespace space surrounding leading trailing
toLowerCase|localeCompare: case insensitive ignore lowercase capital capitalization regardless
Number\(|parseFloat|a - b: number numeric numerically
toFixed: decimal round
Math\.(min|max)|>= \d|> \d: limit maximum max minimum min cap stay between past over exceed reach most least bound range beyond
includes\(|===: match contain equal same corresponding matching whose
\.sort\(: sort order ascending descending reverse alphabetically direction
'\? -1 : 1|\? 1 : -1': low high lowest highest smallest largest next first second
'% \w+\.length': wrap loop cycle around round end
\.reduce\(|\+=: sum total
\.length: count many length
dataset: data attribute
\.id\b|getElementById: id
\.src\b|"src": src image img picture photo source
\.alt\b: alt
\.href|\.pathname: href url address
'localStorage|sessionStorage': save store remember persist restore reload refresh visit storage localstorage key
fetch\(: fetch request api endpoint server json response get call
response\.ok: status http 2xx error fail failure
preventDefault: default reload navigate
aria-: aria accessible accessibility
set(Interval|Timeout): timer second tick
clear(Interval|Timeout): stop restart reset pause cancel
new Date: date today local time now day
\.files: file upload attachment
\.rows|insertRow|"tr"|tbody: row table tbody tr body
\.cells|insertCell|"td": cell column td
'"li"|\.children': li item list
new Option: option
\.append\(: end bottom order
querySelectorAll|\.children|\.rows: all every several multiple many one ones
'\.closest\(': parent row own inside nested child within
confirm\(: confirm confirmation ask sure
'"-"': hyphen dash
clipboard: clipboard copy
padStart: pad padded leading zero format
