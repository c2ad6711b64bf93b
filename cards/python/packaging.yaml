- id: py.venv
  asks: [virtual environment, venv, why do I need a virtual environment, virtualenv]
  covers: really
  answer: >-
    A virtual environment is a folder with its own isolated set of packages for one project, so that
    versions do not conflict between projects or with the system Python. Do not commit it; commit
    the list of dependencies. Create it with `python -m venv .venv` and activate it, and `pip` then
    installs there instead of globally.
  lang: shell
  example: |
    python -m venv .venv
    source .venv/bin/activate
  source: venv
- id: py.venv-create
  asks: [create a virtual environment, activate a venv, deactivate a virtual environment, set up a venv,
    leave a virtualenv]
  covers: windows mac linux exit leave
  answer: >-
    Create it with `python -m venv .venv`, then activate it so that `python` and `pip` point there. `deactivate`
    leaves it, and deleting the folder removes it.
  lang: shell
  example: |
    python -m venv .venv
    source .venv/bin/activate   # macOS and Linux
    .venv\Scripts\activate      # Windows
  source: venv
- id: py.pip
  asks: [pip, install a package, install a specific version of a package, PyPI]
  covers: library module
  answer: >-
    pip is Python's package installer: it downloads a package and its dependencies from PyPI, the public
    index. Run it in a terminal, ideally inside a virtual environment, and add `==` for an exact version.
  lang: shell
  example: |
    python -m pip install requests
    python -m pip install "requests==2.32.3"
- id: py.requirements
  asks: [install packages from requirements.txt, requirements.txt, install a project's dependencies, pip
      install -r]
  covers: pip file
  answer: >-
    `requirements.txt` lists a project's dependencies, one on each line, often with pinned versions. Install
    them all with `pip install -r requirements.txt`, ideally in a virtual environment.
  lang: shell
  example: |
    python -m pip install -r requirements.txt
- id: py.freeze
  asks: [create a requirements.txt, pip freeze, generate a requirements file, save installed packages
      to a file]
  answer: >-
    `pip freeze` prints every installed package with its exact version. Run it in the project's virtual
    environment and redirect it to the file.
  lang: shell
  example: |
    python -m pip freeze > requirements.txt
- id: py.pip-upgrade
  asks: [upgrade a package, upgrade pip, update a package with pip, get the latest version of a library]
  covers: latest version
  answer: >-
    Pass `--upgrade` (or `-U`) to `pip install`. `pip list --outdated` shows what has a newer version.
  lang: shell
  example: |
    python -m pip install --upgrade pip requests
- id: py.pip-uninstall
  asks: [uninstall a package, remove a package with pip, pip uninstall, delete an installed library]
  answer: >-
    `pip uninstall` removes the package, but leaves the dependencies that came with it.
  lang: shell
  example: |
    python -m pip uninstall requests
- id: py.pip-list
  asks: [list installed packages, check the version of a package, where does pip install packages, pip
      show]
  covers: site-packages location
  answer: >-
    `pip list` shows every installed package with its version. `pip show name` gives one package's version
    and location, normally the environment's `site-packages` folder.
  lang: shell
  example: |
    python -m pip list
    python -m pip show requests
- id: py.editable
  asks: [pip install -e, editable install, install my own package in development mode, pip install with
      a dot and -e]
  covers: development mode
  answer: >-
    An editable install links the environment to your source folder instead of copying it, so edits take
    effect without reinstalling.
  lang: shell
  example: |
    python -m pip install -e .
- id: py.externally-managed
  asks: [externally-managed-environment, pip refuses to install system wide, PEP 668, environment is externally
      managed]
  covers: error
  errors:
  - externally-managed-environment
  - This environment is externally managed
  answer: >-
    Your operating system manages this Python and stops pip from changing it (PEP 668). Install into a
    virtual environment, or use `pipx` for command-line tools.
  lang: shell
  example: |
    python3 -m venv .venv
    .venv/bin/pip install requests
- id: py.pip-not-found
  asks: [pip is not recognized, pip command not found, terminal cannot find pip, pip is not on my PATH]
  covers: windows PATH
  errors:
  - '''pip'' is not recognized as an internal or external command*'
  - 'pip: command not found'
  answer: >-
    The folder holding `pip` is not on your PATH, or pip is not installed. Run it through the interpreter:
    `python3 -m pip`, or `py -m pip` on Windows. `python3 -m ensurepip` installs it.
  lang: shell
  example: |
    python3 -m pip --version
- id: py.no-distribution
  asks: [no matching distribution found, could not find a version that satisfies the requirement, pip
      cannot find a package, pip install finds no versions]
  covers: pip
  errors:
  - No matching distribution found for *
  - Could not find a version that satisfies the requirement *
  answer: >-
    pip found no release that fits. The name may be wrong (`cv2` is `opencv-python`) or part of the standard
    library, the version may not support your Python or platform, or the index may be unreachable.
- id: py.pyproject
  asks: [pyproject.toml, pyproject.toml vs requirements.txt, setup.py vs pyproject.toml, setup.py]
  answer: >-
    `pyproject.toml` is the standard file for a project's metadata, dependencies, build system and tool
    settings; it replaces most uses of `setup.py`. `requirements.txt` is only a list of packages to install,
    often pinned to reproduce one environment.
- id: py.env-tools
  asks: [pip vs conda, poetry vs pip, venv vs conda, uv, pyenv vs venv, pipx]
  answer: >-
    pip installs Python packages from PyPI, and venv isolates them. conda manages environments as well
    as non-Python libraries and Python itself. Poetry and uv add project management with lock files. pyenv
    switches Python versions, and pipx installs command-line tools in isolation.
- id: py.wheel
  asks: [wheel, wheel vs sdist, whl file, prebuilt package vs source distribution]
  answer: >-
    A wheel (`.whl`) is a prebuilt package that pip only has to unpack. An sdist is source code that must
    be built at install time, which may need a compiler.
- id: py.version
  asks: [check my version, which version is installed, find the path of the interpreter, sys.version]
  covers: running executable
  answer: >-
    Run `python --version` (or `python3`, or `py` on Windows). In code, read `sys.version_info`; `sys.executable`
    is the interpreter's path.
  lang: shell
  example: |
    python --version
  source: sys.version_info
- id: py.run-script
  asks: [run a script, run a py file from the terminal, make a script executable, execute a py file]
  covers: command line shebang
  answer: >-
    Pass the file to the interpreter, in a terminal rather than at the `>>>` prompt. On macOS and Linux
    you can also start the file with `#!/usr/bin/env python3` and `chmod +x` it.
  lang: shell
  example: |
    python3 script.py
- id: py.http-server
  asks: [start a simple http server, serve a folder locally, http.server, quick local web server]
  covers: static files
  answer: >-
    `python -m http.server` serves the current folder on port 8000. It is for development only; bind it
    to 127.0.0.1 to keep it private.
  lang: shell
  example: |
    python -m http.server 8000 --bind 127.0.0.1
  source: http.server
