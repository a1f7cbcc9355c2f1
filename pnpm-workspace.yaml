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

overrides:
  # eslint's file cache. Later releases depend on packages that need Node 22.
  flat-cache: 6.1.20
  cacheable: ~2.3.0
