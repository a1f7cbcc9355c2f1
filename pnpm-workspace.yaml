packages:
  - packages/*
  - apps/*
  - templates/*
  - benchmarks
  - e2e
  - scripts

# Lets any script be the first command on a fresh clone.
verifyDepsBeforeRun: install

# esbuild's binary comes as an optional dependency, so its install script has nothing to do.
allowBuilds:
  esbuild: false
