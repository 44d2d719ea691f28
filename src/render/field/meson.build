field_picture_sources = files(
)
