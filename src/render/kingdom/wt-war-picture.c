#include "wt-war-picture-private.h"

#include "wt-encounter-log.h"

#define LEAST_ROW 76.0
#define MOST_ROW 118.0
#define BADGES_HEIGHT 16.0 /* what hangs below a card */

static WtWarZone
zone_of (const WtWarToken *token)
{
  if (token->combatant->state & (WT_WAR_IS_DISTANT | WT_WAR_IS_FLED))
    return WT_WAR_ZONE_DISTANT;
  return token->engaged ? WT_WAR_ZONE_ENGAGED : WT_WAR_ZONE_NEAR;
}

static const WtWarPiece *
find_piece (const WtWarPicture *picture, WtId army)
{
  for (int i = 0; picture && i < picture->n_pieces; i++)
    if (picture->pieces[i].token->army->id == army)
      return &picture->pieces[i];
  return NULL;
}

static void
give_rows (WtWarPicture *picture, gboolean inside)
{
  for (WtWarPiece *piece = picture->pieces; piece < picture->pieces + picture->n_pieces; piece++) {
    if (piece->token->inside != inside)
      continue;
    piece->row = picture->n_rows[piece->token->camp]++;
    picture->n_inside += inside;
  }
}

static int
damage_since (const WtWarPicture *picture, WtId army, guint news)
{
  const WtLogEntry *entry;
  gint64 damage = 0;

  while ((entry = wt_list_get (picture->campaign->realms->log, news++)))
    if (entry->army == army && entry->encounter == picture->encounter->id &&
        wt_log_kind (entry) == WT_ENCOUNTER_LOG_DAMAGED)
      damage += entry->amount;
  return (int) CLAMP (damage, 0, 99);
}

WtWarPicture *
wt_war_picture_new (const WtCampaign *campaign, const WtEncounter *encounter, guint news)
{
  WtWarPicture *picture = g_new0 (WtWarPicture, 1);

  picture->campaign = wt_record_ref (campaign);
  picture->encounter = wt_record_ref (encounter);
  picture->tokens = wt_war_tokens_new (campaign, encounter);
  picture->n_pieces = (int) picture->tokens->len;
  picture->fort = wt_realms_fort_type (campaign->realms, encounter->fort);
  picture->n_rows[encounter->holder] = picture->fort != NULL;
  for (int i = 0; i < picture->n_pieces; i++) {
    const WtWarToken *token = &g_array_index (picture->tokens, WtWarToken, i);
    picture->pieces[i] = (WtWarPiece){
      .token = token,
      .livery = wt_livery_of (campaign, wt_campaign_faction (campaign, token->army->faction)),
      .zone = zone_of (token),
      .fresh_damage =
          encounter->phase == WT_WAR_OVER ? 0 : damage_since (picture, token->army->id, news),
    };
  }
  give_rows (picture, TRUE);
  give_rows (picture, FALSE);
  return picture;
}

void
wt_war_picture_free (WtWarPicture *picture)
{
  g_array_unref (picture->tokens);
  wt_record_unref (picture->encounter);
  wt_record_unref (picture->campaign);
  g_free (picture);
}

gboolean
wt_war_picture_differs (const WtWarPicture *picture, const WtWarPicture *other)
{
  for (const WtWarPiece *piece = picture->pieces; piece < picture->pieces + picture->n_pieces;
       piece++) {
    const WtWarPiece *twin = find_piece (other, piece->token->army->id);
    if (!twin || twin->zone != piece->zone || twin->row != piece->row)
      return TRUE;
  }
  return picture->n_pieces != other->n_pieces;
}

static int
most_rows (const WtWarPicture *picture)
{
  return MAX (MAX (picture->n_rows[WT_WAR_ATTACKERS], picture->n_rows[WT_WAR_DEFENDERS]), 1);
}

double
wt_war_picture_least_height (const WtWarPicture *picture)
{
  return WT_WAR_FIELD_TOP + WT_WAR_HEADING_HEIGHT + most_rows (picture) * LEAST_ROW + 6;
}

WtBox
wt_war_zone_box (const WtWarLook *look, WtWarCamp camp, WtWarZone zone)
{
  double width = (look->width - WT_WAR_GAP) / 6;
  double outer = zone * width;
  double inner = outer + width;

  if (camp == WT_WAR_ATTACKERS)
    return (WtBox){ outer, WT_WAR_FIELD_TOP, inner, look->height };
  return (WtBox){ look->width - inner, WT_WAR_FIELD_TOP, look->width - outer, look->height };
}

WtPoint
wt_war_seat (const WtWarPicture *picture, const WtWarLook *look, WtWarCamp camp, WtWarZone zone,
             int row)
{
  double top = WT_WAR_FIELD_TOP + WT_WAR_HEADING_HEIGHT;
  double room = look->height - top - 6;
  double pitch = CLAMP (room / most_rows (picture), LEAST_ROW, MOST_ROW);

  return (WtPoint){
    wt_box_centre (wt_war_zone_box (look, camp, zone)).x,
    top + room / 2 + (row - (picture->n_rows[camp] - 1) / 2.0) * pitch - BADGES_HEIGHT / 2 + 2,
  };
}

static WtPoint
seat_of (const WtWarPicture *picture, const WtWarLook *look, const WtWarPiece *piece)
{
  return wt_war_seat (picture, look, piece->token->camp, piece->zone, piece->row);
}

WtPoint
wt_war_piece_at (const WtWarPicture *picture, const WtWarLook *look, const WtWarPiece *piece)
{
  const WtWarPiece *before = find_piece (look->earlier, piece->token->army->id);
  WtPoint seat = seat_of (picture, look, piece);

  return before ? wt_point_between (seat_of (look->earlier, look, before), seat, look->moved)
                : seat;
}

WtBox
wt_war_picture_locate (const WtWarPicture *picture, const WtWarLook *look, WtWarSpot spot)
{
  const WtWarPiece *piece = find_piece (picture, spot.army);

  if (piece)
    return wt_war_card_box (seat_of (picture, look, piece));
  if (spot.fort)
    return wt_war_card_box (
        wt_war_seat (picture, look, picture->encounter->holder, WT_WAR_ZONE_NEAR, 0));
  return wt_war_zone_box (look, spot.camp, spot.zone);
}

WtWarSpot
wt_war_picture_hit (const WtWarPicture *picture, const WtWarLook *look, WtPoint point)
{
  WtWarCamp camp = point.x < look->width / 2 ? WT_WAR_ATTACKERS : WT_WAR_DEFENDERS;
  double columns = MIN (point.x, look->width - point.x) / ((look->width - WT_WAR_GAP) / 6);
  WtWarSpot spot = { .camp = camp,
                     .zone = (WtWarZone) CLAMP ((int) columns, 0, WT_WAR_ZONE_ENGAGED) };

  for (const WtWarPiece *piece = picture->pieces; piece < picture->pieces + picture->n_pieces;
       piece++)
    if (wt_box_holds (wt_box_grow (wt_war_card_box (seat_of (picture, look, piece)), 5), point))
      spot.army = piece->token->army->id;
  spot.fort =
      picture->fort &&
      wt_box_holds (wt_war_picture_locate (picture, look, (WtWarSpot){ .fort = TRUE }), point);
  return spot;
}

void
wt_war_fill_plate (cairo_t *cr, WtBox box, double radius, WtColour colour, double alpha)
{
  wt_trace_plate (cr, box, radius);
  wt_set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

void
wt_war_picture_draw (const WtWarPicture *picture, cairo_t *cr, const WtWarLook *look)
{
  const WtWarCanvas canvas = { picture, look, cr, wt_palette_get (look->night) };

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, look->width, look->height);
  cairo_clip (cr);
  wt_war_draw_ground (&canvas);
  wt_war_draw_banner (&canvas);
  wt_war_draw_pieces (&canvas);
  cairo_restore (cr);
}
