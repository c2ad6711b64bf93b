# The folders of cards/. `example` is the language of an example unless its card says otherwise.
# `langs` are the languages whose asks the cards may answer; none means any. An ask that holds one
# of the `names` is about the area, and with `needs_name` its cards answer only asks that point to it.
# With `binds`, an ask that names it takes no card from another area, unless that card names it too.
- {id: javascript, title: JavaScript, example: javascript, langs: [javascript], names: [javascript, js, es6, ecmascript, vanilla]}
- {id: typescript, title: TypeScript, example: typescript, langs: [javascript], names: [typescript, ts, tsc], needs_name: true}
- {id: dom, title: JavaScript in the browser, example: javascript, langs: [javascript, html], names: [dom, browser]}
- {id: node, title: Node.js, example: javascript, langs: [javascript, shell], names: [node, nodejs, node.js, npm]}
- {id: react, title: React, example: jsx, langs: [javascript], names: [react, reactjs, react.js, jsx], needs_name: true, binds: true}
- {id: html, title: HTML, example: html, langs: [html], names: [html, html5]}
- {id: accessibility, title: accessibility, example: html, langs: [html, css, javascript], names: [a11y]}
- {id: css, title: CSS, example: css, langs: [css, html], names: [css, css3, stylesheet]}
- {id: python, title: Python, example: python, langs: [python], names: [python, python3, py]}
- {id: pandas, title: pandas, example: python, langs: [python], names: [pandas, pd, dataframe, df], needs_name: true, binds: true}
- {id: numpy, title: NumPy, example: python, langs: [python], names: [numpy, np, ndarray], needs_name: true, binds: true}
- {id: sql, title: SQL, example: sql, langs: [sql], names: [sql, database, db]}
- {id: git, title: git, example: shell, langs: [shell], names: [git, github], binds: true}
- {id: shell, title: shell, example: shell, langs: [shell], names: [shell, bash, linux, unix, terminal, sh, ubuntu]}
- {id: regex, title: regular expressions, example: javascript, names: [regex, regexp], binds: true}
- {id: http, title: HTTP, example: text, names: [http, web]}
- {id: security, title: security, example: text, names: []}
- {id: testing, title: testing, example: python, names: []}
- {id: algorithms, title: algorithms, example: python, names: []}
- {id: programming, title: programming, example: python, names: [programming, coding]}
