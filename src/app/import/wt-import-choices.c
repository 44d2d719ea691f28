#include "wt-import-choices.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtImportOption option;
  GPtrArray *values;
  WtImportChosen chosen;
  gpointer data;
} Row;

static const struct {
  const char *name, *title;
} rows[WT_N_IMPORT_OPTIONS] = {
  [WT_IMPORT_NAME] = { "import-name", N_ ("Names") },
  [WT_IMPORT_OWNER] = { "import-owner", N_ ("Owners") },
  [WT_IMPORT_TERRAIN] = { "import-terrain", N_ ("Terrain") },
  [WT_IMPORT_Y] = { "import-y-axis", N_ ("Y grows") },
  [WT_IMPORT_GAME] = { "import-game", N_ ("Game") },
  [WT_IMPORT_UNLISTED] = { "import-unlisted", N_ ("Colours not in the table") },
  [WT_IMPORT_ENCODING] = { "import-encoding", N_ ("The table’s encoding") },
  [WT_IMPORT_UNNAMED] = { "import-unnamed", N_ ("Missing names") },
  [WT_IMPORT_WAR] = { "import-war", N_ ("Forces and orders") },
};

static const char *
label_of (WtImportOption option, const char *value)
{
  if (option == WT_IMPORT_UNLISTED)
    return g_str_equal (value, WT_UNLISTED_KEEP) ? C_ ("verb", "Keep") : _ ("Leave Out");
  if (option == WT_IMPORT_Y)
    return g_str_equal (value, WT_CHOICE_UP) ? _ ("Upward") : _ ("Downward");
  if (option == WT_IMPORT_UNNAMED)
    return g_str_equal (value, WT_CHOICE_INVENT) ? _ ("Make Up") : _ ("Numbers");
  if (option == WT_IMPORT_WAR)
    return g_str_equal (value, WT_CHOICE_INVENT) ? _ ("Make Up") : _ ("Add Later");
  return *value ? value : C_ ("no property", "None");
}

static void
row_free (gpointer row, GClosure *closure)
{
  g_ptr_array_unref (((Row *) row)->values);
  g_free (row);
}

static void
on_selected (GtkDropDown *drop_down, GParamSpec *property, Row *row)
{
  guint selected = gtk_drop_down_get_selected (drop_down);
  if (selected < row->values->len)
    row->chosen (row->data, row->option, row->values->pdata[selected]);
}

static GtkWidget *
drop_down_new (Row row, const char *chosen)
{
  GtkStringList *labels = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; i < row.values->len; i++)
    gtk_string_list_append (labels, label_of (row.option, row.values->pdata[i]));
  g_ptr_array_find (row.values, chosen, &selected);

  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), selected);
  g_ptr_array_ref (row.values);
  g_signal_connect_data (drop_down, "notify::selected", G_CALLBACK (on_selected),
                         g_memdup2 (&row, sizeof row), row_free, G_CONNECT_DEFAULT);
  return drop_down;
}

void
wt_import_choices_append (GtkWidget *box, const WtImport *import, WtImportChosen chosen,
                          gpointer data)
{
  GtkWidget *list = NULL;

  for (WtImportOption option = 0; option < WT_N_IMPORT_OPTIONS; option++) {
    const WtImportChoice *choice = &import->choices[option];
    if (choice->offered->len < 2)
      continue;
    list = list ? list : wt_group_append (box, _ ("Choices"));
    wt_control_append (
        list, _ (rows[option].title), rows[option].name,
        drop_down_new ((Row){ option, choice->offered, chosen, data }, choice->chosen));
  }
}
