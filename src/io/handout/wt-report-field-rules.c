/* What a dispatch tells its reader of the rules (F34), and of how to answer it. */
#include "wt-report-parts.h"

#include "wt-grid-text.h"

static void
add_rule (WtReport *report, const char *rule, const char *label, const char *text)
{
  wt_report_add (report, WT_BLOCK_EVENT, label, "%s", text)->rule = rule;
}

/* From the battle's own tables, which the GM may have changed. */
static void
add_formation (WtReport *report, const WtGridFormation *formation)
{
  const struct {
    int value;
    const char *label;
  } effects[] = {
    { formation->melee, _ ("in melee") },
    { formation->charge, _ ("on a charge") },
    { formation->against_wall, _ ("against a wall") },
    { formation->move, _ ("to Move") },
  };
  g_autoptr (GString) facts = g_string_new (NULL);

  wt_facts_printf (facts, _ ("Needs %d"), 10 + formation->difficulty);
  for (gsize i = 0; i < G_N_ELEMENTS (effects); i++) {
    g_autofree char *value = wt_signed_text (effects[i].value);
    if (effects[i].value)
      wt_facts_printf (facts, C_ ("a modifier, and what it is for", "%s %s"), value,
                       effects[i].label);
  }
  wt_facts_add (facts, formation->all_round ? _ ("Cannot be flanked") : NULL);
  add_rule (report, "F30", wt_name (formation), facts->str);
}

static gboolean
any_may_form (const WtReport *report, const WtGridFormation *formation)
{
  const WtGridBattle *battle = report->view->campaign->field;

  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (unit->commander &&
        (!report->view->commander || unit->commander == report->view->commander) &&
        wt_grid_may_form (battle->rules, wt_grid_unit_type (battle, unit->type), formation))
      return TRUE;
  return FALSE;
}

static void
add_summary (WtReport *report)
{
  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("The Rules in Brief"));
  add_rule (report, "F12", _ ("Basic actions"),
            _ ("Each unit has one a turn, with no roll: move straight forward or back, attack an "
               "enemy that it faces within its Move, shoot, or disengage. A diagonal step counts "
               "as one square."));
  add_rule (
      report, "F13", _ ("Complex actions"),
      _ ("You have 3 a turn, and one more for each point of Battle. Each is a d20 plus your "
         "Battle. Turning, or moving sideways or diagonally, needs 10. Forming up, or "
         "attacking in formation, needs the formation’s number. An orderly retreat, or saving "
         "a shattered unit within your Move, needs 14. For your own unit they are free and "
         "certain, except for saves."));
  add_rule (report, "F11", _ ("Facing"),
            _ ("A unit turns by itself, before your orders, to the nearest enemy within its Move. "
               "It shoots at most 45° off its facing, and never into or out of a melee."));
  add_rule (
      report, "F16", _ ("Melee"),
      _ ("Each side rolls a d10 plus Melee, and the loser’s losses grow with the margin. High "
         "ground or a river bank gives +4, and each attacker after the first −2. Leaving a "
         "melee costs men, unless the retreat is orderly."));
  add_rule (
      report, "F20", _ ("Morale"),
      _ ("A bad defeat or heavy losses can shatter a unit. It then flees, and unless you save "
         "it soon it is routed for good."));
  add_rule (report, "F35", _ ("Messengers"),
            _ ("They are the only way to speak to another commander. They cost nothing, and take a "
               "round for every 10 squares."));
  WT_FOREACH (WtGridFormation, formation, report->view->campaign->field->rules->formations)
    if (any_may_form (report, formation))
      add_formation (report, formation);
}

void
wt_report_add_field_rules (WtReport *report, gboolean summary, gboolean wants_orders)
{
  if (summary)
    add_summary (report);
  if (!wants_orders)
    return;
  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("Your Orders"));
  wt_report_add (report, WT_BLOCK_PARAGRAPH, NULL,
                 _ ("Write a line for each unit, by its number. Orders are carried out as written, "
                    "and a unit with none holds. Left and right are the unit’s own."));
  wt_report_add (report, WT_BLOCK_PARAGRAPH, _ ("For example"),
                 /* Translators: in words that your translation of the players' words has. */
                 _ ("“3 forward 2”, “4 shoot 15”, “2 form wall”, “8 to K12”, “5 face north-east "
                    "then charge 14, if that fails hold”, “message to NAME: …”."));
}
