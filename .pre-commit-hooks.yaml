- id: readlint
  name: readlint
  description: Fails when a changed Java method is unreadable, and new or clearly worse.
  entry: readlint diff --hook
  language: python
  types: [java]
  # Not pre-merge-commit: there every incoming method would look new.
  stages: [pre-commit, pre-push, manual]
  require_serial: true
  # A push may hold files that the work tree lacks, and the runner would skip the hook for those.
  always_run: true
  # Or a run that compared nothing would pass in silence.
  verbose: true
  minimum_pre_commit_version: "3.2.0"

- id: readlint-all
  name: readlint (every method)
  description: Fails when any method in the Java files given is unreadable.
  entry: readlint scan
  language: python
  types: [java]
  stages: [pre-commit, pre-push, manual]
  require_serial: true
  minimum_pre_commit_version: "3.2.0"
