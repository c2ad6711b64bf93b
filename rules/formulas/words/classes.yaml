# A class described by its fields and methods. Values are templates, as in arithmetic.yaml.

c.kind:
  plain: [class]
  data: [dataclass, data class]
c.field:
  "$n": ["{n:name}", '{n:name} \( {t:c.type} \)']
  "$n = $v": [
    '{n:name} \( [{t:c.type} ,] [default [to]|start at] {v:c.value} [by default] \)', "{n:name} [that|which] (default to|start at|=) {v:c.value}"
  ]
c.type: [str, string, int, integer, float, number, bool, boolean]
c.value:
  "VALUE($v)": ["{v:value}"]
c.fields: [field, attribute, property]
c.member:
  "$m": ["{m:call}", "{m:name}"]
c.sort:
  method: [method]
  property: [property, getter, computed property, read only property]
c.head:
  "$m method": ["{m:call}", "method {m:c.member}"]
  "$m $s": ["{m:c.member} {s:c.sort}", "{s:c.sort} [called] {m:c.member}"]
c.returns: ["[that|which] [should] (return|give) [string|text] [like]", "->"]

c.statement:
  "class $n ;; $k": ["{k:c.kind} [called|named|for] {n:c.title}", "{n:c.title} {k:c.kind}"]
  "fields $f": [
    "(with|[that|which|it] (have|store|hold|take)) [<c.fields>] {f:c.field}+ [<c.fields>]",
    "[with|whose] (constructor|__init__) [that] (take|accept|set) {f:c.field}+"
  ]
  "member $h ;; $e": ["[with|and|plus|add] {h:c.head} <c.returns> {e:c.result}"]
  "member $h ;;": ["[with|and|plus|add] {h:c.head}"]
  "members $f": ["[with|and|plus] {f:c.member}+ method"]
c.title:
  "$n": ["{n:name}", "{n:call}"]
c.result:
  "$e": ["{e:f.sum}", "(true (if|when)|whether) {e:f.condition}"]
  "TEXT($a)": ["{a:quoted}"]
