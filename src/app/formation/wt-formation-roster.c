/* The roster beside the board, and under it what the refits do to the faction's stock. */
#include "wt-formation-private.h"

#include "wt-labels.h"
#include "wt-subjects.h"
#include "wt-theater.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static gboolean
matches (GtkWidget *card, const char *folded)
{
  const WtFace *face = wt_unit_card_get_face (WT_UNIT_CARD (card));
  return wt_search_find (face->name, folded) >= 0 || wt_search_find (face->traits, folded) >= 0;
}

static void
search (WtFormationEditor *self)
{
  g_autofree char *folded = wt_search_fold (gtk_editable_get_text (GTK_EDITABLE (self->search)));

  for (GtkWidget *card = gtk_widget_get_first_child (self->shelf); card;
       card = gtk_widget_get_next_sibling (card))
    gtk_widget_set_visible (card, matches (card, folded));
}

static void
pick_up_first (WtFormationEditor *self)
{
  GtkWidget *card = gtk_widget_get_first_child (self->shelf);

  while (card && !gtk_widget_get_visible (card))
    card = gtk_widget_get_next_sibling (card);
  if (card)
    wt_formation_keys_pick_up (self, card);
}

static void
stop_search (WtFormationEditor *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  wt_formation_board_focus (self, NULL);
}

void
wt_formation_roster_init (WtFormationEditor *self)
{
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (search), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (pick_up_first), self);
  g_signal_connect_swapped (self->search, "stop-search", G_CALLBACK (stop_search), self);
}

static void
add_card (WtFormationEditor *self, WtFace face)
{
  GtkWidget *card = wt_unit_card_new ();

  gtk_widget_set_size_request (card, -1, WT_CARD_HEIGHT);
  wt_unit_card_show (WT_UNIT_CARD (card), face);
  gtk_box_append (GTK_BOX (self->shelf), card);
}

static int
compare_types (gconstpointer first, gconstpointer second)
{
  const WtUnitType *a = *(const WtUnitType *const *) first;
  const WtUnitType *b = *(const WtUnitType *const *) second;
  return g_utf8_collate (wt_name (a), wt_name (b));
}

static void
add_types (WtFormationEditor *self)
{
  const WtCommander *giver = self->regroup->commander;
  g_autoptr (WtList) roster = wt_campaign_roster (self->regroup->then);
  g_autoptr (GPtrArray) types = g_ptr_array_new ();

  WT_FOREACH (WtUnitType, type, roster)
    if (!giver || wt_theater_may_refit (giver, type))
      g_ptr_array_add (types, (gpointer) type);
  g_ptr_array_sort (types, compare_types);
  for (guint i = 0; i < types->len; i++)
    add_card (self, wt_face_of_type (types->pdata[i], giver != NULL));
}

static gboolean
has_use_for_equipment (const WtRegroup *regroup)
{
  if (regroup->commander)
    return regroup->commander->warlord;
  WT_FOREACH (WtForce, force, regroup->sources) {
    const WtCommander *commander = wt_campaign_commander (regroup->then, force->commander);
    if (commander && commander->warlord)
      return TRUE;
    WT_FOREACH_UNIT (unit, force->files)
      if (unit->weapons || unit->armor)
        return TRUE;
  }
  return FALSE;
}

void
wt_formation_roster_fill (WtFormationEditor *self)
{
  const WtCommander *giver = self->regroup->commander;
  const char *help = _ ("Drag a type into the line to add a unit, or onto a card to change it.");

  wt_box_clear (self->shelf);
  if (has_use_for_equipment (self->regroup))
    for (WtCargoKind kind = WT_CARGO_WEAPONS; kind <= WT_CARGO_ARMOR; kind++)
      add_card (self, wt_face_of_equipment (self->regroup->then->rules, kind, giver != NULL));
  if (!giver || !giver->warlord)
    add_types (self);
  if (giver)
    help = giver->warlord ? _ ("A Warlord’s units keep their type. Drag equipment onto a card.")
                          : _ ("Drag a type onto a card to refit that unit.");
  gtk_label_set_label (GTK_LABEL (self->roster_help), help);
  search (self);
}

static int
amount_of (const WtList *goods, WtId good)
{
  const WtStock *stock = wt_list_find (goods, good);
  return stock ? stock->amount : 0;
}

static void
add_good (WtFormationEditor *self, const WtFaction *faction, const WtPlanned *planned, WtId good)
{
  int stock = wt_faction_stock (faction, good);
  int sent = amount_of (planned->goods_sent, good);
  int returned = amount_of (planned->goods_returned, good);
  g_autoptr (GString) sum = g_string_new (NULL);

  if (!stock && !sent && !returned)
    return;
  g_string_printf (sum, "%d", stock);
  if (sent)
    g_string_append_printf (sum, " − %d", sent);
  if (returned && sent <= stock)
    g_string_append_printf (sum, " + %d", returned);
  if (sent || returned)
    g_string_append_printf (sum, " = %d", stock - sent + (sent <= stock ? returned : 0));
  GtkWidget *name = wt_line_new (wt_good_label (good), NULL);
  GtkWidget *row =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, name, wt_line_new (sum->str, "numeric"), NULL);
  gtk_widget_set_hexpand (name, TRUE);
  wt_widget_set_style (row, "changed", sent || returned);
  wt_widget_set_style (row, "error", sent > stock);
  gtk_box_append (GTK_BOX (self->stock), row);
}

void
wt_formation_roster_show_stock (WtFormationEditor *self, const WtPlanned *planned)
{
  const WtRegroup *regroup = self->regroup;
  g_autoptr (WtIds) goods = NULL;

  gtk_widget_set_visible (self->stock_box, planned != NULL);
  if (!planned)
    return;
  const WtFaction *faction = wt_campaign_faction (regroup->then, regroup->commander->faction);
  g_autoptr (WtList) roster =
      regroup->commander->warlord ? NULL : wt_campaign_roster (regroup->then);
  wt_ids_add (&goods, wt_id ("weapons"));
  wt_ids_add (&goods, wt_id ("armor"));
  WT_FOREACH (WtUnitType, type, roster)
    WT_FOREACH_ID (good, type->needs)
      wt_ids_add (&goods, good);
  gtk_widget_set_tooltip_text (self->stock_title, wt_name (faction));
  wt_box_clear (self->stock);
  WT_FOREACH_ID (good, goods)
    add_good (self, faction, planned, good);
  if (!gtk_widget_get_first_child (self->stock))
    gtk_box_append (GTK_BOX (self->stock), wt_line_new (_ ("None"), "dim-label"));
}
