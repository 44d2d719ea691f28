#include "wt-force-list.h"

#include "wt-row-list.h"
#include "wt-subject-row.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define ROGUES G_MAXINT
#define NOBODY (-1)

typedef enum { FACTION, COMMANDER, FORCE, N_LEVELS } Level;

typedef struct {
  WtSubject subject;
  Level level;
  int faction, commander; /* their places in the campaign's lists */
} Entry;

struct _WtForceList {
  WtPanel parent;
  GtkWidget *search, *empty;
  WtRowList *list;
  GArray *entries; /* Entry: those that the search lets through */
};

G_DEFINE_FINAL_TYPE (WtForceList, wt_force_list, WT_TYPE_PANEL)

static void
add_entry (GArray *entries, Entry entry)
{
  g_array_append_val (entries, entry);
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const Entry *a = first;
  const Entry *b = second;

  if (a->faction != b->faction)
    return a->faction < b->faction ? -1 : 1;
  return a->commander != b->commander ? a->commander - b->commander : (int) (a->level - b->level);
}

/* Returns: (transfer full): every Entry, each under its heading. */
static GArray *
list_entries (const WtCampaign *campaign)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  gboolean rogues = FALSE;

  WT_FOREACH (WtFaction, faction, campaign->factions)
    add_entry (entries, (Entry){ { WT_SUBJECT_FACTION, faction->id },
                                 FACTION,
                                 wt_list_index (campaign->factions, faction->id),
                                 NOBODY });
  WT_FOREACH (WtCommander, commander, campaign->commanders)
    add_entry (entries, (Entry){ { WT_SUBJECT_COMMANDER, commander->id },
                                 COMMANDER,
                                 wt_list_index (campaign->factions, commander->faction),
                                 wt_list_index (campaign->commanders, commander->id) });
  WT_FOREACH (WtForce, force, campaign->forces) {
    const WtFaction *faction = wt_campaign_faction_of (campaign, force);
    rogues |= !faction;
    add_entry (entries, (Entry){ { WT_SUBJECT_FORCE, force->id },
                                 FORCE,
                                 faction ? wt_list_index (campaign->factions, faction->id) : ROGUES,
                                 wt_list_index (campaign->commanders, force->commander) });
  }
  if (rogues)
    add_entry (entries, (Entry){ { 0 }, FACTION, ROGUES, NOBODY });
  g_array_sort (entries, compare_entries);
  return entries;
}

static const char *
entry_name (const Entry *entry, const WtCampaign *campaign)
{
  return entry->subject.id ? wt_subject_name (entry->subject, campaign) : _ ("Rogues");
}

static gboolean
entry_matches (const Entry *entry, const WtCampaign *campaign, const char *folded)
{
  if (wt_search_find (entry_name (entry, campaign), folded) >= 0)
    return TRUE;
  if (entry->level != FORCE)
    return FALSE;
  WtSubject place = { WT_SUBJECT_PROVINCE,
                      wt_campaign_force (campaign, entry->subject.id)->province };
  return wt_search_find (wt_subject_name (place, campaign), folded) >= 0;
}

/* A match brings with it the headings above it and everything under it. */
static void
keep_matches (GArray *kept, const GArray *entries, const WtCampaign *campaign, const char *folded)
{
  const Entry *unlisted[N_LEVELS] = { NULL };
  Level matched = N_LEVELS;

  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index (entries, Entry, i);
    if (entry->level <= matched)
      matched = entry_matches (entry, campaign, folded) ? entry->level : N_LEVELS;
    for (Level level = entry->level; level < N_LEVELS; level++)
      unlisted[level] = level == entry->level ? entry : NULL;
    for (Level level = FACTION; matched != N_LEVELS && level <= entry->level; level++)
      if (unlisted[level])
        g_array_append_vals (kept, g_steal_pointer (&unlisted[level]), 1);
  }
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  WtForceList *self = owner;
  const WtCampaign *campaign = wt_panel_get_shown (self);
  const Entry *entry = &g_array_index (self->entries, Entry, position);

  wt_subject_row_fill (row, campaign, entry->subject, entry_name (entry, campaign));
  if (entry->level == COMMANDER)
    gtk_widget_hide (gtk_widget_get_first_child (row));
  wt_widget_set_style (row, "faction", entry->level == FACTION);
  wt_widget_set_style (row, "commander", entry->level == COMMANDER);
  wt_widget_set_style (row, "force", entry->level == FORCE);
}

static void
relist (WtForceList *self)
{
  const WtCampaign *campaign = wt_panel_get_shown (self);
  g_autofree char *folded = wt_search_fold (gtk_editable_get_text (GTK_EDITABLE (self->search)));
  g_autoptr (GArray) entries = list_entries (campaign);

  g_array_set_size (self->entries, 0);
  keep_matches (self->entries, entries, campaign, folded);
  wt_row_list_refill (self->list, self->entries->len);
  gtk_widget_set_visible (self->empty, self->entries->len == 0);
  gtk_label_set_label (GTK_LABEL (self->empty),
                       *folded ? _ ("Nothing found") : _ ("No forces yet"));
}

static guint
find_selected (WtForceList *self)
{
  WtSubject selection = wt_document_get_selection (wt_panel_get_document (self));

  for (guint i = 0; selection.id && i < self->entries->len; i++) {
    WtSubject subject = g_array_index (self->entries, Entry, i).subject;
    if (subject.kind == selection.kind && subject.id == selection.id)
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static void
wt_force_list_update (WtPanel *panel, WtChanges changes)
{
  WtForceList *self = WT_FORCE_LIST (panel);

  if (changes & WT_CHANGED_VIEW)
    relist (self);
  guint selected = find_selected (self);
  wt_row_list_select (self->list, selected);
  if (changes & WT_CHANGED_SELECTION)
    wt_row_list_scroll_to (self->list, selected);
}

static void
on_selected (WtForceList *self, guint position)
{
  WtDocument *document = wt_panel_get_document (self);

  wt_document_select (document, g_array_index (self->entries, Entry, position).subject);
  wt_document_reveal (document, wt_document_get_selected_place (document));
}

static void
on_activated (WtForceList *self, guint position)
{
  on_selected (self, position);
  if (g_array_index (self->entries, Entry, position).level != FACTION)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.orders", NULL);
}

static void
on_search_changed (WtForceList *self)
{
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
select_first_force (WtForceList *self)
{
  for (guint i = 0; i < self->entries->len; i++) {
    if (g_array_index (self->entries, Entry, i).level == FORCE) {
      on_selected (self, i);
      return;
    }
  }
}

static void
clear_search (GtkEditable *search)
{
  gtk_editable_set_text (search, "");
}

static void
wt_force_list_finalize (GObject *object)
{
  g_array_unref (WT_FORCE_LIST (object)->entries);
  G_OBJECT_CLASS (wt_force_list_parent_class)->finalize (object);
}

static void
wt_force_list_class_init (WtForceListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_force_list_finalize;
  WT_PANEL_CLASS (class)->update = wt_force_list_update;
}

static GtkWidget *
build_toolbar (WtForceList *self)
{
  GtkWidget *add = wt_icon_button_new ("list-add-symbolic", _ ("Place a Force"));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (add), "win.place-force");
  gtk_widget_set_name (add, "place-force");
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "name", "search", "placeholder-text",
                               _ ("Search forces"), "hexpand", TRUE, NULL);
  wt_widget_set_label (self->search, _ ("Search forces"));
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (on_search_changed), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (select_first_force), self);
  g_signal_connect (self->search, "stop-search", G_CALLBACK (clear_search), NULL);

  GtkWidget *toolbar = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, self->search, add, NULL);
  gtk_widget_add_css_class (toolbar, "toolbar");
  return toolbar;
}

static void
wt_force_list_init (WtForceList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->list = wt_row_list_new (WT_ROWS_SELECTED, _ ("Forces"), wt_subject_row_new, fill_row, self);
  self->empty = gtk_label_new (NULL);
  wt_widget_add_style (self->empty, "dim-label empty");
  g_signal_connect_swapped (self->list, "selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, build_toolbar (self),
                                                 self->empty, self->list, NULL));
}
