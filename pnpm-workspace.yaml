packages:
  - apps/*
  - packages/*
  - e2e

# Their binaries come prebuilt, so nothing compiles at install.
ignoredBuiltDependencies:
  - bufferutil
  - core-js
  - esbuild
