
- id: generic
  title: a type parameter in place of any
  effect: interface
  langs: [javascript]
  phrases: ['make [it|this|function] generic', 'use (=generics|generic [type]|type <parameter>)']
  holds:
  - '<instead_of> [use] any'
  - 'so [that] [it] work (on|with|for) (anything|any <words>)'
  transform: typescript.generic
  tests:
  - ask: make this generic instead of using any
    lang: javascript
    code: |-
      function last(items: any[]): any {
        return items[0];
      }
    gives: |-
      function last<T>(items: T[]): T {
        return items[0];
      }

- id: interface
  title: a named type
  effect: interface
  langs: [javascript]
  phrases:
  - <extract> [inline|<parameter>|prop|object] type [out] (into|to|as) {form:type_form} [<named>] {name:id}
  - <extract> [inline|<parameter>|prop|object] type [out] (into|to|as) {name:id} {form:type_form}
  - extract {form:type_form} [<named>] {name:id}
  transform: typescript.named_type
  tests:
  - ask: move the inline type into an interface named Student
    lang: javascript
    code: |-
      function f(s: { name: string; age?: number }) {
        return s.name;
      }
    gives: |-
      interface Student {
        name: string;
        age?: number;
      }

      function f(s: Student) {
        return s.name;
      }
