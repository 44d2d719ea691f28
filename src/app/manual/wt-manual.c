#include "wt-manual.h"

#include "wt-companion.h"
#include "wt-help-topics.h"
#include "wt-manual-index.h"
#include "wt-manual-search.h"
#include "wt-passage-view.h"
#include "wt-rule-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define PASSAGES_IN_SIGHT 4
#define PASSAGES_A_FRAME 2

#define WT_TYPE_MANUAL (wt_manual_get_type ())
G_DECLARE_FINAL_TYPE (WtManual, wt_manual, WT, MANUAL, AdwBin)

struct _WtManual {
  AdwBin parent;
  GtkWidget *search, *leaf, *page;
  WtManualIndex *index;
  AdwWindowTitle *title;
  GtkAdjustment *scroll;
  GPtrArray *views; /* one for each passage of the current page */
  GArray *trail;    /* WtManualPlace: those that were turned from */
  WtManualPlace current, best_match;
  GRegex *sought; /* (nullable) */
  guint tick;
};

G_DEFINE_FINAL_TYPE (WtManual, wt_manual, ADW_TYPE_BIN)

static void
scroll_to_current (GdkFrameClock *clock, WtManual *self)
{
  GtkAllocation place;

  g_signal_handlers_disconnect_by_func (clock, scroll_to_current, self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_widget_get_allocation (self->views->pdata[self->current.passage], &place);
  gtk_adjustment_set_value (self->scroll, place.y);
  wt_manual_index_reveal (self->index);
}

/* Fills in up to @most passages, from the current one on and then round from the first.
 * Returns: whether any was still empty. */
static gboolean
fill (WtManual *self, guint most)
{
  guint filled = 0;

  for (guint i = 0; i < self->views->len && filled < most; i++) {
    WtManualPlace place = { self->current.page,
                            (int) ((self->current.passage + i) % self->views->len) };
    if (wt_passage_view_fill (self->views->pdata[place.passage], place)) {
      wt_passage_view_mark (self->views->pdata[place.passage], self->sought);
      filled++;
    }
  }
  return filled > 0;
}

/* Setting a whole rulebook takes a third of a second, so what is in sight comes first and the rest
 * over the next frames. A passage has its place only once the frame has been laid out. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtManual *self = WT_MANUAL (widget);

  g_signal_connect_object (clock, "layout", G_CALLBACK (scroll_to_current), self, G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  if (fill (self, PASSAGES_A_FRAME))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
set_page (WtManual *self, const WtManualPage *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus && gtk_widget_is_ancestor (focus, self->page))
    gtk_widget_grab_focus (self->search);
  wt_box_clear (self->page);
  g_ptr_array_set_size (self->views, 0);
  for (int i = 0; i < (int) wt_manual_passages (page)->len; i++) {
    g_ptr_array_add (self->views, wt_passage_view_new ((WtManualPlace){ page, i }));
    gtk_box_append (GTK_BOX (self->page), self->views->pdata[i]);
  }
  adw_window_title_set_subtitle (self->title, page->title);
  wt_widget_set_label (self->leaf, page->title);
}

static void
show (WtManual *self, WtManualPlace place)
{
  if (place.page == self->current.page)
    gtk_widget_remove_css_class (self->views->pdata[self->current.passage], "current");
  else
    set_page (self, place.page);
  self->current = place;
  wt_widget_set_style (self->views->pdata[place.passage], "current", place.passage > 0);
  wt_manual_index_select (self->index, place);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manual.back", self->trail->len > 0);
  fill (self, PASSAGES_IN_SIGHT);
  if (!self->tick)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

/* Returns: the place to come back to: the current one, unless it was scrolled out of sight. */
static WtManualPlace
place_in_sight (WtManual *self)
{
  double top = gtk_adjustment_get_value (self->scroll);
  int first = -1;

  for (int i = 0; !self->tick && i < (int) self->views->len; i++) {
    GtkAllocation place;
    gtk_widget_get_allocation (self->views->pdata[i], &place);
    if (place.y + place.height > top &&
        place.y < top + gtk_adjustment_get_page_size (self->scroll) &&
        (first < 0 || i == self->current.passage))
      first = i;
  }
  return first < 0 ? self->current : (WtManualPlace){ self->current.page, first };
}

static void
turn_to (WtManual *self, WtManualPlace place)
{
  WtManualPlace from = place_in_sight (self);

  if (!place.page)
    return;
  if (from.page && (from.page != place.page || from.passage != place.passage))
    g_array_append_val (self->trail, from);
  show (self, place);
}

static void
turn (GtkWidget *widget, const char *action, GVariant *numbers)
{
  guint page;
  int passage;

  g_variant_get (numbers, "(ui)", &page, &passage);
  turn_to (WT_MANUAL (widget), (WtManualPlace){ wt_manual_pages ()->pdata[page], passage });
}

static void
follow (GtkWidget *widget, const char *action, GVariant *address)
{
  WtManual *self = WT_MANUAL (widget);

  turn_to (self, wt_rule_text_follow (self->current.page, g_variant_get_string (address, NULL)));
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtManual *self = WT_MANUAL (widget);
  WtManualPlace place = g_array_index (self->trail, WtManualPlace, self->trail->len - 1);

  g_array_set_size (self->trail, self->trail->len - 1);
  show (self, place);
}

static void
find (GtkWidget *widget, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (WT_MANUAL (widget)->search);
}

/* Wherever the focus is, these keys turn the leaf. */
static void
scroll (GtkWidget *widget, const char *action, GVariant *leaves)
{
  GtkAdjustment *adjustment = WT_MANUAL (widget)->scroll;

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) +
                                            g_variant_get_int32 (leaves) *
                                                gtk_adjustment_get_page_increment (adjustment));
}

static void
on_search_changed (WtManual *self)
{
  const char *text = wt_entry_get_name (self->search);

  /* The row that has the focus may go, and GTK 4.8 cannot enter a list from nowhere. */
  if (gtk_widget_get_state_flags (GTK_WIDGET (self->index)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (self->search);
  g_clear_pointer (&self->sought, g_regex_unref);
  self->sought = wt_manual_search_pattern (text);
  self->best_match = wt_manual_index_search (self->index, text);
  wt_passage_view_mark (self->page, self->sought);
  if (!text)
    show (self, place_in_sight (self));
}

static void
on_search_activated (WtManual *self)
{
  turn_to (self, self->best_match);
}

static void
on_search_stopped (WtManual *self)
{
  if (wt_entry_get_name (self->search))
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  else
    wt_dialog_close (GTK_WIDGET (self));
}

static GtkWidget *
sidebar_new (WtManual *self)
{
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "name", "manual-search", "placeholder-text",
                               _ ("Search the manual"), NULL);
  self->index = g_object_new (WT_TYPE_MANUAL_INDEX, NULL);
  GtkWidget *sidebar = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->search, self->index, NULL);

  wt_widget_set_label (self->search, _ ("Search the manual"));
  wt_widget_add_style (sidebar, "left-sidebar index");
  gtk_widget_set_hexpand (sidebar, FALSE);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (on_search_changed), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (on_search_activated), self);
  g_signal_connect_swapped (self->search, "stop-search", G_CALLBACK (on_search_stopped), self);
  return sidebar;
}

static GtkWidget *
header_new (WtManual *self)
{
  GtkWidget *back = wt_icon_button_new ("go-previous-symbolic", _ ("Back"));

  self->title = ADW_WINDOW_TITLE (adw_window_title_new (_ ("Manual"), ""));
  GtkWidget *header = g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", self->title, NULL);
  gtk_widget_set_name (back, "manual-back");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (back), "manual.back");
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), back);
  return header;
}

static void
wt_manual_init (WtManual *self)
{
  self->views = g_ptr_array_new ();
  self->trail = g_array_new (FALSE, FALSE, sizeof (WtManualPlace));
  self->page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->leaf = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "name", "manual-page", "hscrollbar-policy",
                             GTK_POLICY_NEVER, "hexpand", TRUE, "child",
                             g_object_new (ADW_TYPE_CLAMP, "maximum-size", 760,
                                           "tightening-threshold", 760, "child", self->page, NULL),
                             NULL);
  self->scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->leaf));
  gtk_viewport_set_scroll_to_focus (
      GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (self->leaf))), TRUE);
  gtk_widget_add_css_class (self->leaf, "leaf");
  gtk_widget_add_css_class (GTK_WIDGET (self), "manual");
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header_new (self),
                                                 wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0,
                                                             sidebar_new (self), self->leaf, NULL),
                                                 NULL));
}

static void
wt_manual_finalize (GObject *object)
{
  WtManual *self = WT_MANUAL (object);

  g_ptr_array_unref (self->views);
  g_array_unref (self->trail);
  g_clear_pointer (&self->sought, g_regex_unref);
  G_OBJECT_CLASS (wt_manual_parent_class)->finalize (object);
}

static void
wt_manual_class_init (WtManualClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_manual_finalize;
  gtk_widget_class_install_action (widget, "manual.turn", "(ui)", turn);
  gtk_widget_class_install_action (widget, "manual.follow", "s", follow);
  gtk_widget_class_install_action (widget, "manual.back", NULL, go_back);
  gtk_widget_class_install_action (widget, "manual.find", NULL, find);
  gtk_widget_class_install_action (widget, "manual.scroll", "i", scroll);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Left, GDK_ALT_MASK, "manual.back", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_f, GDK_CONTROL_MASK, "manual.find", NULL);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_F1, 0, "manual.turn", "(ui)", 0, 0);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Page_Up, 0, "manual.scroll", "i", -1);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Page_Down, 0, "manual.scroll", "i", 1);
}

void
wt_manual_present (GtkWindow *parent, WtManualPlace place)
{
  WtManual *self = WT_MANUAL (wt_companion_find (parent, WT_TYPE_MANUAL));
  gboolean fresh = !self;

  if (fresh) {
    self = g_object_new (WT_TYPE_MANUAL, NULL);
    wt_companion_present (parent, _ ("Manual"), GTK_WIDGET (self), 1020, 680);
    gtk_widget_grab_focus (self->search);
  }
  turn_to (self, place.page ? place : wt_manual_find (NULL, "README.md"));
  if (!fresh)
    gtk_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

void
wt_manual_present_for (GtkWindow *window)
{
  const char *topic = wt_help_topic_for (window);

  wt_manual_present (window, topic ? wt_manual_find (NULL, topic) : (WtManualPlace){ 0 });
}
