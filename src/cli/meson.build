cli_sources = files(
  'main.c',
  'wt-cli.c',
  'wt-cli-battle.c',
  'wt-cli-check.c',
  'wt-cli-import.c',
  'wt-cli-resolve.c',
  'wt-cli-rewind.c',
  'wt-cli-schema.c',
  'wt-cli-show.c',
)
