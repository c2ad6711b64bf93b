- id: sh.ps
  asks: [list running processes, find a process by name, ps aux, see CPU and memory usage]
  covers: pid top
  answer: >-
    `ps aux` lists all processes with their ids, `pgrep -fl` finds them by name, and `top` shows
    live CPU and memory use.
  example: |
    ps aux
- id: sh.kill
  asks: [kill a process, kill vs kill -9, SIGTERM vs SIGKILL, stop a frozen program]
  covers: force name pid hung bad dangerous
  answer: >-
    `kill PID` sends SIGTERM, which asks the process to exit and lets it clean up. `kill -9` sends
    SIGKILL, which cannot be caught and stops it at once, so use it last.
  example: |
    kill 1234
- id: sh.port
  asks: [find which process is using a port, address already in use, kill the process on a port, list open ports]
  covers: listening program app running
  answer: >-
    `lsof -i :PORT` shows the process and its PID, which you can then `kill`. `ss -ltnp` lists all
    listening ports on Linux.
  example: |
    lsof -i :3000
- id: sh.background
  asks:
    - run a command in the background
    - nohup
    - keep a process running after logout
    - ampersand at the end of a command
    - keep a script running after I close my ssh session
  covers: closing disconnect exit terminal log
  answer: >-
    A trailing `&` runs it in the background. `nohup` keeps it alive after the terminal closes;
    `tmux` also lets you reattach.
  example: |
    nohup ./server > server.log 2>&1 &
- id: sh.ctrl
  asks: [Ctrl+C vs Ctrl+Z, fg and bg, stop a running command, Ctrl+D]
  answer: >-
    Ctrl+C interrupts the command (SIGINT). Ctrl+Z only suspends it: `fg` resumes it, and `bg`
    continues it in the background. Ctrl+D ends input.
- id: sh.cron
  asks: [cron, crontab syntax, schedule a script, five cron fields]
  covers: job
  answer: >-
    Cron runs commands on a schedule, edited with `crontab -e`. The five fields are minute, hour,
    day of month, month and day of week; `*` means every. This runs daily at 02:30.
  example: |
    30 2 * * * /path/to/script.sh
  lang: text
- id: sh.cron-broken
  asks: [script works in the terminal but not from cron, cron job not running, cron environment]
  covers: different runs
  answer: >-
    Cron uses a minimal environment: a short `PATH`, no `.bashrc`, `/bin/sh`, and your home as the
    working directory. Use absolute paths, set the variables you need, escape `%`, and log errors
    with `>> file 2>&1`.
- id: sh.systemctl
  asks: [systemctl, restart a service, start a service at boot, see a service's logs]
  covers: systemd
  answer: >-
    `systemctl` starts, stops and restarts systemd services, and `enable` starts one at boot.
    `journalctl -u NAME` shows its logs.
  example: |
    sudo systemctl restart nginx
- id: sh.sudo
  asks: [sudo, sudo vs su, run a command as root]
  covers: superuser privileges
  answer: >-
    `sudo` runs one command as root, the administrator, after asking for your own password. `su`
    switches to another user's shell, with their password. It stands for superuser do, and gives
    elevated privileges for tasks such as installing software.
- id: sh.ssh
  asks: [ssh, connect to a remote server, log in with an SSH key]
  answer: >-
    SSH opens an encrypted shell on another machine. To log in without a password, create a key pair
    with `ssh-keygen` and install the public half with `ssh-copy-id`.
  example: |
    ssh user@host
- id: sh.scp
  asks: [copy a file to a remote server, scp, rsync vs scp, rsync]
  answer: >-
    `scp` copies files over SSH. `rsync` sends only the differences, so it suits large or repeated
    copies; a trailing slash on the source means its contents.
  example: |
    scp file.txt user@host:/path/
    rsync -av site/ user@host:/path/
- id: sh.curl
  asks: [download a file, curl, curl vs wget]
  covers: url
  answer: >-
    `curl` makes a request and prints the response; `-O` saves it and `-L` follows redirects. `wget`
    saves by default and can download recursively.
  example: |
    curl -LO https://example.com/file.zip
- id: sh.curl-post
  asks: [POST JSON with curl, send a header with curl, curl POST request]
  answer: >-
    `-d` sends a body and makes it a POST; `-H` adds a header.
  example: |
    curl -H 'Content-Type: application/json' -d '{"name":"Ada"}' https://example.com/users
