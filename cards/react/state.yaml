- id: react.use-state
  asks: [useState, add state to a component, useState vs a normal variable, update state]
  covers: hook
  answer: >-
    `useState(initial)` returns the current value and a setter function. The value persists between
    renders, and calling the setter re-renders the component; a plain variable does neither. It is
    the hook that lets a function component remember state. Updates are asynchronous: the new value
    appears on the next render.
  example: |
    function Counter() {
      const [count, setCount] = useState(0);
      return <button onClick={() => setCount(count + 1)}>{count}</button>;
    }
- id: react.stale-state
  asks:
    - state does not update immediately
    - setState is asynchronous
    - console.log shows the old state
    - state is one step behind
    - state is not updated after setState
    - useState set method not reflecting the change
  covers: useState value after setting right away previous log
  myths: [setState updates state immediately, setState is synchronous]
  answer: >-
    The setter does not change the variable in the running code: it schedules a re-render, and
    updates are batched. Each render sees a snapshot, so the new value appears in the next one. Keep
    it in a local variable, or respond in `useEffect`.
- id: react.updater
  asks:
    - functional state update
    - setState with a function
    - calling setCount twice only adds one
    - prev in setState
  covers: updater previous batching
  answer: >-
    `setCount(count + 1)` uses this render's snapshot, so two calls set the same value. An updater
    function, `setCount((c) => c + 1)`, receives the latest pending state. Use it whenever the new
    state depends on the previous.
- id: react.mutation
  asks:
    - update an array in state
    - update an object in state
    - why not mutate state directly
    - push does not re-render
    - component does not re-render after changing state
    - add an item to a state array
  covers: add remove item immutable nested list
  answer: >-
    React compares state by reference, so mutating the same array or object looks like no change and
    does not re-render. Pass a new copy, made with spread, `map` or `filter`.
  example: |
    setItems([...items, item]);
    setItems(items.filter((i) => i.id !== id));
    setUser({ ...user, name: "Ann" });
- id: react.use-reducer
  asks: [useReducer, useReducer vs useState]
  covers: dispatch
  answer: >-
    `useReducer(reducer, initial)` returns the state and a `dispatch` function; a pure reducer
    computes the next state from the current one and an action. Prefer it to `useState` when several
    values change together or the update logic is complex.
- id: react.context
  asks: [useContext, Context API, prop drilling]
  covers: provider
  answer: >-
    Prop drilling is passing props through components that do not need them. Context avoids it: a
    provider supplies a value, and any descendant reads it with `useContext`. Every consumer
    re-renders when the value changes, so it suits themes and the current user.
- id: react.redux
  asks: [Redux, Redux vs Context]
  covers: store management
  answer: >-
    Redux keeps application state in one store, changed by dispatching actions to pure reducers, and
    components subscribe to just the slices they need. Context only passes a value down and
    re-renders all its consumers. Use Context for simple shared values, and a store for large, busy
    state.
- id: react.use-ref
  asks: [useRef, useRef vs useState, access a DOM element with a ref]
  covers: focus input
  answer: >-
    `useRef` returns an object whose `current` persists between renders, but changing it does not
    trigger a re-render, as state does. Use it for DOM elements, through the `ref` attribute, and
    for values such as timer ids.
- id: react.too-many-renders
  asks: [too many re-renders, setting state during render]
  covers: infinite loop
  errors: [Too many re-renders*]
  answer: >-
    State is set during rendering, which triggers another render, in an infinite loop. Usually a
    handler is called instead of passed: change `onClick={setOpen(true)}` to `onClick={() =>
    setOpen(true)}`.
- id: react.props-to-state
  asks: [state does not update when props change, derived state, reset state with a key]
  covers: initial useState
  answer: >-
    `useState(prop)` uses the prop only on the first render. Use the prop directly, or compute
    derived values while rendering. To reset a component's state, give it a different `key`.
- id: react.lost-focus
  asks: [input loses focus on every keystroke, component defined inside another component]
  covers: typing
  answer: >-
    The input is being remounted. A component defined inside another is a new type on every render,
    as is one with a changing `key`. Define it at the top level, and keep keys stable.
- id: react.fetch-data
  asks: [fetch data in a component, call an API in useEffect, async function in useEffect]
  covers: race condition mount
  answer: >-
    An effect cannot itself be `async`, since it may return only a cleanup function. Start the
    request inside it, store the result in state, and ignore stale responses in the cleanup.
  example: |
    useEffect(() => {
      let active = true;
      loadUser(id).then((user) => active && setUser(user));
      return () => { active = false; };
    }, [id]);
