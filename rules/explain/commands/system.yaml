- {id: sudo, does: runs the command as root (the superuser), wraps: true, flags: {-u: "as the user {} instead", -i: opens a login shell, -E: keeps your environment}}
- {id: nohup, does: "keeps the command running after you log out or close the terminal (it ignores the hangup signal)", wraps: true}
- {id: time, does: measures how long the command takes, wraps: true}
- {id: timeout, does: stops the command if it runs too long, operands: [the time limit], wraps: true}
- {id: watch, does: reruns the command and shows its output, wraps: true, flags: {-n: "every {} seconds", -d: highlights changes}}
- {id: ps, does: lists running processes, flags: {aux: "all users' processes, with CPU and memory use", -e -A: every process, -f: in full format, -a: of all users, -u: with their owners, -x: with those that have no terminal, -p: "only the process {}", -o: "with the columns {}", --sort: "sorted by {}"}}
- id: kill
  does: sends a signal to a process (SIGTERM by default, which asks it to stop)
  operands: [the process id (PID)]
  flags: {"-9 -KILL -SIGKILL": "SIGKILL: forces it to stop at once; it cannot be caught or ignored, so there is no cleanup", "-15 -TERM": "SIGTERM: asks it to stop gracefully", "-1 -HUP": "SIGHUP: often makes it reload", "-0": only checks that it exists}
- {id: pkill, does: signals processes by name, operands: [the pattern], flags: {-f: matches the full command line, "-9": forces them to stop (SIGKILL)}}
- {id: pgrep, does: prints the ids of processes by name, operands: [the pattern], flags: {-f: matches the full command line, -l: with their names}}
- {id: lsof, does: lists open files and the processes that hold them, flags: {-i: "network connections on the port or address {}", -t: prints only process ids, -P: numeric ports, -n: numeric addresses}}
- {id: ss, does: lists sockets, flags: &sockets {-t: TCP, -u: UDP, -l: only listening ports, -n: numeric addresses and ports, -p: with the owning process, -a: all}}
- {id: netstat, does: lists network connections, flags: *sockets}
- {id: free, does: shows memory use, flags: {-h: human-readable sizes, -m: in megabytes}}
- {id: uname, does: prints system information, flags: {-a: all of it, -r: the kernel release, -m: the architecture}}
- {id: date, does: prints the date and time, operands: ["the format, after a `+`"], flags: {-u: in UTC, -d: "for {} instead of now"}}
- {id: env, does: runs a command with a changed environment, wraps: true, flags: {-i: starting from an empty one}}
- {id: exec, does: replaces the shell with the command, wraps: true}
- {id: which, does: prints the path of a command}
- {id: whoami, does: prints your user name}
- {id: alias, does: defines a shorthand for a command, operands: [the name and what it stands for]}
- {id: wait, does: waits for background jobs to finish}
- {id: disown, does: detaches a job so that it survives closing the shell}
- {id: ping, does: tests whether a host is reachable, operands: [the host], flags: {-c: "sends {} packets, then stops"}}
- {id: nc, does: opens a raw network connection, operands: [the host, the port], flags: {-z: only checks whether the port is open, -v: verbose, -l: listens}}
- {id: ssh-keygen, does: generates an SSH key pair, flags: {-t: "of the type {}", -b: "with {} bits", -C: "with the comment {}", -f: "in the file {}"}}
- {id: journalctl, does: shows the system's logs, flags: {-u: "only for the service {}", -f: follows new entries live, -n: "the last {} lines", --since: "since {}", -b: since the last boot}}
- {id: systemctl, does: controls services, operands: [the service], flags: {start: starts it, stop: stops it, restart: restarts it, status: shows its state, enable: starts it at every boot, disable: no longer starts it at boot, --now: and does so at once}}
- {id: apt install, does: installs system packages, operands: [the package], flags: {-y: without asking}}
- {id: apt update, does: refreshes the list of available packages}
- {id: apt upgrade, does: upgrades the installed packages, flags: {-y: without asking}}
- {id: usermod, does: changes a user account, operands: [the user], flags: {-a: appends instead of replacing, -G: "the extra groups {}"}}
- {id: history, does: lists the commands that you have run}
- {id: sleep, does: waits, operands: [how long (seconds by default)]}
- {id: exit, does: ends the script, operands: ["the exit status (0 is success)"]}
- {id: "true", does: "does nothing and succeeds, so a failure before `||` is ignored"}
- id: "["
  does: tests a condition
  operands: &tested [part of the test]
  flags: &tests {-f: "true if {} exists and is a regular file", -d: "true if {} exists and is a directory", -e: "true if {} exists", -z: "true if the string {} is empty (or unset)", -n: "true if the string {} is not empty",
    -x: "true if {} is executable", -r: "true if {} is readable", -s: "true if {} exists and is not empty", -eq: "is equal to {}", -ne: "is not equal to {}", -gt: "is greater than {}", -lt: "is less than {}", -ge: "is at least {}", -le: "is at most {}",
    "!": negates it, "] ]]": ends the test}
- {id: "[[", does: tests a condition, operands: *tested, flags: *tests}
- {id: export, does: sets an environment variable that child processes inherit, operands: [the variable and its value]}
- {id: source, does: runs a file in the current shell so that its variables stay set}
- {id: read, does: reads a line into variables, operands: [the variable], flags: {-r: leaves backslashes alone, -p: "with the prompt {}", -s: without showing it}}
- {id: trap, does: runs a command when a signal or event occurs, operands: [the command to run, "the event (EXIT is whenever the script ends, even on an error)"]}
- id: set
  does: changes the shell's options
  flags: {-e: exits at once when a command fails (a non-zero status), -u: treats an unset (undefined) variable as an error, -x: prints each command before running it, -o: "turns on {}", =pipefail: "pipefail: a pipeline fails if any command in it fails, not only the last"}
- {id: bash, does: runs a shell on a script or on its input, flags: {-c: "runs the command {}", -x: traces each command}}
- {id: sh, does: runs a shell on a script or on its input, flags: {-c: "runs the command {}"}}
- {id: make, does: builds the targets of the Makefile, operands: [the target], flags: {-j: "with {} jobs in parallel"}}
- {id: python, does: runs Python, operands: [the script or an argument], flags: &python {-m: "runs the module {} as a script", -c: "runs the code {}", -u: with unbuffered output}}
- {id: python3, does: runs Python, operands: [the script or an argument], flags: *python}
- {id: node, does: runs JavaScript, operands: [the script or an argument], flags: {-e: "runs the code {}"}}
- {id: crontab, does: manages your scheduled jobs, flags: {-e: edits them, -l: lists them, -r: removes them all without asking}}
- id: curl
  does: makes an HTTP request and prints (downloads) the response
  operands: [the URL]
  flags: {-X --request: "uses the {} method", -H --header: "sends the header {}", -d --data: "sends {} as the request body (a POST by default)", -o --output: "saves to the file {}", -O: saves under the remote file's name,
    -L --location: follows redirects, -s --silent: "silent: no progress meter", -S --show-error: still shows errors, -f --fail: fails on an HTTP error instead of printing the error page, -I --head: fetches only the headers,
    -i --include: includes the response headers, -k --insecure: skips TLS certificate verification, -u --user: "authenticates as {}", -v --verbose: shows the whole exchange, -F --form: "sends the form field {}", -w: "prints {} afterwards", -m --max-time: "gives up after {} seconds"}
- {id: wget, does: downloads a file, operands: [the URL], flags: {-O: "saves to {}", -q: quietly, -c: resumes a partial download, -r: recursively, -P: "into {}"}}
- id: ssh
  does: logs in to a remote machine over an encrypted connection
  operands: [the user and host, the command to run there]
  flags: {-i: "with the private key {}", -p: "on port {}", -L: "forwards (tunnels) a local port to a host and port as seen from the remote machine: {}", -R: "forwards a remote port back to this machine: {}", -N: runs no remote command,
    -f: goes to the background, -v: verbose, -A: forwards your agent, -J: "through the jump host {}", -D: "opens a SOCKS proxy on port {}", -t: with a terminal}
- {id: scp, does: copies files over SSH, operands: [the source, the destination], flags: {-r: recursively, -P: "on port {}", -i: "with the private key {}"}}
- {id: npm, does: is Node's package manager, operands: ["?"]}
- {id: npm install, does: installs packages, operands: [the package], flags: {-D --save-dev: "records it in devDependencies: for development only, not production", -g --global: "globally, for every project", -E --save-exact: pins the exact version, --legacy-peer-deps: ignores peer dependency conflicts, --production: skips devDependencies}}
- {id: npm ci, does: "deletes node_modules and installs exactly what package-lock.json lists"}
- {id: npm run, does: runs a script from package.json, operands: [the script]}
- {id: npm test, does: runs the test script}
- {id: pip, does: is Python's package installer, operands: ["?"]}
- {id: pip install, does: installs Python packages, operands: [the package], flags: {-r: "everything listed in {}", -e: "{} in editable mode, so changes to the source apply without reinstalling", -U --upgrade: upgrades to the newest version, --user: for your user only}}
- {id: pip freeze, does: lists the installed packages with their exact versions}
- {id: docker, does: manages containers, operands: ["?"]}
- {id: docker exec, does: runs a command in a running container, operands: [the container, the command], flags: {-i: interactive, -t: with a terminal}}
- {id: docker build, does: builds an image from a Dockerfile, flags: {-t: "tags (names) it {}", -f: "using the file {}", --no-cache: without the layer cache}}
- {id: docker ps, does: lists running containers, flags: {-a: stopped ones too, -q: only their ids}}
- id: docker run
  does: starts a new container
  operands: [the image, the command to run in it]
  flags: {-d --detach: "detached, in the background", -p: "publishes (maps) a host port to a container port: {}", -v: "mounts a volume, host:container: {}", -e: "sets the environment variable {}", --name: "names it {}",
    --rm: removes the container when it exits, -i: interactive, -t: with a terminal, -w: "in the working directory {}"}
