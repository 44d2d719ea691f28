/* Draws the part of the grid that is in sight, in the theme's colours. */
#include "wt-order-grid-private.h"

#include "wt-labels.h"
#include "wt-subjects.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define RADIUS 6
#define PADDING 7
#define MARGIN 12
#define SHIELD_SIZE 22
#define NORMAL 0.9
#define SMALL 0.8

typedef struct {
  WtOrderGrid *grid;
  GtkSnapshot *snapshot;
  PangoLayout *layout;
  float width, height;
  GdkRGBA ink, paper, tones[WT_TONE_BAD + 1];
} Brush;

typedef struct {
  const char *strong, *plain; /* (nullable): one after the other */
  double scale;
  GdkRGBA colour;
  PangoAlignment alignment;
} Line;

static gboolean
is_high_contrast (void)
{
  return adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
}

static GdkRGBA
faded (GdkRGBA colour, float share)
{
  colour.alpha *= is_high_contrast () ? MIN (2 * share, 1) : share;
  return colour;
}

static void
write_line (const Brush *brush, Line line, float x, float y, float width)
{
  g_autofree char *text = g_strconcat (line.strong ? line.strong : "",
                                       line.strong && line.plain ? " " : "", line.plain, NULL);
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);
  int height = 0;

  bold->end_index = line.strong ? (guint) strlen (line.strong) : 0;
  pango_attr_list_insert (styles, bold);
  pango_attr_list_insert (styles, pango_attr_scale_new (line.scale));
  pango_layout_set_text (brush->layout, text, -1);
  pango_layout_set_attributes (brush->layout, styles);
  pango_layout_set_alignment (brush->layout, line.alignment);
  pango_layout_set_width (brush->layout, (int) MAX (width, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (brush->layout, NULL, &height);
  gtk_snapshot_save (brush->snapshot);
  gtk_snapshot_translate (
      brush->snapshot,
      &GRAPHENE_POINT_INIT (x, roundf (y + (brush->grid->line - (float) height) / 2)));
  gtk_snapshot_append_layout (brush->snapshot, brush->layout, &line.colour);
  gtk_snapshot_restore (brush->snapshot);
}

static void
write_centred (const Brush *brush, Line line, graphene_rect_t box)
{
  line.alignment = PANGO_ALIGN_CENTER;
  write_line (brush, line, box.origin.x, box.origin.y + (box.size.height - brush->grid->line) / 2,
              box.size.width);
}

static void
fill (const Brush *brush, graphene_rect_t box, GdkRGBA colour)
{
  GskRoundedRect shape;

  gtk_snapshot_push_rounded_clip (brush->snapshot,
                                  gsk_rounded_rect_init_from_rect (&shape, &box, RADIUS));
  gtk_snapshot_append_color (brush->snapshot, &colour, &box);
  gtk_snapshot_pop (brush->snapshot);
}

static void
outline (const Brush *brush, graphene_rect_t box, float width, GdkRGBA colour)
{
  GskRoundedRect shape;

  gtk_snapshot_append_border (brush->snapshot,
                              gsk_rounded_rect_init_from_rect (&shape, &box, RADIUS),
                              (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ colour, colour, colour, colour });
}

static void
band (const Brush *brush, float y, float height, GdkRGBA colour)
{
  gtk_snapshot_append_color (brush->snapshot, &colour,
                             &GRAPHENE_RECT_INIT (0, y, brush->width, height));
}

static void
draw_opening (const Brush *brush, const WtCard *card, graphene_rect_t box)
{
  const WtOrderTable *table = brush->grid->table;
  gboolean inviting = table->editable && card == brush->grid->hovered && !brush->grid->dragging;
  gboolean missing =
      card->kind == WT_CARD_SLOT && wt_order_table_row (table, card->row)->tally.missing > 0;
  GdkRGBA colour = missing ? brush->tones[WT_TONE_DOUBTFUL] : faded (brush->ink, 0.5F);
  const char *words = card->kind == WT_CARD_SLOT ? _ ("No order") : "+";

  if (inviting) {
    colour = brush->tones[WT_TONE_FREE];
    words = card->kind == WT_CARD_SLOT ? _ ("Give an Order…") : _ ("Add Downtime…");
    fill (brush, box, faded (colour, 0.1F));
  }
  outline (brush, box, 1, faded (colour, missing || inviting ? 0.45F : 0.2F));
  write_centred (brush, (Line){ .plain = words, .scale = NORMAL, .colour = colour }, box);
}

static void
draw_card (const Brush *brush, const WtCard *card, graphene_rect_t box)
{
  g_auto (WtCardWords) words = wt_card_words (brush->grid->table, card);
  GdkRGBA tone = brush->tones[words.tone];
  gboolean tinted = words.tone == WT_TONE_BAD || words.tone == WT_TONE_FREE;
  float line = brush->grid->line;
  float lines = 1.0F + (words.subject ? 1.0F : 0) + (words.remark ? 1.0F : 0);
  float x = box.origin.x + PADDING;
  float y = box.origin.y + (box.size.height - lines * line) / 2;
  float width = box.size.width - PADDING - 3;

  fill (brush, box,
        tinted ? faded (tone, 0.13F)
               : faded (brush->ink, card == brush->grid->hovered ? 0.12F : 0.07F));
  if (words.tone == WT_TONE_BAD)
    outline (brush, box, 1, faded (tone, 0.6F));
  else if (is_high_contrast ())
    outline (brush, box, 1, faded (brush->ink, 0.3F));
  if (words.subject) {
    write_line (
        brush,
        (Line){ .plain = words.subject, .scale = SMALL, .colour = brush->tones[WT_TONE_PLAIN] }, x,
        y, width);
    y += line;
  }
  write_line (brush, (Line){ words.verb, words.object, .scale = NORMAL, .colour = brush->ink }, x,
              y, width);
  if (words.remark)
    write_line (brush, (Line){ .plain = words.remark, .scale = SMALL, .colour = tone }, x, y + line,
                width);
}

static void
draw_cell (const Brush *brush, const WtCard *card)
{
  WtOrderGrid *grid = brush->grid;
  graphene_rect_t box = wt_order_grid_locate (grid, card);
  graphene_rect_t cross = wt_order_grid_locate_cross (grid, card);

  if (box.origin.y > brush->height || box.origin.y + box.size.height < 0)
    return;
  if (card->kind == WT_CARD_SLOT || card->kind == WT_CARD_MORE_DOWNTIME)
    draw_opening (brush, card, box);
  else if (card == grid->pressed && grid->target)
    outline (brush, box, 1, faded (brush->ink, 0.2F));
  else
    draw_card (brush, card, box);
  if (card == grid->hovered && !grid->dragging && cross.size.width > 0) {
    fill (brush, cross, brush->paper);
    outline (brush, cross, 1, faded (brush->ink, 0.25F));
    write_centred (brush, (Line){ "×", .scale = 1, .colour = brush->ink }, cross);
  }
  if (card == (grid->target ? grid->target : grid->cursor))
    outline (
        brush, box, 2,
        faded (brush->tones[WT_TONE_FREE], gtk_widget_is_focus (GTK_WIDGET (grid)) ? 0.9F : 0.35F));
}

static void
draw_faction (const Brush *brush, const WtTableRow *row, float top, float height)
{
  float y = top + (height - SHIELD_SIZE) / 2;

  band (brush, top, height, faded (brush->ink, 0.045F));
  cairo_t *cr = gtk_snapshot_append_cairo (
      brush->snapshot, &GRAPHENE_RECT_INIT (MARGIN - 2, top, SHIELD_SIZE + 4, height));
  wt_draw_shield (cr, row->livery, MARGIN + SHIELD_SIZE / 2.0, y + SHIELD_SIZE / 2.0, SHIELD_SIZE);
  cairo_destroy (cr);
  write_line (brush, (Line){ wt_name (row->faction), .scale = 1, .colour = brush->ink },
              MARGIN + SHIELD_SIZE + 8, top + (height - brush->grid->line) / 2, brush->width / 2);
}

static void
draw_name (const Brush *brush, const WtTableRow *row, float top)
{
  g_autoptr (GString) facts = g_string_new (NULL);
  float line = brush->grid->line;
  float width = brush->grid->lefts[0] - MARGIN - 2;
  float y = top + WT_GRID_GAP + 4 + line / 2;

  if (row->commander) {
    wt_facts_printf (facts, _ ("Morale %d"), row->commander->morale);
    wt_facts_add (facts,
                  row->commander->culture ? wt_culture_label (row->commander->culture) : NULL);
  } else {
    wt_facts_add (facts, _ ("Held by anybody"));
  }
  write_line (brush,
              (Line){ row->commander ? wt_name (row->commander) : _ ("Ceremonies"), .scale = NORMAL,
                      .colour = brush->ink },
              MARGIN, y, width);
  write_line (brush,
              (Line){ .plain = facts->str, .scale = SMALL, .colour = brush->tones[WT_TONE_PLAIN] },
              MARGIN, y + line, width);
}

static void
draw_row (const Brush *brush, guint index)
{
  const WtTableRow *row = wt_order_table_row (brush->grid->table, index);
  float top = wt_order_grid_row_top (brush->grid, index);
  float bottom = wt_order_grid_row_top (brush->grid, index + 1);

  if (row->kind == WT_ROW_FACTION)
    draw_faction (brush, row, top, bottom - top);
  else
    draw_name (brush, row, top);
  band (brush, bottom - 1, 1, faded (brush->ink, 0.08F));
  for (guint i = 0; i < row->n_cards; i++)
    draw_cell (brush, wt_order_table_card (brush->grid->table, row->first + i));
}

static void
draw_header (const Brush *brush)
{
  const float *lefts = brush->grid->lefts;
  float height = wt_order_grid_header (brush->grid);

  band (brush, 0, height, brush->paper);
  band (brush, height - 1, 1, faded (brush->ink, 0.15F));
  for (int column = 0; column < WT_N_COLUMNS; column++) {
    g_autofree char *phase = g_strdup_printf (_ ("Phase %d"), column);
    const char *other = column == WT_COLUMN_EXCESS ? _ ("Past the Last Slot") : _ ("Downtime");
    if (brush->grid->table->used[column])
      write_line (brush,
                  (Line){ column < WT_N_PHASES ? phase : other, .scale = SMALL,
                          .colour = brush->tones[WT_TONE_PLAIN] },
                  lefts[column] + PADDING + WT_GRID_GAP / 2.0F, (height - brush->grid->line) / 2,
                  lefts[column + 1] - lefts[column] - PADDING);
  }
}

/* An order cannot leave its commander, so it strays only a little from their row. */
static void
draw_dragged (const Brush *brush)
{
  WtOrderGrid *grid = brush->grid;
  graphene_rect_t box = wt_order_grid_locate (grid, grid->pressed);

  box.origin.x += roundf (grid->dragged.x);
  box.origin.y =
      CLAMP (box.origin.y + roundf (grid->dragged.y),
             wt_order_grid_row_top (grid, grid->pressed->row) - MARGIN,
             wt_order_grid_row_top (grid, grid->pressed->row + 1) - box.size.height + MARGIN);
  fill (brush, box, brush->paper);
  draw_card (brush, grid->pressed, box);
  outline (brush, box, 1, faded (brush->ink, 0.4F));
}

static void
dip (Brush *brush)
{
  static const char *const names[] = { [WT_TONE_FREE] = "accent_color",
                                       [WT_TONE_GOOD] = "success_color",
                                       [WT_TONE_DOUBTFUL] = "warning_color",
                                       [WT_TONE_BAD] = "error_color" };
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (brush->grid));

  gtk_style_context_get_color (style, &brush->ink);
  gtk_style_context_lookup_color (style, "view_bg_color", &brush->paper);
  brush->tones[WT_TONE_PLAIN] = faded (brush->ink, 0.7F);
  for (WtTone tone = WT_TONE_FREE; tone <= WT_TONE_BAD; tone++)
    gtk_style_context_lookup_color (style, names[tone], &brush->tones[tone]);
}

void
wt_order_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtOrderGrid *self = WT_ORDER_GRID (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  Brush brush = { self, snapshot, layout, .width = (float) gtk_widget_get_width (widget),
                  .height = (float) gtk_widget_get_height (widget) };

  if (!self->table)
    return;
  dip (&brush);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  for (guint row = wt_order_grid_row_at (self, 0);
       row < self->table->rows->len && wt_order_grid_row_top (self, row) < brush.height; row++)
    draw_row (&brush, row);
  if (self->pressed && self->target)
    draw_dragged (&brush);
  draw_header (&brush);
}
