install_man('wartable.1')

if meson.can_run_host_binaries()
  custom_target(
    'wartable-cli.1',
    output: 'wartable-cli.1',
    command: [find_program('write-cli-page'), cli],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
