# Each language is a folder laid out as gettext wants it, so that the programs find it here too.
# Meson's i18n.gettext() is not used, since it would add a second way to make the template.
msgfmt = find_program('msgfmt')
compile = 'mkdir -p "$2/LC_MESSAGES" && "$0" -o "$2/LC_MESSAGES/wartable.mo" "$1" && touch "$2"'
catalogues = []
foreach language : import('fs').read('LINGUAS').split()
  catalogues += custom_target(
    input: language + '.po',
    output: language,
    command: ['sh', '-c', compile, msgfmt, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: get_option('localedir'),
  )
endforeach
alias_target('translations', catalogues)
