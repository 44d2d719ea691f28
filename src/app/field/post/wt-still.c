#include "wt-still.h"

#include "wt-grid-layers.h"
#include "wt-grid-plate.h"
#include "wt-task.h"
#include "wt-widgets.h"

#define LEAST_SIDE 200
#define LEAST_SQUARE 20.0 /* at which a counter's number can be read */
#define LARGEST_SQUARE 44.0
#define SPARE_SQUARES 2

typedef enum {
  STILL_PLATE,
  STILL_EVENTS,
  STILL_ORDERS,
} Kind;

typedef struct {
  Kind kind;
  WtGridBattle *view; /* (nullable) */
  WtList *events;
  const char *title;
  gboolean grey, dark;
  int width, height, scale;
  WtBox focus; /* of the last picture */
} Subject;

struct _WtStill {
  GtkWidget parent;
  Subject subject;
  guint serial, painted_serial, painting_serial;
  gboolean painting, settled;
  GdkTexture *texture; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (WtStill, wt_still, GTK_TYPE_WIDGET)

static void
clear_subject (Subject *subject)
{
  wt_record_take (&subject->view, NULL);
  wt_list_take (&subject->events, NULL);
}

static void
free_subject (gpointer subject)
{
  clear_subject (subject);
  g_free (subject);
}

static WtBox
include (WtBox box, WtSquare square)
{
  return square ? wt_box_include (box, wt_square_centre (square)) : box;
}

static WtBox
include_unit (WtBox box, const WtGridBattle *view, int number)
{
  const WtGridUnit *unit = wt_grid_unit (view, number);
  return include (box, unit ? unit->at : WT_NO_SQUARE);
}

/* Returns: the size of square at which @box, with a margin, fits. */
static double
square_for (const Subject *subject, WtBox box)
{
  return floor (
      MIN ((subject->width - 2 * WT_GRID_FRAME) / (box.x1 - box.x0 + 1 + 2 * SPARE_SQUARES),
           (subject->height - 2 * WT_GRID_FRAME) / (box.y1 - box.y0 + 1 + 2 * SPARE_SQUARES)));
}

static WtBox
find_focus (const Subject *subject)
{
  const WtGridBattle *view = subject->view;
  WtBox units = WT_BOX_EMPTY;
  WtBox deeds = WT_BOX_EMPTY;

  WT_FOREACH (WtGridUnit, unit, view->units)
    if (wt_grid_on_field (unit) &&
        (subject->kind != STILL_ORDERS || unit->commander == view->viewer))
      units = include (units, unit->at);
  WT_FOREACH (WtGridOrder, order, subject->kind == STILL_ORDERS ? view->orders : NULL)
    units = include_unit (include (units, order->to), view, order->target);
  WT_FOREACH (WtGridEvent, event, subject->events)
    deeds = include_unit (include_unit (include (deeds, event->from), view, event->unit), view,
                          event->other);
  if (units.x0 > units.x1)
    return (WtBox){ 0, 0, view->ground->columns, view->ground->rows };
  return deeds.x0 <= deeds.x1 && square_for (subject, units) < LEAST_SQUARE ? deeds : units;
}

/* A replay is easier to follow if the ground stays put, for as long as it can then be read. */
static WtBox
steady_focus (const Subject *subject)
{
  const WtGridGround *ground = subject->view->ground;
  const double inset = SPARE_SQUARES + 0.5;
  WtBox whole = { inset, inset, MAX (ground->columns - inset, inset),
                  MAX (ground->rows - inset, inset) };
  WtBox focus = find_focus (subject);
  WtBox both = wt_box_join (focus, subject->focus);

  if (subject->kind != STILL_EVENTS)
    return focus;
  if (square_for (subject, whole) >= LEAST_SQUARE)
    return whole;
  return square_for (subject, both) >= LEAST_SQUARE ? both : focus;
}

/* Returns: (transfer full): @view without the units outside @span, which would cover its frame. */
static WtGridBattle *
crop (const WtGridBattle *view, WtGridSpan span)
{
  WtGridBattle *part = wt_record_copy (view);

  for (guint i = 0; i < wt_list_len (view->units); i++) {
    WtSquare at = ((const WtGridUnit *) view->units->items[i])->at;
    if (wt_square_x (at) < span.left || wt_square_x (at) > span.right ||
        wt_square_y (at) < span.top || wt_square_y (at) > span.bottom)
      ((WtGridUnit *) wt_list_edit (&part->units, i))->gone = TRUE;
  }
  return part;
}

/* Fills as much of the room as the ground allows, about the focus. */
static void
draw_field (cairo_t *cr, const Subject *subject)
{
  const WtGridGround *ground = subject->view->ground;
  WtBox focus = subject->focus;
  double square =
      CLAMP (square_for (subject, focus), 1, subject->kind == STILL_ORDERS ? 30 : LARGEST_SQUARE);
  int columns = CLAMP ((int) ((subject->width - 2 * WT_GRID_FRAME) / square), 1, ground->columns);
  int rows = CLAMP ((int) ((subject->height - 2 * WT_GRID_FRAME) / square), 1, ground->rows);
  int left =
      CLAMP ((int) round (wt_box_centre (focus).x - columns / 2.0), 0, ground->columns - columns);
  int top = CLAMP ((int) round (wt_box_centre (focus).y - rows / 2.0), 0, ground->rows - rows);
  WtViewport viewport = { square, left * square - WT_GRID_FRAME, top * square - WT_GRID_FRAME,
                          columns * square + 2 * WT_GRID_FRAME, rows * square + 2 * WT_GRID_FRAME };
  WtGridSpan span = { left, top, left + columns - 1, top + rows - 1 };
  g_autoptr (WtGridBattle) part = crop (subject->view, span);
  g_autoptr (WtGridScene) scene = wt_grid_scene_new (
      part, (WtGridExtras){ subject->kind == STILL_ORDERS, .events = subject->events },
      wt_palette_get (subject->dark));

  cairo_translate (cr, floor ((subject->width - viewport.width) / 2),
                   floor ((subject->height - viewport.height) / 2));
  cairo_rectangle (cr, 0, 0, viewport.width, viewport.height);
  cairo_clip (cr);
  wt_grid_draw_part (cr, scene, &viewport, span);
}

static void
draw_plate (cairo_t *cr, const Subject *subject)
{
  g_autoptr (WtGridPlate) plate =
      wt_grid_plate_new (subject->view, subject->title,
                         (WtGridPlateStyle){ subject->grey, { .events = subject->events } });
  WtPages page = wt_grid_plate_pages (plate);
  double scale = MIN (subject->width / page.width, subject->height / page.height);
  double width = floor (page.width * scale);
  double height = floor (page.height * scale);

  cairo_translate (cr, floor ((subject->width - width) / 2),
                   floor ((subject->height - height) / 2));
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  wt_grid_plate_paint (cr, plate, (WtBox){ 0, 0, width, height });
}

static void
paint (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Subject *subject = data;
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, subject->width * subject->scale, subject->height * subject->scale);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, subject->scale, subject->scale);
  (subject->kind == STILL_PLATE ? draw_plate : draw_field) (cr, subject);
  cairo_destroy (cr);
  wt_task_return_pixels (task, surface);
}

static void
on_painted (gpointer still, GTask *task)
{
  WtStill *self = still;
  const Subject *subject = g_task_get_task_data (task);
  g_autoptr (GdkTexture) texture = wt_task_take_texture (task);

  self->painting = FALSE;
  if (self->subject.view && self->subject.view->viewer == subject->view->viewer) {
    g_set_object (&self->texture, texture);
    self->painted_serial = self->painting_serial;
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
wt_still_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtStill *self = WT_STILL (widget);
  Subject *subject = &self->subject;
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);

  if (self->texture)
    gtk_snapshot_append_texture (snapshot, self->texture,
                                 &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  self->serial += subject->width != width || subject->height != height || subject->scale != scale ||
                  subject->dark != dark;
  subject->width = width;
  subject->height = height;
  subject->scale = scale;
  subject->dark = dark;
  self->settled = !subject->view || self->painted_serial == self->serial;
  if (self->settled || self->painting)
    return;
  subject->focus = steady_focus (subject);
  wt_record_ref (subject->view);
  wt_list_ref (subject->events);
  self->painting = TRUE;
  self->painting_serial = self->serial;
  wt_task_run (self, paint, g_memdup2 (subject, sizeof *subject), free_subject, NULL, on_painted);
}

/* @view: (nullable) */
static void
show (WtStill *self, Kind kind, const WtGridBattle *view, const WtList *events)
{
  if (!view || !self->subject.view || view->viewer != self->subject.view->viewer) {
    g_clear_object (&self->texture);
    self->subject.focus = WT_BOX_EMPTY;
  }
  self->subject.kind = kind;
  wt_record_take (&self->subject.view, wt_record_ref (view));
  wt_list_take (&self->subject.events, wt_list_ref (events));
  self->serial++;
  self->settled = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wt_still_show_plate (WtStill *self, const WtGridDispatch *dispatch, gboolean grey)
{
  self->subject.title = dispatch->view.campaign->name;
  self->subject.grey = grey;
  show (self, STILL_PLATE, dispatch->view.campaign->field, dispatch->events);
}

void
wt_still_show_events (WtStill *self, const WtGridBattle *view, const WtList *events)
{
  show (self, STILL_EVENTS, view, events);
}

void
wt_still_show_orders (WtStill *self, const WtGridBattle *view, const WtList *orders)
{
  g_autoptr (WtGridBattle) ordered = wt_record_copy (view);

  wt_list_take (&ordered->orders, wt_list_ref (orders));
  show (self, STILL_ORDERS, ordered, NULL);
}

void
wt_still_clear (WtStill *self)
{
  show (self, STILL_PLATE, NULL, NULL);
}

gboolean
wt_still_is_settled (WtStill *self)
{
  return self->settled;
}

static void
wt_still_finalize (GObject *object)
{
  clear_subject (&WT_STILL (object)->subject);
  g_clear_object (&WT_STILL (object)->texture);
  G_OBJECT_CLASS (wt_still_parent_class)->finalize (object);
}

static void
wt_still_class_init (WtStillClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_still_finalize;
  GTK_WIDGET_CLASS (class)->snapshot = wt_still_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wt_still_init (WtStill *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

WtStill *
wt_still_new (const char *label)
{
  WtStill *self = g_object_new (WT_TYPE_STILL, "name", "still", "hexpand", TRUE, "vexpand", TRUE,
                                "width-request", LEAST_SIDE, "height-request", LEAST_SIDE, NULL);
  wt_widget_set_label (GTK_WIDGET (self), label);
  return self;
}
