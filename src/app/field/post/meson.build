field_post_sources = files(
)
