#include "wt-war-table.h"

G_DEFINE_FINAL_TYPE (WtWarTable, wt_war_table, G_TYPE_OBJECT)

static void
put_away (WtWarTable *self)
{
  g_clear_pointer (&self->war, wt_war_free);
  g_clear_pointer (&self->tokens, g_array_unref);
  self->encounter = NULL;
  self->task = NULL;
}

static const WtEncounter *
last_fought (const WtRealms *realms)
{
  for (guint i = realms->encounters ? wt_list_len (realms->log) : 0; i-- > 0;) {
    const WtEncounter *found = wt_list_find (
        realms->encounters, ((const WtLogEntry *) wt_list_get (realms->log, i))->encounter);
    if (found)
      return found;
  }
  return wt_list_get (realms->encounters, 0);
}

static void
set_out (WtWarTable *self)
{
  const WtRealms *realms = self->shown ? self->shown->realms : NULL;

  put_away (self);
  if (!realms)
    return;
  self->encounter = wt_list_find (realms->encounters, self->chosen);
  if (!self->encounter)
    self->encounter = wt_realms_pending_encounter (realms);
  if (!self->encounter)
    self->encounter = last_fought (realms);
  if (!self->encounter || !wt_encounter_find (self->encounter, self->selected, NULL))
    self->selected = NULL;
  if (!self->encounter)
    return;
  self->chosen = self->encounter->id;
  self->tokens = wt_war_tokens_new (self->shown, self->encounter);
  if (self->viewer || self->encounter->phase == WT_WAR_OVER)
    return;
  self->war = wt_war_new (self->shown, self->encounter);
  self->task = wt_war_next (self->war);
}

/* An encounter that has just been ordered, or that undo has reopened, comes into sight. */
static void
follow_pending (WtWarTable *self, const WtRealms *was, const WtRealms *now)
{
  const WtEncounter *pending = wt_realms_pending_encounter (now);
  const WtEncounter *before = pending ? wt_list_find (was->encounters, pending->id) : NULL;

  if (pending && (!before || before->phase == WT_WAR_OVER))
    self->chosen = pending->id;
}

static void
follow_document (WtWarTable *self)
{
  const WtCampaign *shown = wt_document_get_shown (self->document);
  WtId viewer = wt_document_get_viewer (self->document);

  if (shown == self->shown && viewer == self->viewer)
    return;
  g_autoptr (WtCampaign) was = g_steal_pointer (&self->shown);
  WtId acted = self->encounter ? self->encounter->acting : NULL;

  self->news = G_MAXUINT;
  if (was && was->realms && shown && shown->realms && viewer == self->viewer) {
    self->news = wt_list_len (was->realms->log);
    follow_pending (self, was->realms, shown->realms);
  }
  self->shown = wt_record_ref (shown);
  self->viewer = viewer;
  set_out (self);
  if (self->encounter && self->encounter->acting != acted) {
    self->selected = NULL;
    self->fort_selected = FALSE;
  }
}

static void
on_loaded (WtWarTable *self)
{
  put_away (self);
  wt_record_take (&self->shown, NULL);
  self->chosen = self->selected = NULL;
  wt_war_table_rule (self, (WtWarRuling){ 0 });
}

WtWarTable *
wt_war_table_of (WtDocument *document)
{
  WtWarTable *self = g_object_get_data (G_OBJECT (document), "war-table");

  if (!self) {
    self = g_object_new (WT_TYPE_WAR_TABLE, NULL);
    self->document = document;
    g_object_set_data_full (G_OBJECT (document), "war-table", self, g_object_unref);
    g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  }
  follow_document (self);
  return self;
}

WtWarTable *
wt_war_table_of_panel (gpointer panel)
{
  return wt_war_table_of (wt_panel_get_document (panel));
}

static void
refresh_panel (gpointer panel)
{
  wt_panel_queue_update (panel, WT_CHANGED_SELECTION);
}

void
wt_war_table_watch (gpointer panel)
{
  g_signal_connect_object (wt_war_table_of_panel (panel), "changed", G_CALLBACK (refresh_panel),
                           panel, G_CONNECT_SWAPPED);
}

void
wt_war_table_choose (WtWarTable *self, WtId encounter)
{
  self->chosen = encounter;
  set_out (self);
  g_signal_emit_by_name (self, "changed");
}

void
wt_war_table_select (WtWarTable *self, WtId army, gboolean fort)
{
  self->selected = army;
  self->fort_selected = fort;
  g_signal_emit_by_name (self, "changed");
}

void
wt_war_table_rule (WtWarTable *self, WtWarRuling ruling)
{
  self->ruling = ruling;
  g_signal_emit_by_name (self, "ruled");
}

const WtWarToken *
wt_war_table_get_token (WtWarTable *self)
{
  WtId army = self->selected || !self->encounter ? self->selected : self->encounter->acting;

  for (guint i = 0; army && i < self->tokens->len; i++)
    if (g_array_index (self->tokens, WtWarToken, i).army->id == army)
      return &g_array_index (self->tokens, WtWarToken, i);
  return NULL;
}

gboolean
wt_war_table_is_computers_turn (WtWarTable *self)
{
  return self->task && self->task->kind == WT_WAR_STEP_ACTION &&
         self->war->hosts[self->task->camp].computer;
}

WtWarOrder *
wt_war_table_order_new (WtWarTable *self, const WtWarMove *move)
{
  WtWarOrder *order = wt_war_order_new (self->war, move);

  order->army = self->task ? wt_war_id (self->war, self->task->army) : NULL;
  return order;
}

void
wt_war_table_play (WtWarTable *self, const WtWarOrder *order)
{
  g_autoptr (WtWarOrder) ruled = wt_record_copy (order);

  ruled->ruling = self->ruling;
  if (self->ruling.die == WT_WAR_MISTYPED_DIE) {
    /* At other times the die is out of sight, and could not be corrected. */
    if (self->task && !wt_war_table_is_computers_turn (self))
      return;
    ruled->ruling.die = 0;
  }
  if (wt_document_change (self->document, WT_COMMAND_KINGDOM, ruled))
    wt_war_table_rule (self, (WtWarRuling){ 0 });
}

void
wt_war_table_say (WtWarTable *self, WtWarVerb verb)
{
  const WtWarMove move = wt_war_move (verb, WT_WAR_NOBODY);
  g_autoptr (WtWarOrder) order = self->war ? wt_war_table_order_new (self, &move) : NULL;

  if (order)
    wt_war_table_play (self, order);
}

gboolean
wt_war_table_override (WtWarTable *self, WtWarSetting setting, WtId army, WtId other, int value)
{
  g_autoptr (WtWarOverride) action = wt_record_new (&wt_war_override_type);

  action->encounter = self->chosen;
  action->setting = setting;
  action->army = army;
  action->other = other;
  action->value = value;
  return wt_document_change (self->document, WT_COMMAND_KINGDOM, action);
}

static void
wt_war_table_finalize (GObject *object)
{
  put_away (WT_WAR_TABLE (object));
  wt_record_unref (WT_WAR_TABLE (object)->shown);
  G_OBJECT_CLASS (wt_war_table_parent_class)->finalize (object);
}

static void
wt_war_table_class_init (WtWarTableClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_war_table_finalize;
  g_signal_new ("changed", WT_TYPE_WAR_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("ruled", WT_TYPE_WAR_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
wt_war_table_init (WtWarTable *self)
{
}
