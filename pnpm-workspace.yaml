packages:
  - packages/*
  - examples/*
  - docs
ignoredBuiltDependencies:
  - esbuild
# .npmrc silences npm; pnpm should still say what it does.
loglevel: info
# Otherwise pnpm installs the optional peer of @clsts/neural, a large native runtime.
autoInstallPeers: false
