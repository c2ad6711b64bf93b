- id: dom.local-vs-session
  asks: [localStorage vs sessionStorage, sessionStorage, local storage vs session storage]
  covers: persist tab
  answer: >-
    Both store strings by key for one origin, with the same API. `localStorage` persists after the
    browser closes and is shared by all tabs. `sessionStorage` belongs to one tab, survives reloads,
    and is cleared when that tab closes.
  source: Window.sessionStorage
- id: dom.local-storage
  asks:
    - localStorage
    - save data in localStorage
    - keep data after a page refresh
    - read a value from localStorage
    - remember a value between page loads
    - save a setting in browser storage
    - local storage
  covers: persist browser store reload setting
  answer: >-
    `localStorage` keeps strings by key in the browser, per origin, with no expiry and a limit of
    about 5 MB. Use `setItem`, `getItem` (which gives `null` if missing) and `removeItem`. Do not
    keep secrets there. The data persists after a reload and after the browser is closed.
  page: |
    <p></p>
  example: |
    localStorage.setItem("theme", "dark");
    console.log(localStorage.getItem("theme"));
  output: |
    dark
  source: Window.localStorage
- id: dom.store-object
  asks: [save an object in localStorage, store an array in localStorage, localStorage returns object Object]
  covers: read back string
  answer: >-
    `localStorage` holds only strings, so save with `JSON.stringify` and read back with
    `JSON.parse`.
  page: |
    <p></p>
  example: |
    localStorage.setItem("user", JSON.stringify({ id: 1 }));
    console.log(JSON.parse(localStorage.getItem("user")));
  output: |
    { id: 1 }
- id: dom.clear-storage
  asks: [clear localStorage, remove an item from localStorage]
  covers: key
  answer: >-
    `localStorage.removeItem(key)` deletes one entry, and `localStorage.clear()` deletes everything
    for the origin.
  source: Storage.removeItem
- id: dom.cookies-vs-storage
  asks:
    - cookies vs localStorage
    - localStorage vs sessionStorage vs cookies
    - cookies vs sessionStorage
    - store a token in localStorage or a cookie
  covers: login auth jwt session
  answer: >-
    Cookies are small (about 4 KB), can expire, and are sent to the server with every request;
    `HttpOnly` hides them from scripts, which suits login tokens. `localStorage` holds about 5 MB,
    stays in the browser until cleared, and is readable by any script. `sessionStorage` lasts only
    until the tab closes.
- id: dom.cookies
  asks: [set a cookie, read a cookie, delete a cookie, document.cookie]
  covers: name
  answer: >-
    Assign one `name=value` string to `document.cookie` to set a cookie, with `max-age=0` to delete
    it. Reading gives all of them in one string, except `HttpOnly` ones.
  example: |
    document.cookie = "theme=dark; max-age=86400; path=/";
    const theme = document.cookie.split("; ").find((c) => c.startsWith("theme="))?.slice(6);
  source: Document.cookie
- id: dom.indexeddb
  asks: [IndexedDB, IndexedDB vs localStorage]
  covers: browser database
  answer: >-
    IndexedDB is an asynchronous database in the browser for large amounts of structured data,
    including files, with indexes and transactions. `localStorage` is simpler, but synchronous,
    strings only, and limited to about 5 MB.
  source: IDBDatabase
- id: dom.redirect
  asks:
    - redirect to another page
    - location.href vs location.replace
    - navigate to another page
    - send the user to another page
    - redirect after a few seconds
    - redirect to a URL
  covers: window button click different delay setTimeout
  answer: >-
    Assign to `window.location.href`, which acts like clicking a link. `location.replace(url)`
    leaves no history entry, so Back skips the current page. To redirect after a delay, do it inside
    `setTimeout`.
  example: |
    window.location.href = "/next.html";
  source: Location.href
- id: dom.reload
  asks: [reload the page, refresh the page]
  answer: >-
    Call `location.reload()`.
  example: |
    button.addEventListener("click", () => location.reload());
  source: Location.reload
- id: dom.current-url
  asks: [get the current URL, window.location, get the path of the URL, parse a URL]
  covers: hostname domain hash pathname page
  answer: >-
    `location.href` is the full URL; `origin`, `hostname`, `pathname`, `search` and `hash` are its
    parts. `new URL(text)` gives the same parts for any address.
  example: |
    const url = new URL("https://example.com/a?b=1#c");
    console.log(url.hostname, url.pathname, url.search, url.hash);
  output: |
    example.com /a ?b=1 #c
  source: Location
- id: dom.query-params
  asks:
    - get query parameters from the URL
    - URLSearchParams
    - read the query string
    - get a URL parameter
    - get a value from the query string
  covers: value params current page id
  answer: >-
    Use `new URLSearchParams(location.search)` and `get(name)`, which returns the decoded string, or
    `null` if it is absent.
  example: |
    console.log(new URLSearchParams("?q=red+hat&page=2").get("q"));
  output: |
    red hat
  source: URLSearchParams
- id: dom.build-query
  asks: [build a query string, object to query string, add query parameters to a URL]
  covers: fetch params
  answer: >-
    Pass an object to `URLSearchParams`, or use `url.searchParams.set`. Both encode the values for
    you.
  example: |
    console.log(`/search?${new URLSearchParams({ q: "a&b", page: 2 })}`);
  output: |
    /search?q=a%26b&page=2
  source: URL.searchParams
- id: dom.push-state
  asks: [change the URL without reloading, pushState, pushState vs replaceState, History API]
  covers: page popstate
  answer: >-
    `history.pushState(state, "", url)` changes the address and adds a history entry without loading
    a page; `replaceState` changes the current entry instead. Listen for `popstate` to handle Back
    and Forward.
  example: |
    history.pushState({}, "", "?page=2");
  source: History.pushState
- id: dom.new-tab
  asks: [open a URL in a new tab, window.open]
  covers: popup blocked
  answer: >-
    Call `window.open(url, "_blank", "noopener")` directly in a click handler; otherwise the popup
    blocker may stop it.
  source: Window.open
- id: dom.go-back
  asks: [go back to the previous page, history.back]
  covers: button
  answer: >-
    `history.back()` does the same as the browser's Back button.
  source: History.back
