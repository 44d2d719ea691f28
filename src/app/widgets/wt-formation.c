#include "wt-formation.h"

#include "wt-labels.h"
#include "wt-sigil.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define FILES_AT_FIRST 12

const char *
wt_unit_name (const WtCampaign *campaign, const WtUnit *unit)
{
  return unit->name ? unit->name : wt_name (wt_campaign_unit_type (campaign, unit->type));
}

static GtkWidget *
card_new (const WtCampaign *campaign, const WtUnit *unit)
{
  const WtUnitType *type = wt_campaign_unit_type (campaign, unit->type);
  int strength = type->strength + (unit->weapons ? campaign->rules->equipment_bonus : 0);
  int fortitude = type->fortitude + (unit->armor ? campaign->rules->equipment_bonus : 0);
  /* Translators: Strength and Fortitude, shortened to fit a small card. */
  g_autofree char *figures = g_strdup_printf (_ ("Str %d · Fort %d"), strength, fortitude);
  g_autofree char *in_full = wt_figures_text (strength, fortitude);
  g_autofree char *traits = wt_traits_text (type->traits);
  g_autofree char *tooltip = g_strjoin ("\n", wt_name (type), in_full, traits, NULL);
  GtkWidget *arm = wt_sigil_new (22);
  GtkWidget *card =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, arm,
                  wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                              wt_line_new (wt_unit_name (campaign, unit), "caption-heading"),
                              wt_line_new (figures, "caption numeric"), NULL),
                  NULL);

  wt_sigil_show_arm (WT_SIGIL (arm), wt_unit_type_arm (type));
  gtk_widget_set_tooltip_text (card, g_strchomp (tooltip));
  wt_widget_add_style (card, "card unit");
  return card;
}

static void
attach_files (GtkGrid *grid, guint first, guint end)
{
  const WtCampaign *campaign = g_object_get_data (G_OBJECT (grid), "campaign");
  const WtList *files = g_object_get_data (G_OBJECT (grid), "files");

  for (guint i = first; i < MIN (end, wt_list_len (files)); i++) {
    const WtFile *file = wt_list_get (files, i);
    for (guint row = 0; row < wt_list_len (file->units); row++)
      gtk_grid_attach (grid, card_new (campaign, wt_list_get (file->units, row)), (int) row,
                       (int) i + 1, 1, 1);
  }
}

static void
show_all (GtkGrid *grid, GtkWidget *button)
{
  gtk_widget_hide (button);
  attach_files (grid, FILES_AT_FIRST, G_MAXUINT);
}

GtkWidget *
wt_formation_new (const WtCampaign *campaign, const WtList *files)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                "row-spacing", 6, NULL);

  g_object_set_data_full (G_OBJECT (grid), "campaign", wt_record_ref (campaign),
                          (GDestroyNotify) wt_record_unref);
  g_object_set_data_full (G_OBJECT (grid), "files", wt_list_ref (files),
                          (GDestroyNotify) wt_list_unref);
  gtk_grid_attach (grid, wt_line_new (_ ("Front"), "caption dim-label"), 0, 0, 1, 1);
  gtk_grid_attach (grid, wt_line_new (_ ("Behind"), "caption dim-label"), 1, 0, 1, 1);
  attach_files (grid, 0, FILES_AT_FIRST);
  if (wt_list_len (files) > FILES_AT_FIRST) {
    GtkWidget *more = gtk_button_new_with_label (_ ("Show All Files"));
    g_signal_connect_swapped (more, "clicked", G_CALLBACK (show_all), grid);
    gtk_grid_attach (grid, more, 0, (int) files->len + 1, 2, 1);
  }
  return GTK_WIDGET (grid);
}

typedef struct {
  const WtUnit *unit;
  const WtUnitType *type;
} Recruit;

static gboolean
strikes_from_behind (const Recruit *recruit)
{
  return (recruit->type->traits & (WT_TRAIT_RANGED | WT_TRAIT_OPPORTUNIST)) != 0;
}

/* Lower for those that belong nearer the middle of the front row. */
static int
rank (const Recruit *recruit)
{
  if (strikes_from_behind (recruit))
    return 2;
  return recruit->type->traits & WT_TRAIT_FLANKING ? 1 : 0;
}

static int
compare_recruits (gconstpointer first, gconstpointer second)
{
  const Recruit *a = first;
  const Recruit *b = second;
  return rank (a) != rank (b) ? rank (a) - rank (b) : b->type->fortitude - a->type->fortitude;
}

WtList *
wt_formation_arrange (const WtCampaign *campaign, const WtList *units)
{
  g_autoptr (GArray) recruits = g_array_new (FALSE, FALSE, sizeof (Recruit));
  WtList *files = NULL;
  guint n_behind = 0;

  WT_FOREACH (WtUnit, unit, units) {
    Recruit recruit = { unit, wt_campaign_unit_type (campaign, unit->type) };
    g_array_append_val (recruits, recruit);
    n_behind += strikes_from_behind (&recruit);
  }
  g_array_sort (recruits, compare_recruits);
  guint n_files = recruits->len - MIN (n_behind, recruits->len / 2);

  for (guint i = 0; i < n_files; i++) {
    WtFile *file = wt_record_new (&wt_file_type);
    for (guint at = i; at < recruits->len; at += n_files)
      wt_list_append (&file->units, wt_record_ref (g_array_index (recruits, Recruit, at).unit));
    wt_list_insert (&files, i % 2 ? 0 : i, file);
  }
  return files;
}
