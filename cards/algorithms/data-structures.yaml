- id: algo.stack-queue
  asks: [stack vs queue, LIFO vs FIFO, queue, stack data structure]
  answer: >-
    A stack is last in, first out (LIFO): you push and pop at the same end, as in undo or function calls.
    A queue is first in, first out (FIFO): you add at the back and remove from the front, as in job scheduling.
    Both operations are O(1).
- id: algo.linked-list
  asks: [linked list, singly vs doubly linked list, nodes and pointers in a list, doubly linked list]
  answer: >-
    A linked list is a chain of nodes, each holding a value and a pointer to the next; a doubly linked
    one also points back. Inserting or removing at a known node is O(1), but reaching a position is O(n).
- id: algo.array-linked
  asks: [array vs linked list, when to use a linked list instead of an array, advantages of a linked list,
    ArrayList vs LinkedList]
  answer: >-
    An array is contiguous in memory, so access by index is O(1), but inserting in the middle shifts items,
    O(n). A linked list inserts in O(1) at a known node, but needs O(n) to reach one, plus memory for
    pointers. Arrays are the usual choice.
- id: algo.hash-table
  asks: [hash table, hash map, hashmap, why is hash table lookup O(1)]
  covers: work
  answer: >-
    A hash table stores key-value pairs in an array, using a hash function to turn each key into a bucket
    index. Lookup, insertion and deletion are O(1) on average, and O(n) at worst when many keys collide.
    Dicts, maps and sets are built on it.
- id: algo.collision
  asks: [hash collision, chaining vs open addressing, how do hash tables handle collisions, two keys have
      the same hash]
  answer: >-
    A collision is when two keys hash to the same bucket. Chaining keeps a list of entries in each bucket;
    open addressing probes for another free slot. The table grows as it fills, to keep collisions rare.
- id: algo.bst
  asks: [binary search tree, BST, binary tree vs binary search tree, binary tree]
  answer: >-
    In a binary tree each node has at most two children. A binary search tree also keeps smaller keys
    in the left subtree and larger in the right, so search, insert and delete take O(log n) when it is
    balanced, and O(n) when it degrades to a chain.
- id: algo.balanced
  asks: [balanced tree, AVL vs red-black tree, self-balancing tree, AVL tree, red-black tree]
  answer: >-
    A self-balancing tree rotates nodes to keep its height O(log n), guaranteeing fast operations. AVL
    trees balance more strictly, for faster lookups; red-black trees rotate less, for faster updates.
- id: algo.traversal
  asks: [tree traversal, inorder vs preorder vs postorder, inorder traversal, level order traversal]
  answer: >-
    Preorder visits the node, then left, then right. Inorder visits left, node, right, which gives a binary
    search tree's keys in sorted order. Postorder visits left, right, then the node. Level order goes
    row by row, with a queue.
- id: algo.heap
  asks: [heap data structure, priority queue, min heap vs max heap, binary heap]
  answer: >-
    A heap is a complete binary tree, stored in an array, where each parent is no larger than its children
    (min-heap) or no smaller (max-heap). Reading the top is O(1), and inserting or removing O(log n).
    It implements a priority queue, which serves the most urgent item first.
- id: algo.trie
  asks: [trie, prefix tree, data structure for autocomplete, trie vs hash table]
  answer: >-
    A trie stores strings one character to a node, sharing common prefixes. Lookup takes time proportional
    to the word's length, which suits autocomplete and prefix search.
- id: algo.graph
  asks: [graph data structure, tree vs graph, directed vs undirected graph, DAG]
  answer: >-
    A graph is a set of nodes (vertices) joined by edges, which are one-way in a directed graph and two-way
    in an undirected one. A tree is a connected graph with no cycles. A DAG is a directed graph with no
    cycles.
- id: algo.adjacency
  asks: [adjacency list vs adjacency matrix, represent a graph, adjacency list, adjacency matrix]
  answer: >-
    An adjacency list stores each node's neighbours, in O(V + E) space, and suits sparse graphs. A matrix
    stores every pair, in O(V²), and tests an edge in O(1).
- id: algo.lru
  asks: [LRU cache, least recently used eviction, least recently used cache, design an LRU cache]
  answer: >-
    An LRU cache has a fixed size and evicts the least recently used entry when full. A hash map plus
    a doubly linked list makes both get and put O(1).
- id: algo.bloom
  asks: [Bloom filter, probabilistic set membership, when to use a Bloom filter, Bloom filter false positives]
  answer: >-
    A Bloom filter is a bit array with several hash functions that tests membership in very little memory.
    It can give false positives but never false negatives.
- id: algo.union-find
  asks: [union-find, disjoint set, path compression, union by size]
  answer: >-
    Union-find tracks which items are in the same group: `find` returns a group's representative and `union`
    merges two. With path compression and union by size, both take nearly constant time.
