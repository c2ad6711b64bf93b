# Every long option of each command (GNU's, and git's), without `no-` forms. Any other is said not to exist.
long_options:
  git add: >-
    all chmod dry-run edit force help ignore-errors ignore-missing ignore-removal intent-to-add interactive patch
    pathspec-file-nul pathspec-from-file refresh renormalize sparse update verbose warn-embedded-repo
  git commit: >-
    ahead-behind all allow-empty allow-empty-message amend author branch cleanup date dry-run edit file fixup gpg-sign help
    include interactive long message null only patch pathspec-file-nul pathspec-from-file porcelain post-rewrite quiet
    reedit-message reset-author reuse-message short signoff squash status template trailer untracked-files verbose verify
  git reset: >-
    hard help intent-to-add keep merge mixed patch pathspec-file-nul pathspec-from-file quiet recurse-submodules refresh soft
  git push: >-
    all atomic delete dry-run exec follow-tags force force-if-includes force-with-lease help ipv4 ipv6 mirror porcelain progress
    prune push-option quiet receive-pack recurse-submodules repo set-upstream signed tags thin verbose verify
  git pull: >-
    all allow-unrelated-histories append autostash cleanup commit deepen depth dry-run edit ff ff-only force gpg-sign help ipv4
    ipv6 jobs keep log negotiation-tip progress prune quiet rebase recurse-submodules refmap server-option set-upstream
    shallow-exclude shallow-since show-forced-updates signoff squash stat strategy strategy-option summary tags unshallow
    update-shallow upload-pack verbose verify verify-signatures
  git fetch: >-
    all append atomic auto-gc auto-maintenance deepen depth dry-run filter force help ipv4 ipv6 jobs keep multiple negotiate-only
    negotiation-tip prefetch progress prune prune-tags quiet recurse-submodules recurse-submodules-default refetch refmap
    server-option set-upstream shallow-exclude shallow-since show-forced-updates stdin submodule-prefix tags unshallow
    update-head-ok update-shallow upload-pack verbose write-commit-graph write-fetch-head
  git checkout: >-
    conflict detach force guess help ignore-other-worktrees ignore-skip-worktree-bits merge orphan ours overlay overwrite-ignore
    patch pathspec-file-nul pathspec-from-file progress quiet recurse-submodules theirs track
  git switch: >-
    conflict create detach discard-changes force force-create guess help ignore-other-worktrees merge orphan overwrite-ignore
    progress quiet recurse-submodules track
  git restore: >-
    conflict help ignore-skip-worktree-bits ignore-unmerged merge ours overlay patch pathspec-file-nul pathspec-from-file progress
    quiet recurse-submodules source staged theirs worktree
  git branch: >-
    abbrev all color column contains copy create-reflog delete edit-description force format help ignore-case list merged move
    points-at quiet recurse-submodules remotes set-upstream set-upstream-to show-current sort track unset-upstream verbose with
    without
  git merge: >-
    abort allow-unrelated-histories autostash cleanup commit continue edit ff ff-only file gpg-sign help into-name log message
    overwrite-ignore progress quiet quit rerere-autoupdate signoff squash stat strategy strategy-option summary verbose verify
    verify-signatures
  git rebase: >-
    abort allow-empty-message apply autosquash autostash committer-date-is-author-date continue edit-todo empty exec ff
    force-rebase fork-point gpg-sign help ignore-date ignore-whitespace interactive keep-base keep-empty merge onto
    preserve-merges quiet quit reapply-cherry-picks rebase-merges rerere-autoupdate reschedule-failed-exec reset-author-date root
    show-current-patch signoff skip stat strategy strategy-option update-refs verbose verify whitespace
  git clean: >-
    dry-run exclude force help interactive quiet
  git clone: >-
    also-filter-submodules bare branch bundle-uri checkout config depth dissociate filter hardlinks help ipv4 ipv6 jobs local
    mirror naked origin progress quiet recurse-submodules recursive reference reference-if-able reject-shallow remote-submodules
    separate-git-dir server-option shallow-exclude shallow-since shallow-submodules shared single-branch sparse tags template
    upload-pack verbose
  git rm: >-
    cached dry-run force help ignore-unmatch pathspec-file-nul pathspec-from-file quiet sparse
  git revert: >-
    abort cleanup commit continue edit gpg-sign help mainline quit reference rerere-autoupdate signoff skip strategy
    strategy-option
  git cherry-pick: >-
    abort allow-empty allow-empty-message cleanup commit continue edit ff gpg-sign help keep-redundant-commits mainline quit
    rerere-autoupdate signoff skip strategy strategy-option
  git status: >-
    ahead-behind branch column find-renames help ignore-submodules ignored long null porcelain renames short show-stash
    untracked-files verbose
  git tag: >-
    annotate cleanup color column contains create-reflog delete edit file force format help ignore-case list local-user merged
    message points-at sign sort verify with without
  git init: >-
    bare help initial-branch object-format quiet separate-git-dir shared template
  ls: >-
    all almost-all author block-size classify color context dereference dereference-command-line
    dereference-command-line-symlink-to-dir directory dired escape file-type format full-time group group-directories-first help
    hide hide-control-chars human-readable hyperlink ignore ignore-backups indicator-style inode kibibytes literal numeric-uid-gid
    quote-name quoting-style recursive reverse show-control-chars si size sort tabsize time time-style version width zero
  cp: >-
    archive attributes-only backup clobber context copy-contents dereference force help interactive link one-file-system parents
    preserve recursive reflink remove-destination sparse strip-trailing-slashes suffix symbolic-link target-directory update
    verbose version
  mv: >-
    backup clobber context force help interactive strip-trailing-slashes suffix target-directory update verbose version
  rm: >-
    dir force help interactive one-file-system preserve-root recursive verbose version
  mkdir: >-
    context help mode parents verbose version
  grep: >-
    after-context basic-regexp before-context binary binary-files byte-offset color colour context count dereference-recursive
    devices directories exclude exclude-dir exclude-from extended-regexp file filename files-with-matches files-without-match
    fixed-strings group-separator help ignore-case include initial-tab invert-match label line-buffered line-number line-regexp
    max-count messages null null-data only-matching perl-regexp quiet recursive regexp silent text version with-filename
    word-regexp
  sort: >-
    batch-size buffer-size check compress-program debug dictionary-order field-separator files0-from general-numeric-sort help
    human-numeric-sort ignore-case ignore-leading-blanks ignore-nonprinting key merge month-sort numeric-sort output parallel
    random-sort random-source reverse sort stable temporary-directory unique version version-sort zero-terminated
  uniq: >-
    all-repeated check-chars count group help ignore-case repeated skip-chars skip-fields unique version zero-terminated
  cut: >-
    bytes characters complement delimiter fields help only-delimited output-delimiter version zero-terminated
  head: >-
    bytes help lines quiet silent verbose version zero-terminated
  tail: >-
    bytes follow help lines max-unchanged-stats pid quiet retry silent sleep-interval verbose version zero-terminated
  wc: >-
    bytes chars files0-from help lines max-line-length version words
  cat: >-
    help number number-nonblank show-all show-ends show-nonprinting show-tabs squeeze-blank version
  du: >-
    all apparent-size block-size bytes count-links dereference dereference-args exclude exclude-from files0-from help
    human-readable inodes max-depth null one-file-system separate-dirs si summarize threshold time time-style total version
  df: >-
    all block-size exclude-type help human-readable inodes local output portability print-type si sync total type version
  chmod: >-
    changes help preserve-root quiet recursive reference silent verbose version
  chown: >-
    changes dereference from help preserve-root quiet recursive reference silent verbose version
  touch: >-
    create date dereference help reference time version
  ln: >-
    backup dereference directory force help interactive logical physical relative suffix symbolic target-directory verbose version
  sed: >-
    debug expression file follow-symlinks help in-place line-length null-data posix quiet regexp-extended sandbox separate silent
    unbuffered version
  tr: >-
    complement delete help squeeze-repeats truncate-set1 version
  tee: >-
    append help ignore-interrupts output-error version
  tar: >-
    absolute-names acls add-file after-date anchored append atime-preserve auto-compress backup block-number blocking-factor bzip2
    catenate check-device check-links checkpoint checkpoint-action clamp-mtime compare compress concatenate confirmation create
    delay-directory-restore delete dereference diff directory exclude exclude-backups exclude-caches exclude-caches-all
    exclude-caches-under exclude-from exclude-ignore exclude-ignore-recursive exclude-tag exclude-tag-all exclude-tag-under
    exclude-vcs exclude-vcs-ignores extract file files-from force-local format full-time get group group-map gunzip gzip
    hard-dereference help hole-detection ignore-case ignore-command-error ignore-failed-read ignore-zeros incremental index-file
    info-script interactive keep-directory-symlink keep-newer-files keep-old-files label level list listed-incremental lzip lzma
    lzop mode mtime multi-volume new-volume-script newer newer-mtime null numeric-owner occurrence old-archive one-file-system
    one-top-level overwrite overwrite-dir owner owner-map pax-option portability posix preserve-order preserve-permissions
    quote-chars quoting-style read-full-records record-size recursion recursive-unlink remove-files restrict rmt-command
    rsh-command same-order same-owner same-permissions seek selinux show-defaults show-omitted-dirs show-snapshot-field-ranges
    show-stored-names show-transformed-names skip-old-files sort sparse sparse-version starting-file strip-components suffix
    tape-length test-label to-command to-stdout totals touch transform uncompress ungzip unlink-first unquote update usage
    use-compress-program utc verbatim-files-from verbose verify version volno-file warning wildcards wildcards-match-slash xattrs
    xattrs-exclude xattrs-include xform xz zstd
