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
  endforeach
endif
