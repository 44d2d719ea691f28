#include "wt-memory.h"

#include "wt-theater.h"

gboolean
wt_view_includes (const WtView *view, const WtCampaign *campaign, WtId commander)
{
  if (view->commander)
    return commander == view->commander;
  const WtCommander *record = wt_campaign_commander (campaign, commander);
  return record && record->faction == view->faction;
}

gboolean
wt_view_is_told (const WtView *view, const WtChapter *chapter, const WtEvent *event)
{
  WT_FOREACH_ID (commander, event->known_to)
    if (wt_view_includes (view, chapter->before, commander))
      return TRUE;
  return FALSE;
}

static void
survey (GHashTable *surveyed, const WtCampaign *state, const WtForce *force)
{
  const WtCommander *commander = wt_campaign_commander (state, force->commander);
  const WtProvince *province = wt_campaign_province (state, force->province);

  if (!commander || !province ||
      ((force->status & WT_STATUS_LYING_IN_WAIT) && commander->culture != WT_CULTURE_DUNNICK))
    return;
  g_hash_table_add (surveyed, (gpointer) province->id);
  WT_FOREACH_ID (neighbour, province->borders)
    g_hash_table_add (surveyed, (gpointer) neighbour);
}

WtSight
wt_sight_take (const WtView *view, const WtCampaign *state)
{
  WtSight sight = { g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL),
                    g_hash_table_new (NULL, NULL) };

  WT_FOREACH (WtForce, force, state->forces)
    if (wt_view_includes (view, state, force->commander))
      survey (sight.surveyed, state, force);
  WT_FOREACH (WtCommander, commander, state->commanders) {
    WT_FOREACH (WtLocated, mark,
                commander->located && wt_view_includes (view, state, commander->id)
                    ? commander->located
                    : NULL) {
      const WtForce *force = wt_campaign_force (state, mark->force);
      if (mark->supply)
        g_hash_table_add (sight.traced, (gpointer) mark->supply);
      else if (force && force->province == mark->province)
        g_hash_table_add (sight.located, (gpointer) mark->force);
    }
  }
  return sight;
}

void
wt_sight_clear (WtSight *sight)
{
  g_hash_table_unref (sight->surveyed);
  g_hash_table_unref (sight->located);
  g_hash_table_unref (sight->traced);
}

gboolean
wt_sight_sees (const WtSight *sight, const WtCampaign *state, const WtForce *force, WtKnown *known)
{
  *known = g_hash_table_contains (sight->located, force->id) ? WT_KNOWN_FORMATION : WT_KNOWN_SIZE;
  return *known == WT_KNOWN_FORMATION ||
         (g_hash_table_contains (sight->surveyed, force->province) &&
          wt_campaign_province (state, force->province) && !wt_theater_is_unseen (state, force));
}

typedef struct {
  const WtProvince *province; /* (nullable): as the viewer last saw it */
  int age;
  gboolean watched;           /* seen since the beginning */
  const WtProvince *searched; /* (nullable): as a scout last saw it */
  gboolean surveyed;          /* in a state later than the one being read */
} Recollection;

/* It is filled from the present backward, so the first sight of a thing is the one kept. */
typedef struct {
  WtView *view;
  const WtCampaign *present;
  Recollection *provinces; /* by their place in the present */
  GHashTable *settled;     /* the forces whose last sighting has been found */
} Memory;

static Recollection *
recollection_of (const Memory *memory, WtId province)
{
  int index = wt_list_index (memory->present->provinces, province);
  return index < 0 ? NULL : &memory->provinces[index];
}

static int
age_of (const Memory *memory, const WtCampaign *state)
{
  return MAX (0, memory->present->chapter - state->chapter);
}

static Recollection *
remember (const Memory *memory, const WtCampaign *state, const WtProvince *province,
          gboolean watched)
{
  Recollection *recollection = province ? recollection_of (memory, province->id) : NULL;
  if (recollection && !recollection->province)
    *recollection = (Recollection){ province, age_of (memory, state), watched, NULL, FALSE };
  return recollection;
}

/* A sighting lapses once the viewer has looked at its province again, or after a year. */
static void
remember_force (const Memory *memory, const WtCampaign *state, const WtForce *force)
{
  const Recollection *there = recollection_of (memory, force->province);
  const WtFaction *faction = wt_campaign_faction_of (state, force);
  int age = age_of (memory, state);

  if (!g_hash_table_add (memory->settled, (gpointer) force->id) || !there || age == 0 ||
      age > WT_N_SEASONS || there->surveyed)
    return;
  WtSighting *sighting = wt_list_add_new (&memory->view->sightings, &wt_sighting_type);
  sighting->force = force->id;
  sighting->name = force->name;
  sighting->faction =
      faction && wt_campaign_faction (memory->present, faction->id) ? faction->id : NULL;
  sighting->province = force->province;
  sighting->size = wt_force_size (force);
  sighting->age = age;
}

static void
remember_state (const Memory *memory, const WtCampaign *state)
{
  g_auto (WtSight) sight = wt_sight_take (memory->view, state);
  WtKnown known;

  WT_FOREACH (WtForce, force, state->forces)
    if (!wt_view_includes (memory->view, state, force->commander) &&
        wt_sight_sees (&sight, state, force, &known))
      remember_force (memory, state, force);
  WT_FOREACH (WtProvince, province, state->provinces) {
    gboolean surveyed = g_hash_table_contains (sight.surveyed, province->id);
    Recollection *recollection = surveyed || province->owner == memory->view->faction
                                     ? remember (memory, state, province, TRUE)
                                     : NULL;
    if (recollection)
      recollection->surveyed |= surveyed;
  }
}

static void
remember_scouts (const Memory *memory, const WtChapter *chapter)
{
  WT_FOREACH (WtEvent, event, chapter->events) {
    if (event->kind != WT_EVENT_SCOUTED ||
        !wt_view_includes (memory->view, chapter->after, event->commander))
      continue;
    const WtProvince *province = wt_campaign_province (chapter->after, event->province);
    Recollection *recollection = remember (memory, chapter->after, province, TRUE);
    if (recollection && !recollection->searched)
      recollection->searched = province;
    if (recollection)
      recollection->surveyed = TRUE;
  }
}

static void
add_province (const Memory *memory, const WtProvince *truth, const Recollection *recollection)
{
  const WtProvince *known = recollection->province;
  const WtCampaign *present = memory->present;
  WtProvince *province = wt_list_add_new (&memory->view->campaign->provinces, &wt_province_type);

  province->id = truth->id;
  province->name = truth->name;
  province->notes.shared = truth->notes.shared;
  province->terrain = truth->terrain;
  province->borders = wt_ids_ref (truth->borders);
  province->shape = wt_shape_ref (truth->shape);
  province->label = wt_record_ref (truth->label);
  province->interests =
      recollection->searched ? wt_list_ref (recollection->searched->interests) : NULL;
  province->age = recollection->age;
  province->unwatched = !recollection->watched;
  if (!known)
    return;
  const WtFaction *owner = wt_campaign_faction (present, known->owner);
  province->owner = owner ? owner->id : NULL;
  province->walls = known->walls;
  province->works = known->works;
  province->settlements = wt_list_ref (known->settlements);
  if (known->post &&
      wt_factions_friendly (owner, wt_campaign_faction (present, memory->view->faction)))
    province->post = wt_record_ref (known->post);
}

void
wt_view_recall (WtView *view, const WtCampaign *campaign)
{
  g_autofree Recollection *provinces = g_new0 (Recollection, wt_list_len (campaign->provinces) + 1);
  g_autoptr (GHashTable) settled = g_hash_table_new (NULL, NULL);
  const Memory memory = { view, campaign, provinces, settled };
  const WtCampaign *beginning = campaign;

  WT_FOREACH (WtForce, force, view->campaign->forces)
    g_hash_table_add (settled, (gpointer) force->id);
  remember_state (&memory, campaign);
  for (guint i = wt_list_len (campaign->history); i-- > 0;) {
    const WtChapter *chapter = wt_list_get (campaign->history, i);
    remember_state (&memory, chapter->after);
    remember_scouts (&memory, chapter);
    /* Where the viewer fought a force, they know that it is no longer as they last saw it. */
    WT_FOREACH (WtEvent, event, chapter->events)
      WT_FOREACH (WtFighter, fighter,
                  event->battle && wt_view_is_told (view, chapter, event) ? event->battle->fighters
                                                                          : NULL)
        g_hash_table_add (settled, (gpointer) fighter->force);
    remember_state (&memory, chapter->before);
    beginning = chapter->before;
  }
  WT_FOREACH (WtProvince, province, beginning->provinces)
    remember (&memory, beginning, province, FALSE);

  for (guint i = 0; i < wt_list_len (campaign->provinces); i++)
    add_province (&memory, wt_list_get (campaign->provinces, i), &provinces[i]);
  wt_list_sort (&view->sightings);
}
