/* Forces' tokens and names. */
#include "wt-placer.h"

#define LEAST_FOR_BADGES 30
#define LEAST_GRAIN_FOR_NAMES 95
#define MOST_IN_ROW 6
#define GAP 2
/* Between a token and its name, for the ring that shows it selected. */
#define RING 3.5
/* In tokens. A map on which one would stray further is drawn with smaller ones. */
#define FURTHEST_ON_PAPER 3

typedef struct {
  int province;
  guint order;
  const WtForce *force; /* one of these two */
  const WtSighting *sighting;
} Standing;

WtStatus
wt_token_badges (const WtToken *token, double size)
{
  /* The veil already says Unseen. */
  return size >= LEAST_FOR_BADGES ? token->status & ~WT_STATUS_UNSEEN : 0;
}

WtMark
wt_token_mark (const WtSheet *sheet, WtToken arms, WtId piece, WtId province)
{
  double size = sheet->token_size;
  int badges = 0;

  for (guint bits = wt_token_badges (&arms, size); bits; bits &= bits - 1)
    badges++;
  int columns = (badges + WT_BADGES_IN_COLUMN - 1) / WT_BADGES_IN_COLUMN;
  double width = WT_TOKEN_ASPECT + (columns ? columns * WT_BADGE_SHARE - 0.08 : 0);
  return (WtMark){
    .kind = WT_MARK_TOKEN,
    .box = { 0, 0, ceil (width * size), size },
    .province = province,
    .force = piece,
    .size = size,
    .token = { arms, 0 },
  };
}

static WtMark
token_mark (const WtPlacer *placer, const WtForce *force)
{
  return wt_token_mark (
      placer->sheet,
      wt_token_new (placer->campaign, force, wt_scene_force_livery (placer->scene, force)),
      force->id, force->province);
}

/* A ghost is nothing that can be picked, so its mark names no force. */
static WtMark
ghost_mark (const WtPlacer *placer, const WtSighting *sighting)
{
  double size = placer->sheet->token_size;
  double tab = size >= WT_LEAST_TOKEN_FOR_AGE
                   ? wt_age_width (sighting->age, WT_AGE_HEIGHT) - size * 0.14
                   : 0;
  return (WtMark){
    .kind = WT_MARK_TOKEN,
    .box = { 0, 0, ceil (WT_TOKEN_ASPECT * size + tab), size },
    .province = sighting->province,
    .size = size,
    .token.arms = { .livery = wt_scene_livery (placer->scene, sighting->faction),
                    .size = sighting->size,
                    .age = sighting->age },
  };
}

static gboolean
put_token (WtPlacer *placer, WtMark *mark, WtPoint corner, int province, guint company)
{
  WtSheet *sheet = placer->sheet;
  const WtRegion *region = &placer->scene->atlas->regions[province];
  double room = wt_region_heart (region)->room * sheet->scale;
  double reach = MIN (room, 3 * mark->size) + mark->size * (mark->size < 24 ? 0.5 : 2);

  corner = (WtPoint){ round (corner.x), round (corner.y) };
  mark->box = (WtBox){ corner.x, corner.y, corner.x + mark->box.x1, corner.y + mark->box.y1 };
  if (placer->scene->palette->printed) {
    sheet->crowded = sheet->crowded ||
                     !wt_placer_put_far (placer, mark,
                                         reach + (FURTHEST_ON_PAPER + sqrt (company)) * mark->size);
    if (sheet->crowded)
      return FALSE;
  } else if (!wt_placer_put_near (placer, mark, reach)) {
    return FALSE;
  }
  if (mark->force)
    g_hash_table_insert (sheet->tokens, (gpointer) mark->force,
                         GUINT_TO_POINTER (sheet->marks->len));
  wt_placer_tether (placer, mark, wt_token_centre (mark), province);
  return TRUE;
}

/* Returns: how many of them found room. */
static guint
put_row (WtPlacer *placer, const Standing *row, guint len, guint number, guint company)
{
  WtMark marks[MOST_IN_ROW];
  WtPoint corner = wt_sheet_stand (placer->sheet, row->province);

  corner.y -= placer->sheet->token_size * (0.5 + number) + GAP * number;
  for (guint i = 0; i < len; i++) {
    marks[i] =
        row[i].force ? token_mark (placer, row[i].force) : ghost_mark (placer, row[i].sighting);
    corner.x -= (marks[i].box.x1 + (i ? GAP : 0)) / 2;
  }
  for (guint i = 0; i < len; i++) {
    double width = marks[i].box.x1;
    if (!put_token (placer, &marks[i], corner, row->province, company))
      return i;
    corner.x += width + GAP;
  }
  return len;
}

static void
put_company (WtPlacer *placer, const Standing *company, guint len)
{
  WtSheet *sheet = placer->sheet;
  double width = wt_region_heart (&placer->scene->atlas->regions[company->province])->width;
  guint in_row = (guint) CLAMP (width * sheet->scale / sheet->token_size, 2, MOST_IN_ROW);
  guint placed = 0;

  for (guint row = 0; placed < len && placed == row * in_row; row++)
    placed +=
        put_row (placer, company + placed, MIN (in_row, len - placed), row < 2 ? row : 0, len);
  for (guint i = placed; placed > 0 && i < len; i++)
    g_array_index (sheet->marks, WtMark, sheet->marks->len - 1).token.more +=
        company[i].force != NULL;
}

static int
compare_standings (gconstpointer a, gconstpointer b)
{
  const Standing *x = a;
  const Standing *y = b;
  return x->province != y->province ? x->province - y->province : (int) x->order - (int) y->order;
}

void
wt_place_tokens (WtPlacer *placer)
{
  g_autoptr (GArray) standings = g_array_new (FALSE, FALSE, sizeof (Standing));

  WT_FOREACH (WtForce, force, placer->campaign->forces) {
    Standing standing = { wt_atlas_index (placer->scene->atlas, force->province), standings->len,
                          force, NULL };
    if (standing.province >= 0)
      g_array_append_val (standings, standing);
  }
  WT_FOREACH (WtSighting, sighting, placer->scene->view->sightings) {
    Standing standing = { wt_atlas_index (placer->scene->atlas, sighting->province), standings->len,
                          NULL, sighting };
    if (standing.province >= 0)
      g_array_append_val (standings, standing);
  }
  g_array_sort (standings, compare_standings);

  for (guint first = 0, len; first < standings->len; first += len) {
    const Standing *company = &g_array_index (standings, Standing, first);
    for (len = 1; first + len < standings->len && company[len].province == company->province;)
      len++;
    put_company (placer, company, len);
  }
}

static void
put_force_name (WtPlacer *placer, WtMark token, const char *name)
{
  const WtPalette *palette = placer->scene->palette;
  double size = MAX (12.5, token.size * 0.28);
  double width = wt_text_width ((WtText){ name, -1, WT_FACE_ITALIC, size }) + 4;
  double height = size * WT_LINE_HEIGHT;
  double x = wt_token_centre (&token).x;
  double above = token.box.y0 - height / 2 - RING;
  const WtPoint places[] = {
    { x, above },
    { token.box.x1 + width / 2 + RING, token.box.y0 + token.size * 0.4 },
    { token.box.x0 - width / 2 - RING, token.box.y0 + token.size * 0.4 },
    { x, token.box.y1 + height / 2 + RING },
  };
  WtMark mark = {
    .kind = WT_MARK_TEXT,
    .province = token.province,
    .force = token.force,
    .size = size,
    .colour = wt_palette_line (palette, token.token.arms.livery.colour),
    .text = { name, 0, WT_FACE_ITALIC, palette->paper },
  };
  /* A name over two tokens would seem to belong to both. */
  gboolean crowded =
      !wt_placer_is_free (placer,
                          (WtBox){ x - width / 2, token.box.y0, token.box.x0, token.box.y0 + 1 }) ||
      !wt_placer_is_free (placer,
                          (WtBox){ token.box.x1, token.box.y0, x + width / 2, token.box.y0 + 1 });

  for (guint i = crowded ? 1 : 0;
       (palette->printed || width < placer->sheet->grain) && i < G_N_ELEMENTS (places); i++) {
    mark.box = wt_box_around (places[i], width, height);
    if (wt_placer_put (placer, &mark))
      return;
  }
}

void
wt_place_force_names (WtPlacer *placer)
{
  if (placer->sheet->grain < LEAST_GRAIN_FOR_NAMES &&
      !(placer->scene->palette->printed && placer->sheet->marks->len < WT_MANY_PROVINCES))
    return;
  WT_FOREACH (WtNamed, piece, wt_scene_pieces (placer->scene)) {
    const WtMark *token = wt_sheet_token (placer->sheet, piece->id);
    if (token && piece->name && !token->token.arms.stacked)
      put_force_name (placer, *token, piece->name);
  }
}
