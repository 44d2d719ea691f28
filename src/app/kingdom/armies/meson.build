kingdom_armies_sources = files(
)
