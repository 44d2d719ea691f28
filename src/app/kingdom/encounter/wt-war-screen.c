#include "wt-war-screen.h"

#include "wt-log-line.h"
#include "wt-log-text.h"
#include "wt-war-display.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define N_LINES 5

struct _WtWarScreen {
  GtkBox parent;
  GtkWidget *board, *lines;
  WtId encounter; /* (nullable) */
  guint n_logged; /* how long the log was */
};

G_DEFINE_FINAL_TYPE (WtWarScreen, wt_war_screen, GTK_TYPE_BOX)

static const WtEncounter *
encounter_in (const WtView *view)
{
  const WtRealms *realms = view ? view->campaign->realms : NULL;
  const WtEncounter *pending = realms ? wt_realms_pending_encounter (realms) : NULL;

  return pending || !realms ? pending : wt_realms_latest_encounter (realms);
}

/* The board tells whose turn it is. Empty lines make up the number, so that it keeps its size. */
static void
show_lines (WtWarScreen *self, const WtCampaign *campaign)
{
  const WtList *log = campaign->realms->log;
  int count = 0;

  for (guint i = wt_list_len (log); i-- > 0 && count < N_LINES;) {
    const WtLogEntry *entry = wt_list_get (log, i);
    if (entry->encounter != self->encounter || wt_log_is_marker (entry))
      continue;
    GtkWidget *line = wt_log_line_new (campaign, entry);
    for (GtkWidget *part = gtk_widget_get_first_child (line); part;
         part = gtk_widget_get_next_sibling (part))
      gtk_widget_set_valign (part, GTK_ALIGN_CENTER);
    gtk_box_prepend (GTK_BOX (self->lines), line);
    count++;
  }
  for (; count < N_LINES; count++)
    gtk_box_append (GTK_BOX (self->lines), wt_line_new (NULL, "log-line"));
}

gboolean
wt_war_screen_show (WtWarScreen *self, const WtView *view)
{
  const WtEncounter *encounter = encounter_in (view);
  gboolean goes_on = encounter && encounter->id == self->encounter;

  wt_war_display_show (WT_WAR_DISPLAY (self->board),
                       encounter ? wt_war_picture_new (view->campaign, encounter,
                                                       goes_on ? self->n_logged : G_MAXUINT)
                                 : NULL,
                       goes_on);
  self->encounter = encounter ? encounter->id : NULL;
  self->n_logged = encounter ? wt_list_len (view->campaign->realms->log) : 0;
  wt_box_clear (self->lines);
  if (encounter)
    show_lines (self, view->campaign);
  gtk_widget_set_visible (GTK_WIDGET (self), encounter != NULL);
  return encounter != NULL;
}

static void
wt_war_screen_class_init (WtWarScreenClass *class)
{
}

static void
wt_war_screen_init (WtWarScreen *self)
{
  self->board = g_object_new (WT_TYPE_WAR_DISPLAY, "name", "war-display", NULL);
  self->lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "can-target",
                              FALSE, "can-focus", FALSE, NULL);
  wt_widget_set_label (self->board, _ ("The board"));
  wt_widget_add_style (self->lines, "view projected-log");
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self), self->board);
  gtk_box_append (GTK_BOX (self), self->lines);
}
