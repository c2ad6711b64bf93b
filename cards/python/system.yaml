- id: py.argv
  asks: [get command line arguments, sys.argv, pass arguments to a script, read the arguments given to
      my script]
  covers: passed read
  answer: >-
    `sys.argv` is a list of strings: the script's name, then its arguments. For options, types and help
    text, use `argparse`.
  example: |
    import sys
    args = sys.argv[1:]
  source: sys.argv
- id: py.argparse
  asks: [argparse, parse command line options, add a boolean flag to a script, build a command line interface]
  answer: >-
    Declare each argument with `add_argument`; `parse_args()` then reads the command line, converts types
    and provides `--help`. `action="store_true"` makes an on/off flag.
  example: |
    import argparse
    parser = argparse.ArgumentParser()
    parser.add_argument("name")
    parser.add_argument("--loud", action="store_true")
    print(parser.parse_args(["Ada", "--loud"]))
  output: Namespace(name='Ada', loud=True)
  source: argparse
- id: py.env
  asks: [read an environment variable, set an environment variable, os.environ vs os.getenv, get an env
      var with a default]
  covers: fallback default value not set
  answer: >-
    `os.getenv("NAME", default)` returns the value as a string, or the default if it is not set; `os.environ["NAME"]`
    raises `KeyError` instead. Assigning to `os.environ` sets one for this process and its children.
  example: |
    import os
    print(os.getenv("PORT", "8000"))
  output: '8000'
  source: os.getenv
- id: py.dotenv
  asks: [load a .env file, dotenv, keep an API key out of my code, read secrets from a .env file]
  answer: >-
    Put `NAME=value` lines in a `.env` file that git ignores, and load them into the environment with
    the python-dotenv package.
  example: |
    import os
    from dotenv import load_dotenv
    load_dotenv()
    key = os.environ["API_KEY"]
- id: py.subprocess
  asks: [run a shell command, subprocess, capture the output of a command, run an external program, os.system vs subprocess, run another program and capture its output]
  covers: "exit code both stdout return text exception fails check"
  answer: >-
    Use `subprocess.run` with a list of arguments. `capture_output=True, text=True` gives `.stdout` and
    `.stderr` as strings, `.returncode` is the exit code, and `check=True` raises on failure. `os.system`
    cannot capture output. Avoid `shell=True` with untrusted input.
  example: |
    import subprocess
    result = subprocess.run(["ls", "-l"], capture_output=True, text=True)
    print(result.returncode, result.stdout)
  source: subprocess.run
- id: py.exit
  asks: [exit a program, stop a script, sys.exit vs exit, exit with an error code, exit with a non-zero status]
  covers: quit terminate early
  answer: >-
    Call `sys.exit()`, with 0 for success or another number for failure. It raises `SystemExit`, so `finally`
    blocks still run. `exit()` and `quit()` are meant for the interactive shell.
  example: |
    import sys
    sys.exit(1)
  source: sys.exit
- id: py.logging
  asks: [logging, logging vs print, log to a file, set up logging, logging info messages do not show]
  covers: levels debug module
  answer: >-
    `logging` adds levels (DEBUG, INFO, WARNING, ERROR, CRITICAL), timestamps and destinations that you
    can change without editing each call, unlike `print`. The default level is WARNING, so lower ones
    are hidden until you configure it. Add `filename=` to log to a file.
  example: |
    import logging
    logging.basicConfig(level=logging.INFO)
    logging.getLogger(__name__).info("started")
  source: logging
- id: py.breakpoint
  asks: [debug a script, set a breakpoint, pdb, pause a script at a line and inspect variables]
  covers: debugger step through
  answer: >-
    Put `breakpoint()` on the line. The program pauses there in the pdb debugger: `p name` prints a variable,
    `n` runs the next line, `s` steps into a call, `c` continues and `q` quits.
  example: |
    total = 1
    breakpoint()
  source: breakpoint
- id: py.profile
  asks: [profile a script, find out why my code is slow, cProfile, which function takes the most time]
  covers: bottleneck
  answer: >-
    Run it under `cProfile`, sorted by cumulative time, to see which functions take the time.
  lang: shell
  example: |
    python -m cProfile -s cumulative script.py
  source: profile
- id: py.ctrl-c
  asks: [handle Ctrl+C, KeyboardInterrupt, stop a loop with Ctrl+C, exit cleanly when interrupted]
  covers: catch
  answer: >-
    Ctrl+C raises `KeyboardInterrupt` in the main thread. Catch it by name to stop cleanly; `except Exception`
    does not catch it.
  example: |
    try:
        input()
    except KeyboardInterrupt:
        print("stopped")
  source: KeyboardInterrupt
- id: py.platform
  asks: [detect the operating system, check if running on Windows, which OS is my script on, platform.system]
  covers: linux mac
  answer: >-
    `platform.system()` returns "Windows", "Linux" or "Darwin" (macOS).
  example: |
    import platform
    print(platform.system())
  source: platform.system
- id: py.http-get
  asks: [make an HTTP request, call an API, get JSON from a URL, requests library]
  covers: fetch response
  answer: >-
    With the requests package, call `requests.get`, check the status with `raise_for_status()`, and read
    `.json()` or `.text`. Set a timeout, as there is none by default.
  example: |
    import requests
    response = requests.get("https://example.com/api", timeout=10)
    response.raise_for_status()
    data = response.json()
- id: py.http-post
  asks: [send a POST request, post JSON with requests, send headers with requests, requests.post]
  covers: data body bearer token
  answer: >-
    Call `requests.post` with `json=` for a JSON body or `data=` for form fields, and `headers=` for headers.
  example: |
    import requests
    requests.post("https://example.com/api", json={"a": 1}, headers={"Authorization": "Bearer TOKEN"}, timeout=10)
- id: py.download
  asks: [download a file from a URL, save an image from a URL, fetch a file from the internet and save
      it, save a URL to disk]
  answer: >-
    Open the URL and copy the response to a file in binary mode, which streams it rather than holding
    it in memory.
  example: |
    import shutil
    from urllib.request import urlopen
    with urlopen("https://example.com/a.zip", timeout=30) as r, open("a.zip", "wb") as f:
        shutil.copyfileobj(r, f)
  source: urllib.request
