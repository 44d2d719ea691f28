#include "wt-order-grid-private.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define NAMES_SHARE 0.14F
#define LEAST_NAMES_WIDTH 120
#define RIGHT_MARGIN 12
#define CROSS_SIZE 20

G_DEFINE_FINAL_TYPE (WtOrderGrid, wt_order_grid, GTK_TYPE_WIDGET)

static float
card_height (const WtOrderGrid *self, const WtCard *card)
{
  if (card->kind == WT_CARD_MORE_DOWNTIME && card->level > 0)
    return self->line;
  if (card->kind == WT_CARD_DOWNTIME || card->kind == WT_CARD_WAR)
    return 2 * self->line + 8 - WT_GRID_GAP;
  return 3 * self->line + 8;
}

/* Returns: the row's height. */
static float
stack_cards (WtOrderGrid *self, const WtTableRow *row)
{
  float height =
      row->kind == WT_ROW_FACTION ? self->line + 16 : 3 * self->line + 8 + 2 * WT_GRID_GAP;
  float y = 0;

  for (guint i = 0; i < row->n_cards; i++) {
    const WtCard *card = wt_order_table_card (self->table, row->first + i);
    graphene_point_t span = { card->level > 0 ? y : WT_GRID_GAP, card_height (self, card) };
    g_array_append_val (self->spans, span);
    y = span.x + span.y + WT_GRID_GAP;
    height = MAX (height, y);
  }
  return height;
}

static void
share_columns (WtOrderGrid *self, float width)
{
  float names = roundf (MAX (LEAST_NAMES_WIDTH, width * NAMES_SHARE));
  int used = 0;

  for (int column = 0; column < WT_N_COLUMNS; column++)
    used += self->table->used[column];
  self->lefts[0] = names;
  for (int column = 0; column < WT_N_COLUMNS; column++)
    self->lefts[column + 1] =
        self->lefts[column] +
        (self->table->used[column] ? floorf ((width - names - RIGHT_MARGIN) / (float) used) : 0);
}

static void
lay_out (WtOrderGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) sample = gtk_widget_create_pango_layout (widget, "Ag");
  int line = 0;
  float top = 0;

  if (!self->table)
    return;
  pango_layout_get_pixel_size (sample, NULL, &line);
  self->line = roundf ((float) line * 0.9F);
  g_array_set_size (self->tops, 0);
  g_array_set_size (self->spans, 0);
  for (guint i = 0; i < self->table->rows->len; i++) {
    g_array_append_val (self->tops, top);
    top += stack_cards (self, wt_order_table_row (self->table, i));
  }
  g_array_append_val (self->tops, top);
  share_columns (self, (float) gtk_widget_get_width (widget));
  double page = MAX (1, (float) gtk_widget_get_height (widget) - wt_order_grid_header (self));
  gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0,
                            MAX (top, page), 4 * self->line, 0.9 * page, page);
  gtk_widget_queue_draw (widget);
}

float
wt_order_grid_row_top (WtOrderGrid *self, guint row)
{
  return wt_order_grid_header (self) + g_array_index (self->tops, float, row) -
         roundf ((float) gtk_adjustment_get_value (self->scroll));
}

guint
wt_order_grid_row_at (WtOrderGrid *self, float y)
{
  guint row = 0;

  while (row < self->table->rows->len && wt_order_grid_row_top (self, row + 1) <= y)
    row++;
  return row;
}

graphene_rect_t
wt_order_grid_locate (WtOrderGrid *self, const WtCard *card)
{
  graphene_point_t span =
      g_array_index (self->spans, graphene_point_t, card - wt_order_table_card (self->table, 0));
  const float *left = &self->lefts[card->column];

  return GRAPHENE_RECT_INIT (left[0] + WT_GRID_GAP / 2.0F,
                             wt_order_grid_row_top (self, card->row) + span.x,
                             MAX (1, left[1] - left[0] - WT_GRID_GAP), span.y);
}

graphene_rect_t
wt_order_grid_locate_cross (WtOrderGrid *self, const WtCard *card)
{
  graphene_rect_t box = wt_order_grid_locate (self, card);
  float size =
      self->table->editable && card->kind != WT_CARD_SLOT && card->kind != WT_CARD_MORE_DOWNTIME
          ? CROSS_SIZE
          : 0;

  return GRAPHENE_RECT_INIT (box.origin.x + box.size.width - size, box.origin.y, size, size);
}

const WtCard *
wt_order_grid_card_at (WtOrderGrid *self, float x, float y)
{
  if (!self->table || y < wt_order_grid_header (self))
    return NULL;
  guint index = wt_order_grid_row_at (self, y);
  const WtTableRow *row =
      index < self->table->rows->len ? wt_order_table_row (self->table, index) : NULL;
  for (guint i = 0; row && i < row->n_cards; i++) {
    const WtCard *card = wt_order_table_card (self->table, row->first + i);
    graphene_rect_t box = wt_order_grid_locate (self, card);
    if (graphene_rect_contains_point (&box, &GRAPHENE_POINT_INIT (x, y)))
      return card;
  }
  return NULL;
}

void
wt_order_grid_reveal (WtOrderGrid *self, const WtCard *card)
{
  graphene_rect_t box = wt_order_grid_locate (self, card);
  double top = box.origin.y - wt_order_grid_header (self) + gtk_adjustment_get_value (self->scroll);

  /* With room for a faction's heading above. */
  gtk_adjustment_clamp_page (self->scroll, top - 3 * self->line,
                             top + box.size.height + WT_GRID_GAP);
}

static WtCardPlace
place_of (const WtOrderTable *table, const WtCard *card)
{
  gboolean downtime = card->column == WT_COLUMN_DOWNTIME;

  return (WtCardPlace){ wt_card_commander (table, card), downtime,
                        downtime ? (guint) card->level : card->index };
}

void
wt_order_grid_set_cursor (WtOrderGrid *self, const WtCard *card)
{
  g_autofree char *text = card ? wt_card_text (self->table, card) : NULL;

  /* The row's heading is only painted, so it is spoken with each card. */
  const WtCommander *commander = card
                                     ? wt_campaign_commander (self->table->view->campaign,
                                                              wt_card_commander (self->table, card))
                                     : NULL;
  g_autofree char *spoken =
      commander ? g_strjoin ("\n", wt_name (commander), text, NULL) : g_strdup (text);

  self->cursor = card;
  if (card)
    self->wanted = place_of (self->table, card);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken ? spoken : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "cursor-moved");
}

/* Returns: (nullable): the card at @place, or else the commander's last one before it. */
static const WtCard *
find_card (const WtOrderTable *table, WtCardPlace place)
{
  const WtCard *found = NULL;

  for (guint i = 0; i < table->cards->len; i++) {
    WtCardPlace at = place_of (table, wt_order_table_card (table, i));
    if (at.commander != place.commander || at.downtime != place.downtime ||
        at.number > place.number)
      continue;
    found = wt_order_table_card (table, i);
    if (at.number == place.number)
      break;
  }
  return found;
}

void
wt_order_grid_set_table (WtOrderGrid *self, WtOrderTable *table)
{
  /* A plan or a draft that arrives leaves the orders as they were, and so a drag goes on. */
  gboolean pressing = self->pressed && self->table->view == table->view;
  const WtCard *target =
      pressing && self->target ? find_card (table, place_of (self->table, self->target)) : NULL;

  self->pressed = pressing ? find_card (table, place_of (self->table, self->pressed)) : NULL;
  self->target = target;
  self->hovered = NULL;
  g_clear_pointer (&self->table, wt_order_table_free);
  self->table = table;
  lay_out (self);
  wt_order_grid_set_cursor (self, self->cursor ? find_card (table, self->wanted) : NULL);
}

const WtOrderTable *
wt_order_grid_get_table (WtOrderGrid *self)
{
  return self->table;
}

GtkAdjustment *
wt_order_grid_get_adjustment (WtOrderGrid *self)
{
  return self->scroll;
}

const WtCard *
wt_order_grid_get_cursor (WtOrderGrid *self)
{
  return self->cursor;
}

static void
wt_order_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (WT_ORDER_GRID (widget));
}

static void
wt_order_grid_finalize (GObject *object)
{
  WtOrderGrid *self = WT_ORDER_GRID (object);

  g_clear_pointer (&self->table, wt_order_table_free);
  g_object_unref (self->scroll);
  g_array_unref (self->tops);
  g_array_unref (self->spans);
  G_OBJECT_CLASS (wt_order_grid_parent_class)->finalize (object);
}

static void
add_signal (const char *name, guint n_parameters)
{
  g_signal_new (name, WT_TYPE_ORDER_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                n_parameters, G_TYPE_POINTER, G_TYPE_UINT);
}

static void
wt_order_grid_class_init (WtOrderGridClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_order_grid_finalize;
  widget_class->size_allocate = wt_order_grid_size_allocate;
  widget_class->snapshot = wt_order_grid_snapshot;
  gtk_widget_class_set_css_name (widget_class, "ordergrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  add_signal ("cursor-moved", 0);
  add_signal ("activated", 1);
  add_signal ("removed", 1);
  add_signal ("moved", 2);
}

static void
wt_order_grid_init (WtOrderGrid *self)
{
  self->scroll = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  self->tops = g_array_new (FALSE, FALSE, sizeof (float));
  self->spans = g_array_new (FALSE, FALSE, sizeof (graphene_point_t));
  g_object_set (self, "name", "order-grid", "focusable", TRUE, "has-tooltip", TRUE, "hexpand", TRUE,
                "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  wt_widget_set_label (GTK_WIDGET (self), _ ("Orders by Phase"));
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  wt_order_grid_input_init (self);
}
