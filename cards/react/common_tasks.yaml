- id: react.focus-on-mount
  asks: [focus an input when a component mounts, focus an input with a ref]
  covers: first render load
  answer: >-
    Attach a ref to the input, and call `focus()` in an effect with an empty dependency array, which
    runs once after the first render. For simple cases the `autoFocus` prop does the same.
  lang: jsx
  example: |
    function Search() {
      const input = useRef(null);
      useEffect(() => input.current.focus(), []);
      return <input ref={input} />;
    }
