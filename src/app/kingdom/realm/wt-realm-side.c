#include "wt-realm-side.h"

#include "wt-army-card.h"
#include "wt-picker.h"
#include "wt-realm-views.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtRealmSide {
  WtPanel parent;
  GtkStack *tabs;
  GtkWidget *chooser, *picker;
  AdwBin *turn, *details, *kingdom, *activities;
  WtId army, faction; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (WtRealmSide, wt_realm_side, WT_TYPE_PANEL)

WtId
wt_realm_side_get_faction (WtRealmSide *self)
{
  const WtCampaign *campaign = wt_panel_get_shown (self);
  const WtKingdom *chief = wt_realms_chief_kingdom (campaign->realms);
  WtId viewer = wt_document_get_viewer (wt_panel_get_document (self));

  if (viewer)
    return viewer;
  if (wt_campaign_faction (campaign, self->faction))
    return self->faction;
  if (chief)
    return chief->id;
  return campaign->factions ? wt_record_id (wt_list_get (campaign->factions, 0)) : NULL;
}

void
wt_realm_side_set_faction (WtRealmSide *self, WtId faction)
{
  self->faction = faction;
  wt_panel_queue_update (self, WT_CHANGED_SELECTION);
}

void
wt_realm_side_set_army (WtRealmSide *self, WtId army)
{
  GtkWidget *scroller = gtk_stack_get_child_by_name (self->tabs, "details");

  if (army != self->army)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                              0);
  self->army = army;
  wt_panel_queue_update (self, WT_CHANGED_SELECTION);
}

void
wt_realm_side_show (WtRealmSide *self, const char *name)
{
  gtk_widget_show (GTK_WIDGET (self));
  gtk_stack_set_visible_child_name (self->tabs, name);
}

/* Refreshes the sheet in @bin if it is of this @subject, and else lets go of what was typed in it.
 * @subject: (nullable): NULL where a view is to take its place. Returns: whether it stays. */
static gboolean
keep_sheet (AdwBin *bin, gconstpointer subject)
{
  gboolean same = subject && g_object_get_data (G_OBJECT (bin), "subject") == subject;

  wt_realm_sheet_foreach (adw_bin_get_child (bin), same ? wt_form_refresh : wt_form_finish);
  g_object_set_data (G_OBJECT (bin), "subject", (gpointer) subject);
  return same;
}

static GtkWidget *
welcome_new (const WtCampaign *campaign)
{
  GtkWidget *column = wt_column_new ();

  gtk_box_append (GTK_BOX (column), wt_paragraph_new (wt_campaign_title (campaign), "title-3"));
  if (campaign->notes.shared)
    gtk_box_append (GTK_BOX (column), wt_paragraph_new (campaign->notes.shared, NULL));
  gtk_box_append (GTK_BOX (column),
                  wt_paragraph_new (_ ("Choose an army or a hex to see it here."), "dim-label"));
  return column;
}

static GtkWidget *
card_new (const WtCampaign *campaign, const WtArmy *army)
{
  GtkWidget *column = wt_column_new ();
  GtkWidget *card = wt_army_card_new (WT_ARMY_CARD_COMPACT);

  wt_army_card_show (WT_ARMY_CARD (card), campaign, army, NULL);
  gtk_box_append (GTK_BOX (column), card);
  return column;
}

static void
show_details (WtRealmSide *self, gboolean gm)
{
  WtDocument *document = wt_panel_get_document (self);
  const WtCampaign *campaign = wt_panel_get_shown (self);
  const WtArmy *army = wt_realms_army (campaign->realms, self->army);
  const WtProvince *hex =
      wt_campaign_province (campaign, wt_document_get_selected (document, WT_SUBJECT_PROVINCE));
  /* A hex's sheet has a row for each neighbour. */
  g_autofree char *sides = hex ? g_strjoinv (" ", (char **) wt_ids_items (hex->borders)) : NULL;
  g_autofree char *subject = gm && hex && !army ? g_strjoin (" ", hex->id, sides, NULL) : NULL;

  if (keep_sheet (self->details, wt_id (subject)))
    return;
  if (subject) {
    wt_bin_replace (self->details, wt_hex_sheet_new (document, hex->id));
    return;
  }
  campaign = wt_panel_get_shown (self);
  army = wt_realms_army (campaign->realms, self->army);
  if (army)
    wt_bin_replace (self->details, card_new (campaign, army));
  else
    wt_bin_replace (self->details, hex ? wt_hex_view_new (campaign, hex) : welcome_new (campaign));
}

static void
show_kingdom (WtRealmSide *self, WtId faction, gboolean gm)
{
  gboolean founded = wt_campaign_kingdom (wt_panel_get_shown (self), faction) != NULL;
  g_autofree char *subject = gm && faction ? g_strdup_printf ("%s %d", faction, founded) : NULL;

  if (keep_sheet (self->kingdom, wt_id (subject)))
    return;
  const WtCampaign *campaign = wt_panel_get_shown (self);
  wt_bin_replace (self->kingdom,
                  subject
                      ? wt_kingdom_sheet_new (wt_panel_get_document (self), faction)
                      : wt_kingdom_view_new (campaign, wt_campaign_kingdom (campaign, faction)));
}

/* They stand under the tab, so as to stay in one place however long the card is. */
static void
show_activities (WtRealmSide *self, gboolean gm)
{
  const WtCampaign *campaign = wt_panel_get_shown (self);
  const WtArmy *army = wt_realms_army (campaign->realms, self->army);

  if (gm && army && adw_bin_get_child (self->details))
    wt_bin_replace (self->activities, wt_army_activities_new (campaign, army));
  else
    adw_bin_set_child (self->activities, NULL);
}

/* Only the tab in sight is filled. The others are emptied, so that none keeps a secret. */
static void
wt_realm_side_update (WtPanel *panel, WtChanges changes)
{
  WtRealmSide *self = WT_REALM_SIDE (panel);
  AdwBin *const bins[] = { self->turn, self->details, self->kingdom };
  gboolean gm = !wt_document_get_viewer (wt_panel_get_document (self));

  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION)) || !wt_panel_get_shown (self)->realms)
    return;
  WtId faction = wt_realm_side_get_faction (self);
  for (gsize i = 0; i < G_N_ELEMENTS (bins); i++) {
    const WtCampaign *campaign = wt_panel_get_shown (self);
    if (!gtk_widget_is_ancestor (GTK_WIDGET (bins[i]), gtk_stack_get_visible_child (self->tabs))) {
      keep_sheet (bins[i], NULL);
      adw_bin_set_child (bins[i], NULL);
    } else if (bins[i] == self->turn) {
      wt_bin_replace (self->turn,
                      wt_turn_view_new (campaign, wt_campaign_kingdom (campaign, faction), gm));
    } else if (bins[i] == self->details) {
      show_details (self, gm);
    } else {
      show_kingdom (self, faction, gm);
    }
  }
  show_activities (self, gm);
  wt_picker_set_subject (self->picker, WT_SUBJECT_FACTION, faction);
  gtk_widget_set_visible (self->chooser, gm && !adw_bin_get_child (self->details));
}

static void
on_tab_shown (WtRealmSide *self)
{
  wt_panel_queue_update (self, WT_CHANGED_SELECTION);
}

static void
choose_faction (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
}

static void
on_faction_picked (WtRealmSide *self)
{
  wt_realm_side_set_faction (self, wt_picker_get (self->picker));
}

static GtkWidget *
chooser_new (WtRealmSide *self)
{
  GtkWidget *add = wt_icon_button_new ("list-add-symbolic", _ ("Add a Faction"));

  self->picker = wt_picker_new (wt_panel_get_document (self), choose_faction, NULL);
  g_object_set (self->picker, "name", "realm-faction", "hexpand", TRUE, NULL);
  wt_widget_set_label (self->picker, _ ("Faction"));
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_faction_picked), self);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add), "win.add-faction");
  self->chooser = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, self->picker, add, NULL);
  wt_widget_add_style (self->chooser, "realm-chooser");
  return self->chooser;
}

static AdwBin *
add_tab (WtRealmSide *self, const char *name, const char *title)
{
  GtkWidget *bin = adw_bin_new ();

  gtk_stack_add_titled (self->tabs, wt_scroller_new (bin), name, title);
  return ADW_BIN (bin);
}

static void
wt_realm_side_constructed (GObject *object)
{
  WtRealmSide *self = WT_REALM_SIDE (object);

  G_OBJECT_CLASS (wt_realm_side_parent_class)->constructed (object);
  self->tabs = g_object_new (GTK_TYPE_STACK, "name", "realm-tabs", "vexpand", TRUE, NULL);
  self->turn = add_tab (self, "turn", C_ ("kingdom", "Turn"));
  self->details = add_tab (self, "details", _ ("Details"));
  self->kingdom = add_tab (self, "kingdom", _ ("Kingdom"));
  self->activities = ADW_BIN (adw_bin_new ());
  g_signal_connect_object (self->tabs, "notify::visible-child", G_CALLBACK (on_tab_shown), self,
                           G_CONNECT_SWAPPED);
  g_object_set (
      self, "width-request", 352, "hexpand", FALSE, "child",
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", 351, "tightening-threshold", 351, "child",
                    wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->tabs, NULL),
                                chooser_new (self), self->tabs, self->activities, NULL),
                    NULL),
      NULL);
  wt_widget_add_style (GTK_WIDGET (self), "right-sidebar realm-side");
}

static void
wt_realm_side_class_init (WtRealmSideClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_realm_side_constructed;
  WT_PANEL_CLASS (class)->update = wt_realm_side_update;
}

static void
wt_realm_side_init (WtRealmSide *self)
{
}
