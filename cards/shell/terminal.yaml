- id: sh.shell-terminal
  asks: [shell vs terminal, command line vs console, what a shell does]
  answer: >-
    The terminal is the window that shows text and takes keystrokes. The shell, such as bash or zsh,
    is the program inside it that interprets your commands.
- id: sh.sh-bash
  asks: [sh vs bash, bash vs zsh, script works in bash but not sh]
  covers: shell script different
  errors: ["[[: not found", Bad substitution]
  answer: >-
    `sh` is the minimal POSIX shell, often dash. Bash adds arrays, `[[ ]]` and more, which fail
    under `sh`. Zsh, the macOS default, is similar to bash with richer interactive features.
- id: sh.not-found
  asks:
    - command not found
    - installed program is not found
    - why do I need ./ to run a script
    - ./ before a script
    - dot slash before a script
  covers: says just installed terminal type front name
  errors: [": command not found"]
  answer: >-
    The shell found no such program in the directories on `PATH`. Check the spelling, install it, or
    add its folder to `PATH`. The current directory is not searched, so run local scripts as
    `./script.sh`.
- id: sh.which
  asks: [find where a command is installed, which command location, check if a command exists]
  covers: program
  answer: >-
    `command -v` prints what would run, and fails if there is nothing.
  example: |
    command -v git
- id: sh.vim
  asks: [exit vim, get out of vim, save and quit vim]
  answer: >-
    Press Esc, then type `:q!` and Enter to quit without saving, or `:wq` to save and quit.
- id: sh.nano
  asks: [exit nano, save a file in nano, quit nano]
  answer: >-
    Press Ctrl+O and Enter to save, then Ctrl+X to exit.
- id: sh.history
  asks: [search my command history, repeat the last command, see previous commands]
  answer: >-
    Press Ctrl+R and type to search backwards; press it again for older matches. `history` lists
    everything, and `!!` repeats the last command.
  example: |
    history | grep ssh
- id: sh.alias
  asks: [create an alias, make an alias permanent, shortcut for a command]
  answer: >-
    An alias is a short name for a command. Put it in `~/.bashrc` or `~/.zshrc` to keep it.
  example: |
    alias ll='ls -lah'
- id: sh.bashrc
  asks: [bashrc vs bash_profile, bashrc, login vs non-login shell]
  covers: .bashrc .bash_profile
  answer: >-
    `~/.bash_profile` runs for login shells, and `~/.bashrc` for other interactive ones. Put aliases
    in `.bashrc` and source it from the profile.
- id: sh.man
  asks: [man pages, get help for a command, see a command's options]
  answer: >-
    `man COMMAND` opens its manual (`q` quits), and most commands accept `--help`.
  example: |
    man ls
- id: sh.apt
  asks: [apt update vs upgrade, install a package with apt, apt vs apt-get]
  answer: >-
    `apt update` refreshes the list of available packages; `apt upgrade` installs newer versions.
    `apt-get` is the older interface, preferred in scripts.
  example: |
    sudo apt update && sudo apt install curl
- id: sh.version
  asks: [check the OS version, which distribution am I running, kernel version]
  answer: >-
    `/etc/os-release` names the Linux distribution, and `uname -r` the kernel.
  example: |
    cat /etc/os-release
