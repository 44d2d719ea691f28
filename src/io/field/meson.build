io_sources += files(
)
