kingdom_encounter_sources = files(
)
