kingdom_realm_sources = files(
)
