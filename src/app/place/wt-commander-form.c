#include "wt-commander-form.h"

#include "wt-additions.h"
#include "wt-gdk.h"
#include "wt-heraldry.h"
#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtCommanderForm {
  AdwBin parent;
  WtDocument *document;
  GtkWidget *commander, *name, *morale, *culture, *faction, *faction_name, *colour;
};

G_DEFINE_FINAL_TYPE (WtCommanderForm, wt_commander_form, ADW_TYPE_BIN)

static const WtColour tinctures[] = {
  0xb3261e, 0x2456a6, 0x2f7d3b, 0xd9a521, 0x6f3a94, 0xd06a1c, 0x1d8a8a, 0x3a3a40, 0xc2588c,
};

/* No record can have this id. */
static WtId
new_one (void)
{
  return wt_id ("(new)");
}

static void
choose_commander (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, new_one (), _ ("New Commander"));
  wt_choices_add_all (choices, WT_SUBJECT_COMMANDER, shown->commanders);
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("Nobody: a Rogue Force"));
}

static void
choose_faction (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, new_one (), _ ("New Faction"));
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
}

static void
on_changed (WtCommanderForm *self)
{
  gboolean new_commander = wt_picker_get (self->commander) == new_one ();
  gboolean new_faction = new_commander && wt_picker_get (self->faction) == new_one ();

  wt_control_set_visible (self->name, new_commander);
  wt_control_set_visible (self->morale, new_commander);
  wt_control_set_visible (self->culture, new_commander);
  wt_control_set_visible (self->faction, new_commander);
  wt_control_set_visible (self->faction_name, new_faction);
  wt_control_set_visible (self->colour, new_faction);
  g_signal_emit_by_name (self, "changed");
}

static WtId
add_faction (WtCommanderForm *self, WtCampaign *campaign, WtList **records)
{
  WtFaction *faction = wt_faction_new_among (campaign);
  GdkRGBA colour;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (self->colour), &colour);
  faction->name = wt_entry_get_name (self->faction_name);
  faction->id = wt_id_from_name (faction->name, "faction", wt_viewer_id_is_taken, campaign);
  faction->colour = (int) wt_colour_from_rgba (&colour);
  wt_list_append (records, faction);
  wt_list_put (&campaign->factions, wt_record_ref (faction));
  return faction->id;
}

const char *
wt_commander_form_build (WtCommanderForm *self, WtId *commander, WtList **records)
{
  WtId faction = wt_picker_get (self->faction);

  *commander = wt_picker_get (self->commander);
  if (*commander != new_one ())
    return NULL;
  if (!wt_entry_get_name (self->name))
    return _ ("Name the new commander.");
  if (faction == new_one () && !wt_entry_get_name (self->faction_name))
    return _ ("Name the new faction.");

  g_autoptr (WtCampaign) campaign = wt_record_copy (wt_document_get_shown (self->document));
  if (faction == new_one ())
    faction = add_faction (self, campaign, records);
  WtCommander *leader = wt_list_add_new (records, &wt_commander_type);
  leader->name = wt_entry_get_name (self->name);
  leader->id = wt_id_from_name (leader->name, "commander", wt_viewer_id_is_taken, campaign);
  leader->faction = faction;
  leader->morale = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->morale));
  leader->culture = (WtCulture) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->culture));
  *commander = leader->id;
  return NULL;
}

static int
colour_distance (WtColour a, WtColour b)
{
  int distance = 0;
  for (int shift = 0; shift <= 16; shift += 8)
    distance += ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff));
  return distance;
}

/* Returns: the tincture that is least like any faction's. */
static WtColour
fresh_colour (const WtCampaign *campaign)
{
  g_autofree WtLivery *liveries = wt_liveries_new (campaign);
  WtColour best = tinctures[0];
  int best_distance = 0;

  for (guint i = 0; i < G_N_ELEMENTS (tinctures); i++) {
    int nearest = G_MAXINT;
    for (guint j = 0; j < wt_list_len (campaign->factions); j++)
      nearest = MIN (nearest, colour_distance (tinctures[i], liveries[j].colour));
    if (nearest > best_distance) {
      best = tinctures[i];
      best_distance = nearest;
    }
  }
  return best;
}

static GtkWidget *
culture_drop_down_new (void)
{
  const char *labels[WT_N_CULTURES + 1] = { NULL };

  for (WtCulture culture = 0; culture < WT_N_CULTURES; culture++)
    labels[culture] = wt_culture_label (culture);
  return gtk_drop_down_new_from_strings (labels);
}

static void
build (WtCommanderForm *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *list = wt_group_append (box, NULL);
  GdkRGBA colour = wt_colour_to_rgba (fresh_colour (wt_document_get_shown (self->document)));

  self->commander = wt_control_append (list, _ ("Commander"), "commander",
                                       wt_picker_new (self->document, choose_commander, NULL));
  self->name = wt_control_append (list, _ ("Commander’s Name"), "commander-name",
                                  wt_entry_new (NULL, G_CALLBACK (on_changed), self));
  self->morale = wt_control_append (list, _ ("Morale"), "morale",
                                    gtk_spin_button_new_with_range (0, WT_MAX_MORALE, 1));
  self->culture = wt_control_append (list, _ ("Culture"), "culture", culture_drop_down_new ());
  self->faction = wt_control_append (list, _ ("Faction"), "faction",
                                     wt_picker_new (self->document, choose_faction, NULL));
  self->faction_name = wt_control_append (list, _ ("Faction’s Name"), "faction-name",
                                          wt_entry_new (NULL, G_CALLBACK (on_changed), self));
  self->colour =
      wt_control_append (list, _ ("Colour"), "colour", gtk_color_button_new_with_rgba (&colour));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->morale), WT_USUAL_MORALE);
  g_signal_connect_swapped (self->commander, "picked", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->faction, "picked", G_CALLBACK (on_changed), self);
  adw_bin_set_child (ADW_BIN (self), box);
}

static void
preselect (WtCommanderForm *self)
{
  const WtCampaign *campaign = wt_document_get_shown (self->document);
  const WtForce *force =
      wt_campaign_force (campaign, wt_document_get_selected (self->document, WT_SUBJECT_FORCE));
  WtId commander =
      force ? force->commander : wt_document_get_selected (self->document, WT_SUBJECT_COMMANDER);
  const WtFaction *faction =
      wt_subject_faction (wt_document_get_selection (self->document), campaign);

  WT_FOREACH (WtCommander, candidate, faction ? campaign->commanders : NULL)
    if (!commander && candidate->faction == faction->id)
      commander = candidate->id;
  wt_picker_set (self->commander, new_one (), _ ("New Commander"));
  wt_picker_set (self->faction, new_one (), _ ("New Faction"));
  if (commander)
    wt_picker_set_subject (self->commander, WT_SUBJECT_COMMANDER, commander);
  if (faction)
    wt_picker_set_subject (self->faction, WT_SUBJECT_FACTION, faction->id);
  on_changed (self);
}

void
wt_commander_form_suggest (WtCommanderForm *self, WtId faction)
{
  if (wt_picker_get (self->commander) != new_one () || wt_entry_get_name (self->name))
    return;
  wt_picker_set_subject (self->faction, WT_SUBJECT_FACTION, faction);
  WT_FOREACH (WtCommander, candidate, wt_document_get_shown (self->document)->commanders)
    if (candidate->faction == faction && wt_picker_get (self->commander) == new_one ())
      wt_picker_set_subject (self->commander, WT_SUBJECT_COMMANDER, candidate->id);
  on_changed (self);
}

static void
wt_commander_form_finalize (GObject *object)
{
  g_object_unref (WT_COMMANDER_FORM (object)->document);
  G_OBJECT_CLASS (wt_commander_form_parent_class)->finalize (object);
}

static void
wt_commander_form_class_init (WtCommanderFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_commander_form_finalize;
  g_signal_new ("changed", WT_TYPE_COMMANDER_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
wt_commander_form_init (WtCommanderForm *self)
{
}

GtkWidget *
wt_commander_form_new (WtDocument *document)
{
  WtCommanderForm *self = g_object_new (WT_TYPE_COMMANDER_FORM, NULL);

  self->document = g_object_ref (document);
  build (self);
  preselect (self);
  return GTK_WIDGET (self);
}
