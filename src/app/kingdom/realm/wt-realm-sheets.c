/* The forms that a sheet holds. */
#include "wt-realm-views.h"

WtForm *
wt_realm_sheet_add_form (GtkWidget *sheet, WtDocument *document, const WtRecordType *type, WtId id)
{
  GPtrArray *forms = g_object_get_data (G_OBJECT (sheet), "forms");
  WtForm *form = wt_form_new (document, type, id);

  if (!forms) {
    forms = g_ptr_array_new_with_free_func (g_object_unref);
    g_object_set_data_full (G_OBJECT (sheet), "forms", forms, (GDestroyNotify) g_ptr_array_unref);
  }
  g_ptr_array_add (forms, form);
  return form;
}

void
wt_realm_sheet_foreach (GtkWidget *sheet, void (*func) (WtForm *form))
{
  const GPtrArray *forms = sheet ? g_object_get_data (G_OBJECT (sheet), "forms") : NULL;

  for (guint i = 0; forms && i < forms->len; i++)
    func (forms->pdata[i]);
}
