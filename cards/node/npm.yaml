- id: node.npm
  asks: [npm, node package manager, install a package with npm, npm install]
  covers: dependency add
  answer: >-
    npm is Node's package manager and registry. `npm install name` downloads a package into
    `node_modules` and records it in package.json. Plain `npm install` installs everything that the
    project lists.
  lang: shell
  example: |
    npm install express
- id: node.package-json
  asks: [package.json, npm init, create a package.json]
  covers: manifest project
  answer: >-
    package.json is the project's manifest: its name, version, scripts, module type and dependencies
    with their allowed version ranges. `npm init -y` creates one, and `npm install` reads it.
- id: node.lockfile
  asks:
    - package-lock.json
    - should I commit package-lock.json
    - package.json vs package-lock.json
    - lock file
    - can I delete package-lock.json
    - package-lock.json in git
  covers: lockfile git repo gitignore changes
  answer: >-
    package-lock.json records the exact version of every installed package, including nested
    dependencies, while package.json gives only ranges. Yes, commit it: everyone, and CI, then gets
    the same reproducible install. Do not edit it by hand.
- id: node.dev-dependencies
  asks: [dependencies vs devDependencies, devDependencies, --save-dev, npm install -D, --save vs --save-dev]
  covers: dev jest eslint typescript go
  answer: >-
    `dependencies` are needed at run time, in production. `devDependencies` are needed only for
    development, such as test runners, linters and bundlers. Add one with `npm install -D name`;
    `npm install --omit=dev` skips them.
- id: node.peer-dependencies
  asks: [peerDependencies, ERESOLVE unable to resolve dependency tree, --legacy-peer-deps]
  covers: peer conflict
  errors: [ERESOLVE unable to resolve dependency tree, ERESOLVE could not resolve]
  answer: >-
    A peer dependency is a package that a library expects your project to provide, as a plugin
    expects React. ERESOLVE means two packages want incompatible versions of one. Upgrade until they
    agree; `--legacy-peer-deps` skips the check, and may leave a broken mix.
- id: node.caret-tilde
  asks:
    - caret vs tilde in package.json
    - ^ vs ~
    - ^ in package.json
    - ~ in package.json
    - version ranges in package.json
  covers: allow semver minor patch
  answer: >-
    The caret allows minor and patch updates: `^4.2.1` means at least 4.2.1 but below 5.0.0. The
    tilde allows only patch updates: `~4.2.1` stays below 4.3.0. Neither allows a new major version.
    Below 1.0 the caret is stricter: `^0.2.1` stays below 0.3.0.
- id: node.ci
  asks: [npm ci vs npm install, npm ci]
  covers: clean
  answer: >-
    `npm ci` deletes `node_modules` and installs exactly what package-lock.json says, failing if it
    disagrees with package.json; use it in CI and deployments. `npm install` can add packages and
    update the lock file.
- id: node.npx
  asks: [npx, npm vs npx]
  covers: run
  answer: >-
    `npm` installs and manages packages. `npx` runs a package's command, from the project's
    `node_modules` or by downloading it temporarily, so it needs no global install.
- id: node.global-install
  asks: [global vs local npm install, npm install -g, install a package globally]
  answer: >-
    A local install goes into the project's `node_modules` and package.json, and can be imported.
    `npm install -g` installs a command-line tool for the whole machine, which projects cannot
    import. Prefer local installs with `npx`.
- id: node.scripts
  asks: [npm scripts, npm run, npm start vs npm run start, pass arguments to an npm script]
  covers: dev build missing
  errors: ["Missing script: *"]
  answer: >-
    The `scripts` field of package.json names shell commands, run with `npm run name`, with local
    tools on the PATH. `start` and `test` work without `run`. Put extra arguments after `--`. Plain
    `npm run` lists them, which helps when a script is reported missing.
- id: node.node-modules
  asks:
    - node_modules
    - should I commit node_modules
    - delete and reinstall node_modules
    - should node_modules go in git
    - push node_modules to GitHub
    - node_modules is huge
  covers: folder gitignore repo repository ignore
  answer: >-
    `node_modules` holds the installed packages and their dependencies. Do not commit it: add it to
    `.gitignore`, since it is large and `npm install` rebuilds it from package.json and the lock
    file. It is safe to delete.
- id: node.update
  asks:
    - update npm packages
    - npm update
    - npm outdated
    - upgrade a dependency to the latest version
    - update all dependencies
    - update package.json versions
  answer: >-
    `npm outdated` lists newer versions, and `npm update` installs those within your package.json
    ranges. For a new major version use `npm install name@latest`.
- id: node.uninstall
  asks: [uninstall an npm package, npm uninstall]
  covers: remove dependency
  answer: >-
    `npm uninstall name` removes it from `node_modules`, package.json and the lock file. Add `-g`
    for a global package.
- id: node.version
  asks:
    - install a specific version of an npm package
    - check the installed version of a package
    - list installed npm packages
  covers: exact
  answer: >-
    Install with `npm install name@1.2.3`, adding `--save-exact` to pin it. `npm ls name` shows the
    installed version, and `npm ls` lists the project's packages.
- id: node.yarn-pnpm
  asks: [npm vs yarn, npm vs pnpm, yarn vs pnpm]
  answer: >-
    All install the same packages from package.json, each with its own lock file. npm comes with
    Node. Yarn is an alternative with strong workspace support. pnpm links packages from one shared
    store, saving disk space and time. Use one per project.
- id: node.audit
  asks: [npm audit, npm audit fix, npm reports vulnerabilities]
  covers: force
  answer: >-
    `npm audit` checks your dependencies for known vulnerabilities, and `npm audit fix` installs
    compatible updates. `--force` also installs breaking major versions, so review and test first.
- id: node.eacces
  asks: [npm permission denied, EACCES on a global install, sudo npm install]
  errors: ["EACCES: permission denied, * node_modules*"]
  answer: >-
    npm cannot write to the system's global folder. Avoid `sudo`: install Node with a version
    manager such as nvm, set a prefix in your home folder, or use `npx`.
- id: node.nvm
  asks:
    - nvm
    - switch Node versions
    - check the Node version
    - upgrade the Node version
    - use an older Node version
  covers: install newer downgrade upgrade
  answer: >-
    `node -v` prints the version. nvm is a version manager that installs several side by side and
    switches between them; an `.nvmrc` file records a project's version.
  lang: shell
  example: |
    nvm install --lts
    nvm use --lts
