/* Shields, tokens and badges, for the map and for lists and cards.
 * Each is drawn centred on @x, @y, to fit a square of @size. */
#pragma once

#include "wt-campaign.h"
#include "wt-palette.h"

#define WT_N_HATCHES 6

/* How a faction is told apart. */
typedef struct {
  WtColour colour;
  WtEmblem emblem; /* WT_EMBLEM_AUTO only for a rogue */
  int hatch;       /* below WT_N_HATCHES */
} WtLivery;

/* Gives a faction that has no colour or emblem one that the others do not use.
 * @faction: (nullable): NULL for a rogue. */
WtLivery wt_livery_of (const WtCampaign *campaign, const WtFaction *faction);
/* Returns: (transfer full): the same for every faction in order, and then the rogues'. */
WtLivery *wt_liveries_new (const WtCampaign *campaign);

/* Makes the faction's hatching the source, as if the origin of @cr were at @origin. */
void wt_set_hatching (cairo_t *cr, WtLivery livery, double alpha, WtPoint origin);
/* Draws hatching in black, as lines, over a square of 100 units. */
void wt_hatch_square (cairo_t *cr, int hatch);

/* All that a force's token shows. */
typedef struct {
  WtLivery livery;
  int size;  /* or WT_SIZE_UNKNOWN */
  WtArm arm; /* WT_ARM_AUTO where the force is known only by its size */
  WtStatus status;
  gboolean stacked; /* it stands for @size armies */
  gboolean veiled;  /* Unseen */
  int age;          /* for the ghost of an old sighting, how many chapters old; else 0 */
} WtToken;
#define WT_SIZE_UNKNOWN (-1)

/* @livery: the force's faction's. */
WtToken wt_token_new (const WtCampaign *campaign, const WtForce *force, WtLivery livery);
WtToken wt_token_of (const WtCampaign *campaign, const WtForce *force);

void wt_draw_shield (cairo_t *cr, WtLivery livery, double x, double y, double size);
/* A shield over a plate with the main arm and size, without badges. It is narrower than high, and
 * leaves out what would be too small to read. */
void wt_draw_token (cairo_t *cr, const WtToken *token, double x, double y, double size);
#define WT_TOKEN_ASPECT 0.8
#define WT_LEAST_TOKEN_FOR_ARM 34
void wt_draw_arm (cairo_t *cr, WtArm arm, WtColour ink, double x, double y, double size);
/* @status: one bit. */
void wt_draw_status (cairo_t *cr, WtStatus status, double x, double y, double size);
/* An hourglass and a number of chapters, on a tab that fills @box. */
void wt_draw_age (cairo_t *cr, int age, WtBox box);
double wt_age_width (int age, double height);
#define WT_AGE_HEIGHT 13
/* A disc with a light rim, on which a badge's sign goes. */
void wt_draw_roundel (cairo_t *cr, WtColour colour, double x, double y, double size);
/* Adds a box with rounded corners to the path. */
void wt_trace_plate (cairo_t *cr, WtBox box, double radius);
