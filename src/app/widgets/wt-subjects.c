#include "wt-subjects.h"

#include "wt-grid-text.h"
#include "wt-labels.h"
#include "wt-realms.h"
#include "wt-theater.h"

#include <glib/gi18n-lib.h>

const char *
wt_subject_name (WtSubject subject, const WtCampaign *campaign)
{
  const WtNamed *record = wt_subject_find (subject, campaign);

  if (!record)
    return NULL;
  if (subject.kind == WT_SUBJECT_FORCE && !record->name &&
      ((const WtForce *) record)->known != WT_KNOWN_WHOLLY)
    return _ ("Sighted Force");
  return wt_name (record);
}

const WtFaction *
wt_subject_faction (WtSubject subject, const WtCampaign *campaign)
{
  gconstpointer record = wt_subject_find (subject, campaign);

  switch (record ? subject.kind : WT_SUBJECT_NONE) {
  case WT_SUBJECT_FORCE:
    return wt_campaign_faction_of (campaign, record);
  case WT_SUBJECT_PROVINCE:
    return wt_campaign_faction (campaign, ((const WtProvince *) record)->owner);
  case WT_SUBJECT_COMMANDER:
    return wt_campaign_faction (campaign, ((const WtCommander *) record)->faction);
  case WT_SUBJECT_FACTION:
    return record;
  default:
    return NULL;
  }
}

WtStatus
wt_force_shown_status (const WtCampaign *campaign, const WtForce *force)
{
  return wt_force_status (force) | (wt_theater_is_unseen (campaign, force) ? WT_STATUS_UNSEEN : 0);
}

static void
describe_force (GString *facts, const WtForce *force, const WtCampaign *campaign)
{
  g_autofree char *size = wt_units_text (wt_force_size (force));

  wt_facts_add (facts, size);
  wt_facts_add (facts,
                wt_subject_name ((WtSubject){ WT_SUBJECT_PROVINCE, force->province }, campaign));
}

static void
describe_province (GString *facts, const WtProvince *province, const WtCampaign *campaign)
{
  wt_facts_add (facts, wt_terrain_label (province->terrain));
  wt_facts_add (facts,
                wt_subject_name ((WtSubject){ WT_SUBJECT_FACTION, province->owner }, campaign));
}

static void
describe_commander (GString *facts, const WtCommander *commander)
{
  wt_facts_printf (facts, _ ("Morale %d"), commander->morale);
  if (commander->culture != WT_CULTURE_NONE)
    wt_facts_add (facts, wt_culture_label (commander->culture));
}

char *
wt_subject_detail (WtSubject subject, const WtCampaign *campaign)
{
  gconstpointer record = wt_subject_find (subject, campaign);

  if (!record || subject.kind == WT_SUBJECT_FACTION)
    return NULL;
  GString *facts = g_string_new (NULL);
  if (subject.kind == WT_SUBJECT_FORCE)
    describe_force (facts, record, campaign);
  else if (subject.kind == WT_SUBJECT_PROVINCE)
    describe_province (facts, record, campaign);
  else
    describe_commander (facts, record);
  return g_string_free (facts, FALSE);
}

const char *
wt_campaign_title (const WtCampaign *campaign)
{
  return campaign->name ? campaign->name : _ ("Untitled Campaign");
}

char *
wt_chapter_title (const WtCampaign *campaign)
{
  if (campaign->realms)
    return g_strdup_printf (_ ("Turn %d"), campaign->realms->turn);
  return g_strdup_printf (_ ("Chapter %d · %s"), campaign->chapter,
                          wt_season_label (campaign->season));
}

char *
wt_moment_title (WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);

  if (campaign->system == WT_SYSTEM_FIELD && wt_document_get_shown (document)->field)
    return wt_grid_standing_text (wt_document_get_shown (document)->field);
  const WtChapter *past = wt_list_get (campaign->history, wt_document_get_when (document).index);
  g_autofree char *chapter = wt_chapter_title (past ? past->before : campaign);

  return !past && campaign->draft ? g_strdup_printf (_ ("%s · Draft"), chapter)
                                  : g_steal_pointer (&chapter);
}

char *
wt_units_text (int count)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d unit", "%d units", count), count);
}

char *
wt_figures_text (int strength, int fortitude)
{
  return g_strdup_printf (_ ("Strength %d · Fortitude %d"), strength, fortitude);
}

char *
wt_search_fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *apart = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *bare = g_string_new (NULL);

  for (const char *at = apart; *at; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (bare, g_utf8_get_char (at));
  return g_string_free (bare, FALSE);
}

int
wt_search_find (const char *text, const char *folded)
{
  if (!*folded)
    return 0;
  g_autofree char *within = wt_search_fold (text ? text : "");
  const char *found = strstr (within, folded);
  return found ? (int) (found - within) : -1;
}

char *
wt_province_age_text (const WtProvince *province)
{
  if (province->age == 0)
    return province->unwatched ? g_strdup (_ ("As known when the war began")) : NULL;
  return g_strdup_printf (
      WT_PLURAL ("As known %d chapter ago", "As known %d chapters ago", province->age),
      province->age);
}
