packages:
  - packages/*
  - examples
  - test

# The core's tests use the charsets, which depend on the core.
ignoreWorkspaceCycles: true
