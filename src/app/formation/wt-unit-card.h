/* A card that can be picked up: a unit in a line, or a unit type or equipment in the roster. */
#pragma once

#include <gtk/gtk.h>

#include "wt-regroup.h"

#define WT_CARD_HEIGHT 56
#define WT_COMPACT_CARD_HEIGHT 28

/* Where a force would fight. */
typedef struct {
  WtNames *names;
  const WtCampaign *campaign;
  const WtProvince *province;
} WtGround;

/* What a card shows. Its texts are its own. */
typedef struct {
  WtCargo cargo; /* of WT_CARGO_NONE for one that stays put */
  guint32 colour;
  WtArm arm;
  const char *name; /* static or interned */
  int strength, fortitude;
  int strength_change, fortitude_change; /* from its type's */
  gboolean marked;                       /* it is new, or refitted */
  char *note;                            /* beside the figures */
  char *traits, *tooltip;
} WtFace;

/* @was: (nullable): the unit before this work began. */
WtFace wt_face_of_unit (const WtGround *ground, const WtForce *force, const WtUnit *unit,
                        const WtUnit *was);
/* @priced: whether to show its Military Supply. */
WtFace wt_face_of_type (const WtUnitType *type, gboolean priced);
/* @kind: WT_CARGO_WEAPONS or WT_CARGO_ARMOR. */
WtFace wt_face_of_equipment (const WtRules *rules, WtCargoKind kind, gboolean priced);
WtFace wt_face_copy (const WtFace *face);
void wt_face_clear (WtFace *face);

#define WT_TYPE_UNIT_CARD (wt_unit_card_get_type ())
G_DECLARE_FINAL_TYPE (WtUnitCard, wt_unit_card, WT, UNIT_CARD, GtkWidget)

/* Returns: (transfer floating): a blank one. Given little height, it shows one line. */
GtkWidget *wt_unit_card_new (void);
/* Takes over @face's texts. The widget's name becomes the id of the face's cargo. */
void wt_unit_card_show (WtUnitCard *self, WtFace face);
const WtFace *wt_unit_card_get_face (WtUnitCard *self);
