#include "wt-icons.h"

#define SKULL                                                                                      \
  "M50 8 C22 8 10 28 14 50 Q16 64 28 68 L28 90 40 90 40 78 45 78 45 90 55 90 55 78 60 78 60 90 "   \
  "72 90 72 68 Q84 64 86 50 C90 28 78 8 50 8 Z M34 35 Q45 35 45 46 Q45 57 34 57 Q23 57 23 46 "     \
  "Q23 35 34 35 Z M66 35 Q77 35 77 46 Q77 57 66 57 Q55 57 55 46 Q55 35 66 35 Z"
#define TOWER                                                                                      \
  "M20 6 35 6 35 19 43 19 43 6 57 6 57 19 65 19 65 6 80 6 80 32 71 40 75 94 60 94 60 74 "          \
  "Q50 54 40 74 L40 94 25 94 29 40 20 32 Z"
#define STAR "M50 2 62 36 98 37 69 59 80 94 50 73 20 94 31 59 2 37 38 36 Z"
#define FLAME                                                                                      \
  "M52 0 C56 24 84 38 84 64 C84 84 68 96 56 96 C68 82 58 68 50 56 C42 68 32 82 44 96 "             \
  "C28 96 16 82 16 64 C16 50 24 42 28 30 Q34 38 36 46 C46 32 42 16 52 0 Z"

static const WtGlyph icons[WT_N_ICONS] = {
  [WT_ICON_CITY] = { .body =
                         "M6 90 6 48 26 48 26 62 38 62 38 34 62 34 62 62 74 62 74 48 94 48 94 90 Z",
                     .accent = "M2 48 16 22 30 48 Z M33 34 50 3 67 34 Z M70 48 84 22 98 48 Z",
                     .solid = "M42 90 42 76 Q50 62 58 76 L58 90 Z M47 42 53 42 53 54 47 54 Z "
                              "M13 57 19 57 19 67 13 67 Z M81 57 87 57 87 67 81 67 Z",
                     .pen = 4 },
  [WT_ICON_VILLAGE] = { .body = "M14 86 14 56 58 56 58 86 Z M58 86 58 66 90 66 90 86 Z",
                        .accent = "M6 57 36 26 66 57 Z M58 67 58 57 64 50 84 50 96 67 Z",
                        .solid = "M30 86 30 68 42 68 42 86 Z",
                        .pen = 5 },
  [WT_ICON_BURNT_VILLAGE] = { .body = "M14 86 14 54 28 66 38 58 50 72 62 62 74 72 88 60 88 86 Z",
                              .accent = "M52 6 C56 22 70 28 68 44 Q66 56 50 56 Q32 54 34 38 "
                                        "L40 26 44 34 Q52 22 52 6 Z",
                              .pen = 5 },
  [WT_ICON_RESOURCE] = { .body = "M46 90 56 70 72 62 88 72 94 90 Z",
                         .solid = "M22 20 Q66 6 84 54 Q58 26 22 20 Z M54 22 63 29 20 90 11 84 Z",
                         .pen = 5 },
  [WT_ICON_WALLS] = { .body = "M8 88 8 34 26 34 26 48 41 48 41 34 59 34 59 48 74 48 74 34 92 34 92 "
                              "88 Z",
                      .shade = "M8 68 92 68 92 88 8 88 Z",
                      .lines = "M8 68 92 68 M34 68 34 88 M66 68 66 88 M50 54 50 68",
                      .pen = 5 },
  [WT_ICON_WORKS] = { .body = "M14 88 14 46 23 28 32 46 32 88 Z M41 88 41 40 50 22 59 40 59 88 Z "
                              "M68 88 68 46 77 28 86 46 86 88 Z",
                      .lines = "M6 68 94 68",
                      .pen = 5 },
  [WT_ICON_POST] = { .body = "M8 90 Q38 66 48 36 Q58 66 90 90 Z",
                     .accent = "M48 6 82 16 48 27 Z",
                     .solid = "M37 90 48 62 60 90 Z",
                     .lines = "M48 6 48 38",
                     .pen = 5 },
  [WT_ICON_DEPOT] = { .accent = "M28 14 72 14 Q90 52 72 90 L28 90 Q10 52 28 14 Z",
                      .shade = "M60 14 72 14 Q90 52 72 90 L60 90 Q70 52 60 14 Z",
                      .lines = "M21 34 Q50 41 79 34 M21 68 Q50 75 79 68",
                      .pen = 6 },
  [WT_ICON_CHARNEL] = { .body = SKULL, .solid = "O34 46 11 O66 46 11", .pen = 5 },
  [WT_ICON_TOWN] = { .body = "M6 90 6 64 38 64 38 38 60 38 60 60 94 60 94 90 Z",
                     .accent = "M1 65 12 46 38 46 38 65 Z M33 39 49 6 65 39 Z M56 61 77 38 98 61 Z",
                     .solid = "M44 90 44 74 Q49 66 55 74 L55 90 Z M46 46 52 46 52 57 46 57 Z "
                              "M16 72 24 72 24 80 16 80 Z M73 69 81 69 81 78 73 78 Z",
                     .pen = 4 },
  [WT_ICON_LUMBER_CAMP] = { .body = "O29 72 19 O71 72 19 O50 38 19",
                            .accent = "O29 72 7 O71 72 7 O50 38 7",
                            .pen = 5 },
  [WT_ICON_QUARRY] = { .body = "M8 88 8 60 28 60 28 32 72 32 72 60 92 60 92 88 Z",
                       .shade = "M50 60 92 60 92 88 50 88 Z",
                       .lines = "M28 60 72 60 M50 60 50 88",
                       .pen = 5 },
  [WT_ICON_REFUGE] = { .body = "M4 88 16 52 34 42 48 20 70 32 84 56 96 88 Z",
                       .shade = "M48 20 70 32 84 56 96 88 74 88 66 52 Z",
                       .solid = "M32 88 Q32 54 49 54 Q66 54 66 88 Z",
                       .pen = 5 },
  [WT_ICON_TRENCH] = { .body = "M4 88 Q16 52 36 62 L42 80 58 80 64 62 Q84 52 96 88 Z",
                       .lines = "M22 60 10 34 M34 60 28 30 M66 60 72 30 M78 60 90 34",
                       .pen = 5 },
  [WT_ICON_TOWER] = { .body = TOWER, .solid = "M46 34 54 34 54 48 46 48 Z", .pen = 5 },
  [WT_ICON_KEEP] = { .body =
                         "M14 90 14 30 28 30 28 42 43 42 43 30 57 30 57 42 72 42 72 30 86 30 86 "
                         "90 Z",
                     .accent = "M50 4 76 12 50 20 Z",
                     .solid = "M40 90 40 72 Q50 56 60 72 L60 90 Z M26 54 32 54 32 66 26 66 Z "
                              "M68 54 74 54 74 66 68 66 Z",
                     .lines = "M50 4 50 30",
                     .pen = 5 },
  [WT_ICON_CASTLE] = { .body =
                           "M4 90 4 30 13 30 13 39 21 39 21 30 30 30 30 56 43 56 43 47 57 47 57 "
                           "56 70 56 70 30 79 30 79 39 87 39 87 30 96 30 96 90 Z",
                       .accent = "M50 10 72 18 50 26 Z",
                       .solid = "M40 90 40 76 Q50 60 60 76 L60 90 Z M14 52 20 52 20 64 14 64 Z "
                                "M80 52 86 52 86 64 80 64 Z",
                       .lines = "M50 10 50 47 M30 56 30 90 M70 56 70 90",
                       .pen = 5 },
  [WT_ICON_PARTY] = { .accent = "M22 8 94 8 78 32 94 56 22 56 Z",
                      .lines = "M22 6 22 94",
                      .pen = 7 },
  [WT_ICON_AGE] = { .solid = "M50 62 74 92 26 92 Z M36 30 64 30 50 48 Z",
                    .lines = "M22 6 78 6 Q78 34 50 50 Q78 66 78 94 L22 94 Q22 66 50 50 Q22 34 22 6",
                    .pen = 9 },
  [WT_ICON_BATTLE] = { .accent = "O50 50 47",
                       .solid = "M22 22 34 25 68 61 61 68 25 34 Z M78 22 75 34 39 68 32 61 66 25 Z",
                       .lines = "M56 73 73 56 M65 65 75 75 M44 73 27 56 M35 65 25 75",
                       .pen = 6 },
};

static const WtGlyph emblems[WT_N_EMBLEMS] = {
  [WT_EMBLEM_AUTO] = { .solid = "M50 108 39 70 39 40 61 40 61 70 Z O50 4 10",
                       .lines = "M26 31 74 31 M50 4 50 30",
                       .pen = 12 },
  [WT_EMBLEM_CROWN] = { .solid = "M14 70 4 24 30 46 50 12 70 46 96 24 86 70 Z M14 77 86 77 86 90 "
                                 "14 90 Z "
                                 "O50 12 7 O6 24 6 O94 24 6" },
  [WT_EMBLEM_TOWER] = { .solid = TOWER },
  [WT_EMBLEM_SUN] = { .solid =
                          "O50 50 21 M50 0 59 24 41 24 Z M50 100 41 76 59 76 Z M0 50 24 41 24 59 Z "
                          "M100 50 76 59 76 41 Z M85 15 75 38 62 25 Z M15 15 38 25 25 38 Z "
                          "M85 85 62 75 75 62 Z M15 85 25 62 38 75 Z" },
  [WT_EMBLEM_MOON] = { .solid = "M32 8 C-12 32 4 94 50 94 C96 94 112 32 68 8 C92 36 74 66 50 66 "
                                "C26 66 8 36 32 8 Z" },
  [WT_EMBLEM_STAR] = { .solid = STAR },
  [WT_EMBLEM_CROSS] = { .solid =
                            "M30 4 70 4 Q58 22 57 43 Q78 42 96 30 L96 70 Q78 58 57 57 Q58 78 70 96 "
                            "L30 96 Q42 78 43 57 Q22 58 4 70 L4 30 Q22 42 43 43 Q42 22 30 4 Z" },
  [WT_EMBLEM_OAK] = { .solid = "O50 22 20 O27 34 17 O73 34 17 O20 53 15 O80 53 15 O50 46 22 "
                               "M43 60 57 60 Q56 86 72 96 L28 96 Q44 86 43 60 Z" },
  [WT_EMBLEM_ANCHOR] = { .solid = "M4 52 28 64 8 76 Z M96 52 92 76 72 64 Z",
                         .lines =
                             "O50 14 9 M50 24 50 90 M30 38 70 38 M14 66 Q24 88 50 91 Q76 88 86 66",
                         .pen = 10 },
  [WT_EMBLEM_KEY] = { .lines = "O48 24 18 M48 43 48 94 M48 88 72 88 M48 70 68 70", .pen = 12 },
  [WT_EMBLEM_FLAME] = { .solid = FLAME },
  [WT_EMBLEM_AXE] = { .solid = "M44 2 56 2 56 98 44 98 Z M56 26 Q72 24 80 6 Q106 36 80 66 Q72 48 "
                               "56 46 Z "
                               "M44 26 44 46 Q28 48 20 66 Q-6 36 20 6 Q28 24 44 26 Z" },
  [WT_EMBLEM_LILY] = { .solid =
                           "M50 0 Q74 26 55 60 L45 60 Q26 26 50 0 Z M60 60 C62 24 104 26 96 54 "
                           "Q92 66 80 64 C86 46 70 46 68 60 Z M40 60 32 60 C30 46 14 46 20 64 "
                           "Q8 66 4 54 C-4 26 38 24 40 60 Z M28 64 72 64 72 73 28 73 Z "
                           "M44 76 56 76 74 90 58 87 50 100 42 87 26 90 Z" },
};

static const WtGlyph arms[WT_N_ARMS] = {
  [WT_ARM_AUTO] = { .lines = "M28 30 C28 2 76 2 74 32 C72 48 50 46 50 66 M50 90 50 91", .pen = 13 },
  [WT_ARM_FOOT] = { .solid = "M96 4 90 28 42 72 28 58 72 10 Z",
                    .lines = "M18 52 48 82 M32 68 10 90",
                    .pen = 13 },
  [WT_ARM_HEAVY] = { .solid = "M16 40 Q16 4 50 4 Q84 4 84 40 Z M16 53 44 53 44 96 16 84 Z "
                              "M56 53 84 53 84 84 56 96 Z M16 39 24 39 24 54 16 54 Z M76 39 84 39 "
                              "84 54 76 54 Z" },
  [WT_ARM_SKIRMISHER] = { .solid = "M66 2 62 36 40 22 Z M96 14 92 48 70 34 Z",
                          .lines = "M52 28 10 86 M82 40 42 95",
                          .pen = 10 },
  [WT_ARM_BOW] = { .solid = "M100 50 76 36 76 64 Z",
                   .lines = "M30 5 C74 22 74 78 30 95 L30 5 M6 50 80 50",
                   .pen = 9 },
  [WT_ARM_GUN] = { .solid = "M10 46 90 12 98 32 20 72 Q0 68 10 46 Z",
                   .lines = "O46 72 19 M40 76 6 92",
                   .pen = 11 },
  [WT_ARM_HORSE] = { .solid = "M28 96 C28 74 48 66 48 48 L32 54 20 64 6 54 28 20 34 2 46 14 "
                              "C84 18 92 58 88 96 Z" },
  [WT_ARM_SHIP] = { .solid = "M0 62 Q50 80 100 62 L82 94 18 94 Z M54 2 Q90 28 84 60 L54 64 Z "
                             "M46 16 46 64 16 60 Z" },
  [WT_ARM_DEAD] = { .solid = SKULL },
};

/* In the order of the bits of WtStatus. */
static const WtGlyph statuses[WT_N_STATUSES] = {
  { .solid = "M14 10 86 10 86 46 Q86 80 50 98 Q14 80 14 46 Z" },
  { .solid = "M36 6 64 6 64 48 90 48 50 96 10 48 36 48 Z" },
  { .solid = "M66 0 14 58 44 58 32 100 88 38 56 38 Z" },
  { .lines = "M14 18 44 50 14 82 M56 18 86 50 56 82", .pen = 17 },
  { .lines = "M22 18 78 18 22 82 78 82", .pen = 17 },
  { .solid = TOWER },
  { .solid = STAR },
  { .solid = "M24 6 94 30 24 58 Z", .lines = "M24 8 24 94", .pen = 15 },
  { .solid = "O50 50 16", .lines = "M4 50 Q50 -4 96 50 Q50 104 4 50", .pen = 11 },
  { .solid = "M2 40 98 40 Q94 76 68 82 L68 92 32 92 32 82 Q6 76 2 40 Z" },
  { .lines = "M50 12 50 88 M12 50 88 50", .pen = 21 },
  { .lines = "M6 38 Q50 84 94 38 M50 62 50 82 M24 56 12 72 M76 56 88 72", .pen = 13 },
};

static const WtGlyph terrains[WT_N_TERRAINS][WT_N_TERRAIN_VARIANTS] = {
  [WT_TERRAIN_PLAINS] = {
    { .lines = "M38 60 32 46 M50 60 50 40 M62 60 68 46", .pen = 5 },
    { .lines = "M44 60 40 46 M56 60 61 44 M74 60 84 60", .pen = 5 },
    { .lines = "M26 56 44 56 M56 56 60 56 M46 68 70 68", .pen = 5 },
  },
  [WT_TERRAIN_HILLS] = {
    { .body = "M6 68 C24 62 30 34 50 34 C70 34 76 62 94 68",
      .lines = "M60 44 56 54 M68 52 63 62 M76 60 72 67", .pen = 3 },
    { .body = "M4 68 C16 62 22 40 38 40 C54 40 58 62 72 68",
      .lines = "M58 52 C72 36 82 58 96 62 M47 49 43 58 M54 57 50 65", .pen = 3 },
    { .body = "M14 66 C28 62 34 42 52 42 C68 42 74 62 88 66",
      .lines = "M61 50 57 59 M69 57 65 65", .pen = 3 },
  },
  [WT_TERRAIN_FOREST] = {
    { .accent = "M34 72 C12 72 12 46 27 42 C22 12 72 8 72 40 C90 44 88 72 66 72 Z",
      .shade = "M50 72 Q74 62 72 40 C90 44 88 72 66 72 Z", .lines = "M50 62 50 90", .pen = 5 },
    { .accent = "M50 6 68 40 60 40 78 74 22 74 40 40 32 40 Z",
      .shade = "M50 6 68 40 60 40 78 74 54 74 Z", .lines = "M50 74 50 90", .pen = 5 },
    { .accent = "M50 18 C74 18 86 72 50 72 C14 72 26 18 50 18 Z",
      .shade = "M56 19 C76 26 84 72 50 72 Q68 54 56 19 Z", .lines = "M50 60 50 90", .pen = 5 },
  },
  [WT_TERRAIN_SWAMP] = {
    { .solid = "M46 16 54 16 54 36 46 36 Z",
      .lines = "M50 64 50 22 M42 64 Q40 46 30 38 M58 64 Q60 46 72 40 M16 66 84 66 M34 78 68 78", .pen = 4 },
    { .lines = "M46 62 42 36 M54 62 60 40 M36 62 26 48 M64 62 74 52 M18 66 82 66", .pen = 4 },
    { .lines = "M14 48 56 48 M38 60 88 60 M26 72 58 72", .pen = 4 },
  },
  [WT_TERRAIN_MOUNTAINS] = {
    { .body = "M4 82 26 50 32 52 50 14 66 44 72 44 96 82",
      .shade = "M50 14 66 44 72 44 96 82 58 84 62 66 50 52 55 38 Z",
      .lines = "M32 52 28 66", .pen = 3 },
    { .body = "M2 82 36 22 54 52 68 38 98 82",
      .shade = "M36 22 54 52 68 82 44 84 46 64 36 50 40 40 Z M68 38 98 82 76 82 74 64 67 54 Z",
      .pen = 3 },
    { .body = "M12 80 34 50 40 48 52 28 88 80", .shade = "M52 28 88 80 56 82 60 64 51 52 Z", .pen = 3 },
  },
  [WT_TERRAIN_WATER] = {
    { .lines = "M8 54 Q22 58 30 44 Q42 60 54 44 Q64 58 80 52", .pen = 4 },
    { .lines = "M24 54 Q40 58 48 44 Q58 58 74 52", .pen = 4 },
    { .lines = "M8 46 Q22 50 30 38 Q40 52 54 46 M42 66 Q56 70 64 58 Q74 72 90 66", .pen = 4 },
  },
};

const WtGlyph *
wt_icon_glyph (WtIcon icon)
{
  return &icons[icon];
}

const WtGlyph *
wt_emblem_glyph (WtEmblem emblem)
{
  return &emblems[emblem];
}

const WtGlyph *
wt_arm_glyph (WtArm arm)
{
  return &arms[arm];
}

const WtGlyph *
wt_status_glyph (WtStatus status)
{
  return &statuses[g_bit_nth_lsf (status, -1)];
}

const WtGlyph *
wt_terrain_glyph (WtTerrain terrain, guint variant)
{
  return &terrains[terrain][variant];
}
