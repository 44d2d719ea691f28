kingdom_picture_sources = files(
)
