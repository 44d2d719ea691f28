io_sources += files(
  'wt-gazetteer.c',
  'wt-order-clause.c',
  'wt-order-grammar.c',
  'wt-order-reader.c',
  'wt-order-sentence.c',
  'wt-order-sheet.c',
  'wt-order-terms.c',
  'wt-order-trial.c',
  'wt-order-words.c',
  'wt-reading-lines.c',
  'wt-reading-questions.c',
  'wt-sheet-times.c',
)
