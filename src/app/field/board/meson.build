field_board_sources = files(
)
