#include "wt-war-setup.h"

#include "wt-roll-text.h"
#include "wt-widgets.h"

WtEncounter *
wt_war_setup_begin_edit (WtWarSetupPane *self)
{
  WtWarTable *table = wt_war_table_of_panel (self);
  return table->war ? wt_record_copy (table->encounter) : NULL;
}

/* A refused change is taken back by the update. */
void
wt_war_setup_put (WtWarSetupPane *self, const WtEncounter *encounter)
{
  wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, encounter);
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static gpointer
address_in (WtEncounter *encounter, const WtWarPlace *place)
{
  return G_STRUCT_MEMBER_P (
      place->camp == WT_WHOLE ? encounter : wt_record_edit (&encounter->sides[place->camp]),
      place->offset);
}

static int
figure_at (const WtEncounter *encounter, WtWarPlace place)
{
  return G_STRUCT_MEMBER (
      int, place.camp == WT_WHOLE ? (gconstpointer) encounter : encounter->sides[place.camp],
      place.offset);
}

static void
free_place (gpointer place, GClosure *unused)
{
  g_free (place);
}

static void
connect_at (GtkWidget *control, const char *signal, GCallback handler, WtWarPlace place)
{
  g_signal_connect_data (control, signal, handler, g_memdup2 (&place, sizeof place), free_place, 0);
}

static void
on_figure (GtkWidget *control, GParamSpec *unused, const WtWarPlace *place)
{
  g_autoptr (WtEncounter) encounter = wt_war_setup_begin_edit (place->pane);

  if (!encounter)
    return;
  *(int *) address_in (encounter, place) =
      GTK_IS_SWITCH (control) ? gtk_switch_get_active (GTK_SWITCH (control))
                              : (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (control));
  wt_war_setup_put (place->pane, encounter);
}

static GtkWidget *
add_control (GtkWidget *list, const char *title, const char *word, int camp, GtkWidget *control)
{
  g_autofree char *name = camp == WT_WHOLE
                              ? g_strdup (word)
                              : g_strjoin ("-", wt_war_camp_words.words[camp], word, NULL);
  return wt_control_append (list, title, name, control);
}

void
wt_war_setup_add_switch (GtkWidget *list, const char *title, const char *word,
                         const WtEncounter *encounter, WtWarPlace place)
{
  GtkWidget *control = g_object_new (GTK_TYPE_SWITCH, "active", figure_at (encounter, place), NULL);
  connect_at (add_control (list, title, word, place.camp, control), "notify::active",
              G_CALLBACK (on_figure), place);
}

void
wt_war_setup_add_choice (GtkWidget *list, const char *title, const char *word,
                         const char *const *labels, const WtEncounter *encounter, WtWarPlace place)
{
  GtkWidget *control = gtk_drop_down_new_from_strings (labels);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (control), (guint) figure_at (encounter, place));
  connect_at (add_control (list, title, word, place.camp, control), "notify::selected",
              G_CALLBACK (on_figure), place);
}

void
wt_war_setup_add_bonus (GtkWidget *list, const char *title, const char *word, int most,
                        const WtEncounter *encounter, WtWarPlace place)
{
  g_auto (GStrv) labels = g_new0 (char *, most + 2);

  for (int bonus = 0; bonus <= most; bonus++)
    labels[bonus] = wt_modifier_text (bonus);
  wt_war_setup_add_choice (list, title, word, (const char *const *) labels, encounter, place);
}

void
wt_war_setup_add_picker (GtkWidget *list, const char *title, const char *word, WtPickerFill fill,
                         const char *label, GCallback on_picked, WtWarPlace place)
{
  GtkWidget *picker = wt_picker_new (wt_panel_get_document (place.pane), fill, place.pane);

  wt_picker_set (picker, NULL, label);
  connect_at (add_control (list, title, word, place.camp, picker), "picked", on_picked, place);
}
