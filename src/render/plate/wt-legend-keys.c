/* What a legend lists: only what is on its map. */
#include "wt-plate-private.h"

#include "wt-hex-marks.h"
#include "wt-labels.h"
#include "wt-realm-labels.h"

#include <glib/gi18n-lib.h>

static const char *const icon_labels[WT_N_ICONS] = {
  [WT_ICON_CITY] = N_ ("City"),
  [WT_ICON_VILLAGE] = N_ ("Village"),
  [WT_ICON_BURNT_VILLAGE] = N_ ("Damaged village"),
  [WT_ICON_RESOURCE] = N_ ("Resource site"),
  [WT_ICON_WALLS] = N_ ("Walls"),
  [WT_ICON_WORKS] = N_ ("Field works"),
  [WT_ICON_POST] = N_ ("Command post"),
  [WT_ICON_DEPOT] = N_ ("Depot"),
  [WT_ICON_CHARNEL] = N_ ("Charnel field"),
  [WT_ICON_BATTLE] = N_ ("Battle last chapter"),
  [WT_ICON_AGE] = N_ ("Age of the news, in chapters"),
};

static const char *const arm_labels[WT_N_ARMS] = {
  [WT_ARM_AUTO] = N_ ("Units of unknown kind"),
  [WT_ARM_FOOT] = N_ ("Mostly foot"),
  [WT_ARM_HEAVY] = N_ ("Mostly heavy foot"),
  [WT_ARM_SKIRMISHER] = N_ ("Mostly skirmishers"),
  [WT_ARM_BOW] = N_ ("Mostly bows"),
  [WT_ARM_GUN] = N_ ("Mostly guns"),
  [WT_ARM_HORSE] = N_ ("Mostly horse"),
  [WT_ARM_SHIP] = N_ ("Mostly ships"),
  [WT_ARM_DEAD] = N_ ("Mostly the dead"),
};

static const char *const stroke_labels[WT_N_STROKES] = {
  [WT_STROKE_LINK] = N_ ("Crossing"),
  [WT_STROKE_SUPPLY] = N_ ("Supply line"),
  [WT_STROKE_FAILING] = N_ ("Failing supply line"),
};

/* The first example of each kind of thing. */
typedef struct {
  gboolean *lands, *forces; /* by faction, and then the rogues */
  const WtMark *token, *stack, *unseen, *ghost, *cut, *icons[WT_N_ICONS];
  const WtStroke *strokes[WT_N_STROKES];
  gboolean arms[WT_N_ARMS], terrains[WT_N_TERRAINS], veil;
  WtStatus statuses;
} Census;

static void
count_token (Census *census, const WtMark *mark)
{
  const WtToken *token = &mark->token.arms;
  const WtMark **example = token->veiled ? &census->unseen : &census->token;

  if (token->age)
    example = &census->ghost;
  else if (token->stacked)
    example = &census->stack;
  else
    census->arms[token->arm] = TRUE;
  /* A force whose units are known shows best what a token says. */
  if (!*example || ((*example)->token.arms.arm == WT_ARM_AUTO && token->arm != WT_ARM_AUTO))
    *example = mark;
  census->statuses |= wt_token_badges (token, mark->size);
}

static void
count_faction (Census *census, const WtList *factions, WtId faction)
{
  int index = wt_list_index (factions, faction);
  census->forces[index < 0 ? wt_list_len (factions) : (guint) index] = TRUE;
}

static void
count_marks (Census *census, const WtSheet *sheet)
{
  const WtCampaign *campaign = sheet->scene->view->campaign;

  for (guint i = 0; i < sheet->marks->len; i++) {
    const WtMark *mark = &g_array_index (sheet->marks, WtMark, i);
    if (mark->kind == WT_MARK_TOKEN)
      count_token (census, mark);
    else if (mark->kind == WT_MARK_CUT)
      census->cut = mark;
    else if (mark->kind == WT_MARK_ICON && !census->icons[mark->icon.which])
      census->icons[mark->icon.which] = mark;
  }
  WT_FOREACH (WtForce, force, campaign->forces) {
    const WtFaction *faction = wt_campaign_faction_of (campaign, force);
    count_faction (census, campaign->factions, faction ? faction->id : NULL);
  }
  WT_FOREACH (WtArmy, army, campaign->realms ? campaign->realms->armies : NULL)
    count_faction (census, campaign->factions, army->faction);
  WT_FOREACH (WtSighting, sighting, sheet->scene->view->sightings)
    count_faction (census, campaign->factions, sighting->faction);
}

static gboolean
any_within (const WtPoint *points, guint len, WtBox box)
{
  for (guint i = 0; i < len; i++)
    if (wt_box_holds (box, points[i]))
      return TRUE;
  return FALSE;
}

static void
count_ground (Census *census, const WtSheet *sheet)
{
  const WtScene *scene = sheet->scene;
  WtBox shown = wt_box_scale (sheet->limits, 1 / sheet->scale);

  for (guint i = 0; i < scene->atlas->len; i++) {
    const WtRegion *region = &scene->atlas->regions[i];
    WtGround ground = scene->grounds[i];
    if (!wt_box_meets (region->bounds, shown) ||
        !(any_within (region->shape->points, region->shape->n_points, shown) ||
          wt_region_holds (region, wt_box_centre (shown))))
      continue;
    census->veil |= ground.veiled;
    census->terrains[ground.terrain] |= wt_sheet_shows_terrain (sheet, region);
    if (ground.owner != WT_NOBODY && ground.terrain != WT_TERRAIN_WATER)
      census->lands[ground.owner] = TRUE;
  }
  for (guint i = 0; i < sheet->strokes->len; i++) {
    const WtStroke *stroke = &g_array_index (sheet->strokes, WtStroke, i);
    if (!census->strokes[stroke->kind] &&
        any_within (&g_array_index (sheet->points, WtPoint, stroke->first), stroke->len,
                    sheet->limits))
      census->strokes[stroke->kind] = stroke;
  }
}

static void
add (GArray *keys, gboolean present, WtKey key)
{
  if (present)
    g_array_append_val (keys, key);
}

static void
add_mark (GArray *keys, const WtMark *mark, const char *label)
{
  if (mark)
    add (keys, TRUE, (WtKey){ WT_KEY_MARK, label, .mark = *mark });
}

static void
add_theater_keys (GArray *keys, const Census *census)
{
  add_mark (keys, census->icons[WT_ICON_AGE], _ (icon_labels[WT_ICON_AGE]));
  add_mark (keys, census->token, _ ("A force, with its units"));
  add_mark (keys, census->unseen, _ ("An Unseen force"));
  add_mark (keys, census->ghost, _ ("Last seen here, chapters ago"));
  for (WtArm arm = 0; arm < WT_N_ARMS; arm++)
    add (keys, census->arms[arm], (WtKey){ WT_KEY_ARM, _ (arm_labels[arm]), .arm = arm });
  for (guint bit = 0; bit < WT_N_STATUSES; bit++)
    add (keys, (census->statuses & (1U << bit)) != 0,
         (WtKey){ WT_KEY_STATUS, wt_status_label (1U << bit), .status = 1U << bit });
  for (WtStrokeKind kind = 0; kind < WT_N_STROKES; kind++)
    if (census->strokes[kind] && stroke_labels[kind])
      add (keys, TRUE,
           (WtKey){ WT_KEY_STROKE, _ (stroke_labels[kind]), .stroke = *census->strokes[kind] });
  add_mark (keys, census->cut, _ ("Supply cut here"));
  for (WtIcon icon = 0; icon < WT_ICON_AGE; icon++)
    add_mark (keys, census->icons[icon], _ (icon_labels[icon]));
}

static void
add_kingdom_keys (GArray *keys, const Census *census, const GArray *bends)
{
  gboolean ways[WT_N_WAYS] = { FALSE };

  add_mark (keys, census->token, _ ("An army, with its HP"));
  add_mark (keys, census->stack, _ ("Several armies"));
  add_mark (keys, census->unseen, _ ("An army that is hidden or lost"));
  for (WtArm arm = 0; arm < WT_N_ARMS; arm++)
    add (keys, census->arms[arm] && census->token && census->token->size >= WT_LEAST_TOKEN_FOR_ARM,
         (WtKey){ WT_KEY_ARM, wt_army_arm_label (arm), .arm = arm });
  for (guint bit = 0; bit < WT_N_STATUSES; bit++)
    add (keys, (census->statuses & (1U << bit)) != 0,
         (WtKey){ WT_KEY_STATUS, wt_army_badge_label (1U << bit), .status = 1U << bit });
  for (WtIcon icon = 0; icon < WT_ICON_AGE; icon++)
    add_mark (keys, census->icons[icon], wt_hex_icon_label (icon));
  for (guint i = 0; i < bends->len; i++)
    ways[g_array_index (bends, WtBend, i).way] = TRUE;
  for (WtWay way = 0; way < WT_N_WAYS; way++)
    add (keys, ways[way], (WtKey){ WT_KEY_WAY, wt_way_label (way), .way = way });
}

GArray *
wt_legend_keys (const WtSheet *sheet)
{
  const WtList *factions = sheet->scene->view->campaign->factions;
  g_autofree gboolean *lands = g_new0 (gboolean, wt_list_len (factions) + 1);
  g_autofree gboolean *forces = g_new0 (gboolean, wt_list_len (factions) + 1);
  Census census = { .lands = lands, .forces = forces };
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (WtKey));

  count_marks (&census, sheet);
  count_ground (&census, sheet);
  for (guint i = 0; i <= wt_list_len (factions); i++) {
    const WtFaction *faction = wt_list_get (factions, i);
    add (keys, lands[i] || forces[i],
         (WtKey){ WT_KEY_FACTION, faction ? wt_name (faction) : _ ("Rogues"),
                  .faction = { sheet->scene->liveries[i], lands[i] } });
  }
  add (keys, census.veil,
       (WtKey){ .kind = WT_KEY_VEIL, .label = _ ("Out of sight: as last known") });
  if (sheet->scene->ways)
    add_kingdom_keys (keys, &census, sheet->scene->ways);
  else
    add_theater_keys (keys, &census);
  for (WtTerrain terrain = 0; terrain < WT_N_TERRAINS; terrain++)
    add (keys, census.terrains[terrain],
         (WtKey){ WT_KEY_TERRAIN, wt_terrain_label (terrain), .terrain = terrain });
  return keys;
}
