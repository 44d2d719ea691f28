/* What the reader has seen and heard: surveillance, scouts, and the GM's words. */
#include "wt-report-parts.h"

#include "wt-realms.h"

/* Beyond this, a list of provinces is better read from the map. */
#define MOST_LISTED 120

/* Adds @title before the first block of a group. */
static void
head_group (WtReport *report, gboolean *headed, const char *title)
{
  if (!*headed)
    wt_report_add (report, WT_BLOCK_HEADING, NULL, "%s", title);
  *headed = TRUE;
}

static void
add_forces_in_sight (WtReport *report)
{
  const WtCampaign *campaign = report->view->campaign;
  const WtFaction *own = wt_campaign_faction (campaign, report->view->faction);
  gboolean headed = FALSE;

  WT_FOREACH (WtForce, force, campaign->forces) {
    if (force->known == WT_KNOWN_WHOLLY)
      continue;
    g_autoptr (GString) prose = g_string_new (NULL);
    int size = wt_force_size (force);
    head_group (report, &headed, _ ("In sight"));
    wt_prose_add (prose, WT_PLURAL ("%d unit in %s, under %s.", "%d units in %s, under %s.", size),
                  size, wt_names_province (report->present, force->province),
                  wt_report_side (report, force->seen_faction));
    wt_prose_add (prose, wt_factions_friendly (own, wt_campaign_faction_of (campaign, force))
                             ? _ ("Friendly.")
                             : _ ("Hostile."));
    if (force->known == WT_KNOWN_FORMATION)
      wt_prose_add (prose, _ ("Located by your scout."));
    wt_report_add (report, WT_BLOCK_FORCE, wt_name (force), "%s", prose->str)->force = force;
    if (force->known == WT_KNOWN_FORMATION)
      wt_report_add_formation (report, force);
  }
  if (!headed && own)
    wt_report_add (report, WT_BLOCK_PARAGRAPH, NULL, _ ("No other force is in sight."));
}

static void
add_old_sightings (WtReport *report)
{
  gboolean headed = FALSE;

  WT_FOREACH (WtSighting, sighting, report->view->sightings) {
    g_autofree char *size =
        g_strdup_printf (WT_PLURAL ("%d unit", "%d units", sighting->size), sighting->size);
    head_group (report, &headed, _ ("Out of sight"));
    wt_report_add (report, WT_BLOCK_PARAGRAPH, sighting->name ? sighting->name : sighting->force,
                   WT_PLURAL ("Last seen %d chapter ago in %s, with %s, under %s.",
                              "Last seen %d chapters ago in %s, with %s, under %s.", sighting->age),
                   sighting->age, wt_names_province (report->present, sighting->province), size,
                   wt_report_side (report, sighting->faction));
  }
}

static void
add_findings (WtReport *report)
{
  const WtView *view = report->view;
  const char *title =
      wt_report_is_gms (report) ? _ ("Scouts, and what they may find") : _ ("From your scouts");
  gboolean headed = FALSE;

  WT_FOREACH (WtEvent, event, wt_report_events (report)) {
    if (!wt_event_is_scouting (event))
      continue;
    g_autofree char *text = wt_event_text (report->names, event);
    head_group (report, &headed, title);
    wt_report_add (report, WT_BLOCK_EVENT, NULL, "%s", text)->rule = event->rule;
  }
  WT_FOREACH (WtSupplyLine, line, view->lines) {
    const WtForce *force = wt_campaign_force (view->campaign, line->force);
    if (force && force->known == WT_KNOWN_WHOLLY)
      continue;
    g_autofree char *route = wt_names_list (report->present, wt_names_province, line->route, 0);
    head_group (report, &headed, title);
    wt_report_add (report, WT_BLOCK_PARAGRAPH, _ ("A supply line"),
                   _ ("It feeds a force of %s, and runs: %s."),
                   wt_report_side (report, line->faction), route);
  }
  WT_FOREACH (WtProvince, province, view->campaign->provinces) {
    WT_FOREACH (WtInterest, interest, province->interests) {
      head_group (report, &headed, title);
      wt_report_add (report, WT_BLOCK_PARAGRAPH, wt_name (province), "%s",
                     interest->name ? interest->name : _ ("A point of interest"));
    }
  }
}

static void
list_province (GString *list, const WtProvince *province)
{
  g_autoptr (GString) facts = g_string_new (NULL);
  g_autofree char *walls =
      g_strdup_printf (WT_PLURAL ("%d wall", "%d walls", province->walls), province->walls);
  g_autofree char *works = g_strdup_printf (
      WT_PLURAL ("%d field work", "%d field works", province->works), province->works);
  g_autofree char *age = g_strdup_printf (
      WT_PLURAL ("as of %d chapter ago", "as of %d chapters ago", province->age), province->age);

  if (province->walls > 0)
    wt_text_list_add (facts, walls);
  if (province->works > 0)
    wt_text_list_add (facts, works);
  if (province->post)
    wt_text_list_add (facts, _ ("a command post"));
  if (province->charnel)
    wt_text_list_add (facts, _ ("a charnel field"));
  if (province->age > 0)
    wt_text_list_add (facts, age);
  wt_text_list_add (list, wt_name (province));
  if (facts->len > 0)
    g_string_append_printf (list, " (%s)", facts->str);
}

typedef struct {
  GString *list;
  int count;
} Holdings;

/* The texts have no map, so this is all that they say of who holds what. */
static void
add_holdings (WtReport *report)
{
  const WtCampaign *campaign = report->view->campaign;
  guint n_factions = wt_list_len (campaign->factions);
  g_autofree Holdings *holdings = g_new0 (Holdings, n_factions + 1);
  gboolean headed = FALSE;

  WT_FOREACH (WtProvince, province, campaign->provinces) {
    int owner = wt_list_index (campaign->factions, province->owner);
    Holdings *held = &holdings[owner < 0 ? n_factions : (guint) owner];
    if (province->unwatched || (owner < 0 && province->terrain == WT_TERRAIN_WATER))
      continue;
    if (!held->list)
      held->list = g_string_new (NULL);
    if (++held->count <= MOST_LISTED)
      list_province (held->list, province);
  }
  for (guint i = 0; i <= n_factions; i++) {
    const WtFaction *faction = wt_list_get (campaign->factions, i);
    g_autoptr (GString) list = holdings[i].list;
    int more = holdings[i].count - MOST_LISTED;
    if (!list)
      continue;
    g_autofree char *text =
        more > 0 ? g_strdup_printf (WT_PLURAL ("%s, and %d more.", "%s, and %d more.", more),
                                    list->str, more)
                 : g_strdup_printf (_ ("%s."), list->str);
    head_group (report, &headed, _ ("Who holds the land"));
    wt_report_add (report, WT_BLOCK_PARAGRAPH, faction ? wt_name (faction) : _ ("Nobody"), "%s",
                   text);
  }
}

void
wt_report_add_watch (WtReport *report)
{
  wt_report_add (report, WT_BLOCK_SECTION, NULL,
                 wt_report_is_gms (report) ? _ ("The land") : _ ("What your people have seen"));
  add_forces_in_sight (report);
  add_old_sightings (report);
  add_findings (report);
  add_holdings (report);
  wt_report_close_section (report);
}

/* Each line of @text (nullable) is a paragraph. */
static void
add_tale (WtReport *report, const char *label, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text ? text : "", "\n", -1);

  for (char **line = lines; *line; line++)
    if (*g_strstrip (*line))
      wt_report_add (report, WT_BLOCK_TALE, g_steal_pointer (&label), "%s", *line);
}

static void
add_notes (WtReport *report, const char *subject, const WtNotes *notes)
{
  add_tale (report, subject, notes->shared);
  if (notes->secret) {
    g_autofree char *label = g_strdup_printf (_ ("%s, secret"), subject);
    add_tale (report, label, notes->secret);
  }
}

static void
add_story (WtReport *report, const WtStory *story)
{
  gboolean rumour = story->kind == WT_STORY_RUMOUR;

  if (!wt_report_is_gms (report)) {
    add_tale (report, rumour ? _ ("It is rumoured") : NULL, story->text);
    return;
  }
  g_autoptr (GString) readers = g_string_new (story->everyone ? _ ("everyone") : NULL);
  WT_FOREACH_ID (faction, story->everyone ? NULL : story->factions)
    wt_text_list_add (readers, wt_names_faction (report->present, faction));
  WT_FOREACH_ID (commander, story->everyone ? NULL : story->commanders)
    wt_text_list_add (readers, wt_names_commander (report->present, commander));
  g_autofree char *label = g_strdup_printf (rumour ? _ ("A rumour for %s") : _ ("For %s"),
                                            readers->len > 0 ? readers->str : _ ("nobody"));
  add_tale (report, label, story->text);
}

void
wt_report_add_news (WtReport *report)
{
  const WtCampaign *campaign = report->view->campaign;

  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("Tidings"));
  for (WtStoryKind kind = WT_STORY_TALE; kind <= WT_STORY_RUMOUR; kind++)
    WT_FOREACH (WtStory, story, campaign->stories)
      if (story->kind == kind && story->chapter == campaign->chapter - 1)
        add_story (report, story);
  add_notes (report, report->war, &campaign->notes);
  WT_FOREACH (WtFaction, faction, campaign->factions)
    add_notes (report, wt_name (faction), &faction->notes);
  WT_FOREACH (WtCommander, commander, campaign->commanders)
    add_notes (report, wt_name (commander), &commander->notes);
  WT_FOREACH (WtForce, force, campaign->forces)
    add_notes (report, wt_name (force), &force->notes);
  WT_FOREACH (WtArmy, army, campaign->realms ? campaign->realms->armies : NULL)
    add_notes (report, wt_name (army), &army->notes);
  WT_FOREACH (WtProvince, province, campaign->provinces)
    add_notes (report, wt_name (province), &province->notes);
  wt_report_close_section (report);
}
