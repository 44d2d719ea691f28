/* It draws itself, with no child widgets, so that a line of sixty is redone within a frame. */
#include "wt-unit-card.h"

#include "wt-gdk.h"
#include "wt-heraldry.h"
#include "wt-icons.h"
#include "wt-widgets.h"

#define BAND 32
#define NARROW_BAND 24
#define PAD 6
#define SIGN 12 /* the sword and the shield */
#define SMALL 0.78
#define NARROW 150       /* a card under this width has the narrow band */
#define LEAST_SHRINK 0.8 /* a line is set this much smaller before it is cut short */

static const WtGlyph sword = {
  .solid = "M 96 4 L 91 27 L 48 70 L 30 52 L 73 9 Z",
  .lines = "M 18 46 L 54 82 M 36 64 L 12 88",
  .pen = 14,
};
static const WtGlyph shield = {
  .solid = "M 50 3 Q 70 15 90 15 Q 94 74 50 98 Q 6 74 10 15 Q 30 15 50 3 Z",
};

struct _WtUnitCard {
  GtkWidget parent;
  WtFace face;
};

G_DEFINE_FINAL_TYPE (WtUnitCard, wt_unit_card, GTK_TYPE_WIDGET)

typedef struct {
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  cairo_t *cr;
  GdkRGBA ink, faint;
} Pen;

static GdkRGBA
named_colour (const Pen *pen, const char *name)
{
  GdkRGBA colour = pen->ink;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (pen->widget), name, &colour);
  return colour;
}

typedef struct {
  double scale;
  PangoWeight weight;
  PangoAlignment alignment;
  GdkRGBA colour;
} Type;

static void
set_type (PangoLayout *layout, double scale, PangoWeight weight)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, attributes);
}

/* Writes one line between @left and @right, centred on @y. Returns: its width. */
static int
write_line (const Pen *pen, const char *text, Type type, int left, int right, int y)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (pen->widget, text);
  int room = MAX (right - left, 0);
  int width = 0;
  int height = 0;

  set_type (layout, type.scale, type.weight);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width > room)
    set_type (layout, type.scale * MAX ((room - 4.0) / width, LEAST_SHRINK), type.weight);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, type.alignment);
  pango_layout_set_width (layout, room * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);
  int top = y - height / 2;
  gtk_snapshot_save (pen->snapshot);
  gtk_snapshot_translate (pen->snapshot, &GRAPHENE_POINT_INIT ((float) left, (float) top));
  gtk_snapshot_append_layout (pen->snapshot, layout, &type.colour);
  gtk_snapshot_restore (pen->snapshot);
  return width;
}

static Type
figure_type (const Pen *pen, int change, PangoAlignment alignment)
{
  const char *name = change > 0 ? "success_color" : "error_color";
  return (Type){ 0.92, PANGO_WEIGHT_BOLD, alignment, change ? named_colour (pen, name) : pen->ink };
}

static gboolean
is_equipment (const WtFace *face)
{
  return face->cargo.kind == WT_CARGO_WEAPONS || face->cargo.kind == WT_CARGO_ARMOR;
}

/* Returns: where it ends. */
static int
draw_figure (const Pen *pen, const WtFace *face, const WtGlyph *sign, int x, int y)
{
  int value = sign == &sword ? face->strength : face->fortitude;
  int change = sign == &sword ? face->strength_change : face->fortitude_change;
  g_autofree char *text = g_strdup_printf (is_equipment (face) ? "%+d" : "%d", value);
  WtColour ink = wt_colour_mix (wt_colour_from_rgba (&pen->ink), 0x909090, 0.7);

  if ((is_equipment (face) && value == 0) || face->cargo.kind == WT_CARGO_FORCE)
    return x;
  wt_glyph_draw (pen->cr, sign, (WtInks){ .ink = ink }, x + SIGN / 2.0, y, SIGN);
  x += SIGN + 2;
  return x + write_line (pen, text, figure_type (pen, change, PANGO_ALIGN_LEFT), x, x + 60, y) +
         PAD;
}

static int
band_width (int width, int height)
{
  return width < NARROW || height < WT_CARD_HEIGHT ? NARROW_BAND : BAND;
}

static void
draw_band (const Pen *pen, const WtFace *face, int band, int height)
{
  GdkRGBA colour = wt_colour_to_rgba (face->colour);
  WtColour ink = wt_colour_on (face->colour);

  gdk_cairo_set_source_rgba (pen->cr, &colour);
  cairo_rectangle (pen->cr, 0, 0, band, height);
  cairo_fill (pen->cr);
  if (is_equipment (face))
    wt_glyph_draw (pen->cr, face->strength ? &sword : &shield, (WtInks){ .ink = ink }, band / 2.0,
                   height / 2.0, band - 12);
  else
    wt_draw_arm (pen->cr, face->arm, ink, band / 2.0, height / 2.0, band - 6);
}

static void
draw_in_full (const Pen *pen, const WtFace *face, int width)
{
  Type name = { 0.92, PANGO_WEIGHT_BOLD, PANGO_ALIGN_LEFT, pen->ink };
  Type traits = { SMALL, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_LEFT, pen->faint };
  Type note = { SMALL, face->marked ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, PANGO_ALIGN_RIGHT,
                face->marked ? named_colour (pen, "accent_color") : pen->faint };
  int left = band_width (width, WT_CARD_HEIGHT) + PAD;

  write_line (pen, face->name, name, left, width - 2, 12);
  int x = draw_figure (pen, face, &shield, draw_figure (pen, face, &sword, left, 29), 29);
  if (face->note)
    write_line (pen, face->note, note, x - 2, width - 4, 29);
  write_line (pen, face->traits, traits, left, width - 2, 45);
}

static void
draw_compactly (const Pen *pen, const WtFace *face, int width, int y)
{
  Type name = { 0.84, PANGO_WEIGHT_BOLD, PANGO_ALIGN_LEFT, pen->ink };
  Type stroke = { 0.92, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_RIGHT, pen->faint };
  g_autofree char *strength = g_strdup_printf ("%d", face->strength);
  g_autofree char *fortitude = g_strdup_printf ("%d", face->fortitude);
  int x = width - PAD;

  x -= write_line (pen, fortitude, figure_type (pen, face->fortitude_change, PANGO_ALIGN_RIGHT), 0,
                   x, y);
  x -= write_line (pen, "/", stroke, 0, x - 1, y) + 2;
  x -= write_line (pen, strength, figure_type (pen, face->strength_change, PANGO_ALIGN_RIGHT), 0, x,
                   y);
  write_line (pen, face->name, name, NARROW_BAND + PAD, x - 2, y);
}

static void
wt_unit_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const WtFace *face = &WT_UNIT_CARD (widget)->face;
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  gboolean compact = height < WT_CARD_HEIGHT;
  Pen pen = { .widget = widget, .snapshot = snapshot };

  if (!face->name)
    return;
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &pen.ink);
  pen.faint = pen.ink;
  pen.faint.alpha *= 0.72F;
  pen.cr = gtk_snapshot_append_cairo (snapshot,
                                      &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  draw_band (&pen, face, band_width (width, height), height);
  if (compact)
    draw_compactly (&pen, face, width, height / 2);
  else
    draw_in_full (&pen, face, width);
  cairo_destroy (pen.cr);
}

/* On demand, since setting a tooltip asks the display where the pointer is. */
static gboolean
wt_unit_card_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keys, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, WT_UNIT_CARD (widget)->face.tooltip);
  return TRUE;
}

/* Tab stops once in each group of cards, and the arrows go from card to card. */
static gboolean
wt_unit_card_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if ((direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD) &&
      gtk_widget_get_focus_child (gtk_widget_get_parent (widget)))
    return FALSE;
  return GTK_WIDGET_CLASS (wt_unit_card_parent_class)->focus (widget, direction);
}

static gboolean
is_same_face (const WtFace *a, const WtFace *b)
{
  /* The tooltip has the type, the traits and the figures. */
  return a->cargo.kind == b->cargo.kind && a->cargo.id == b->cargo.id && a->name == b->name &&
         a->colour == b->colour && a->marked == b->marked && g_strcmp0 (a->note, b->note) == 0 &&
         a->tooltip && g_strcmp0 (a->tooltip, b->tooltip) == 0;
}

void
wt_unit_card_show (WtUnitCard *self, WtFace face)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean movable = face.cargo.kind != WT_CARGO_NONE;

  if (is_same_face (&face, &self->face)) {
    wt_face_clear (&face);
    return;
  }
  gtk_widget_set_name (widget, face.cargo.id);
  wt_widget_set_label (widget, face.tooltip ? face.tooltip : face.name);
  wt_face_clear (&self->face);
  self->face = face;
  wt_widget_set_style (widget, "marked", face.marked);
  wt_widget_set_style (widget, "movable", movable);
  if (movable && !gtk_widget_get_cursor (widget))
    gtk_widget_set_cursor_from_name (widget, "grab");
  gtk_widget_queue_draw (widget);
}

const WtFace *
wt_unit_card_get_face (WtUnitCard *self)
{
  return &self->face;
}

static void
wt_unit_card_finalize (GObject *object)
{
  wt_face_clear (&WT_UNIT_CARD (object)->face);
  G_OBJECT_CLASS (wt_unit_card_parent_class)->finalize (object);
}

static void
wt_unit_card_class_init (WtUnitCardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_unit_card_finalize;
  widget_class->snapshot = wt_unit_card_snapshot;
  widget_class->query_tooltip = wt_unit_card_query_tooltip;
  widget_class->focus = wt_unit_card_focus;
  gtk_widget_class_set_css_name (widget_class, "unitcard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
wt_unit_card_init (WtUnitCard *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
wt_unit_card_new (void)
{
  return g_object_new (WT_TYPE_UNIT_CARD, NULL);
}
