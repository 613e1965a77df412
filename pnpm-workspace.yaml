packages:
  - packages/*
ignoredBuiltDependencies:
  - esbuild
# .npmrc silences npm; pnpm should still say what it does.
loglevel: info
