packages:
  - packages/*
  - examples/*
  # Its frameworks are installed only by the check that runs it.
  - "!examples/embeddings"
  - docs
  - api
ignoredBuiltDependencies:
  - esbuild
# .npmrc silences npm; pnpm should still say what it does.
loglevel: info
# Otherwise pnpm installs the optional peer of @clsts/neural, a large native runtime.
autoInstallPeers: false
# tsup would otherwise bring this optional peer, which only `npm run api` needs, into every install.
overrides:
  tsup>@microsoft/api-extractor: "-"
