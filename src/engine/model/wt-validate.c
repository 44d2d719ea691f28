#include "wt-validate.h"

#include "wt-canonical.h"
#include "wt-check.h"
#include "wt-delta.h"
#include "wt-error.h"
#include "wt-grid-validate.h"
#include "wt-realms-check.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  const WtCampaign *campaign;
  WtList *roster;
  GHashTable *laid_out; /* the ids that this chapter's Reorganize orders make */
  guint line;
  GError **error;
  const WtList
      *pieces; /* (nullable): of a picture that has passed, and is too long to read again */
  WtList *of_realms[WT_N_REFERS]; /* what each of the kingdom system's references may name */
} Validator;

static gboolean G_GNUC_PRINTF (3, 4)
    fail (Validator *validator, gconstpointer record, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (validator->error,
                     g_error_new_valist (WT_ERROR, WT_ERROR_INVALID, format, arguments));
  va_end (arguments);
  validator->line = ((const WtRecord *) record)->line;
  return FALSE;
}

static const WtList *
named_by (const Validator *validator, WtRefers refers)
{
  switch (refers) {
  case WT_REFERS_PROVINCE:
    return validator->campaign->provinces;
  case WT_REFERS_FACTION:
    return validator->campaign->factions;
  case WT_REFERS_COMMANDER:
    return validator->campaign->commanders;
  case WT_REFERS_UNIT_TYPE:
    return validator->roster;
  default:
    return wt_realms_referent (refers) ? validator->of_realms[refers] : validator->campaign->forces;
  }
}

static char *
missing_text (WtRefers refers, const char *id)
{
  switch (refers) {
  case WT_REFERS_PROVINCE:
    return g_strdup_printf (_ ("no province '%s'"), id);
  case WT_REFERS_FACTION:
    return g_strdup_printf (_ ("no faction '%s'"), id);
  case WT_REFERS_COMMANDER:
    return g_strdup_printf (_ ("no commander '%s'"), id);
  case WT_REFERS_UNIT_TYPE:
    return g_strdup_printf (_ ("no unit type '%s'"), id);
  case WT_REFERS_ARMY:
    return g_strdup_printf (_ ("no army '%s'"), id);
  case WT_REFERS_ARMY_TYPE:
    return g_strdup_printf (_ ("no army type '%s'"), id);
  case WT_REFERS_TACTIC:
    return g_strdup_printf (_ ("no tactic '%s'"), id);
  case WT_REFERS_GEAR:
    return g_strdup_printf (_ ("no gear '%s'"), id);
  case WT_REFERS_FORT_TYPE:
    return g_strdup_printf (_ ("no fortification type '%s'"), id);
  default:
    return g_strdup_printf (_ ("no force '%s'"), id);
  }
}

static gboolean
check_reference (Validator *validator, const WtField *field, WtId id)
{
  const WtList *candidates = named_by (validator, field->refers);
  if (!id || wt_list_has_id (id, candidates) ||
      (field->refers == WT_REFERS_ORDERED_FORCE && g_hash_table_contains (validator->laid_out, id)))
    return TRUE;

  WtSuggestion suggestion = { .typed = id };
  wt_suggestion_offer_records (&suggestion, candidates);
  g_autofree char *quoted = wt_excerpt (id);
  g_autofree char *problem = missing_text (field->refers, quoted);
  g_autofree char *advice =
      g_strdup_printf (_ ("add one with that id, or correct '%s'"), field->name);
  wt_suggestion_set_error (&suggestion, problem, advice, validator->error);
  return FALSE;
}

static gboolean
check_references (Validator *validator, gconstpointer record, const WtField *field)
{
  if (field->kind == WT_FIELD_ID)
    return check_reference (validator, field, WT_FIELD_VALUE (WtId, record, field));
  WT_FOREACH_ID (id, WT_FIELD_VALUE (WtIds *, record, field))
    if (!check_reference (validator, field, id))
      return FALSE;
  return TRUE;
}

static gboolean
fail_repeated (Validator *validator, const char *element, const WtKeyed *a, const WtKeyed *b)
{
  const WtKeyed *second = a->record.line > b->record.line ? a : b;
  guint first_line = MIN (a->record.line, b->record.line);
  if (first_line == 0)
    return fail (validator, second, _ ("there is already a <%s> '%s'"), element, a->id);
  return fail (validator, second,
               _ ("a second <%s> '%s'; rename it, or merge it with the one on line %u"), element,
               a->id, first_line);
}

/* What one record's fields must say of each other. */
static gboolean
check_particulars (Validator *validator, gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);

  if (type == &wt_province_type) {
    const WtProvince *province = record;
    if (wt_ids_contain (province->borders, province->id))
      return fail (validator, record,
                   _ ("province '%s' borders itself; take it out of its own 'borders'"),
                   province->id);
  } else if (type == &wt_force_type || type == &wt_layout_type) {
    guint units = 0;
    WT_FOREACH (WtFile, file,
                type == &wt_force_type ? ((const WtForce *) record)->files
                                       : ((const WtLayout *) record)->files)
      units += wt_list_len (file->units);
    if (units == 0)
      return fail (validator, record, _ ("<force> has no <file>; add one, or remove it"));
    if (units > WT_MAX_UNITS)
      return fail (validator, record, _ ("force '%s' has too many units; the limit is %d"),
                   wt_record_id (record), WT_MAX_UNITS);
  } else if (type == &wt_located_type) {
    const WtLocated *mark = record;
    if (!mark->force != !mark->province || !mark->force == !mark->supply)
      return fail (validator, record,
                   _ ("<located> needs either 'force' and 'province', or 'supply' alone"));
  } else if (type == &wt_rules_type) {
    const WtEffect *last = NULL;
    WT_FOREACH (WtEffect, effect, ((const WtRules *) record)->effects) {
      if (last && last->setting == effect->setting && last->trait == effect->trait)
        return fail (validator, effect, _ ("a second <effect> on '%s' in '%s'; merge the two"),
                     wt_trait_words.words[effect->trait], wt_setting_words.words[effect->setting]);
      last = effect;
    }
  } else if (type == &wt_campaign_type) {
    const WtList *rulings = ((const WtCampaign *) record)->rulings;
    WT_FOREACH (WtRuling, ruling, rulings)
      if (wt_rulings_find (rulings, ruling) != ruling)
        return fail (validator, ruling, _ ("a second <%s> for the same occasion; keep one of them"),
                     ruling->record.type->name);
  } else if (type == &wt_ruling_types[WT_RULING_RETREAT]) {
    if (((const WtRuling *) record)->to == ((const WtRuling *) record)->from)
      return fail (validator, record, _ ("a retreat must leave its province; change 'to'"));
  } else if (type == &wt_nickname_type) {
    const WtNickname *nickname = record;
    if (!!nickname->force + !!nickname->province + !!nickname->commander != 1)
      return fail (validator, record,
                   _ ("a nickname means one thing; give it a 'force', 'province' or 'commander'"));
  } else if (type == &wt_gone_type) {
    return fail (validator, record, _ ("<gone> belongs only in a past chapter; remove it"));
  }
  return TRUE;
}

static gboolean check_record (Validator *validator, gconstpointer record, const char *element,
                              gconstpointer settled);

static gboolean
check_list (Validator *validator, const WtField *field, const WtList *list, const WtList *settled)
{
  const gconstpointer *cursor = wt_list_items (settled);
  const WtKeyed *last = NULL;

  if (list == settled || list == validator->pieces)
    return TRUE;
  WT_FOREACH (WtKeyed, item, list) {
    const char *element = wt_field_element (field, item->record.type);
    g_assert (wt_field_holds (field, item->record.type));
    if (!wt_list_shares (&cursor, item) && !check_record (validator, item, element, NULL))
      return FALSE;
    if (item->record.type->keyed && last && last->id == item->id)
      return fail_repeated (validator, element, last, item);
    last = item;
  }
  return TRUE;
}

/* @settled: (nullable): a version of @record whose lists' items are known to pass. */
static gboolean
check_record (Validator *validator, gconstpointer record, const char *element,
              gconstpointer settled)
{
  validator->line = ((const WtRecord *) record)->line;
  if (!wt_record_check (record, element, validator->error) ||
      !check_particulars (validator, record))
    return FALSE;

  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    gboolean ok = TRUE;
    if (field->refers != WT_REFERS_NOTHING) {
      ok = check_references (validator, record, field);
    } else if (field->kind == WT_FIELD_CHILD && !(field->flags & WT_FIELD_UNSAVED)) {
      gconstpointer child = WT_FIELD_VALUE (gpointer, record, field);
      gconstpointer was = settled ? WT_FIELD_VALUE (gpointer, settled, field) : NULL;
      ok = !child || child == was ||
           check_record (validator, child, wt_field_element (field, wt_record_type (child)),
                         wt_record_if_like (was, child));
    } else if (field->kind == WT_FIELD_CHILDREN && !wt_field_holds (field, &wt_chapter_type)) {
      ok = check_list (validator, field, WT_FIELD_VALUE (WtList *, record, field),
                       settled ? WT_FIELD_VALUE (WtList *, settled, field) : NULL);
    }
    if (!ok)
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_unit_ids (Validator *validator)
{
  g_autoptr (GHashTable) units = g_hash_table_new (NULL, NULL);
  WT_FOREACH (WtForce, force, validator->campaign->forces) {
    WT_FOREACH_UNIT (unit, force->files) {
      const WtKeyed *twin = g_hash_table_lookup (units, unit->id);
      if (twin)
        return fail_repeated (validator, "unit", twin, (const WtKeyed *) unit);
      g_hash_table_insert (units, (gpointer) unit->id, (gpointer) unit);
    }
  }
  return TRUE;
}

static GHashTable *
collect_laid_out (const WtCampaign *campaign)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);
  WT_FOREACH (WtOrders, orders, campaign->orders)
    WT_FOREACH (WtOrder, order, orders->list)
      WT_FOREACH (WtLayout, layout, order->layouts)
        g_hash_table_add (ids, (gpointer) layout->id);
  return ids;
}

static gboolean
keeps_every_id (const WtList *list, const WtList *earlier)
{
  const gconstpointer *at = wt_list_items (list);
  WT_FOREACH (WtKeyed, record, list == earlier ? NULL : earlier) {
    while (*at && *at != record && wt_record_id (*at) != record->id)
      at++;
    if (!*at)
      return FALSE;
  }
  return TRUE;
}

/* Whether a record that passed in @settled still does: only a loss can make it fail. */
static gboolean
nothing_lost (const Validator *validator, const WtCampaign *settled)
{
  const WtCampaign *campaign = validator->campaign;
  WT_FOREACH (WtOrders, orders, settled->orders)
    WT_FOREACH (WtOrder, order, orders->list)
      WT_FOREACH (WtLayout, layout, order->layouts)
        if (!g_hash_table_contains (validator->laid_out, layout->id))
          return FALSE;
  for (WtRefers refers = 0; refers < WT_N_REFERS; refers++) {
    g_autoptr (WtList) earlier = wt_realms_named_by (settled->realms, refers);
    if (!keeps_every_id (validator->of_realms[refers], earlier))
      return FALSE;
  }
  return keeps_every_id (campaign->provinces, settled->provinces) &&
         keeps_every_id (campaign->factions, settled->factions) &&
         keeps_every_id (campaign->commanders, settled->commanders) &&
         keeps_every_id (campaign->forces, settled->forces) &&
         keeps_every_id (campaign->rules->unit_types, settled->rules->unit_types);
}

static void
drop_empty_orders (WtCampaign *campaign)
{
  for (guint i = wt_list_len (campaign->orders); i-- > 0;)
    if (!((const WtOrders *) wt_list_get (campaign->orders, i))->list)
      wt_list_remove (&campaign->orders, i);
}

static gboolean
check_campaign (Validator *validator, const WtCampaign *settled)
{
  const WtCampaign *campaign = validator->campaign;
  gboolean same_forces = settled && settled->forces == campaign->forces;
  gconstpointer culprit = campaign;

  if (settled && !nothing_lost (validator, settled))
    settled = NULL;
  if (!check_record (validator, campaign, wt_campaign_type.name, settled) ||
      (!same_forces && !check_unit_ids (validator)))
    return FALSE;
  if (wt_realms_check (campaign, &culprit, validator->error))
    return TRUE;
  validator->line = ((const WtRecord *) culprit)->line;
  return FALSE;
}

static gboolean
settle_field (Validator *validator, WtCampaign *campaign, const WtGridBattle *settled)
{
  if (!campaign->field && campaign->system == WT_SYSTEM_FIELD)
    return fail (validator, campaign, _ ("a field campaign needs a <field-battle>; add one"));
  return !campaign->field || campaign->field == settled ||
         wt_grid_battle_settle (wt_record_edit (&campaign->field), settled, &validator->line,
                                validator->error);
}

static gboolean
settle (WtCampaign *campaign, const WtCampaign *settled, guint *line, GError **error)
{
  wt_campaign_make_canonical (campaign, settled);

  g_autoptr (WtList) roster = wt_campaign_roster (campaign);
  g_autoptr (GHashTable) laid_out = collect_laid_out (campaign);
  Validator validator = {
    .campaign = campaign,
    .roster = roster,
    .laid_out = laid_out,
    .error = error,
    .pieces = settled && settled->picture ? settled->picture->pieces : NULL,
  };

  for (WtRefers refers = 0; refers < WT_N_REFERS; refers++)
    validator.of_realms[refers] = wt_realms_named_by (campaign->realms, refers);
  gboolean sound = check_campaign (&validator, settled) &&
                   settle_field (&validator, campaign, settled ? settled->field : NULL);
  for (WtRefers refers = 0; refers < WT_N_REFERS; refers++)
    wt_list_unref (validator.of_realms[refers]);
  if (sound)
    drop_empty_orders (campaign);
  else if (line)
    *line = validator.line;
  return sound;
}

gboolean
wt_campaign_settle (WtCampaign *campaign, guint *line, GError **error)
{
  return settle (campaign, NULL, line, error);
}

gboolean
wt_campaign_resettle (WtCampaign *campaign, const WtCampaign *settled, GError **error)
{
  return settle (campaign, settled, NULL, error);
}

/* @last: (inout) (nullable): the state before this one, settled; and then this one. */
static gboolean
check_past (const WtCampaign *state, WtCampaign **last, guint *line, GError **error)
{
  g_autoptr (WtCampaign) earlier = g_steal_pointer (last);

  *last = wt_record_copy (state);
  wt_record_take (&(*last)->picture, NULL);
  return settle (*last, earlier, line, error);
}

gboolean
wt_campaign_check_history (const WtCampaign *campaign, guint *line, GError **error)
{
  g_autoptr (WtCampaign) last = NULL;

  WT_FOREACH (WtChapter, chapter, campaign->history) {
    gboolean sound = check_past (chapter->before, &last, line, error);
    WT_FOREACH (WtMoment, moment, chapter->moments)
      sound = sound && check_past (moment->state, &last, line, error);
    if (!sound || !check_past (chapter->after, &last, line, error)) {
      g_prefix_error (error, _ ("in the history of chapter %d: "), chapter->before->chapter);
      return FALSE;
    }
  }
  return TRUE;
}
