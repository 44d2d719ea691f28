/* What the editors call each field. Ranges and defaults are in the records' own tables. */
#pragma once

#include "wt-campaign.h"

/* Each is translated, or NULL. */
typedef struct {
  const char *title;
  const char *hint;
  const char *none; /* for a reference that is empty, a control that adds to a list, or no flags */
  const char *loss; /* what a deletion does to the record that has this field */
} WtFieldLabel;

/* The same, untranslated. A list of either ends with one that is all zeros. */
typedef struct {
  const char *field;
  WtFieldLabel label;
} WtFieldEntry;

typedef struct {
  const WtRecordType *type;
  const WtFieldEntry *entries;
} WtFieldTable;

extern const WtFieldTable wt_army_field_tables[], wt_realm_field_tables[];
extern const WtFieldTable wt_grid_field_tables[];

/* Every part is NULL for a field that no editor shows. */
WtFieldLabel wt_field_label (const WtField *field);

/* Returns: (transfer none): the label of an enum's value, or of the bit with that number. */
const char *wt_word_label (const WtWords *words, int index);
