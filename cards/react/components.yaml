- id: react.component
  asks: [component, function component, create a component, class vs function components]
  covers: functional
  answer: >-
    A component is a reusable piece of UI: a function, with a capitalized name, that takes props and
    returns JSX. Function components use hooks for state and effects; class components, with
    `this.state` and lifecycle methods, are the older style.
  example: |
    function Hello({ name }) { return <h1>Hello {name}</h1>; }
- id: react.jsx
  asks: [JSX, JSX vs HTML, className vs class, curly braces in JSX]
  answer: >-
    JSX is HTML-like syntax that compiles to JavaScript function calls creating elements. Curly
    braces embed expressions. Unlike HTML it uses `className`, `htmlFor` and camelCase attributes,
    every tag must be closed, and `style` takes an object.
- id: react.props-vs-state
  asks: [props vs state, props, state, pass data to a child component]
  covers: parent
  answer: >-
    Props are read-only inputs that a parent passes to a child. State is data that a component owns
    and changes over time with its setter. A change in either re-renders the component.
- id: react.keys
  asks:
    - key prop
    - key on list items
    - index as a key
    - why lists need keys
    - why does React need keys
    - unique key warning
  covers: unique warning map want
  errors: [Each child in a list should have a unique*]
  answer: >-
    Keys give list items a stable identity, so React can tell which were added, removed or reordered
    between renders and keep each one's state and DOM. Use a unique id from the data. An index as
    key attaches state to the wrong item when the order changes.
  example: |
    const list = users.map((user) => <li key={user.id}>{user.name}</li>);
- id: react.render-list
  asks: [render a list, loop in JSX, map an array to components]
  covers: items
  answer: >-
    Use `map` to turn the array into elements, each with a unique `key`. A `for` statement cannot go
    inside JSX.
  example: |
    const List = ({ items }) => <ul>{items.map((i) => <li key={i.id}>{i.name}</li>)}</ul>;
- id: react.conditional
  asks: [conditional rendering, ternary in JSX, "&& renders 0", show or hide a component]
  covers: zero
  answer: >-
    Use a ternary for either-or, `condition && <X />` for show-or-nothing, or return early. React
    renders the number 0, so write `count > 0 && ...` rather than `count && ...`.
  example: |
    const Status = ({ user }) => (user ? <Profile /> : <Login />);
- id: react.fragment
  asks: [Fragment, empty angle brackets, return multiple elements]
  covers: wrapper
  errors:
    - Adjacent JSX elements must be wrapped in an enclosing tag*
    - JSX expressions must have one parent element
  answer: >-
    A component must return a single root. A Fragment, `<>...</>`, groups several elements without
    adding a wrapper node to the DOM. Write `<Fragment key={id}>` when it needs a key.
- id: react.children
  asks: [children prop, props.children]
  covers: wrapper composition
  answer: >-
    `children` is the prop holding whatever is nested between a component's opening and closing
    tags. It lets wrappers such as cards and layouts render any content.
  example: |
    const Card = ({ children }) => <div className="card">{children}</div>;
- id: react.lifting
  asks: [lifting state up, pass data from child to parent, share state between siblings]
  covers: component
  answer: >-
    Move the state to the closest common parent, and pass down the value and a callback as props.
    The child calls the callback to send data up.
  example: |
    function Parent() {
      const [text, setText] = useState("");
      return <Child value={text} onChange={setText} />;
    }
- id: react.controlled
  asks:
    - controlled vs uncontrolled components
    - controlled input
    - cannot type in an input
    - handle a form input
  covers: onChange value
  errors: [A component is changing an uncontrolled input to be controlled*]
  answer: >-
    A controlled input takes its `value` from state and updates it in `onChange`; without that
    handler you cannot type. An uncontrolled input keeps its value in the DOM, set with
    `defaultValue` and read with a ref. Start controlled state as `""`, not `undefined`.
  example: |
    const field = <input value={name} onChange={(e) => setName(e.target.value)} />;
- id: react.re-render
  asks: [when does a component re-render, prevent unnecessary re-renders, React.memo]
  covers: rerender
  answer: >-
    A component re-renders when its state changes, its parent re-renders, or a context it uses
    changes. `memo` skips the parent's case when props are shallowly equal, so object and function
    props must be kept stable with `useMemo` or `useCallback`.
- id: react.onclick
  asks: [onClick fires on render, pass an argument to onClick, handle a click]
  covers: immediately
  answer: >-
    Pass a function, not a call: `onClick={remove(id)}` runs during rendering. Write `onClick={() =>
    remove(id)}`, or `onClick={remove}` with no arguments.
- id: react.error-boundary
  asks: [error boundary, catch rendering errors]
  answer: >-
    An error boundary is a class component that catches errors thrown while rendering its children
    and shows a fallback UI, using `getDerivedStateFromError`. It does not catch errors in event
    handlers or ordinary async callbacks.
- id: react.object-child
  asks: [objects are not valid as a child, render an object]
  errors: [Objects are not valid as a React child*]
  answer: >-
    You put a plain object, Date or promise in JSX, which React cannot render. Render its
    properties, `map` an array to elements, or convert it to a string.
- id: react.hydration
  asks: [hydration, hydration mismatch]
  covers: server ssr
  errors: [Hydration failed because*, Text content does not match server-rendered HTML]
  answer: >-
    Hydration attaches React's event handlers to HTML rendered on the server. It fails when the
    first client render differs, because of dates, random values, browser-only checks or invalid
    nesting. Move such values into `useEffect`.
- id: react.server-components
  asks: [server components, use client, server vs client components]
  answer: >-
    Server components run only on the server: they can fetch data directly and send no JavaScript,
    but cannot use state, effects or event handlers. `"use client"` at the top of a file marks
    interactive components that also run in the browser.
