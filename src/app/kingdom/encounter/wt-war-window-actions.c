/* The window's actions for war encounters. */
#include "wt-window-private.h"

#include "wt-deed.h"
#include "wt-encounter-setup.h"
#include "wt-war-panes.h"

#include <glib/gi18n-lib.h>

static WtWarTable *
show_page (WtWindow *self, const char *tab)
{
  wt_window_commit_typing (self);
  wt_encounter_page_show_tab (wt_window_show_page (self, "encounter"), tab);
  return wt_war_table_of (self->document);
}

/* Returns: (nullable). From another page it only brings the encounter into sight, so that nothing
 * is done to one that the GM cannot see. */
static WtWarTable *
table_in_sight (WtWindow *self)
{
  gboolean in_sight = WT_IS_ENCOUNTER_PAGE (adw_view_stack_get_visible_child (self->pages));
  WtWarTable *table = show_page (self, "play");

  return in_sight && table->encounter ? table : NULL;
}

static gboolean
awaits_battle (const WtRealms *realms, WtId hex)
{
  WT_FOREACH (WtEncounter, encounter, realms->encounters)
    if (encounter->hex == hex &&
        (encounter->phase != WT_WAR_OVER || encounter->turn == realms->turn))
      return TRUE;
  return FALSE;
}

/* Returns: a faction besides @own, and no ally of it if there is such a one. */
static WtId
likely_foe (const WtCampaign *campaign, WtId own)
{
  WtId ally = NULL;

  WT_FOREACH (WtFaction, faction, campaign->factions) {
    if (!wt_factions_friendly (wt_campaign_faction (campaign, own), faction))
      return faction->id;
    if (faction->id != own)
      ally = faction->id;
  }
  return ally;
}

/* Returns: (transfer full): one between enemies that share a hex, or else one of the players',
 * with no armies. */
static WtEncounter *
likely_encounter (const WtCampaign *campaign)
{
  WT_FOREACH (WtArmy, army, campaign->realms->armies) {
    WtEncounter *found = awaits_battle (campaign->realms, army->hex)
                             ? NULL
                             : wt_encounter_new_in_hex (campaign, army->hex, army->faction, NULL);
    if (found)
      return found;
  }
  const WtKingdom *chief = wt_realms_chief_kingdom (campaign->realms);
  WtId own = chief ? chief->id : wt_record_id (wt_list_get (campaign->factions, 0));
  return wt_encounter_new (campaign, NULL, own, likely_foe (campaign, own));
}

static void
new_encounter (WtWindow *self, GVariant *unused)
{
  show_page (self, "setup");
  const WtCampaign *campaign = wt_document_get_campaign (self->document);

  if (wt_list_len (campaign->factions) < 2) {
    wt_window_toast (self, _ ("An encounter needs two factions. Add them first."), FALSE);
    return;
  }
  g_autoptr (WtEncounter) encounter = likely_encounter (campaign);
  if (wt_document_change (self->document, WT_COMMAND_PUT, encounter))
    wt_war_table_choose (wt_war_table_of (self->document), encounter->id);
}

static void
delete_encounter (WtWindow *self, GVariant *unused)
{
  WtWarTable *table = table_in_sight (self);

  if (table && table->encounter->phase != WT_WAR_MUSTERING)
    wt_window_toast (self, _ ("Only an encounter that has yet to start can be called off."), FALSE);
  else if (table && wt_document_change (self->document, WT_COMMAND_REMOVE, table->encounter))
    wt_window_toast (self, _ ("The encounter is called off"), TRUE);
}

/* The computer takes the next step, whoever's it is: a roll, a choice, or the rest of a turn. */
static void
play_turn (WtWindow *self, GVariant *unused)
{
  WtWarTable *table = table_in_sight (self);

  if (!table || (table->task && table->task->kind == WT_WAR_STEP_DUEL))
    return;
  if (!table->war) {
    wt_war_table_choose (table, NULL);
  } else if (table->task && table->task->kind != WT_WAR_STEP_ACTION) {
    const WtWarMove move = wt_war_choose (table->war, table->task);
    g_autoptr (WtWarOrder) order = wt_war_table_order_new (table, &move);
    wt_war_table_play (table, order);
  } else {
    wt_war_table_say (table, table->encounter->phase == WT_WAR_MUSTERING ? WT_WAR_START
                                                                         : WT_WAR_AUTO_TURN);
  }
}

static void
say (WtWindow *self, WtWarVerb verb)
{
  WtWarTable *table = table_in_sight (self);

  if (table)
    wt_war_table_say (table, verb);
}

static void
play_on (WtWindow *self, GVariant *unused)
{
  WtWarTable *table = table_in_sight (self);

  if (table && (!table->task || wt_war_table_is_computers_turn (table)))
    wt_war_table_say (table, WT_WAR_CONTINUE);
}

static void
play_out (WtWindow *self, GVariant *unused)
{
  say (self, WT_WAR_AUTO);
}

static void
call_stalemate (WtWindow *self, GVariant *unused)
{
  say (self, WT_WAR_STALEMATE);
}

const WtWindowAction wt_war_window_actions[] = {
  { "new-encounter", new_encounter, "<Control><Shift>e", WT_NEEDS_EDITABLE, NULL },
  { "encounter-turn", play_turn, "F5", WT_NEEDS_EDITABLE, NULL },
  { "encounter-continue", play_on, "F7", WT_NEEDS_EDITABLE, NULL },
  { "encounter-auto", play_out, "<Shift>F7", WT_NEEDS_EDITABLE, NULL },
  { "encounter-stalemate", call_stalemate, "<Control><Alt>s", WT_NEEDS_EDITABLE, NULL },
  { "delete-encounter", delete_encounter, "<Control><Shift>Delete", WT_NEEDS_EDITABLE, NULL },
  { 0 },
};
