#include "wt-chores.h"

#include "wt-error.h"

#include <glib/gi18n-lib.h>

#define RISEN_TYPE "risen-dead"

static WtEvent *
add_chore (WtList **chores, WtEventKind kind, WtId province)
{
  WtEvent *chore = wt_list_add_new (chores, &wt_event_type);
  chore->kind = kind;
  chore->stage = WT_STAGE_DOWNTIME;
  chore->rule = wt_id (wt_event_rule (kind, WT_REASON_NONE));
  chore->province = province;
  return chore;
}

WtList *
wt_theater_chores (const WtCampaign *campaign)
{
  const WtChapter *last = wt_campaign_last_chapter (campaign);
  WtList *chores = NULL;

  WT_FOREACH (WtEvent, event, last ? last->events : NULL)
    if (event->kind == WT_EVENT_RISK || event->kind == WT_EVENT_VANITY)
      wt_list_append (&chores, wt_record_ref (event));
  WT_FOREACH (WtForce, force, campaign->forces) {
    if (force->hunger > 0) {
      WtEvent *chore = add_chore (&chores, WT_EVENT_STARVING, force->province);
      chore->force = force->id;
      chore->amount = force->hunger;
    }
  }
  WT_FOREACH (WtProvince, province, campaign->provinces) {
    if (!province->charnel)
      continue;
    int age = campaign->chapter - 1 - province->charnel->since;
    if (age >= campaign->rules->charnel_chapters - 1) {
      WtEvent *chore = add_chore (&chores,
                                  age >= campaign->rules->charnel_chapters ? WT_EVENT_DEAD_MAY_RISE
                                                                           : WT_EVENT_DEAD_STIRRING,
                                  province->id);
      chore->amount = province->charnel->dead;
      chore->limit = age;
    }
  }
  return chores;
}

WtId
wt_chore_key (const WtEvent *chore)
{
  const char *const facts[] = { wt_stage_words.words[chore->stage], chore->commander, chore->force,
                                chore->province };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++) {
    g_checksum_update (sum, (const guchar *) (facts[i] ? facts[i] : ""), -1);
    g_checksum_update (sum, (const guchar *) " ", 1);
  }
  g_autofree char *key =
      g_strdup_printf ("%s-%.10s", wt_event_words.words[chore->kind], g_checksum_get_string (sum));
  return wt_id (key);
}

gboolean
wt_theater_raise_dead (WtCampaign *campaign, WtId province_id, GError **error)
{
  WtProvince *province = wt_list_edit_id (&campaign->provinces, province_id);
  if (!province || !province->charnel || province->charnel->dead == 0) {
    g_set_error (error, WT_ERROR, WT_ERROR_REFUSED, _ ("No dead lie unburied there (T30)."));
    return FALSE;
  }

  g_autofree char *name = g_strdup_printf ("The Dead of %s", wt_name (province));
  g_autoptr (WtIds) units =
      wt_campaign_new_unit_ids (campaign, MIN (province->charnel->dead, WT_MAX_UNITS));
  WtForce *force = wt_record_new (&wt_force_type);
  force->id = wt_id_from_name (name, "the-dead", wt_list_has_id, campaign->forces);
  force->name = wt_id (name);
  force->province = province->id;
  force->levied = FALSE;
  WT_FOREACH_ID (id, units) {
    WtUnit *unit = wt_record_new (&wt_unit_type);
    unit->id = id;
    unit->type = wt_id (RISEN_TYPE);
    wt_files_append (&force->files, unit, NULL);
  }
  wt_list_put (&campaign->forces, force);
  wt_record_take (&province->charnel, NULL);
  return TRUE;
}
