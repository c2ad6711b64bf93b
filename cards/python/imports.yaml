- id: py.module-package
  asks: [module vs package, module, package, library vs module]
  answer: >-
    A module is a single `.py` file that you can import. A package is a folder of modules, usually with
    an `__init__.py`, imported with dots as `package.module`. "Library" is a loose word for reusable code
    of either kind.
- id: py.init-py
  asks: [__init__.py, do I need an __init__.py file, __init__ file in a package, empty __init__.py in
      a folder]
  covers: empty folder
  answer: >-
    `__init__.py` marks a directory as a regular package, so its modules can be imported. It runs when
    the package is first imported, and may be empty or re-export names. Without it, the folder is a namespace
    package, which imports but can confuse tools.
- id: py.import-from
  asks: [import vs from import, import as, import statement, import only one function from a module]
  covers: module alias
  answer: >-
    `import math` binds the module, so you write `math.sqrt`. `from math import sqrt` binds that one name
    directly, and `as` gives either an alias. Both run the whole module, once.
  example: |
    from math import sqrt
    print(sqrt(9))
  output: '3.0'
- id: py.import-star
  asks: [import *, why is a wildcard import bad, __all__, import everything from a module]
  covers: star from
  answer: >-
    `from module import *` copies all its public names (or those listed in `__all__`) into yours. That
    hides where names come from and can silently overwrite others, so import what you need by name.
- id: py.import-file
  asks: [import a function from another file, import my own module, use code from another script, split
      my code into multiple files]
  covers: same folder class
  answer: >-
    If `prices.py` is in the same folder as your script, import it by its name without `.py`. For a subfolder,
    use dots: `from shop.prices import total`.
  example: |
    from prices import total
- id: py.import-parent
  asks: [import from a parent directory, import from another folder, sys.path, PYTHONPATH]
  covers: module sibling different
  answer: >-
    Imports search `sys.path`: the script's folder, `PYTHONPATH`, the standard library and installed packages.
    To reach another folder, run from the project root with `python -m package.module`, or install the
    project with `pip install -e .`. `sys.path.insert(0, folder)` is a quick workaround.
  source: sys.path
- id: py.relative-import
  asks: [relative import, relative vs absolute imports, dot in an import, no known parent package]
  errors:
  - attempted relative import with no known parent package
  - attempted relative import beyond top-level package
  answer: >-
    A relative import such as `from . import x` starts from the current package; an absolute one names
    the full path. A file run directly as a script has no parent package, so relative imports fail. Run
    `python -m package.module` from the project root.
- id: py.module-not-found
  asks: [ModuleNotFoundError, pip says installed but import fails, installed a package but cannot import
      it, no module named]
  covers: happen already vscode
  errors:
  - No module named *
  answer: >-
    The interpreter that is running cannot find the module. Either it is not installed, or `pip` installed
    it for a different Python or virtual environment. Activate the right one and use `python -m pip install`;
    `sys.executable` shows which is running. The install name may also differ from the import name.
  lang: shell
  example: |
    python -m pip install requests
  source: ModuleNotFoundError
- id: py.circular
  asks: [circular import, two modules import each other, cannot import name, ImportError]
  errors:
  - cannot import name *
  - partially initialized module *
  answer: >-
    The module was found but the name was not in it. In a circular import, two modules import each other,
    so one is only partly initialised; move the shared code to a third module, or import inside the function.
    Otherwise check the spelling, the version, and that your file does not share a library's name.
  source: ImportError
- id: py.module-attribute
  asks: [module has no attribute, my file has the same name as a module, my script shadows a library,
    AttributeError on an imported module]
  covers: shadowing
  errors:
  - module * has no attribute *
  answer: >-
    Often a file of yours, such as `random.py`, shadows the real module; print `module.__file__` and rename
    it. Otherwise the name is misspelt, belongs to another version, or is a submodule that needs its own
    import.
- id: py.pycache
  asks: [__pycache__, pyc files, can I delete __pycache__, compiled bytecode folder]
  covers: folder commit
  answer: >-
    `__pycache__` holds `.pyc` files, the compiled bytecode of imported modules, which make later imports
    faster. It is safe to delete, is recreated automatically, and belongs in `.gitignore`.
- id: py.reload
  asks: [reload a module, changes to my module are not picked up, import a module by name from a string,
    importlib.reload]
  covers: importlib jupyter dynamically
  answer: >-
    A module runs once and is cached in `sys.modules`, so importing it again does nothing. Restart, or
    call `importlib.reload(module)`. `importlib.import_module("name")` imports by a string.
  source: importlib
- id: py.dash-m
  asks: [python -m, -m flag, python -m pip vs pip, run a module as a script]
  covers: run module
  answer: >-
    `python -m name` finds a module on the import path and runs it as a script. `python -m pip` therefore
    uses the pip of that exact interpreter, while plain `pip` may belong to another Python.
  lang: shell
  example: |
    python -m pip --version
