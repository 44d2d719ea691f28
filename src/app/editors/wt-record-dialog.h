/* A small dialog on a draft of one record, which changes nothing until it is accepted. */
#pragma once

#include "wt-form.h"

typedef struct WtRecordDialog WtRecordDialog;

struct WtRecordDialog {
  const char *title;
  const char *fields; /* as wt_form_add_group() takes them */
  gconstpointer record;
  gboolean is_new;
  gboolean fixed;    /* it cannot be deleted */
  const char *note;  /* (nullable): shown under the fields */
  const char *focus; /* (nullable): the field to begin in, if not the name */
  /* For @accept's own use. */
  WtId owner;
  const WtRecordType *owner_type;
  gpointer data;
  /* Changes the campaign to have @now, the callee's to alter; or with NULL, to lack the record. */
  gboolean (*accept) (const WtRecordDialog *dialog, WtDocument *document, gpointer now,
                      GError **error);
  /* (nullable): whether @field means anything in @record. One that does not is hidden and reset. */
  gboolean (*applies) (gconstpointer record, const WtField *field);
};

/* @near: any widget of the window to open it over. Copies @dialog, and holds its record. */
void wt_record_dialog_present (GtkWidget *near, WtDocument *document, const WtRecordDialog *dialog);
