#include "wt-line-view.h"

#include "wt-battle-sums.h"
#include "wt-heraldry.h"
#include "wt-replay.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MARGIN 10
#define ROW_GAP 6
#define BAR 4          /* the thickness of the hint for a new file */
#define GAP_SHARE 0.22 /* of a lane, at each edge, that means a new file */
#define WALL 12
#define RADIUS 7

struct _WtLineView {
  GtkWidget parent;
  GPtrArray *cards; /* two for each file, front first; NULL where nobody stands behind */
  GtkWidget *hint;
  GtkAdjustment *scroll;
  WtSpot hinted;
  gboolean enemy, faced, compact;
  int top_lane, walls;
  int drifted; /* the drift at which the cards were placed */
};

G_DEFINE_FINAL_TYPE (WtLineView, wt_line_view, GTK_TYPE_WIDGET)

static int
n_files (const WtLineView *self)
{
  return (int) self->cards->len / 2;
}

static int
file_gap (const WtLineView *self)
{
  return self->compact ? 6 : 10;
}

static int
pitch (const WtLineView *self)
{
  return (self->compact ? WT_COMPACT_CARD_HEIGHT : WT_CARD_HEIGHT) + file_gap (self);
}

/* A spare half lane at the bottom leaves room to drop a new last file. */
static int
own_height (const WtLineView *self)
{
  int width = MAX (n_files (self), self->walls);
  return MARGIN + (wt_top_lane (width) + width - self->top_lane) * pitch (self) +
         WT_COMPACT_CARD_HEIGHT;
}

/* A short line stays in sight while a long one beside it scrolls, unless their lanes must meet. */
static int
drift (const WtLineView *self)
{
  double spare = MAX (own_height (self) - gtk_adjustment_get_page_size (self->scroll), 0);
  return self->faced ? 0 : (int) MAX (gtk_adjustment_get_value (self->scroll) - spare, 0);
}

static int
lane_top (const WtLineView *self, int lane)
{
  return drift (self) + MARGIN + (lane - self->top_lane) * pitch (self);
}

static void
on_scrolled (WtLineView *self)
{
  if (drift (self) == self->drifted)
    return;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GdkRectangle
wt_line_view_locate (WtLineView *self, WtSpot spot)
{
  int room = gtk_widget_get_width (GTK_WIDGET (self)) - WT_LINE_GUTTER - MARGIN;
  int left = self->enemy ? MARGIN : WT_LINE_GUTTER;
  int top = lane_top (self, wt_top_lane (n_files (self)) + (int) spot.file);
  int width = MAX (room - ROW_GAP, 0) / 2;
  gboolean second = (spot.kind == WT_SPOT_BEHIND) != self->enemy;

  if (spot.kind == WT_SPOT_GAP)
    return (GdkRectangle){ left, top - BAR / 2, MAX (room, 0), BAR };
  return (GdkRectangle){ left + (second ? width + ROW_GAP : 0), top + file_gap (self) / 2, width,
                         pitch (self) - file_gap (self) };
}

WtSpot
wt_line_view_spot_at (WtLineView *self, double x, double y, WtSnap snap)
{
  double files = (y - lane_top (self, wt_top_lane (n_files (self)))) / pitch (self);
  double nearest_gap = CLAMP (round (files), 0, n_files (self));
  gboolean outside = files < 0 || files >= n_files (self);

  if (outside || snap == WT_SNAP_GAPS ||
      (snap == WT_SNAP_ALL && fabs (files - nearest_gap) < GAP_SHARE))
    return (WtSpot){ .file = (guint) nearest_gap, .kind = WT_SPOT_GAP };
  gboolean behind = x >= wt_line_view_locate (self, (WtSpot){ .kind = WT_SPOT_BEHIND }).x;
  return (WtSpot){ .file = (guint) files, .kind = behind ? WT_SPOT_BEHIND : WT_SPOT_FRONT };
}

static WtSpot
spot_of (guint index)
{
  return (WtSpot){ .file = index / 2, .kind = index % 2 ? WT_SPOT_BEHIND : WT_SPOT_FRONT };
}

GtkWidget *
wt_line_view_get_card (WtLineView *self, WtSpot spot)
{
  guint index = 2 * spot.file + spot.kind;
  return spot.kind != WT_SPOT_GAP && index < self->cards->len ? self->cards->pdata[index] : NULL;
}

void
wt_line_view_hint (WtLineView *self, const WtSpot *spot, gboolean alarming)
{
  gtk_widget_set_visible (self->hint, spot != NULL);
  if (!spot)
    return;
  self->hinted = *spot;
  wt_widget_set_style (self->hint, "gap", spot->kind == WT_SPOT_GAP);
  wt_widget_set_style (self->hint, "alarming", alarming);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
show_unit (WtLineView *self, guint index, const WtLine *line, const WtUnit *unit, WtColour colour)
{
  if (!self->cards->pdata[index]) {
    GtkWidget *previous = NULL;
    for (guint i = index; !previous && i-- > 0;)
      previous = self->cards->pdata[i];
    self->cards->pdata[index] = wt_unit_card_new ();
    gtk_widget_insert_after (self->cards->pdata[index], GTK_WIDGET (self), previous);
  }
  WtFace face =
      wt_face_of_unit (line->ground, line->force, unit,
                       line->enemy ? unit : wt_lineup_find (line->sources, unit->id, NULL));
  face.colour = colour;
  if (line->enemy)
    face.cargo.kind = WT_CARGO_NONE;
  g_autofree char *spoken =
      g_strdup_printf (index % 2 ? _ ("File %u, behind: %s") : _ ("File %u, in front: %s"),
                       index / 2 + 1, face.tooltip);
  wt_unit_card_show (self->cards->pdata[index], face);
  wt_widget_set_label (self->cards->pdata[index], spoken);
}

static void
drop_card (gpointer card)
{
  if (card)
    gtk_widget_unparent (card);
}

void
wt_line_view_show (WtLineView *self, const WtLine *line)
{
  const WtCampaign *campaign = line->ground->campaign;
  WtColour colour = wt_livery_of (campaign, wt_campaign_faction_of (campaign, line->force)).colour;

  self->enemy = line->enemy;
  self->faced = line->faced;
  self->compact = line->compact;
  self->top_lane = line->top_lane;
  self->walls = line->walls;
  g_ptr_array_set_size (self->cards, 2 * (int) wt_list_len (line->force->files));
  for (guint i = 0; i < self->cards->len; i++) {
    const WtFile *file = wt_list_get (line->force->files, i / 2);
    const WtUnit *unit = wt_list_get (file->units, i % 2);
    if (unit)
      show_unit (self, i, line, unit, colour);
    else
      drop_card (g_steal_pointer (&self->cards->pdata[i]));
  }
  wt_widget_set_label (GTK_WIDGET (self), wt_name (line->force));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
wt_line_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? WT_LINE_MIN_WIDTH
                            : own_height (WT_LINE_VIEW (widget));
}

static void
place (WtLineView *self, GtkWidget *child, WtSpot spot)
{
  GdkRectangle box = wt_line_view_locate (self, spot);

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &box, -1);
}

static void
wt_line_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WtLineView *self = WT_LINE_VIEW (widget);

  self->drifted = drift (self);
  for (guint i = 0; i < self->cards->len; i++)
    if (self->cards->pdata[i])
      place (self, self->cards->pdata[i], spot_of (i));
  if (gtk_widget_get_visible (self->hint))
    place (self, self->hint, self->hinted);
}

static GdkRGBA
thinned_ink (WtLineView *self, float share)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &ink);
  ink.alpha *= share;
  return ink;
}

static graphene_rect_t
rect_of (int x, int y, int width, int height)
{
  return GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height);
}

static void
fill (GtkSnapshot *snapshot, GdkRGBA colour, graphene_rect_t rect)
{
  gtk_snapshot_append_color (snapshot, &colour, &rect);
}

static void
draw_vacancy (WtLineView *self, GtkSnapshot *snapshot, WtSpot spot)
{
  GdkRectangle box = wt_line_view_locate (self, spot);
  graphene_rect_t rect = rect_of (box.x, box.y, box.width, box.height);
  GdkRGBA ink = thinned_ink (self, 0.13F);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &rect, RADIUS);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ ink, ink, ink, ink });
}

static void
write_centred (WtLineView *self, GtkSnapshot *snapshot, const char *text, int x, int y)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  GdkRGBA ink = thinned_ink (self, 0.6F);
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  graphene_rect_t rect = rect_of (x - width / 2, y - height / 2, width, height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &rect.origin);
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

/* Its battlements face the other line. */
static void
draw_wall (WtLineView *self, GtkSnapshot *snapshot, int lane)
{
  const GdkRGBA stone = { 0.60F, 0.56F, 0.49F, 1 };
  int left = self->enemy ? gtk_widget_get_width (GTK_WIDGET (self)) - WT_LINE_GUTTER + 5
                         : WT_LINE_GUTTER - WALL - 4;
  int tooth = 4;
  int top = lane_top (self, lane) + 2;
  int height = pitch (self) - 4;
  int n_steps = self->compact ? 5 : 9;

  fill (snapshot, stone, rect_of (left + (self->enemy ? 0 : tooth), top, WALL - tooth, height));
  for (int step = 0; step < n_steps; step += 2) {
    int from = height * step / n_steps;
    fill (snapshot, stone, rect_of (left, top + from, WALL, height * (step + 1) / n_steps - from));
  }
}

static void
draw_lanes (WtLineView *self, GtkSnapshot *snapshot)
{
  int width = MAX (n_files (self), self->walls);

  for (int lane = wt_top_lane (width); lane < wt_top_lane (width) + width; lane++) {
    int wall = lane - wt_top_lane (self->walls);
    g_autofree char *number = wt_lane_text (lane);
    if (lane == 0 && self->faced)
      fill (
          snapshot, thinned_ink (self, 0.06F),
          rect_of (0, lane_top (self, 0), gtk_widget_get_width (GTK_WIDGET (self)), pitch (self)));
    if (wall >= 0 && wall < self->walls)
      draw_wall (self, snapshot, lane);
    if (!self->enemy)
      write_centred (self, snapshot, number, self->walls ? WALL + 1 : WT_LINE_GUTTER / 2,
                     lane_top (self, lane) + pitch (self) / 2);
  }
}

static void
wt_line_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtLineView *self = WT_LINE_VIEW (widget);

  draw_lanes (self, snapshot);
  for (guint i = 0; i < self->cards->len; i++)
    if (!self->cards->pdata[i] && !self->enemy)
      draw_vacancy (self, snapshot, spot_of (i));
  if (self->cards->len == 0)
    write_centred (self, snapshot, _ ("No units are left"), gtk_widget_get_width (widget) / 2,
                   lane_top (self, 0) + pitch (self) / 2);
  GTK_WIDGET_CLASS (wt_line_view_parent_class)->snapshot (widget, snapshot);
}

static void
wt_line_view_dispose (GObject *object)
{
  WtLineView *self = WT_LINE_VIEW (object);

  g_clear_pointer (&self->cards, g_ptr_array_unref);
  g_clear_pointer (&self->hint, gtk_widget_unparent);
  g_clear_object (&self->scroll);
  G_OBJECT_CLASS (wt_line_view_parent_class)->dispose (object);
}

static void
wt_line_view_class_init (WtLineViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = wt_line_view_dispose;
  widget_class->measure = wt_line_view_measure;
  widget_class->size_allocate = wt_line_view_size_allocate;
  widget_class->snapshot = wt_line_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "lineview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
wt_line_view_init (WtLineView *self)
{
  self->cards = g_ptr_array_new_with_free_func (drop_card);
  self->hint = g_object_new (ADW_TYPE_BIN, "visible", FALSE, "can-target", FALSE, NULL);
  gtk_widget_add_css_class (self->hint, "drop-hint");
  gtk_widget_set_parent (self->hint, GTK_WIDGET (self));
}

GtkWidget *
wt_line_view_new (GtkWidget *scroller)
{
  WtLineView *self = g_object_new (WT_TYPE_LINE_VIEW, NULL);

  self->scroll =
      g_object_ref (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)));
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
