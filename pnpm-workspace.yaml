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

# Links every workspace package at the root, without making the root depend on it. So a day can import
# a library that it has not declared, and `pnpm day` finds the runner's commands inside any package.
publicHoistPattern:
  - '@p/*'
