#include "wt-army-list.h"

#include "wt-army-labels.h"
#include "wt-hp-pips.h"
#include "wt-row-list.h"
#include "wt-sigil.h"
#include "wt-stat-block.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtArmyList {
  WtPanel parent;
  GtkWidget *search, *tools, *nothing;
  WtRowList *rows;
  WtCampaign *campaign; /* that the rows are of */
  GPtrArray *sorted;    /* WtArmy: all of them */
  GPtrArray *armies;    /* WtArmy: those that match */
  WtId chosen;
  gboolean same_setting; /* the last refill left the factions and rules alone */
  gboolean optional;
};

G_DEFINE_FINAL_TYPE (WtArmyList, wt_army_list, WT_TYPE_PANEL)

/* A row is filled in place, which costs far less than making its widgets anew. */
typedef struct {
  GtkWidget *banner; /* (nullable) */
  GtkWidget *arm, *name, *facts, *pips;
  WtArmy *army; /* (nullable) */
} Row;

static void
row_free (gpointer row)
{
  wt_record_unref (((Row *) row)->army);
  g_free (row);
}

static GtkWidget *
create_row (void)
{
  Row *row = g_new0 (Row, 1);

  row->arm = wt_sigil_new (24);
  row->name = wt_line_new (NULL, NULL);
  row->facts = wt_line_new (NULL, "caption dim-label");
  row->pips = wt_hp_pips_new ();
  GtkWidget *first = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, row->name, row->pips, NULL);
  GtkWidget *face =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, row->arm,
                  wt_box_new (GTK_ORIENTATION_VERTICAL, 0, first, row->facts, NULL), NULL);
  GtkWidget *box = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, face, NULL);

  gtk_widget_set_hexpand (row->name, TRUE);
  gtk_widget_add_css_class (face, "army-row");
  g_object_set_data_full (G_OBJECT (box), "row", row, row_free);
  return box;
}

static void
show_army (Row *row, const WtCampaign *campaign, const WtArmy *army)
{
  g_autoptr (WtStatBlock) block = wt_stat_block_new (campaign, army, NULL);
  g_autofree char *kind = wt_army_kind_text (campaign->realms, army);
  g_autofree char *conditions = wt_stat_block_list (block, WT_ITEMS_CONDITIONS);
  g_autoptr (GString) facts = g_string_new (kind);

  wt_facts_add (facts, *conditions ? conditions : NULL);
  gtk_label_set_text (GTK_LABEL (row->name), block->name);
  gtk_label_set_text (GTK_LABEL (row->facts), facts->str);
  wt_sigil_show_arm (WT_SIGIL (row->arm), wt_army_class_arm (block->army_class));
  wt_hp_pips_show (row->pips, block->hp, block->max_hp, block->rout_threshold);
  gtk_widget_set_visible (row->pips, !army->veiled);
  wt_record_take (&row->army, wt_record_ref (army));
}

static GtkWidget *
banner_new (const WtCampaign *campaign, WtId faction)
{
  GtkWidget *shield = wt_sigil_new (22);
  GtkWidget *row =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, shield,
                  wt_line_new (wt_name (wt_campaign_faction (campaign, faction)), "heading"), NULL);

  wt_sigil_show_subject (WT_SIGIL (shield), campaign, (WtSubject){ WT_SUBJECT_FACTION, faction });
  gtk_widget_add_css_class (row, "army-banner");
  return row;
}

/* A faction's banner rides on its first army's row, so that every row can be chosen. */
static void
fill_row (GtkWidget *box, guint position, gpointer owner)
{
  WtArmyList *self = owner;
  const WtArmy *army = self->armies->pdata[position];
  const WtArmy *above = position > 0 ? self->armies->pdata[position - 1] : NULL;
  gboolean leads = !above || above->faction != army->faction;
  Row *row = g_object_get_data (G_OBJECT (box), "row");
  gboolean same_faction = self->same_setting && row->army && row->army->faction == army->faction;

  if (row->banner && !(leads && same_faction))
    gtk_box_remove (GTK_BOX (box), g_steal_pointer (&row->banner));
  if (leads && !row->banner) {
    row->banner = banner_new (self->campaign, army->faction);
    gtk_box_prepend (GTK_BOX (box), row->banner);
  }
  if (!self->same_setting || row->army != army)
    show_army (row, self->campaign, army);
}

static int
compare_armies (gconstpointer a, gconstpointer b, gpointer campaign)
{
  const WtArmy *x = *(const WtArmy *const *) a;
  const WtArmy *y = *(const WtArmy *const *) b;

  if (x->faction == y->faction)
    return g_utf8_collate (wt_name (x), wt_name (y));
  int order =
      wt_campaign_is_players (campaign, y->faction) - wt_campaign_is_players (campaign, x->faction);
  return order != 0 ? order : g_strcmp0 (x->faction, y->faction);
}

static gboolean
is_match (const WtCampaign *campaign, const WtArmy *army, const char *folded)
{
  const WtProvince *hex = wt_campaign_province (campaign, army->hex);

  return !*folded || wt_search_find (wt_name (army), folded) >= 0 ||
         wt_search_find (wt_name (wt_campaign_faction (campaign, army->faction)), folded) >= 0 ||
         wt_search_find (wt_name (wt_realms_army_type (campaign->realms, army->type)), folded) >=
             0 ||
         (hex && wt_search_find (wt_name (hex), folded) >= 0);
}

static guint
position_of (const WtArmyList *self, WtId army)
{
  for (guint i = 0; i < self->armies->len; i++)
    if (wt_record_id (self->armies->pdata[i]) == army)
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static void
take_campaign (WtArmyList *self, const WtCampaign *shown)
{
  self->same_setting = self->campaign && self->campaign->factions == shown->factions &&
                       self->campaign->realms->rules == shown->realms->rules;
  if (self->campaign == shown)
    return;
  wt_record_take (&self->campaign, wt_record_ref (shown));
  g_ptr_array_set_size (self->sorted, 0);
  WT_FOREACH (WtArmy, army, shown->realms->armies)
    g_ptr_array_add (self->sorted, (gpointer) army);
  g_ptr_array_sort_with_data (self->sorted, compare_armies, self->campaign);
}

static void
refill (WtArmyList *self)
{
  g_autofree char *folded = wt_search_fold (gtk_editable_get_text (GTK_EDITABLE (self->search)));

  g_ptr_array_set_size (self->armies, 0);
  take_campaign (self, wt_panel_get_shown (self));
  for (guint i = 0; i < self->sorted->len; i++)
    if (is_match (self->campaign, self->sorted->pdata[i], folded))
      g_ptr_array_add (self->armies, self->sorted->pdata[i]);
  if (!wt_realms_army (self->campaign->realms, self->chosen))
    self->chosen =
        self->armies->len > 0 && !self->optional ? wt_record_id (self->armies->pdata[0]) : NULL;
  wt_row_list_refill (self->rows, self->armies->len);
  wt_row_list_select (self->rows, position_of (self, self->chosen));
  gtk_widget_set_visible (self->nothing, *folded && self->armies->len == 0);
}

WtId
wt_army_list_get_chosen (WtArmyList *self)
{
  if (self->campaign != wt_panel_get_shown (self))
    refill (self);
  return self->chosen;
}

static void
choose (WtArmyList *self, WtId army)
{
  self->chosen = army;
  g_signal_emit_by_name (self, "chosen");
}

void
wt_army_list_choose (WtArmyList *self, WtId army)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  choose (self, army);
  refill (self);
  if (position_of (self, army) != GTK_INVALID_LIST_POSITION)
    wt_row_list_scroll_to (self->rows, position_of (self, army));
}

void
wt_army_list_mark (WtArmyList *self, WtId army)
{
  self->optional = TRUE;
  self->chosen = army;
  wt_row_list_select (self->rows, position_of (self, army));
  if (position_of (self, army) != GTK_INVALID_LIST_POSITION)
    wt_row_list_scroll_to (self->rows, position_of (self, army));
}

static void
on_selected (WtArmyList *self, guint position)
{
  choose (self, wt_record_id (self->armies->pdata[position]));
}

/* The list follows each keystroke, but the card beside it waits for a pause. */
static void
on_searched (WtArmyList *self)
{
  if (*gtk_editable_get_text (GTK_EDITABLE (self->search)) && self->armies->len > 0 &&
      position_of (self, self->chosen) == GTK_INVALID_LIST_POSITION) {
    on_selected (self, 0);
    wt_row_list_select (self->rows, 0);
  }
}

static void
wt_army_list_update (WtPanel *panel, WtChanges changes)
{
  WtArmyList *self = WT_ARMY_LIST (panel);

  if (!wt_panel_get_shown (self)->realms)
    return;
  wt_army_list_get_chosen (self);
  gtk_widget_set_visible (self->tools, !wt_document_get_viewer (wt_panel_get_document (self)));
}

static GtkWidget *
tool_new (const char *icon, const char *label, const char *action)
{
  GtkWidget *button = wt_icon_button_new (icon, label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_name (button, action);
  return button;
}

static void
wt_army_list_init (WtArmyList *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->sorted = g_ptr_array_new ();
  self->armies = g_ptr_array_new ();
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "name", "army-search", "hexpand", TRUE,
                               "placeholder-text", _ ("Search armies"), NULL);
  self->tools = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 0,
      tool_new ("list-add-symbolic", _ ("Add an Army"), "win.add-army"),
      tool_new ("document-open-symbolic", _ ("Import a Foundry VTT Army"), "win.import-army"),
      NULL);
  self->rows = wt_row_list_new (WT_ROWS_SELECTED, _ ("Armies"), create_row, fill_row, self);
  wt_row_list_make_lazy (self->rows, 46);
  self->nothing = g_object_new (GTK_TYPE_LABEL, "label", _ ("Nothing found"), NULL);
  gtk_widget_add_css_class (self->nothing, "dim-label");
  g_object_set (self->rows, "name", "army-list", "vexpand", TRUE, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->rows));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->nothing);
  wt_widget_set_label (self->search, _ ("Search armies"));
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (refill), self);
  g_signal_connect_swapped (self->search, "search-changed", G_CALLBACK (on_searched), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (on_searched), self);
  g_signal_connect_swapped (self->rows, "selected", G_CALLBACK (on_selected), self);

  GtkWidget *side = wt_box_new (
      GTK_ORIENTATION_VERTICAL, 0,
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, self->search, self->tools, NULL), overlay, NULL);
  wt_widget_add_style (side, "left-sidebar army-list");
  g_object_set (self, "child", side, "width-request", 290, "hexpand", FALSE, NULL);
}

static void
wt_army_list_finalize (GObject *object)
{
  g_ptr_array_unref (WT_ARMY_LIST (object)->sorted);
  g_ptr_array_unref (WT_ARMY_LIST (object)->armies);
  wt_record_unref (WT_ARMY_LIST (object)->campaign);
  G_OBJECT_CLASS (wt_army_list_parent_class)->finalize (object);
}

static void
wt_army_list_class_init (WtArmyListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_army_list_finalize;
  WT_PANEL_CLASS (class)->update = wt_army_list_update;
  g_signal_new ("chosen", WT_TYPE_ARMY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}
