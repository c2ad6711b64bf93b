- id: react.hooks
  asks: [hooks, why were hooks introduced]
  answer: >-
    Hooks are functions starting with `use` that let function components have state, effects and
    context without classes. The main ones are `useState`, `useEffect`, `useContext` and `useRef`,
    and custom hooks share logic between components.
- id: react.rules
  asks:
    - rules of hooks
    - call a hook conditionally
    - invalid hook call
    - hook inside an if statement
    - useState inside a condition
  covers: loop condition put
  errors:
    - Invalid hook call*
    - Rendered more hooks than during the previous render
    - Rendered fewer hooks than expected*
    - React Hook * is called conditionally*
  answer: >-
    Call hooks only at the top level of a function component or custom hook: never in conditions,
    loops or after an early return. React identifies them by call order, which must be the same on
    every render. Two copies of React also cause an invalid hook call.
- id: react.use-effect
  asks: [useEffect, side effects in a component]
  covers: hook
  answer: >-
    `useEffect` runs a side effect after rendering, to synchronize with something outside React,
    such as a request, subscription or timer. It runs again when a value in its dependency array
    changes, and may return a cleanup function.
  example: |
    useEffect(() => { document.title = title; }, [title]);
- id: react.dependencies
  asks:
    - useEffect dependency array
    - empty dependency array
    - run useEffect only once
    - second argument of useEffect
  covers: mount missing
  errors: [React Hook useEffect has a missing dependency*]
  answer: >-
    With no array the effect runs after every render; with an empty `[]`, only once on mount; with
    `[a, b]`, on mount and whenever one changes. List every prop and state value that it reads, or
    it will see stale ones.
- id: react.cleanup
  asks: [useEffect cleanup, return a function from useEffect, run code on unmount]
  answer: >-
    The function returned from an effect is its cleanup. React calls it before the effect runs again
    and when the component unmounts, so clear timers, remove listeners and cancel requests there.
  example: |
    useEffect(() => {
      const id = setInterval(tick, 1000);
      return () => clearInterval(id);
    }, []);
- id: react.effect-twice
  asks: [useEffect runs twice, StrictMode, component renders twice in development]
  covers: mount normal strict mode dev
  answer: >-
    That is normal: in development, Strict Mode mounts, unmounts and remounts each component, and
    renders it twice, to expose missing cleanup and impure code. It does not happen in production.
    Write a cleanup function rather than turning it off.
- id: react.effect-loop
  asks: [useEffect infinite loop, maximum update depth exceeded, useEffect runs on every render]
  covers: forever
  errors: [Maximum update depth exceeded*]
  answer: >-
    The effect sets state, which re-renders and runs the effect again. It has no dependency array,
    depends on the state it sets, or depends on an object or function recreated on each render. Fix
    the dependencies, use an updater function, or memoize the object.
- id: react.stale-closure
  asks:
    - stale closure
    - interval in useEffect sees the old state
    - setInterval always sees the first state value
  covers: initial created ways round
  answer: >-
    The callback is a closure over the state of the render that created it, and with `[]` the effect
    never runs again, so the value goes stale. Use a functional update, `setCount((c) => c + 1)`,
    add the value to the dependency array, or keep the latest in a ref.
- id: react.memo-vs-callback
  asks: [useMemo vs useCallback, useMemo, useCallback]
  covers: memoize performance
  answer: >-
    `useMemo` caches the result of a calculation, and `useCallback` caches a function itself, until
    a dependency changes. Use them for expensive work, or to keep a stable reference for a memoized
    child or an effect.
- id: react.custom-hook
  asks: [custom hook, share logic between components]
  covers: reuse
  answer: >-
    A custom hook is a function whose name starts with `use` and that calls other hooks. It shares
    stateful logic; each component that calls it gets its own state.
  example: |
    function useToggle() {
      const [on, setOn] = useState(false);
      return [on, () => setOn((v) => !v)];
    }
- id: react.layout-effect
  asks: [useEffect vs useLayoutEffect, useLayoutEffect]
  covers: flicker
  answer: >-
    `useLayoutEffect` runs synchronously after the DOM is updated but before the browser paints, so
    it can measure layout without flicker. `useEffect` usually runs after the paint and does not
    block it, so prefer it.
- id: react.lifecycle
  asks: [component lifecycle, componentDidMount with hooks, lifecycle methods]
  covers: componentWillUnmount componentDidUpdate
  answer: >-
    A component mounts, updates and unmounts. Classes use `componentDidMount`, `componentDidUpdate`
    and `componentWillUnmount`. With hooks, those are `useEffect` with `[]`, `useEffect` with
    dependencies, and the effect's cleanup function.
- id: react.lazy
  asks: [React.lazy, Suspense, lazy load a component]
  answer: >-
    `lazy(() => import("./Page"))` downloads a component's code only when it is first rendered. A
    surrounding `<Suspense fallback={...}>` shows the fallback while it loads.
