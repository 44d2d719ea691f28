#include "wt-grid-briefing.h"

#include "wt-grid-text.h"
#include "wt-grid.h"
#include "wt-labels.h"
#include "wt-prose.h"

#include <glib/gi18n-lib.h>

#define MOST_FEATURES 12
#define SCRAP 10
#define MOST_RIVERS 2
#define YARDS_IN_A_SQUARE (100 / 3.0) /* F1 */
#define HIGH_GROUND '^'

/* Squares of one kind that touch. */
typedef struct {
  char kind; /* a WtGridCover, or HIGH_GROUND */
  int size;
  int left, top, right, bottom;
  double x, y; /* its middle */
} Feature;

static void
grow (Feature *feature, int x, int y)
{
  feature->size++;
  feature->x += (x + 0.5 - feature->x) / feature->size;
  feature->y += (y + 0.5 - feature->y) / feature->size;
  feature->left = MIN (feature->left, x);
  feature->right = MAX (feature->right, x);
  feature->top = MIN (feature->top, y);
  feature->bottom = MAX (feature->bottom, y);
}

/* Clears the feature's squares from @cells. */
static Feature
flood (const WtGridGround *ground, char *cells, int first, GArray *waiting)
{
  Feature feature = { cells[first], .left = G_MAXINT, .top = G_MAXINT };

  cells[first] = WT_GRID_OPEN;
  g_array_append_val (waiting, first);
  while (waiting->len > 0) {
    int at = g_array_index (waiting, int, waiting->len - 1);
    WtSquare square = wt_square (at % ground->columns, at / ground->columns);
    g_array_set_size (waiting, waiting->len - 1);
    grow (&feature, wt_square_x (square), wt_square_y (square));
    for (WtGridDirection way = 0; way < WT_GRID_N_DIRECTIONS; way++) {
      int next = at + wt_grid_dy[way] * ground->columns + wt_grid_dx[way];
      if (!wt_grid_ground_has (ground, wt_grid_step (square, way, 1)) ||
          cells[next] != feature.kind)
        continue;
      cells[next] = WT_GRID_OPEN;
      g_array_append_val (waiting, next);
    }
  }
  return feature;
}

static void
find_features (const WtGridGround *ground, char *cells, GArray *features)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < ground->columns * ground->rows; i++) {
    if (cells[i] == WT_GRID_OPEN)
      continue;
    Feature feature = flood (ground, cells, i, waiting);
    g_array_append_val (features, feature);
  }
}

/* Returns: the height of most of the field. */
static char
median_height (const char *heights, gsize len)
{
  gsize counts[WT_GRID_MAX_HEIGHT + 1] = { 0 };
  int height = 0;

  for (gsize i = 0; i < len; i++)
    counts[heights[i] - '0']++;
  for (gsize below = counts[0]; below * 2 < len && height < WT_GRID_MAX_HEIGHT;)
    below += counts[++height];
  return (char) ('0' + height);
}

static int
compare_features (gconstpointer first, gconstpointer second)
{
  const Feature *a = first;
  const Feature *b = second;
  int rivers = (b->kind == WT_GRID_RIVER) - (a->kind == WT_GRID_RIVER);
  return rivers ? rivers : b->size - a->size;
}

/* Returns: (transfer full) (element-type Feature): rivers, and then the largest first. */
static GArray *
survey (const WtGridGround *ground)
{
  GArray *features = g_array_new (FALSE, FALSE, sizeof (Feature));
  g_autoptr (GString) cover = g_string_new (NULL);
  g_autoptr (GString) heights = g_string_new (NULL);

  for (int y = 0; y < ground->rows; y++) {
    g_string_append (cover, wt_grid_row (ground->cover, y));
    g_string_append (heights, wt_grid_row (ground->heights, y));
  }
  char usual = median_height (heights->str, heights->len);
  for (gsize i = 0; i < heights->len; i++)
    heights->str[i] = heights->str[i] > usual ? HIGH_GROUND : WT_GRID_OPEN;
  find_features (ground, cover->str, features);
  find_features (ground, heights->str, features);
  g_array_sort (features, compare_features);
  return features;
}

/* Where a point is for one who stands on his home edge: in thirds, from his left and from him. */
typedef struct {
  int across, deep;
} Place;

static Place
place_of (const WtGridGround *ground, WtGridDirection home, double x, double y)
{
  int east = MIN ((int) (3 * x / ground->columns), 2);
  int south = MIN ((int) (3 * y / ground->rows), 2);

  if (home == WT_GRID_NORTH || home == WT_GRID_SOUTH)
    return home == WT_GRID_SOUTH ? (Place){ east, 2 - south } : (Place){ 2 - east, south };
  return home == WT_GRID_WEST ? (Place){ south, east } : (Place){ 2 - south, 2 - east };
}

static const char *
place_words (Place place)
{
  /* Translators: each ends a sentence such as "There is a wood …". */
  static const char *const words[3][3] = {
    { N_ ("close by on your left"), N_ ("just before you"), N_ ("close by on your right") },
    { N_ ("halfway out on your left"), N_ ("in the middle of the field"),
      N_ ("halfway out on your right") },
    { N_ ("far off on your left"), N_ ("at the far end of the field"),
      N_ ("far off on your right") },
  };
  return _ (words[place.deep][place.across]);
}

static void
tell_river (GString *prose, const WtGridGround *ground, WtGridDirection home, const Feature *river)
{
  gboolean east_west = 4 * (river->right - river->left + 1) > 3 * ground->columns;
  gboolean north_south = 4 * (river->bottom - river->top + 1) > 3 * ground->rows;
  Place place = place_of (ground, home, river->x, river->y);
  static const char *const crossings[] = {
    N_ ("A river runs across your front, close to your own lines."),
    N_ ("A river runs across the middle of the field, between you and the far side."),
    N_ ("A river runs across the far end of the field."),
  };
  static const char *const courses[] = {
    N_ ("A river runs the length of the field, on your left."),
    N_ ("A river runs the length of the field, and parts your left from your right."),
    N_ ("A river runs the length of the field, on your right."),
  };

  if (east_west && north_south)
    wt_prose_add (prose, _ ("A river runs slantwise across the whole field."));
  else if (!east_west && !north_south)
    wt_prose_add (prose, _ ("There is a stretch of river %s."), place_words (place));
  else if (east_west == (home == WT_GRID_NORTH || home == WT_GRID_SOUTH))
    wt_prose_add (prose, "%s", _ (crossings[place.deep]));
  else
    wt_prose_add (prose, "%s", _ (courses[place.across]));
}

/* Lists in @where the places of the features that are of the kind of features[@first].
 * Returns: how many those are; 0 if an earlier feature is of that kind, and so has told them. */
static guint
list_places (GString *where, const WtGridGround *ground, WtGridDirection home,
             const Feature *features, guint first, guint len)
{
  const char *last = NULL;
  guint told = 0;
  guint count = 0;

  for (guint i = 0; i < len; i++) {
    Place place = place_of (ground, home, features[i].x, features[i].y);
    guint bit = 1U << (3 * place.deep + place.across);
    /* Beside the largest of its kind, a scrap is not worth a word. */
    if (features[i].kind != features[first].kind || told & bit ||
        features[i].size * SCRAP < features[first].size)
      continue;
    if (i < first)
      return 0;
    if (last)
      wt_text_list_add (where, last);
    last = place_words (place);
    told |= bit;
    count++;
  }
  if (count > 1)
    g_string_append (where, C_ ("before the last item of a list of places", ", and "));
  if (last)
    g_string_append (where, last);
  return count;
}

/* One sentence for all the features of the kind that features[@first] is. */
static void
tell_kind (GString *prose, const WtGridGround *ground, WtGridDirection home,
           const Feature *features, guint first, guint len)
{
  const Feature *feature = &features[first];
  gboolean large = feature->size * 25 > ground->columns * ground->rows;
  g_autoptr (GString) where = g_string_new (NULL);
  guint count = list_places (where, ground, home, features, first, len);
  gboolean several = count > 1;

  if (count == 0)
    return;
  if (feature->kind == WT_GRID_FOREST)
    wt_prose_add (prose,
                  several ? _ ("There are woods %s.")
                  : large ? _ ("A broad forest stands %s.")
                          : _ ("There is a wood %s."),
                  where->str);
  else if (feature->kind == WT_GRID_WETLAND)
    wt_prose_add (prose,
                  large && !several ? _ ("A wide marsh lies %s.") : _ ("The ground is boggy %s."),
                  where->str);
  else if (feature->kind == WT_GRID_IMPASSABLE)
    wt_prose_add (prose, _ ("There is ground that nobody can cross %s."), where->str);
  else
    wt_prose_add (prose,
                  large || several ? _ ("High ground rises %s.") : _ ("There is a knoll %s."),
                  where->str);
}

/* To the nearest hundred, as anybody would judge it. */
static int
yards (int squares)
{
  return MAX ((int) (squares * YARDS_IN_A_SQUARE / 100 + 0.5), 1) * 100;
}

static void
tell_ground (GString *prose, const WtGridGround *ground, WtGridDirection home)
{
  g_autoptr (GArray) features = survey (ground);
  gboolean upright = home == WT_GRID_NORTH || home == WT_GRID_SOUTH;
  const Feature *all = (const Feature *) (gpointer) features->data;
  guint len = MIN (features->len, MOST_FEATURES);

  wt_prose_add (prose, _ ("You come onto the field from the %s, so the %s is on your left."),
                wt_grid_heading_word (home), wt_grid_heading_word (wt_grid_rotate (home, 2)));
  wt_prose_add (prose, _ ("It is some %d yards wide, and %d deep."),
                yards (upright ? ground->columns : ground->rows),
                yards (upright ? ground->rows : ground->columns));
  for (guint i = 0; i < len; i++)
    if (all[i].kind != WT_GRID_RIVER)
      tell_kind (prose, ground, home, all, i, len);
    else if (i < MOST_RIVERS)
      tell_river (prose, ground, home, &all[i]);
  if (features->len == 0)
    wt_prose_add (prose, _ ("It is open and level throughout."));
  else
    wt_prose_add (prose, "%s",
                  len < features->len ? _ ("The rest is open, but for patches of broken ground.")
                                      : _ ("The rest is open."));
}

typedef struct {
  int units, men, mounted, shooters;
  double x, y;
} Host;

/* @placed: whether to count only those on the field. */
static Host
muster (const WtGridBattle *battle, WtId side, gboolean friendly, gboolean placed)
{
  Host host = { 0 };

  WT_FOREACH (WtGridUnit, unit, battle->units) {
    const WtGridSide *own = wt_grid_side_of (battle, unit);
    if (!own || (own->id == side) != friendly || unit->gone || (placed && !wt_grid_on_field (unit)))
      continue;
    WtGridKit kit = wt_grid_kit (battle->rules, wt_grid_unit_type (battle, unit->type));
    host.units++;
    host.men += unit->men;
    host.mounted += kit.mounted;
    host.shooters += kit.weapon != NULL;
    host.x += (wt_square_x (unit->at) + 0.5 - host.x) / host.units;
    host.y += (wt_square_y (unit->at) + 0.5 - host.y) / host.units;
  }
  return host;
}

static int
roughly (int men)
{
  int step = men < 1000 ? 100 : men < 5000 ? 500 : 1000;
  return MAX ((men + step / 2) / step, 1) * step;
}

static void
tell_armies (GString *prose, const WtGridBattle *battle, WtId side, WtGridDirection home)
{
  g_autoptr (WtGridBattle) view = wt_grid_view (battle, side);
  Host own = muster (battle, side, TRUE, FALSE);
  Host seen = muster (view, side, FALSE, TRUE);

  if (own.units > 0)
    wt_prose_add (prose,
                  WT_PLURAL ("You have %d unit, of %d men.",
                             "You have %d units, with %d men in all.", own.units),
                  own.units, own.men);
  if (seen.units > 0)
    wt_prose_add (prose, _ ("Some %d of the enemy can be seen, %s."), roughly (seen.men),
                  place_words (place_of (battle->ground, home, seen.x, seen.y)));
  else
    wt_prose_add (prose, _ ("Nothing can yet be seen of the enemy."));
  if (battle->phase == WT_GRID_PLANNING)
    wt_prose_add (prose, _ ("Until the armies deploy, you may still retreat without loss."));
}

static WtGridDirection
home_of (const WtGridBattle *battle, WtId side)
{
  g_autoptr (WtList) armies = wt_grid_arrivals (battle);

  WT_FOREACH (WtGridArmy, army, armies)
    if (army->side == side)
      return army->home;
  return WT_GRID_SOUTH;
}

char *
wt_grid_briefing_draft (const WtGridBattle *battle, WtId side)
{
  WtGridDirection home = home_of (battle, side);
  g_autoptr (GString) ground = g_string_new (NULL);
  g_autoptr (GString) armies = g_string_new (NULL);
  g_autofree char *weather = wt_grid_weather_text (battle->weather);

  tell_ground (ground, battle->ground, home);
  if (battle->weather)
    wt_prose_add (armies, _ ("The weather: %s."), weather);
  tell_armies (armies, battle, side, home);
  return g_strjoin ("\n\n", ground->str, armies->str, NULL);
}

char *
wt_grid_briefing_scouting (const WtGridBattle *battle, WtId side)
{
  Host enemy = muster (battle, side, FALSE, FALSE);
  GString *prose = g_string_new (NULL);

  if (enemy.units == 0)
    wt_prose_add (prose, _ ("Your scouts have found no enemy."));
  else
    wt_prose_add (prose, _ ("Your scouts put the enemy at some %d men."), roughly (enemy.men));
  if (enemy.mounted > 0)
    wt_prose_add (prose, "%s",
                  enemy.mounted * 3 >= enemy.units ? _ ("They are strong in horse.")
                                                   : _ ("They have some horse."));
  if (enemy.shooters > 0)
    wt_prose_add (prose, "%s",
                  enemy.shooters * 3 >= enemy.units ? _ ("Many of them carry bows or guns.")
                                                    : _ ("Some carry bows or guns."));
  return g_string_free (prose, FALSE);
}
