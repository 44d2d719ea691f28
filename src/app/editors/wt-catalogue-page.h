/* Every record of one type of rule, built in or the campaign's own, beside a form on the one that
 * is selected. */
#pragma once

#include "wt-form.h"
#include "wt-panel.h"

/* Its texts are not yet translated. */
typedef struct {
  const WtRecordType *type; /* a WtNamed that wt_form_has_usual() */
  const char *name;         /* of the list, for wt_widget_find() */
  const char *title, *add, *fresh, *search;
  /* Returns: (transfer full): every record, by id. */
  WtList *(*list) (const WtCampaign *campaign, const WtRecordType *type);
  /* Each returns (transfer full): the line under its name, and more words that find it. */
  char *(*detail) (gconstpointer record);
  char *(*keywords) (gconstpointer record); /* (nullable) */
  WtArm (*arm) (gconstpointer record);      /* (nullable) */
  void (*begin) (gpointer record);          /* (nullable): fills in a new one */
  void (*add_controls) (WtForm *form, GtkWidget *column);
} WtCatalogue;

extern const WtCatalogue wt_unit_catalogue;
/* Army types, tactics, gear and fortifications. */
extern const WtCatalogue wt_army_catalogues[4];

/* @catalogue must outlive it. Returns: (transfer floating): a WtPanel. */
GtkWidget *wt_catalogue_page_new (WtDocument *document, const WtCatalogue *catalogue);
