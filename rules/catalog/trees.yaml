# Trees of nodes with children, and binary trees.

- id: tree.find
  title: the node with an id, in a tree of nodes with children
  name: find_node
  names: find_node_by_id find_in_tree
  params: {root: record, id: any}
  returns: record
  phrases:
    - "(find|search for) (node|<items>|comment|category) by id in [nested] tree"
    - "(find|search) ... tree ... by id"
  about: tree node id children nested object category comment menu array
  says: nodes have id and children; recursive, depth first; at any depth; children may be missing; the root can be one node or a list
  missing: {when: ["<none_found>"]}
  javascript: |
    const pending = [root].flat().reverse();
    while (pending.length > 0) {
      const node = pending.pop();
      if (node.id === id) return node;
      pending.push(...[...(node.children ?? [])].reverse());
    }
    return MISSING;
  python: |
    pending = root[::-1] if isinstance(root, list) else [root]
    while pending:
        node = pending.pop()
        if node["id"] == id:
            return node
        pending += reversed(node.get("children") or [])
    return MISSING
  examples: [{in: [{id: 1, children: [{id: 2}]}, 2], out: {id: 2}}, {in: [{id: 1}, 3], out: null}]

- id: tree.path_to
  title: the ids from the root of a tree down to a node
  name: find_path
  names: path_to_node find_path_to_node path_to
  params: {root: record, id: any}
  returns: "list[any]"
  phrases: ["path [of id] (from root|lead) to (node|it)", path to node, find node by id ... path of id]
  about: tree node id children nested object path root
  says: in a tree of { id, children }; the ids from the root to the node, including both; finds a node by id
  missing: {when: ["<none_found>"]}
  javascript: |
    const pending = [root].flat().map((node) => [node, []]);
    for (const [node, above] of pending) {
      const ids = [...above, node.id];
      if (node.id === id) return ids;
      for (const child of node.children ?? []) pending.push([child, ids]);
    }
    return MISSING;
  python: |
    pending = [(node, []) for node in (root if isinstance(root, list) else [root])]
    for node, above in pending:
        ids = [*above, node["id"]]
        if node["id"] == id:
            return ids
        pending.extend((child, ids) for child in node.get("children") or [])
    return MISSING
  examples: [{in: [{id: 1, children: [{id: 2}]}, 2], out: [1, 2]}]

- id: tree.flatten
  title: every node of a tree, parents before their children
  name: flatten_tree
  names: flatten_nodes tree_to_list flatten_comments flatten_menu flatten_categories
  params: {root: any}
  returns: "list[record]"
  phrases: ["flatten [nested] (tree|menu|comment)", "tree <into> flat <list>"]
  about: tree node children nested object category comment menu reply array
  says: nodes with children; depth first, pre order; parents before children; the root can be one node or a list; children may be missing; in order
  javascript: "[root].flat().flatMap((node) => [node, ...flattenTree(node.children ?? [])])"
  python: |
    nodes = []
    for node in root if isinstance(root, list) else [root]:
        nodes += [node, *flatten_tree(node.get("children") or [])]
    return nodes
  examples: [{in: [[{id: 1, children: [{id: 2}]}]], out: [{id: 1, children: [{id: 2}]}, {id: 2}]}]
  knobs:
    no_children:
      phrases: ["(without|<remove>) children [<a_key>]"]
      javascript:
        "*": "[root].flat().flatMap(({ children, ...rest }) => [rest, ...flattenTree(children ?? [])])"
      python:
        "*": |
          nodes = []
          for node in root if isinstance(root, list) else [root]:
              nodes += [
                  {k: v for k, v in node.items() if k != "children"},
                  *flatten_tree(node.get("children") or []),
              ]
          return nodes
      examples: [{in: [[{id: 1, children: [{id: 2}]}]], out: [{id: 1}, {id: 2}]}]
    names:
      returns: "list[str]"
      phrases: ["<list> of =names"]
      javascript: {"[node, ...flattenTree": "[node.name, ...flattenTree"}
      python: {"[node,": "[node[\"name\"],"}
      examples: [{in: [[{name: a, children: [{name: b}]}]], out: [a, b]}]
    ids:
      returns: "list[any]"
      phrases: ["<list> of =ids"]
      javascript: {"[node, ...flattenTree": "[node.id, ...flattenTree"}
      python: {"[node,": "[node[\"id\"],"}
      examples: [{in: [[{id: 1, children: [{id: 2}]}]], out: [1, 2]}]

- id: tree.count
  title: the number of nodes in a tree
  name: count_nodes
  names: tree_size
  params: {root: any}
  returns: int
  phrases: ["<count> node in [nested] tree"]
  about: tree node children nested object comment
  says: nodes with children; including the root; at any depth; children may be missing
  javascript: "[root].flat().reduce((count, node) => count + 1 + countNodes(node.children ?? []), 0)"
  python: |
    nodes = root if isinstance(root, list) else [root]
    return sum(1 + count_nodes(node.get("children") or []) for node in nodes)
  examples: [{in: [{children: [{}, {}]}], out: 3}]

- id: tree.depth
  title: the number of levels in a tree
  name: tree_depth
  names: tree_height menu_depth
  params: {root: any}
  returns: int
  phrases: ["[<largest>] (depth|height) of [nested] (tree|menu)"]
  about: tree node children nested object level
  says: nodes with children; a single node is 1; children may be missing
  javascript: "Math.max(0, ...[root].flat().map((node) => 1 + treeDepth(node.children ?? [])))"
  python: |
    nodes = root if isinstance(root, list) else [root]
    return max((1 + tree_depth(node.get("children") or []) for node in nodes), default=0)
  examples: [{in: [{children: [{children: [{}]}, {}]}], out: 3}]

- id: tree.leaves
  title: the nodes of a tree that have no children
  name: leaf_nodes
  names: get_leaves tree_leaves
  params: {root: any}
  returns: "list[record]"
  phrases: ["leaf =nodes", "=leaves of tree"]
  says: with no children; left to right
  javascript: |
    return [root]
      .flat()
      .flatMap((node) => (node.children?.length ? leafNodes(node.children) : [node]));
  python: |
    leaves = []
    for node in root if isinstance(root, list) else [root]:
        leaves += leaf_nodes(node["children"]) if node.get("children") else [node]
    return leaves
  examples: [{in: [{id: 1, children: [{id: 2}]}], out: [{id: 2}]}]

- id: tree.sum
  title: the total of a field over a tree
  name: sum_tree
  names: tree_sum
  params: {root: record, key: field}
  defaults: {key: value}
  returns: num
  phrases: ["<sum> [of] [=all] (value|{key:field_arg}) in [nested] tree"]
  says: nodes with children; recursive; including the root
  javascript: |
    return (
      (root[key] ?? 0) + (root.children ?? []).reduce((sum, child) => sum + sumTree(child, key), 0)
    );
  python: "root.get(key, 0) + sum(sum_tree(child, key) for child in root.get(\"children\") or [])"
  examples: [{in: [{value: 1, children: [{value: 2}]}, value], out: 3}]

- id: tree.filter
  title: the nodes that pass a test, with their ancestors
  name: filter_tree
  params: {nodes: "list[record]", predicate: fn}
  returns: "list[record]"
  phrases: ["filter [nested] tree"]
  says: keeps the ancestors or parents of matching nodes; nodes with children
  javascript: |
    return nodes.flatMap((node) => {
      const children = filterTree(node.children ?? [], predicate);
      if (!predicate(node) && children.length === 0) return [];
      return [node.children ? { ...node, children } : { ...node }];
    });
  python: |
    kept = []
    for node in nodes:
        children = filter_tree(node.get("children") or [], predicate)
        if children or predicate(node):
            kept.append(node | {"children": children} if "children" in node else dict(node))
    return kept
  examples: [{in: [[{id: 1, children: [{id: 2}, {id: 3}]}], {javascript: "(n) => n.id === 3", python: "lambda n: n['id'] == 3"}], out: [{id: 1, children: [{id: 3}]}]}]

- id: tree.remove
  title: a tree without the node that has an id
  name: remove_node
  names: remove_from_tree delete_node
  params: {nodes: "list[record]", id: any}
  returns: "list[record]"
  phrases: ["<remove> node [by id] from [nested] tree"]
  says: with its children; at any depth; nodes have id and children
  javascript: |
    return nodes
      .filter((node) => node.id !== id)
      .map((node) => (node.children ? { ...node, children: removeNode(node.children, id) } : node));
  python: |
    return [
        node | {"children": remove_node(node["children"], id)} if node.get("children") else node
        for node in nodes
        if node["id"] != id
    ]
  examples: [{in: [[{id: 1, children: [{id: 2}]}], 2], out: [{id: 1, children: []}]}]

- id: tree.from_paths
  title: paths as nested objects, one level for each part
  name: paths_to_tree
  names: build_file_tree tree_from_paths
  params: {paths: "list[str]"}
  returns: "dict[any]"
  phrases: ["[file] =paths <into> [nested] (tree|<mapping>)"]
  says: split on slashes; leaves are empty objects
  javascript: |
    const tree = {};
    for (const path of paths) {
      let node = tree;
      for (const part of path.split("/").filter(Boolean)) {
        if (!Object.hasOwn(node, part))
          Object.defineProperty(node, part, {
            value: {},
            enumerable: true,
            writable: true,
            configurable: true,
          });
        node = node[part];
      }
    }
    return tree;
  python: |
    tree = {}
    for path in paths:
        node = tree
        for part in filter(None, path.split("/")):
            node = node.setdefault(part, {})
    return tree
  examples: [{in: [[a/b, a/c]], out: {a: {b: {}, c: {}}}}]

- id: tree.ancestors
  title: the chain of parents above one key, nearest first
  name: ancestor_chain
  names: management_chain chain_of_command reporting_chain manager_chain
  params: {parents: "dict[any]", start: any}
  returns: "list[any]"
  phrases: ["chain of (manager|parent|command)", "(management|reporting) chain"]
  says: a dict of child to parent, or employee to manager; nearest first, up to the top; not including the start; stops at a cycle
  javascript: |
    const chain = [];
    for (let at = parents[start]; at != null && at !== start && !chain.includes(at); at = parents[at])
      chain.push(at);
    return chain;
  python: |
    chain, at = [], parents.get(start)
    while at is not None and at != start and at not in chain:
        chain.append(at)
        at = parents.get(at)
    return chain
  examples: [{in: [{a: b, b: c}, a], out: [b, c]}]

- id: tree.in_order
  title: the values of a binary tree, in order
  name: inorder
  names: inorder_traversal in_order_traversal
  params: {root: any}
  returns: "list[any]"
  phrases: ["(inorder|in order) traversal"]
  says: of a binary tree; nodes have value, left and right; recursive; returns a list of values
  javascript: "root ? [...inorder(root.left), root.value, ...inorder(root.right)] : []"
  python: "[*inorder(root.left), root.value, *inorder(root.right)] if root else []"
  test:
    javascript: "assert.deepEqual(f({ value: 2, left: { value: 1 } }), [1, 2])"
    python: "from types import SimpleNamespace as N; assert f(N(value=2, left=N(value=1, left=None, right=None), right=None)) == [1, 2]"

- id: tree.pre_order
  title: the values of a binary tree, each node before its children
  name: preorder
  names: preorder_traversal
  params: {root: any}
  returns: "list[any]"
  phrases: ["(preorder|pre order) traversal"]
  says: of a binary tree; nodes have value, left and right; recursive; returns a list of values
  javascript: "root ? [root.value, ...preorder(root.left), ...preorder(root.right)] : []"
  python: "[root.value, *preorder(root.left), *preorder(root.right)] if root else []"
  test:
    javascript: "assert.deepEqual(f({ value: 2, left: { value: 1 } }), [2, 1])"
    python: "from types import SimpleNamespace as N; assert f(N(value=2, left=N(value=1, left=None, right=None), right=None)) == [2, 1]"

- id: tree.post_order
  title: the values of a binary tree, each node after its children
  name: postorder
  names: postorder_traversal
  params: {root: any}
  returns: "list[any]"
  phrases: ["(postorder|post order) traversal"]
  says: of a binary tree; nodes have value, left and right; recursive; returns a list of values
  javascript: "root ? [...postorder(root.left), ...postorder(root.right), root.value] : []"
  python: "[*postorder(root.left), *postorder(root.right), root.value] if root else []"
  test:
    javascript: "assert.deepEqual(f({ value: 2, right: { value: 3 } }), [3, 2])"
    python: "from types import SimpleNamespace as N; assert f(N(value=2, right=N(value=3, left=None, right=None), left=None)) == [3, 2]"

- id: tree.levels
  title: the values of a binary tree, level by level
  name: level_order
  names: level_order_traversal
  params: {root: any}
  returns: "list[list[any]]"
  phrases: ["level order [traversal]"]
  says: of a binary tree; nodes have value, left and right; a list for each level; breadth first
  javascript: |
    const levels = [];
    for (let nodes = root ? [root] : []; nodes.length > 0;) {
      levels.push(nodes.map((node) => node.value));
      nodes = nodes.flatMap((node) => [node.left, node.right]).filter(Boolean);
    }
    return levels;
  python: |
    levels, nodes = [], [root] if root else []
    while nodes:
        levels.append([node.value for node in nodes])
        nodes = [child for node in nodes for child in (node.left, node.right) if child]
    return levels
  test:
    javascript: "assert.deepEqual(f({ value: 2, left: { value: 1 } }), [[2], [1]])"
    python: "from types import SimpleNamespace as N; assert f(N(value=2, left=N(value=1, left=None, right=None), right=None)) == [[2], [1]]"

- id: tree.binary_height
  title: the number of levels in a binary tree
  name: binary_tree_height
  params: {root: any}
  returns: int
  phrases: ["[<largest>] (height|depth) of binary tree"]
  says: nodes have left and right; an empty tree is 0; recursive
  javascript: "root ? 1 + Math.max(binaryTreeHeight(root.left), binaryTreeHeight(root.right)) : 0"
  python: "1 + max(binary_tree_height(root.left), binary_tree_height(root.right)) if root else 0"
  test:
    javascript: "assert.equal(f({ left: {} }), 2)"
    python: "from types import SimpleNamespace as N; assert f(N(left=N(left=None, right=None), right=None)) == 2"

- id: tree.reverse_linked
  title: a singly linked list, reversed in place
  name: reverse_linked_list
  params: {head: any}
  returns: any
  mutates: true
  phrases: ["reverse [singly] linked list"]
  says: nodes have next; iterative; returns the new head; in place
  javascript: |
    let previous = null;
    let node = head;
    while (node) {
      const next = node.next;
      node.next = previous;
      previous = node;
      node = next;
    }
    return previous;
  python: |
    previous, node = None, head
    while node:
        node.next, previous, node = previous, node, node.next
    return previous
  test:
    javascript: "assert.equal(f({ value: 1, next: { value: 2, next: null } }).next.value, 1)"
    python: "from types import SimpleNamespace as N; assert f(N(value=1, next=N(value=2, next=None))).next.value == 1"

- id: graph.has_cycle
  title: whether a directed graph has a cycle
  name: has_cycle
  names: has_circular_dependency detect_cycle
  params: {graph: "dict[list[any]]"}
  returns: bool
  phrases:
    - "(graph|dependency) (have|contain) cycle"
    - "(detect|find) (cycle|circular dependency)"
    - "(have|be) circular dependency"
  about: graph dict node dependency module task directed
  says: a directed graph as an adjacency list, a dict of node to neighbours or dependencies; depth first
  javascript: |
    const state = new Map();
    const visit = (node) => {
      if (state.has(node)) return state.get(node) === "open";
      state.set(node, "open");
      const found = (graph[node] ?? []).some((next) => visit(String(next)));
      state.set(node, "done");
      return found;
    };
    return Object.keys(graph).some(visit);
  python: |
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError:
        return True
    return False
  examples: [{in: [{a: [b], b: [a]}], out: true}, {in: [{a: [b]}], out: false}]

- id: graph.dijkstra
  title: the shortest distance from one node to each that it can reach
  name: dijkstra
  names: shortest_distances
  params: {graph: "dict[dict[num]]", start: str}
  returns: "dict[num]"
  phrases: ["dijkstra ['s] [algorithm]"]
  about: graph node edge weight distance dict neighbour source start
  says: a weighted graph as a dict of node to a dict of neighbour to weight; shortest distances from the start or source to every node; unreachable nodes are left out
  assumes: the graph maps each node to its neighbours and their weights
  javascript: |
    const distances = new Map();
    const frontier = new Map([[start, 0]]);
    while (frontier.size > 0) {
      const [node, distance] = [...frontier].reduce((a, b) => (b[1] < a[1] ? b : a));
      frontier.delete(node);
      distances.set(node, distance);
      for (const [next, weight] of Object.entries(graph[node] ?? {})) {
        if (!distances.has(next))
          frontier.set(next, Math.min(frontier.get(next) ?? Infinity, distance + weight));
      }
    }
    return Object.fromEntries(distances);
  python: |
    distances, frontier = {}, [(0, start)]
    while frontier:
        distance, node = heapq.heappop(frontier)
        if node in distances:
            continue
        distances[node] = distance
        for neighbor, weight in dict(graph.get(node, {})).items():
            heapq.heappush(frontier, (distance + weight, neighbor))
    return distances
  examples: [{in: [{a: {b: 1, c: 5}, b: {c: 1}}, a], out: {a: 0, b: 1, c: 2}}]

- id: graph.components
  title: the groups of nodes that are joined to each other
  name: connected_components
  params: {graph: "dict[list[str]]"}
  returns: "list[list[str]]"
  phrases: [connected component]
  says: an undirected graph as an adjacency list; a list of groups
  javascript: |
    const seen = new Set();
    const groups = [];
    for (const start of Object.keys(graph)) {
      if (seen.has(start)) continue;
      const group = new Set([start]);
      for (const node of group) {
        seen.add(node);
        for (const next of graph[node] ?? []) group.add(String(next));
      }
      groups.push([...group]);
    }
    return groups;
  python: |
    seen, groups = set(), []
    for start in graph:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for node in group:
            for neighbor in graph.get(node, []):
                if neighbor not in seen:
                    seen.add(neighbor)
                    group.append(neighbor)
        groups.append(group)
    return groups
  examples: [{in: [{a: [b], b: [a], c: []}], out: [[a, b], [c]]}]

- id: graph.reachable
  title: every node that can be reached from one
  name: all_dependencies
  names: transitive_dependencies reachable_nodes all_prerequisites all_descendants all_ancestors
  params: {graph: "dict[list[str]]", start: str}
  returns: "list[str]"
  phrases: ["(transitive|direct and indirect) (dependency|prerequisite|report)", node reachable from]
  about: dict list name dependency package module parent
  says: a dict of name to list; direct and indirect; each once; not including the start itself; cycles are safe
  javascript: |
    const found = new Set([start]);
    for (const node of found) for (const next of graph[node] ?? []) found.add(next);
    return [...found].slice(1);
  python: |
    found, seen = [start], {start}
    for node in found:
        for neighbor in graph.get(node, []):
            if neighbor not in seen:
                seen.add(neighbor)
                found.append(neighbor)
    return found[1:]
  examples: [{in: [{a: [b], b: [c, a]}, a], out: [b, c]}]

- id: graph.from_edges
  title: each node's neighbours, from pairs
  name: adjacency_list
  names: build_graph edges_to_adjacency build_adjacency_list
  params: {edges: "list[list[str]]"}
  returns: "dict[list[str]]"
  phrases:
    - "(edge list|<list> of edge|=edges) <into> adjacency (list|<mapping>)"
    - "adjacency list from [<list> of] edge"
  says: undirected; both directions
  assumes: edges go both ways
  javascript: |
    const graph = new Map(edges.flat().map((node) => [node, []]));
    for (const [from, to] of edges) {
      graph.get(from).push(to);
      graph.get(to).push(from);
    }
    return Object.fromEntries(graph);
  python: |
    graph = {node: [] for edge in edges for node in edge}
    for source, target in edges:
        graph[source].append(target)
        graph[target].append(source)
    return graph
  examples: [{in: [[[a, b]]], out: {a: [b], b: [a]}}]
  knobs:
    directed:
      phrases: ["=directed"]
      javascript: {" graph.get(to).push(from);": " "}
      python:
        "*": |
          graph = {node: [] for edge in edges for node in edge}
          for source, target in edges:
              graph[source].append(target)
          return graph
      examples: [{in: [[[a, b]]], out: {a: [b], b: []}}]
