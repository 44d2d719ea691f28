#include "wt-plain-text.h"

#include "wt-labels.h"

#include <glib/gi18n-lib.h>

void
wt_text_add_line (GString *out, int indent, const char *format, ...)
{
  gsize start = out->len;
  va_list arguments;

  for (int i = 0; i < indent; i++)
    g_string_append_len (out, "  ", 2);
  va_start (arguments, format);
  g_string_append_vprintf (out, format, arguments);
  va_end (arguments);
  for (char *at = out->str + start; *at; at++) {
    if (at[0] == '\xC2' && (guchar) at[1] >= 0x80 && (guchar) at[1] < 0xA0)
      at[0] = at[1] = ' ';
    else if (g_ascii_iscntrl (*at))
      *at = ' ';
  }
  g_string_append_c (out, '\n');
}

static void
add_heading (GString *out, const char *heading)
{
  g_string_append_c (out, '\n');
  wt_text_add_line (out, 0, "%s", heading);
}

void
wt_battle_to_text (WtNames *names, const WtBattle *battle, int indent, GString *out)
{
  g_autoptr (GArray) working = wt_battle_working (names, battle);
  for (guint i = 0; i < working->len; i++) {
    const WtWorkingLine *line = &g_array_index (working, WtWorkingLine, i);
    if (line->depth == 0)
      wt_text_add_line (out, indent, "%s", line->text);
    else
      wt_text_add_line (out, indent + 1, "%-4s%s", line->rule ? line->rule : "", line->text);
  }
}

void
wt_chapter_to_text (const WtChapter *chapter, gboolean working, GString *out)
{
  g_autoptr (WtNames) names = wt_names_new (chapter->before, chapter->after);
  WtStage stage = WT_N_STAGES;

  wt_text_add_line (out, 0, _ ("The account of chapter %d, %s"), chapter->before->chapter,
                    wt_season_word (chapter->before->season));
  WT_FOREACH (WtEvent, event, chapter->events) {
    g_autofree char *sentence = wt_event_text (names, event);
    if (event->stage != stage)
      add_heading (out, wt_stage_label (event->stage));
    stage = event->stage;
    wt_text_add_line (out, 1, "%-4s%s", event->rule, sentence);
    if (working && event->battle)
      wt_battle_to_text (names, event->battle, 3, out);
  }
  if (!chapter->events)
    wt_text_add_line (out, 1, _ ("Nothing happened."));
}

static void G_GNUC_PRINTF (2, 3) add_fact (GString *facts, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *fact = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (*fact)
    wt_text_list_add (facts, fact);
}

static void
add_faction (GString *out, WtNames *names, const WtFaction *faction)
{
  g_autofree char *allies = wt_names_list (names, wt_names_faction, faction->allies, 0);
  g_autoptr (GString) stock = g_string_new (NULL);

  wt_text_add_line (out, 1, "%s [%s]", wt_name (faction), faction->id);
  if (faction->allies)
    wt_text_add_line (out, 2, _ ("Allies: %s"), allies);
  if (faction->depot)
    wt_text_add_line (out, 2, _ ("Depot: %s"), wt_names_province (names, faction->depot));
  WT_FOREACH (WtStock, goods, faction->stock)
    if (goods->amount > 0) {
      g_autofree char *text = wt_goods_text (goods->amount, goods->good);
      wt_text_list_add (stock, text);
    }
  if (stock->len > 0)
    wt_text_add_line (out, 2, _ ("Stock: %s"), stock->str);
}

static void
add_commander (GString *out, WtNames *names, const WtCommander *commander)
{
  g_autoptr (GString) facts = g_string_new (wt_names_faction (names, commander->faction));
  int number = 0;

  add_fact (facts, _ ("Morale %d"), commander->morale);
  if (commander->culture != WT_CULTURE_NONE)
    add_fact (facts, "%s", wt_culture_label (commander->culture));
  if (commander->warlord)
    add_fact (facts, _ ("Warlord"));
  if (commander->wages_war)
    add_fact (facts, _ ("Wages War"));
  if (commander->vanity > 0)
    add_fact (facts, _ ("Mortal Vanity %d"), commander->vanity);
  wt_text_add_line (out, 1, C_ ("name [id]: facts", "%s [%s]: %s"), wt_name (commander),
                    commander->id, facts->str);
  WT_FOREACH (WtOrder, order, wt_campaign_orders (wt_names_campaign (names), commander->id)) {
    g_autofree char *text = wt_order_text (names, order);
    wt_text_add_line (out, 2, "%d. %s", ++number, text);
  }
}

static void
add_formation (GString *out, WtNames *names, const WtForce *force)
{
  g_autoptr (GString) files = g_string_new (NULL);
  WT_FOREACH (WtFile, file, force->files) {
    const WtUnit *front = wt_list_get (file->units, 0);
    const WtUnit *back = wt_list_get (file->units, 1);
    if (back)
      add_fact (files, _ ("%s before %s"), wt_names_unit_type (names, front->type),
                wt_names_unit_type (names, back->type));
    else
      add_fact (files, "%s", wt_names_unit_type (names, front->type));
  }
  if (force->files)
    wt_text_add_line (out, 2, _ ("Files: %s"), files->str);
}

static void
add_force (GString *out, WtNames *names, const WtView *view, const WtForce *force)
{
  const WtFaction *faction = wt_campaign_faction_of (view->campaign, force);
  const WtSupplyLine *line = wt_list_find (view->lines, force->id);
  g_autoptr (GString) facts = g_string_new (faction ? wt_name (faction) : _ ("Rogue"));
  g_autofree char *statuses = wt_statuses_text (wt_force_status (force));
  int size = wt_force_size (force);

  if (force->commander)
    add_fact (facts, _ ("under %s"), wt_names_commander (names, force->commander));
  add_fact (facts, WT_PLURAL ("%d unit in %s", "%d units in %s", size), size,
            wt_names_province (names, force->province));
  add_fact (facts, "%s", statuses);
  if (force->hunger > 0)
    add_fact (facts, _ ("hunger %d"), force->hunger);
  if (force->experience > 0)
    add_fact (facts, _ ("experience %d"), force->experience);
  wt_text_add_line (out, 1, C_ ("name [id]: facts", "%s [%s]: %s"), wt_name (force), force->id,
                    facts->str);
  add_formation (out, names, force);
  if (line) {
    g_autofree char *route = wt_names_list (names, wt_names_province, line->route, 0);
    wt_text_add_line (out, 2, _ ("Supply line: %s"), route);
  }
}

/* Returns: (transfer full): a settlement's figures, as a list in prose. */
static char *
settlement_text (const WtSettlement *settlement)
{
  GString *facts = g_string_new (NULL);

  if (settlement->kind == WT_SETTLEMENT_CITY) {
    if (settlement->culture != WT_CULTURE_NONE)
      add_fact (facts, "%s", wt_culture_label (settlement->culture));
    add_fact (facts, _ ("population %d, buildings %d, treasury %d, Requisition %d"),
              settlement->population, settlement->buildings, settlement->treasury,
              settlement->requisition);
    if (settlement->defense > 0)
      add_fact (facts, _ ("+%d Military Defense"), settlement->defense);
  } else if (settlement->kind == WT_SETTLEMENT_VILLAGE) {
    if (settlement->produces)
      add_fact (facts, _ ("produces %s"), wt_good_label (settlement->produces));
    add_fact (facts, "%s", settlement->damaged ? _ ("damaged") : _ ("undamaged"));
  } else {
    add_fact (facts, _ ("quality %d"), settlement->quality);
  }
  return g_string_free (facts, FALSE);
}

static void
add_province (GString *out, WtNames *names, const WtProvince *province)
{
  g_autoptr (GString) facts = g_string_new (wt_terrain_label (province->terrain));
  g_autofree char *borders = wt_names_list (names, wt_names_province, province->borders, 0);

  if (province->owner)
    add_fact (facts, _ ("held by %s"), wt_names_faction (names, province->owner));
  if (province->walls > 0)
    add_fact (facts, WT_PLURAL ("%d wall", "%d walls", province->walls), province->walls);
  if (province->works > 0)
    add_fact (facts, WT_PLURAL ("%d field work", "%d field works", province->works),
              province->works);
  if (province->post)
    add_fact (facts, _ ("a command post"));
  if (province->age > 0)
    add_fact (facts, WT_PLURAL ("as of %d chapter ago", "as of %d chapters ago", province->age),
              province->age);
  if (province->charnel)
    add_fact (facts, _ ("a charnel field of %d dead"), province->charnel->dead);
  wt_text_add_line (out, 1, C_ ("name [id]: facts", "%s [%s]: %s"), wt_name (province),
                    province->id, facts->str);
  if (province->borders)
    wt_text_add_line (out, 2, _ ("Borders: %s"), borders);
  WT_FOREACH (WtSettlement, settlement, province->settlements) {
    g_autofree char *text = settlement_text (settlement);
    if (settlement->name)
      wt_text_add_line (out, 2, C_ ("settlement", "%s (%s): %s"), settlement->name,
                        wt_settlement_label (settlement->kind), text);
    else
      wt_text_add_line (out, 2, C_ ("settlement", "%s: %s"), wt_settlement_label (settlement->kind),
                        text);
  }
  WT_FOREACH (WtInterest, interest, province->interests)
    wt_text_add_line (out, 2, _ ("Point of interest: %s"), interest->name ? interest->name : "");
}

static void
add_located_lines (GString *out, WtNames *names, const WtView *view)
{
  WT_FOREACH (WtSupplyLine, line, view->lines) {
    g_autofree char *route = wt_names_list (names, wt_names_province, line->route, 0);
    if (!wt_campaign_force (view->campaign, line->force))
      wt_text_add_line (out, 1, _ ("A supply line of %s: %s"),
                        wt_names_faction (names, line->faction), route);
  }
}

void
wt_view_to_text (const WtView *view, GString *out)
{
  const WtCampaign *campaign = view->campaign;
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);

  if (campaign->name)
    wt_text_add_line (out, 0, "%s", campaign->name);
  wt_text_add_line (out, 0, _ ("Chapter %d, %s"), campaign->chapter,
                    wt_season_word (campaign->season));
  if (view->faction)
    wt_text_add_line (out, 0, _ ("As known to %s"),
                      view->commander ? wt_names_commander (names, view->commander)
                                      : wt_names_faction (names, view->faction));
  else
    wt_text_add_line (out, 0, _ ("The GM’s copy: it holds every secret"));

  add_heading (out, _ ("Factions"));
  WT_FOREACH (WtFaction, faction, campaign->factions)
    add_faction (out, names, faction);
  add_heading (out, _ ("Commanders and their orders"));
  WT_FOREACH (WtCommander, commander, campaign->commanders)
    add_commander (out, names, commander);
  add_heading (out, _ ("Forces"));
  WT_FOREACH (WtForce, force, campaign->forces)
    add_force (out, names, view, force);
  add_located_lines (out, names, view);
  WT_FOREACH (WtSighting, sighting, view->sightings)
    wt_text_add_line (out, 1,
                      WT_PLURAL ("%s [%s]: last seen in %s, %d strong, %d chapter ago",
                                 "%s [%s]: last seen in %s, %d strong, %d chapters ago",
                                 sighting->age),
                      sighting->name ? sighting->name : sighting->force, sighting->force,
                      wt_names_province (names, sighting->province), sighting->size, sighting->age);
  add_heading (out, view->faction ? _ ("Provinces, as last known") : _ ("Provinces"));
  WT_FOREACH (WtProvince, province, campaign->provinces)
    add_province (out, names, province);
  if (view->report) {
    g_string_append_c (out, '\n');
    wt_chapter_to_text (view->report, FALSE, out);
  }
}
