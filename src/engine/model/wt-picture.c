#include "wt-picture.h"

#include "wt-fields.h"

#define FURTHEST 1000000000
#define MOST_PIECES (WT_MAX_PICTURE_MIB * 1024 * 1024 / WT_PICTURE_PIECE_BYTES + 1)

const WtWords wt_picture_format_words = WORDS ("png", "jpeg", "bmp", "gif", "tiff");

#define RECORD WtPicturePiece
static const WtField piece_fields[] = { { F_TEXT ("base64", base64), .flags = WT_FIELD_REQUIRED } };
const WtRecordType wt_picture_piece_type = { DESCRIBE ("piece", piece_fields) };
#undef RECORD

#define RECORD WtPicture
static const WtField picture_fields[] = {
  { F_ENUM ("format", format, wt_picture_format_words), .flags = WT_FIELD_REQUIRED },
  { F_INT ("x", x, -FURTHEST, FURTHEST) },
  { F_INT ("y", y, -FURTHEST, FURTHEST) },
  { F_INT ("width", width, 1, FURTHEST), .flags = WT_FIELD_REQUIRED },
  { F_INT ("height", height, 1, FURTHEST), .flags = WT_FIELD_REQUIRED },
  { F_BOOL ("hide-names", hide_names) },
  { F_BOOL ("hide-terrain", hide_terrain) },
  { F_LIST ("piece", pieces, MOST_PIECES, &wt_picture_piece_type), .min = 1 },
};
const WtRecordType wt_picture_type = { DESCRIBE ("picture", picture_fields) };
#undef RECORD

WtBox
wt_picture_box (const WtPicture *picture)
{
  if (!picture)
    return (WtBox){ 0 };
  return (WtBox){ picture->x, picture->y, (double) picture->x + picture->width,
                  (double) picture->y + picture->height };
}
