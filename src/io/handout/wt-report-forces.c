/* The reader's own forces: where they stand, in what order, and how they are fed. */
#include "wt-report-parts.h"
#include "wt-theater.h"

/* Returns: (transfer full): "Knights", or "Knights with weapons" for a Warlord's (T20). */
static char *
unit_text (const WtReport *report, const WtUnit *unit)
{
  const char *type = wt_names_unit_type (report->present, unit->type);
  g_autofree char *name =
      unit->name
          ? g_strdup_printf (C_ ("a unit's type, and which one it is", "%s (%s)"), type, unit->name)
          : g_strdup (type);

  if (unit->weapons && unit->armor)
    return g_strdup_printf (_ ("%s with weapons and armor"), name);
  if (unit->weapons || unit->armor)
    return g_strdup_printf (unit->weapons ? _ ("%s with weapons") : _ ("%s with armor"), name);
  return g_steal_pointer (&name);
}

void
wt_report_add_formation (WtReport *report, const WtForce *force)
{
  g_autoptr (GString) files = g_string_new (NULL);

  WT_FOREACH (WtFile, file, force->files) {
    const WtUnit *back = wt_list_get (file->units, 1);
    g_autofree char *first = unit_text (report, wt_list_get (file->units, 0));
    g_autofree char *second = back ? unit_text (report, back) : NULL;
    g_autofree char *both = back ? g_strdup_printf (_ ("%s before %s"), first, second) : NULL;
    wt_text_list_add (files, back ? both : first);
  }
  wt_report_add (report, WT_BLOCK_FORMATION, _ ("Files"), _ ("%s."), files->str)->force = force;
}

/* Returns: (transfer full) (nullable): what one status means for @force (T9). */
static char *
status_text (const WtReport *report, const WtForce *force, WtStatus status)
{
  const WtRules *rules = report->view->campaign->rules;

  switch (status) {
  case WT_STATUS_DEFENSIVE:
    return g_strdup (_ ("It has the better of any attacker until its next order."));
  case WT_STATUS_DESPAIR:
    return g_strdup_printf (_ ("−%d Fortitude, until it Rallies."), rules->despair_penalty);
  case WT_STATUS_DISARRAY:
    return g_strdup (_ ("It will take no order but Rally."));
  case WT_STATUS_FAST:
    return g_strdup_printf (_ ("Movement ×%d."), rules->fast_multiplier);
  case WT_STATUS_FATIGUED:
    return g_strdup_printf (_ ("Strength and Fortitude are divided by %d."),
                            rules->fatigue_divisor);
  case WT_STATUS_GARRISONED:
    return g_strdup (_ ("It has the use of the command post while it stays."));
  case WT_STATUS_INSPIRED:
    return g_strdup_printf (_ ("+%d Strength and Fortitude."), rules->inspired_bonus);
  case WT_STATUS_LAST_STAND:
    return g_strdup (_ ("It has Advantage, and is annihilated if it loses."));
  case WT_STATUS_LYING_IN_WAIT:
    return g_strdup (_ ("It is Unseen, and will ambush any enemy who enters."));
  case WT_STATUS_OUT_OF_SUPPLY:
    return g_strdup_printf (_ ("With hunger %d, it has −%d Strength and Fortitude until fed."),
                            force->hunger, force->hunger * rules->hunger_penalty);
  case WT_STATUS_SUPPORTING:
    return force->supports ? g_strdup_printf (_ ("It will join the battles of %s."),
                                              wt_names_force (report->present, force->supports))
                           : g_strdup (_ ("It will join the battles of another force."));
  default:
    return g_strdup (_ ("Hidden by the GM’s mark."));
  }
}

static void
add_statuses (WtReport *report, const WtForce *force)
{
  for (int bit = 0; bit < WT_N_STATUSES; bit++) {
    WtStatus status = wt_force_status (force) & (1U << bit);
    g_autofree char *text = status ? status_text (report, force, status) : NULL;
    if (text)
      wt_report_add (report, WT_BLOCK_PARAGRAPH, wt_status_label (status), "%s", text);
  }
}

static void
add_supply (WtReport *report, const WtForce *force, const WtFaction *faction)
{
  const WtSupplyLine *line = wt_list_find (report->view->lines, force->id);
  guint len = line ? wt_ids_len (line->route) : 0;
  g_autoptr (GString) prose = g_string_new (NULL);

  if (len > 2) {
    g_autoptr (WtIds) between = wt_ids_new (line->route->ids + 1, len - 2);
    g_autofree char *through = wt_names_list (report->present, wt_names_province, between, 0);
    wt_prose_add (prose, _ ("From %s, through %s."),
                  wt_names_province (report->present, line->route->ids[0]), through);
  } else if (len > 0) {
    wt_prose_add (prose, len == 1 ? _ ("It stands at the depot, in %s.") : _ ("Straight from %s."),
                  wt_names_province (report->present, line->route->ids[0]));
  } else {
    wt_prose_add (prose, faction && faction->depot && force->levied
                             ? _ ("No route leads to it from the depot.")
                             : _ ("It needs none."));
  }
  if (line && line->cut_at)
    wt_prose_add (prose, _ ("Raiders cut the line in %s."),
                  wt_names_province (report->present, line->cut_at));
  wt_report_add (report, WT_BLOCK_PARAGRAPH, _ ("Supply"), "%s", prose->str);
}

static void
add_force (WtReport *report, const WtForce *force)
{
  const WtCampaign *campaign = report->view->campaign;
  const WtProvince *province = wt_campaign_province (campaign, force->province);
  g_autoptr (GString) facts = g_string_new (NULL);
  int size = wt_force_size (force);

  wt_prose_add (facts,
                WT_PLURAL ("%d unit in %s (%s), with Movement %d.",
                           "%d units in %s (%s), with Movement %d.", size),
                size, wt_name (province), wt_terrain_label (province->terrain),
                wt_theater_movement (campaign, force));
  if (force->experience > 0)
    wt_prose_add (facts, _ ("Experience %d."), force->experience);
  if (force->commander && !report->view->commander)
    wt_prose_add (facts, _ ("Led by %s."), wt_names_commander (report->present, force->commander));
  wt_report_add (report, WT_BLOCK_FORCE, wt_name (force), "%s", facts->str)->force = force;
  wt_report_add_formation (report, force);
  add_statuses (report, force);
  add_supply (report, force, wt_campaign_faction_of (campaign, force));
}

static void
add_commander (WtReport *report, const WtCommander *commander)
{
  g_autoptr (GString) prose = g_string_new (NULL);

  wt_prose_add (prose, _ ("Serves %s, with Morale %d."),
                wt_report_side (report, commander->faction), commander->morale);
  if (commander->culture != WT_CULTURE_NONE)
    wt_prose_add (prose, _ ("%s."), wt_culture_label (commander->culture));
  if (commander->warlord)
    wt_prose_add (prose, _ ("A Warlord."));
  if (commander->wages_war)
    wt_prose_add (prose, _ ("Wages War in person."));
  if (commander->vanity > 0)
    wt_prose_add (prose, _ ("Mortal Vanity %d."), commander->vanity);
  wt_report_add (report, WT_BLOCK_PARAGRAPH, wt_name (commander), "%s", prose->str);
}

static void
add_faction (WtReport *report, const WtFaction *faction)
{
  g_autofree char *allies = wt_names_list (report->present, wt_names_faction, faction->allies, 0);
  g_autoptr (GString) prose = g_string_new (NULL);
  g_autoptr (GString) stock = g_string_new (NULL);

  if (faction->depot)
    wt_prose_add (prose, _ ("The depot is in %s."),
                  wt_names_province (report->present, faction->depot));
  else
    wt_prose_add (prose, _ ("With no depot, the forces live off the land."));
  if (faction->allies)
    wt_prose_add (prose, _ ("Allied with %s."), allies);
  WT_FOREACH (WtStock, goods, faction->stock) {
    g_autofree char *text = wt_goods_text (goods->amount, goods->good);
    if (goods->amount > 0)
      wt_text_list_add (stock, text);
  }
  if (stock->len > 0)
    wt_prose_add (prose, _ ("In stock: %s."), stock->str);
  wt_report_add (report, WT_BLOCK_PARAGRAPH, wt_name (faction), "%s", prose->str);
}

void
wt_report_add_forces (WtReport *report)
{
  const WtCampaign *campaign = report->view->campaign;
  gboolean gms = wt_report_is_gms (report);

  WT_FOREACH (WtCommander, commander, campaign->commanders)
    add_commander (report, commander);
  WT_FOREACH (WtFaction, faction, campaign->factions)
    if (gms || faction->id == report->view->faction)
      add_faction (report, faction);
  wt_report_add (report, WT_BLOCK_SECTION,
                 _ ("Strength/Fortitude before modifiers; the front rank is above"),
                 gms ? _ ("The forces") : _ ("Your forces"));
  WT_FOREACH (WtForce, force, campaign->forces)
    if (force->known == WT_KNOWN_WHOLLY)
      add_force (report, force);
  wt_report_close_section (report);
}
