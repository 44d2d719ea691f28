#include "wt-row-list.h"

#include "wt-prose.h"
#include "wt-widgets.h"

/* How far beyond those in sight a lazy list fills its rows. */
#define MARGIN_ROWS 12

/* A list model that has only a length. */
#define WT_TYPE_BLANKS (wt_blanks_get_type ())
G_DECLARE_FINAL_TYPE (WtBlanks, wt_blanks, WT, BLANKS, GObject)

struct _WtBlanks {
  GObject parent;
  guint len;
};

static GType
blanks_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
blanks_len (GListModel *model)
{
  return WT_BLANKS (model)->len;
}

static gpointer
blanks_item (GListModel *model, guint position)
{
  return position < blanks_len (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
blanks_model_init (GListModelInterface *model)
{
  model->get_item_type = blanks_item_type;
  model->get_n_items = blanks_len;
  model->get_item = blanks_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (WtBlanks, wt_blanks, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, blanks_model_init))

static void
wt_blanks_class_init (WtBlanksClass *class)
{
}

static void
wt_blanks_init (WtBlanks *self)
{
}

struct _WtRowList {
  AdwBin parent;
  WtRowCreate create;
  WtRowFill fill;
  gpointer owner;
  GtkWidget *view;
  WtBlanks *blanks;
  GtkSingleSelection *selection;
  GHashTable *bound; /* a set of GtkListItem */
  gboolean quiet;
  gboolean scrolling; /* to bring row @top to the top */
  guint top;
  gboolean unplaced;
  int frames_to_wait;

  int lazy_height;             /* 0 unless it is lazy; each row is then inside an AdwBin */
  guint near_first, near_last; /* the rows in sight */
  guint refills;
  guint looking; /* an idle source */
};

G_DEFINE_FINAL_TYPE (WtRowList, wt_row_list, ADW_TYPE_BIN)

/* Returns: what tells whether a row is up to date: its position, and which refill. */
static guint64 *
stamp_of (GtkListItem *item)
{
  return g_object_get_data (G_OBJECT (gtk_list_item_get_child (item)), "stamp");
}

static guint64
stamp_for (const WtRowList *self, guint position)
{
  return (guint64) self->refills << 32 | position;
}

static GtkWidget *
stamped_row_new (const WtRowList *self)
{
  GtkWidget *row = self->lazy_height ? adw_bin_new () : self->create ();
  g_object_set_data_full (G_OBJECT (row), "stamp", g_new0 (guint64, 1), g_free);
  return row;
}

static void
fill_lazily (WtRowList *self, GtkListItem *item, guint position)
{
  AdwBin *bin = ADW_BIN (gtk_list_item_get_child (item));
  gboolean close_by =
      position + MARGIN_ROWS >= self->near_first && position <= self->near_last + MARGIN_ROWS;

  if (!close_by)
    adw_bin_set_child (bin, NULL);
  else if (!adw_bin_get_child (bin))
    adw_bin_set_child (bin, self->create ());
  if (close_by)
    self->fill (adw_bin_get_child (bin), position, self->owner);
  gtk_widget_set_size_request (GTK_WIDGET (bin), -1, close_by ? -1 : self->lazy_height);
  if (!close_by)
    *stamp_of (item) = 0;
}

static void
gather_text (GtkWidget *widget, GString *text)
{
  if (!gtk_widget_get_visible (widget))
    return;
  if (GTK_IS_LABEL (widget))
    wt_facts_add (text, gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !GTK_IS_POPOVER (child);
       child = gtk_widget_get_next_sibling (child))
    gather_text (child, text);
}

/* It is GTK's own widget round a row that takes the focus. It is spoken as all the row's text. */
static void
name_row (GtkWidget *row)
{
  g_autoptr (GString) text = g_string_new (NULL);

  gather_text (row, text);
  if (gtk_widget_get_parent (row))
    wt_widget_set_label (gtk_widget_get_parent (row), text->str);
}

static void
fill_item (GtkListItem *item, gpointer unused, WtRowList *self)
{
  guint position = gtk_list_item_get_position (item);

  if (position >= self->blanks->len)
    return;
  *stamp_of (item) = stamp_for (self, position);
  if (self->lazy_height)
    fill_lazily (self, item, position);
  else
    self->fill (gtk_list_item_get_child (item), position, self->owner);
  name_row (gtk_list_item_get_child (item));
}

/* GTK binds a row again when it is selected, which may be as the pointer or the focus is entering
 * it: no time to replace the widgets in it. */
static void
fill_if_stale (GtkListItem *item, gpointer unused, WtRowList *self)
{
  if (*stamp_of (item) != stamp_for (self, gtk_list_item_get_position (item)))
    fill_item (item, NULL, self);
}

static void
fill_near (WtRowList *self, guint first, guint last)
{
  self->near_first = first;
  self->near_last = last;
  g_hash_table_foreach (self->bound, (GHFunc) fill_if_stale, self);
}

static gboolean
look (gpointer list)
{
  WtRowList *self = list;
  guint first = G_MAXUINT;
  guint last = 0;
  GHashTableIter items;
  gpointer item;

  self->looking = 0;
  for (g_hash_table_iter_init (&items, self->bound);
       g_hash_table_iter_next (&items, &item, NULL);) {
    graphene_rect_t place;
    if (gtk_widget_compute_bounds (gtk_list_item_get_child (item), self->view, &place) &&
        place.size.width > 0 && place.origin.y + place.size.height > 0 &&
        place.origin.y < (float) gtk_widget_get_height (self->view)) {
      first = MIN (first, gtk_list_item_get_position (item));
      last = MAX (last, gtk_list_item_get_position (item));
    }
  }
  if (first <= last)
    fill_near (self, first, last);
  return G_SOURCE_REMOVE;
}

/* Rows have their places only once the frame has been laid out. */
static void
look_soon (WtRowList *self)
{
  if (self->lazy_height && !self->looking)
    self->looking = g_idle_add (look, self);
}

void
wt_row_list_make_lazy (WtRowList *self, int height)
{
  self->lazy_height = height;
  self->near_last = MARGIN_ROWS;
  g_object_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)),
                    "swapped-object-signal::value-changed", look_soon, self,
                    "swapped-object-signal::changed", look_soon, self, NULL);
}

static void
on_bind (WtRowList *self, GtkListItem *item)
{
  if (!gtk_list_item_get_child (item))
    gtk_list_item_set_child (item, stamped_row_new (self));
  g_hash_table_add (self->bound, item);
  fill_if_stale (item, NULL, self);
}

static void
on_unbind (WtRowList *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static void
on_activate (WtRowList *self, guint position)
{
  g_signal_emit_by_name (self, "activated", position);
}

static void
on_selected (WtRowList *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);
  if (!self->quiet && position != GTK_INVALID_LIST_POSITION)
    g_signal_emit_by_name (self, "selected", position);
}

void
wt_row_list_refill (WtRowList *self, guint n_rows)
{
  guint before = self->blanks->len;
  guint kept = MIN (before, n_rows);

  self->blanks->len = n_rows;
  self->refills++;
  if (self->near_first >= n_rows)
    self->near_first = 0;
  look_soon (self);
  g_hash_table_foreach (self->bound, (GHFunc) fill_item, self);
  self->quiet = TRUE;
  if (before != n_rows)
    g_list_model_items_changed (G_LIST_MODEL (self->blanks), kept, before - kept, n_rows - kept);
  self->quiet = FALSE;
}

void
wt_row_list_select (WtRowList *self, guint position)
{
  self->quiet = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->quiet = FALSE;
}

void
wt_row_list_scroll_to (WtRowList *self, guint position)
{
  if (self->lazy_height && position < self->blanks->len &&
      (position < self->near_first || position > self->near_last))
    fill_near (self, position - MIN (position, MARGIN_ROWS), position + MARGIN_ROWS);
  if (position < self->blanks->len)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}

/* The list scrolls no further than it must, so a row that it comes back up to ends at the top. */
static gboolean
come_back_up (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtRowList *self = WT_ROW_LIST (widget);

  /* A list that had yet to be laid out has not gone down. */
  if (self->unplaced && self->frames_to_wait == 0 && gtk_widget_get_height (widget) > 0)
    wt_row_list_scroll_to_top (self, self->top);
  if (self->frames_to_wait-- > 0)
    return G_SOURCE_CONTINUE;
  wt_row_list_scroll_to (self, self->top);
  self->scrolling = FALSE;
  return G_SOURCE_REMOVE;
}

void
wt_row_list_scroll_to_top (WtRowList *self, guint position)
{
  const guint screenful = 40;

  wt_row_list_scroll_to (self,
                         position == 0 ? 0 : MIN (position + screenful, self->blanks->len - 1));
  self->top = position;
  self->frames_to_wait = 1;
  self->unplaced = gtk_widget_get_height (GTK_WIDGET (self)) == 0;
  if (position > 0 && !self->scrolling) {
    self->scrolling = TRUE;
    gtk_widget_add_tick_callback (GTK_WIDGET (self), come_back_up, NULL, NULL);
  }
}

static gboolean
is_selected (gpointer item, gpointer unused, gpointer data)
{
  return gtk_list_item_get_selected (item);
}

/* Tab goes through one row and then out, since there may be thousands. It comes in at the selected
 * row, and the arrows change rows. */
static gboolean
wt_row_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const WtRowList *self = WT_ROW_LIST (widget);
  GtkWidget *row = gtk_widget_get_focus_child (self->view);
  GtkListItem *selected = g_hash_table_find (self->bound, is_selected, NULL);
  gboolean tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (tab && row)
    return gtk_widget_child_focus (row, direction);
  if (tab && selected &&
      gtk_widget_child_focus (gtk_widget_get_parent (gtk_list_item_get_child (selected)),
                              direction))
    return TRUE;
  return GTK_WIDGET_CLASS (wt_row_list_parent_class)->focus (widget, direction);
}

static void
wt_row_list_finalize (GObject *object)
{
  g_clear_handle_id (&WT_ROW_LIST (object)->looking, g_source_remove);
  g_hash_table_unref (WT_ROW_LIST (object)->bound);
  G_OBJECT_CLASS (wt_row_list_parent_class)->finalize (object);
}

static void
wt_row_list_class_init (WtRowListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_row_list_finalize;
  GTK_WIDGET_CLASS (class)->focus = wt_row_list_focus;
  g_signal_new ("selected", WT_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
  g_signal_new ("activated", WT_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
}

static void
wt_row_list_init (WtRowList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->bound = g_hash_table_new (NULL, NULL);
  self->blanks = g_object_new (WT_TYPE_BLANKS, NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->blanks));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  gtk_single_selection_set_can_unselect (self->selection, TRUE);
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->view, "navigation-sidebar");
  adw_bin_set_child (ADW_BIN (self), wt_scroller_new (self->view));

  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}

WtRowList *
wt_row_list_new (WtRowsMode mode, const char *label, WtRowCreate create, WtRowFill fill,
                 gpointer owner)
{
  WtRowList *self = g_object_new (WT_TYPE_ROW_LIST, NULL);

  self->create = create;
  self->fill = fill;
  self->owner = owner;
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->view), mode == WT_ROWS_CLICKED);
  wt_widget_set_label (self->view, label);
  return self;
}
