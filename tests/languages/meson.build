# localedef belongs to the GNU C library.
if host_machine.system() == 'linux'
  languages = executable('test-languages', 'test-languages.c', dependencies: support_dep)
  foreach language : import('fs').read('../../po/LINGUAS').split()
    test(
      'language-' + language,
      find_program('with-locale'),
      args: [language, languages],
      depends: [cli, catalogues],
      env: test_env,
      suite: 'io',
      timeout: 90,
    )
    # That the window fits in it, and that its mnemonics do not clash. Leaks are the same in English.
    if get_option('b_sanitize') == 'none'
      test(
        'access-' + language,
        find_program('with-locale'),
        args: [language, with_display.full_path(), test_access],
        depends: catalogues,
        env: test_env,
        suite: 'app',
        is_parallel: false,
        timeout: 300,
      )
    endif
  endforeach
endif
