#include "wt-condition-text.h"
#include "wt-deed-text.h"
#include "wt-log-text.h"
#include "wt-realm-labels.h"
#include "wt-realm-log.h"

#include <glib/gi18n-lib.h>

/* A file may have an entry with no roll, or a word that means nothing. */
static WtDegree
degree_of (const WtLogEntry *entry)
{
  return entry->roll ? entry->roll->degree : WT_FAILURE;
}

static int
find_word (const WtWords *words, const char *word)
{
  return word ? wt_words_find (words, word) : -1;
}

/* The entry's note is the word of the skill that was rolled. */
static const char *
skill_of (const WtLogEntry *entry)
{
  int skill = find_word (&wt_skill_words, entry->note);
  return skill < 0 ? _ ("Skill") : wt_skill_label (skill);
}

static char *
upkeep (const WtLogEntry *entry, const WtLogNames *names)
{
  if (entry->limit > 0)
    return g_strdup_printf (_ ("%s pays its Upkeep with %d Food and %d RP."), names->faction,
                            entry->amount, entry->limit);
  return g_strdup_printf (_ ("%s pays its Upkeep of %d Food."), names->faction, entry->amount);
}

static char *
recruited (const WtLogEntry *entry, const WtLogNames *names)
{
  switch (degree_of (entry)) {
  case WT_CRITICAL_FAILURE:
    return g_strdup_printf (_ ("%s fails to raise %s, and can recruit no more this turn."),
                            names->faction, names->army);
  case WT_FAILURE:
    return g_strdup_printf (_ ("%s fails to raise %s."), names->faction, names->army);
  default:
    /* Translators: a faction, an army, its type, and a place. */
    return g_strdup_printf (_ ("%s raises %s (%s) in %s."), names->faction, names->army,
                            names->thing, names->hex);
  }
}

static char *
deployed (const WtLogEntry *entry, const WtLogNames *names)
{
  /* Translators: an army, two places, and a skill. */
  return g_strdup_printf (degree_of (entry) == WT_CRITICAL_FAILURE
                              ? _ ("%s is lost on the way from %s to %s (%s).")
                              : _ ("%s deploys from %s to %s (%s)."),
                          names->army, names->from, names->hex, skill_of (entry));
}

static char *
garrisoned (const WtLogEntry *entry, const WtLogNames *names)
{
  switch (degree_of (entry)) {
  case WT_CRITICAL_FAILURE:
    return g_strdup_printf (_ ("%s is turned away from %s for four turns (%s)."), names->army,
                            names->hex, skill_of (entry));
  case WT_FAILURE:
    return g_strdup_printf (_ ("%s finds quarters in %s until the next turn (%s)."), names->army,
                            names->hex, skill_of (entry));
  case WT_SUCCESS:
    return g_strdup_printf (_ ("%s garrisons %s (%s)."), names->army, names->hex, skill_of (entry));
  default:
    return g_strdup_printf (_ ("%s garrisons %s, and consumes less there (%s)."), names->army,
                            names->hex, skill_of (entry));
  }
}

static char *
gambit (const WtLogEntry *entry, const WtLogNames *names)
{
  if (degree_of (entry) == WT_FAILURE)
    return g_strdup_printf (_ ("%s offers battle in %s."), names->army, names->hex);
  return g_strdup_printf (
      degree_of (entry) == WT_CRITICAL_FAILURE
          ? _ ("%s offers battle in %s, but the enemy is ready, with +4 to initiative (%s).")
          : _ ("%s surprises the enemy in %s, and its side has +2 to initiative (%s)."),
      names->army, names->hex, skill_of (entry));
}

static char *
outfitted (const WtLogEntry *entry, const WtLogNames *names)
{
  WtDegree degree = degree_of (entry);

  if (degree == WT_CRITICAL_FAILURE && entry->amount > 0)
    return g_strdup_printf (_ ("%s does not get %s, and %d RP are lost (%s)."), names->army,
                            names->thing, entry->amount, skill_of (entry));
  if (degree < WT_SUCCESS)
    return g_strdup_printf (_ ("%s does not get %s, and nothing is spent (%s)."), names->army,
                            names->thing, skill_of (entry));
  return g_strdup_printf (_ ("%s gets %s for %d RP (%s)."), names->army, names->thing,
                          entry->amount, skill_of (entry));
}

static char *
recovered (const WtLogEntry *entry, const WtLogNames *names)
{
  gboolean passed = degree_of (entry) >= WT_SUCCESS;
  const char *army = names->army;
  const char *skill = skill_of (entry);

  switch (find_word (&wt_affliction_words, entry->thing)) {
  case WT_AFFLICTION_LOST:
    return passed ? g_strdup_printf (_ ("%s is found in %s (%s)."), army, names->hex, skill)
                  : g_strdup_printf (_ ("%s is not found (%s)."), army, skill);
  case WT_AFFLICTION_DEFEATED:
    return g_strdup_printf (passed ? _ ("%s recovers from its defeat (%s).")
                                   : _ ("%s fails to recover from its defeat (%s)."),
                            army, skill);
  case WT_AFFLICTION_MIRED:
    return g_strdup_printf (passed ? _ ("%s recovers from being mired (%s).")
                                   : _ ("%s fails to recover from being mired (%s)."),
                            army, skill);
  case WT_AFFLICTION_SHAKEN:
    return g_strdup_printf (passed ? _ ("%s recovers from being shaken (%s).")
                                   : _ ("%s fails to recover from being shaken (%s)."),
                            army, skill);
  case WT_AFFLICTION_WEARY:
    return g_strdup_printf (passed ? _ ("%s recovers from being weary (%s).")
                                   : _ ("%s fails to recover from being weary (%s)."),
                            army, skill);
  default:
    return g_strdup_printf (passed ? _ ("%s recovers from its losses (%s).")
                                   : _ ("%s fails to recover from its losses (%s)."),
                            army, skill);
  }
}

static char *
trained (const WtLogEntry *entry, const WtLogNames *names)
{
  return g_strdup_printf (degree_of (entry) >= WT_SUCCESS ? _ ("%s learns %s (%s).")
                                                          : _ ("%s fails to learn %s (%s)."),
                          names->army, names->thing, skill_of (entry));
}

static char *
condition (const WtLogEntry *entry, const WtLogNames *names)
{
  return wt_condition_value_text (MAX (find_word (&wt_war_effect_words, entry->thing), 0),
                                  names->army, entry->amount);
}

static char *
peril (const WtLogEntry *entry, const WtLogNames *names)
{
  if (entry->rule == wt_id ("K83"))
    return g_strdup_printf (_ ("%s is already defeated, and risks destruction."), names->army);
  if (entry->rule == wt_id ("K94"))
    return g_strdup_printf (_ ("%s is shaken, and its losses may shake it more."), names->army);
  return g_strdup_printf (_ ("%s risks losses on the way."), names->army);
}

static char *
ruin (const WtLogEntry *entry, const WtLogNames *names)
{
  switch (find_word (&wt_ruin_words, entry->thing)) {
  case WT_RUIN_CORRUPTION:
    return g_strdup_printf (_ ("Corruption in %s rises to %d."), names->faction, entry->amount);
  case WT_RUIN_CRIME:
    return g_strdup_printf (_ ("Crime in %s rises to %d."), names->faction, entry->amount);
  case WT_RUIN_DECAY:
    return g_strdup_printf (_ ("Decay in %s rises to %d."), names->faction, entry->amount);
  default:
    return g_strdup_printf (_ ("Strife in %s rises to %d."), names->faction, entry->amount);
  }
}

static char *
travelled (const WtLogEntry *entry, const WtLogNames *names)
{
  if (entry->amount <= 0)
    return g_strdup_printf (_ ("The party travels to %s."), names->hex);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The party travels to %s with %d army.",
                                       "The party travels to %s with %d armies.", entry->amount),
                          names->hex, entry->amount);
}

char *
wt_realm_sentence (const WtLogEntry *entry, const WtLogNames *names)
{
  switch ((WtRealmLogKind) wt_log_kind (entry)) {
  case WT_REALM_LOG_TURN_BEGAN:
    return g_strdup_printf (_ ("Turn %d begins."), entry->amount);
  case WT_REALM_LOG_UPKEEP_PAID:
    return upkeep (entry, names);
  case WT_REALM_LOG_UPKEEP_UNPAID:
    return g_strdup_printf (_ ("%s has only %d Food for an Upkeep of %d, which goes unpaid."),
                            names->faction, entry->amount, entry->limit);
  case WT_REALM_LOG_DESERTED:
    return g_strdup_printf (_ ("%s disbands for want of pay."), names->army);
  case WT_REALM_LOG_RECRUITED:
    return recruited (entry, names);
  case WT_REALM_LOG_DEPLOYED:
    return deployed (entry, names);
  case WT_REALM_LOG_GARRISONED:
    return garrisoned (entry, names);
  case WT_REALM_LOG_GAMBIT:
    return gambit (entry, names);
  case WT_REALM_LOG_OUTFITTED:
    return outfitted (entry, names);
  case WT_REALM_LOG_RECOVERED:
    return recovered (entry, names);
  case WT_REALM_LOG_TRAINED:
    return trained (entry, names);
  case WT_REALM_LOG_FORGOT:
    return g_strdup_printf (_ ("%s gives up %s."), names->army, names->thing);
  case WT_REALM_LOG_DISBANDED:
    return g_strdup_printf (_ ("%s is disbanded."), names->army);
  case WT_REALM_LOG_GEAR_PASSED:
    return g_strdup_printf (_ ("%s passes %s to %s."), names->army, names->thing, names->other);
  case WT_REALM_LOG_EFFICIENT:
    return g_strdup_printf (_ ("%s is efficient."), names->army);
  case WT_REALM_LOG_CONDITION:
    return condition (entry, names);
  case WT_REALM_LOG_HP:
    return g_strdup_printf (entry->amount > 0 ? _ ("%s goes from %d HP to %d.")
                                              : _ ("%s goes from %d HP to %d, and is defeated."),
                            names->army, entry->limit, entry->amount);
  case WT_REALM_LOG_PERIL:
    return peril (entry, names);
  case WT_REALM_LOG_DESTROYED:
    return g_strdup_printf (_ ("%s is destroyed."), names->army);
  case WT_REALM_LOG_UNREST:
    return g_strdup_printf (_ ("Unrest in %s goes from %d to %d."), names->faction, entry->limit,
                            entry->amount);
  case WT_REALM_LOG_RUIN:
    return ruin (entry, names);
  case WT_REALM_LOG_FAME:
    return g_strdup_printf (entry->thing == wt_id ("infamy")
                                ? _ ("Victory raises the Infamy of %s to %d.")
                                : _ ("Victory raises the Fame of %s to %d."),
                            names->faction, entry->amount);
  case WT_REALM_LOG_LEVELLED:
    return g_strdup_printf (_ ("%s and its armies are now level %d."), names->faction,
                            entry->amount);
  case WT_REALM_LOG_JOINED_PARTY:
    return g_strdup_printf (_ ("%s joins the party."), names->army);
  case WT_REALM_LOG_LEFT_PARTY:
    return g_strdup_printf (_ ("%s stays behind in %s."), names->army, names->hex);
  case WT_REALM_LOG_TRAVELLED:
    return travelled (entry, names);
  case WT_REALM_LOG_CONFRONTED:
    return g_strdup_printf (_ ("%s meets the enemy in %s, and attacks at once."), names->army,
                            names->hex);
  case WT_REALM_LOG_CALLED_OFF:
    return g_strdup_printf (_ ("With one side gone, there will be no battle in %s."), names->hex);
  case WT_REALM_LOG_PLACED:
    return g_strdup_printf (_ ("The GM moves %s to %s."), names->army, names->hex);
  case WT_REALM_LOG_BEFORE_FIRST:
    break;
  }
  g_assert_not_reached ();
}
