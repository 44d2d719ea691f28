#include "wt-row-list.h"

#include "wt-widgets.h"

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
  int frames_to_wait;
};

G_DEFINE_FINAL_TYPE (WtRowList, wt_row_list, ADW_TYPE_BIN)

static void
fill_item (GtkListItem *item, gpointer unused, WtRowList *self)
{
  guint position = gtk_list_item_get_position (item);
  if (position < self->blanks->len)
    self->fill (gtk_list_item_get_child (item), position, self->owner);
}

static void
on_bind (WtRowList *self, GtkListItem *item)
{
  if (!gtk_list_item_get_child (item))
    gtk_list_item_set_child (item, self->create ());
  g_hash_table_add (self->bound, item);
  fill_item (item, NULL, self);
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
  if (position < self->blanks->len)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}

/* The list scrolls no further than it must, so a row that it comes back up to ends at the top. */
static gboolean
come_back_up (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtRowList *self = WT_ROW_LIST (widget);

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
  if (position > 0 && !self->scrolling) {
    self->scrolling = TRUE;
    gtk_widget_add_tick_callback (GTK_WIDGET (self), come_back_up, NULL, NULL);
  }
}

static void
wt_row_list_finalize (GObject *object)
{
  g_hash_table_unref (WT_ROW_LIST (object)->bound);
  G_OBJECT_CLASS (wt_row_list_parent_class)->finalize (object);
}

static void
wt_row_list_class_init (WtRowListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_row_list_finalize;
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
