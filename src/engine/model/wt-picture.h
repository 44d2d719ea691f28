/* A painted or scanned picture that lies under the map. A campaign has at most one. It is no part
 * of the history: every past chapter is shown on the present picture. */
#pragma once

#include "wt-list.h"
#include "wt-shape.h"

#define WT_MAX_PICTURE_MIB 32
/* Far below what an XML parser allows an attribute, and a whole number of base64 groups. */
#define WT_PICTURE_PIECE_BYTES 6144

typedef enum {
  WT_PICTURE_PNG,
  WT_PICTURE_JPEG,
  WT_PICTURE_BMP,
  WT_PICTURE_GIF,
  WT_PICTURE_TIFF,
} WtPictureFormat;
extern const WtWords wt_picture_format_words;

typedef struct {
  WtRecord record;
  const char *base64;
} WtPicturePiece;
WT_DECLARE_RECORD (WtPicturePiece, wt_picture_piece_type)

typedef struct {
  WtRecord record;
  WtPictureFormat format;
  int x, y, width, height;           /* in the map's coordinates */
  gboolean hide_names, hide_terrain; /* ours, where the picture has its own */
  WtList *pieces;                    /* WtPicturePiece: the bytes of its file, in order */
} WtPicture;
WT_DECLARE_RECORD (WtPicture, wt_picture_type)

/* @picture: (nullable): gives a box with no width. */
WtBox wt_picture_box (const WtPicture *picture);
