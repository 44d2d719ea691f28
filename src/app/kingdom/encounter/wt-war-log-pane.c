/* The last lines of the encounter's log. The Chronicle has all of them. */
#include "wt-war-panes.h"

#include "wt-encounter-log.h"
#include "wt-log-line.h"
#include "wt-log-scroller.h"
#include "wt-log-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MOST_LINES 60

struct _WtWarLogPane {
  WtPanel parent;
  GtkWidget *lines, *note, *scroller;
  WtList *listed; /* WtLogEntry: one for each child of `lines` */
};

G_DEFINE_FINAL_TYPE (WtWarLogPane, wt_war_log_pane, WT_TYPE_PANEL)

static GtkWidget *
line_new (const WtCampaign *campaign, const WtLogEntry *entry)
{
  if (wt_log_kind (entry) == WT_ENCOUNTER_LOG_ROUND) {
    g_autofree char *title = g_strdup_printf (_ ("Round %d"), entry->round);
    return wt_line_new (title, "log-round heading");
  }
  if (wt_log_kind (entry) == WT_ENCOUNTER_LOG_TURN) {
    g_autofree char *text = wt_log_text (campaign, entry);
    return wt_line_new (text, "log-turn caption-heading");
  }
  return wt_log_line_new (campaign, entry);
}

/* Returns: (transfer full). @more: (out): whether there are earlier ones. */
static WtList *
last_entries (const WtWarTable *table, gboolean *more)
{
  const WtList *log = table->encounter ? table->shown->realms->log : NULL;
  WtList *entries = NULL;

  *more = FALSE;
  for (guint i = wt_list_len (log); i-- > 0 && !*more;) {
    const WtLogEntry *entry = wt_list_get (log, i);
    if (entry->encounter != table->encounter->id)
      continue;
    *more = wt_list_len (entries) == MOST_LINES;
    if (!*more)
      wt_list_insert (&entries, 0, wt_record_ref (entry));
  }
  return entries;
}

/* Only lines that are new are made, so that an action costs the same however long the log is. */
static void
wt_war_log_pane_update (WtPanel *panel, WtChanges changes)
{
  WtWarLogPane *self = WT_WAR_LOG_PANE (panel);
  WtWarTable *table = wt_war_table_of_panel (self);
  GtkWidget *line = gtk_widget_get_first_child (self->lines);
  gboolean more;
  WtList *entries = last_entries (table, &more);
  guint kept = 0;

  WT_FOREACH (WtLogEntry, entry, self->listed) {
    GtkWidget *next = gtk_widget_get_next_sibling (line);
    if (entry == wt_list_get (entries, kept))
      kept++;
    else
      gtk_box_remove (GTK_BOX (self->lines), line);
    line = next;
  }
  for (guint i = kept; i < wt_list_len (entries); i++)
    gtk_box_append (GTK_BOX (self->lines), line_new (table->shown, wt_list_get (entries, i)));
  if (kept < wt_list_len (entries))
    wt_log_scroller_follow (self->scroller);
  wt_label_show (self->note, more ? _ ("The earlier lines are in the Chronicle.") : NULL);
  if (!entries)
    wt_label_show (self->note, _ ("Each roll and its result will be written here."));
  wt_list_take (&self->listed, entries);
}

static void
wt_war_log_pane_constructed (GObject *object)
{
  WtWarLogPane *self = WT_WAR_LOG_PANE (object);

  G_OBJECT_CLASS (wt_war_log_pane_parent_class)->constructed (object);
  self->lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->note = wt_line_new (NULL, "dim-label log-turn");

  GtkWidget *column = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->note, self->lines, NULL);
  self->scroller = wt_log_scroller_new (column, _ ("The encounter’s log"));
  gtk_widget_add_css_class (column, "war-log");
  gtk_widget_add_css_class (GTK_WIDGET (self), "view");
  adw_bin_set_child (ADW_BIN (self), self->scroller);
  wt_war_table_watch (self);
}

static void
wt_war_log_pane_finalize (GObject *object)
{
  wt_list_unref (WT_WAR_LOG_PANE (object)->listed);
  G_OBJECT_CLASS (wt_war_log_pane_parent_class)->finalize (object);
}

static void
wt_war_log_pane_class_init (WtWarLogPaneClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_war_log_pane_constructed;
  G_OBJECT_CLASS (class)->finalize = wt_war_log_pane_finalize;
  WT_PANEL_CLASS (class)->update = wt_war_log_pane_update;
}

static void
wt_war_log_pane_init (WtWarLogPane *self)
{
}
