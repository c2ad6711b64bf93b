# Regular expressions. A snippet's language is the one with the most signs; the first wins a tie.
languages:
  javascript:
    - '\b(const|let|var)\s+[\w$\[{]'
    - '\bfunction\b\s*\*?\s*[\w$]*\s*[(<]'
    - '=>'
    - '\b(console|document|window|JSON|Math|Object|Promise|Array|localStorage|module)\.\w'
    - '[=!]==|&&\s*[\w!(]+[.(]|\?\.|\+\+'
    - '\b(if|for|while|switch|catch)\s*\(.*\)\s*\{'
    - '\bthis\.|\bnew [A-Z]|\btypeof\b|\bundefined\b|\.length\b'
    - '^\s*(export |import .* from ["'']|interface \w+|type \w+ =|class \w+.*\{)'
    - '\breturn\b.*;|\);\s*$'
    - '\.(forEach|addEventListener|then|push|querySelector|toUpperCase|toFixed|includes|reduce)\(|\bsetTimeout\('
  python:
    - '^\s*(async )?def \w+\s*\('
    - '^\s*(if|elif|else|for|while|try|except|with|class|def)\b[^{;]*:\s*$'
    - '^\s*(import [\w.]+( as \w+)?(, \w+)*$|from [\w.]+ import )'
    - '\b(print|len|range|input|enumerate|sorted|isinstance|zip|dict|int|str|list)\('
    - '\bself\b|\b(None|True|False)\b|\blambda\b|__\w+__'
    - '\bfor \w+(, ?\w+)* in\b(?!.*; do)'
    - '\.(append|items|strip|lower|upper|format)\(|\bf""|^>>> |^\s*print '
    - '\A[a-z_]\w* = [^;]*\Z'
  css:
    - '\A(/\*[\s\S]*?\*/\s*)*(?!(function|class|if|for|while|const|let|var|interface|type|export|import|switch|try|do)\b)[\w.#*:\[@][^{};=]*(\[[^\]]*\][^{};=]*)*\{\s*(/\*.*\s*)?[\w-]+\s*[:=]'
    - '^\s*[a-z-]+\s*:\s*[^;{}=]+;\s*$'
    - '\d(px|r?em|vh|vw|fr|deg)\b|:\s*#[\da-fA-F]{3,6}\b'
    - '^\s*@(media|keyframes?|font-face|import url|supports|container)\b'
    - '(^|[{;])\s*(color|display|margin|padding|background|border|position|font)[\w-]*\s*:[^,]*(;|$)'
  sql:
    - '(?i)\A\s*(--.*\s*)*(select\s|insert\s+into|update\s+\w+\s+set|delete\s+(\*\s+)?from|(create|alter|drop)\s+(unique\s+)?(table|index|view)|with\s+(recursive\s+)?\w+\s+as)'
    - '(?i)\bselect\b[\s\S]+\bfro?m\b'
    - '(?i)(?<!\.)\b(where|group by|order by|join|values|primary key)\b'
    - '\A[A-Z]{4,} [\s\S]*\b(FROM|SET|INTO|TABLE)\b'
  shell:
    - '\A(\$ )?(sudo |trap |nohup |git |npm |npx |pip3? |docker |curl |ls\b|cd |grep |find [./~]|tar |chmod |chown |cat |echo |sed |awk |cut |rm |cp |mv |ssh |scp |rsync |mkdir |ps |du |df |kill |tail |head |sort |wc |xargs |export [A-Z_]+=|set -)(?!\s*=)'
    - '\A#!.*sh\b'
    - '; (do|then)\b|^\s*(fi|done|esac)\b'
    - '\| *(grep|sort|uniq|head|tail|awk|sed|xargs|wc|cut|tee|tr)\b|2>&1|/dev/null'
    - '\A[\d*][\d*/,-]* ([\d*/,A-Za-z-]+ ){3}[\d*/,A-Za-z-]+( |$)'
  html:
    - '\A[^=(]*</[a-z]\w*>'

# For text with no fences, line by line.
lines:
  # A whole ask like this is words alone, which spares compiling the other signs.
  plain:
    - '\A(?!(?i:select|with|import|from|update|delete|insert|create|alter|drop) )(?!.*(Error|Exception|Warning|Iteration))[A-Za-z][A-Za-z ,.''?!-]{0,400}\Z'
  code:
    - '^\s*(export\s+)?(default\s+)?(async\s+)?(function\b\s*\*?\s*[\w$]*\s*(\(|<\w)|def \w+\s*\(|class \w+\s*([({:]|extends))'
    - '^\s*(export\s+)?((const|let|var)\s+([\w$]+\s*([=:;,]|$)|[\[{])|interface \w+\s*[{<]|type \w+\s*=|enum \w+\s*\{)'
    - '^\s*(import\s+([\w.]+(\s+as \w+)?(,\s*\w+)*;?\s*$|.*from\s+["'']|["''])|from [\w.]+ import )'
    - '^\s*(if|for|while|switch)\s*\(.*(\)\s*\{?|;)\s*$'
    - '^(for [\w, ()]+ in \S.*|while (True|[\w.]+|.*[<>=(].*)|(el)?if (not )?([\w.]+|.*[<>=(\[].*)|with .*\(.*|try|else|except.*|finally):\s*(#.*)?$'
    - '^\s*[\w$.]+(\[[^\]]*\])*(, ?\w+)*(: [\w\[\], |]+)?\s*([-+*/|]?=)(?![=>])\s*\S'
    - '^\s*(await |new )?[\w$]+(\.[\w$]+|\[[^\]]*\])*\(.*([)({\[,];?|;)\s*((//|#).*)?$'
    - '^\s*(<[!/a-zA-Z].*>|<[a-zA-Z]+ [\w-]+=\S*|<input [^>]*> [A-Z]\w*( \w+){0,2})\s*$'
    - '^\s*([}\])]|/\*|//|@\w|#!|>>> |assert\b.*[(=]|\.\w+\()'
    - '\{\s*$'
    - '^\s*[\w.#*:\[@][^{}]{0,60}\{\s*[\w-]+\s*:[^{}]*(;\s*\}|\}\s*\}?)\s*$'
    - '^\s*(SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|WITH|FROM|WHERE|GROUP|ORDER|HAVING|(LEFT |INNER )?JOIN|LIMIT|VALUES|SET|UNION)\b(?! (is|vs|and|or|in|with|query|statement|clause|does|to)\b)'
    - '^\s*(select\s+(distinct )?[\w.*()]+(\s*,|\s+as\s|\s+from\s+\w+\s*($|;|where \w+\s*[=<>]|order by|group by|(\w+ )?(left |inner )?join))|create table \w+\s*\(|insert into \w+\s*(\(|values)|update \w+ set \w+\s*=).*'
    - '^\s*[\[{].*[\]},];?\s*$'
    - '^(trap|nohup|rsync|xargs|chown|awk|sed) (-\w|[''"./])[^?]*$'
    - '^\$ \w|^[a-z]+ .*\| *(grep|sort|uniq|head|tail|awk|sed|xargs|wc|cut|tee|tr)\b[^?]*$'
  # These outweigh a sign of code, once strings, comments and tags' text are set aside.
  prose:
    - '(?i)(?<![\w.$-])(?!(?:for|if|else|elif|not|in|is|and|or|return|const|let|var|new|of|async|await|function|export|default|import|from|as|while|class|extends|with|yield|lambda|select|where|by|on|null|join|set|table|key|case|when|then|typeof|def|assert|raise|throw|static|primary|integer|text|distinct|order|group|left|inner|create|into|update|delete|having|exists|between|like|desc|asc|true|false|none|solid|auto|infinite|div|span|li|ul)\b)([a-z'']+,? ){2}(?:the|a|an|to|it|that|should|my|i|but|this|does|what|how|why|me|please|which|returns|gives|takes) [a-z]{2}'
    - '\?\s*$'
    - '^[A-Za-z'']+( [a-z'']+){3,}\. [A-Za-z]+ [a-z]+ '
    - '(?i)^(what(''?s)?|why|how|(please )?(explain|decode|break down))\s(?![=(]|select\b|query plan|analyze)'
    - '^\s*[\w$.]+\([^()]*\),? [a-z]+ [a-z]+'
  # A line that goes on with the code above it.
  continuation:
    - '^(\s{2,}|\t)\S|^\s*(#|--|\*)\s|^\s*<[/a-zA-Z!].*>\s*$|;\s*$'
    - '^(from \w+( \w+)?$|from \w+ .*(join|where)|where [\w.()*]+ ?([=<>!]|in|is|like|not|between)|(group|order) by |(left |inner )?join \w+ |having |limit \d|set \w+ ?=|values ?\(|(and|or|on) [\w.]+ ?[=<>!])'
    - '^(return [^ ]+( [-+*/] \S+)*|print .*|(el)?if .*[=<>].*|else|for \w+ in \S+|pass|break|\w+(\+\+|--)|[\w.]+\[.*\])$'
  error:
    - '^\s*(Uncaught |Unhandled )?(\(in promise\) )?[\w.]*(Error|Exception|Warning|StopIteration)( \[\w+\])?(:|$)'
  traceback:
    - '^\s*(Traceback \(most recent|File ".*", line \d+|at .*:\d+(:\d+)?\)?$|[~^]+\s*$)'
