#include "wt-rulebook.h"

#include "wt-companion.h"
#include "wt-passage-view.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define NONE (-1)
#define PASSAGES_IN_SIGHT 6
#define PASSAGES_A_FRAME 2

#define WT_TYPE_RULEBOOK (wt_rulebook_get_type ())
G_DECLARE_FINAL_TYPE (WtRulebook, wt_rulebook, WT, RULEBOOK, AdwBin)

struct _WtRulebook {
  AdwBin parent;
  WtSystem system;
  GtkWidget *search, *index, *page, *nothing;
  GtkAdjustment *scroll, *index_scroll;
  GPtrArray *views; /* one for each passage */
  GArray *trail;    /* int: the passages that links were followed from */
  int current;
  guint tick;
};

G_DEFINE_FINAL_TYPE (WtRulebook, wt_rulebook, ADW_TYPE_BIN)

static GtkWidget *
index_row (WtRulebook *self, int passage)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->index), passage));
}

static void
scroll_to_current (GdkFrameClock *clock, WtRulebook *self)
{
  GtkAllocation place;

  g_signal_handlers_disconnect_by_func (clock, scroll_to_current, self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_widget_get_allocation (self->views->pdata[self->current], &place);
  gtk_adjustment_set_value (self->scroll, place.y);
  gtk_widget_get_allocation (index_row (self, self->current), &place);
  gtk_adjustment_clamp_page (self->index_scroll, place.y - place.height,
                             place.y + 3 * place.height);
}

/* Fills in up to @most passages, from the current one on and then round from the first.
 * Returns: whether any was still empty. */
static gboolean
fill (WtRulebook *self, guint most)
{
  guint filled = 0;

  for (guint i = 0; i < self->views->len && filled < most; i++) {
    guint passage = (MAX (self->current, 0) + i) % self->views->len;
    filled += wt_passage_view_fill (self->views->pdata[passage],
                                    wt_rule_text_get (self->system)->pdata[passage]);
  }
  return filled > 0;
}

/* Setting the whole book takes a third of a second, so what is in sight comes first and the rest
 * over the next frames. A passage has its place only once the frame has been laid out. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtRulebook *self = WT_RULEBOOK (widget);

  if (self->current != NONE) {
    g_signal_connect_object (clock, "layout", G_CALLBACK (scroll_to_current), self,
                             G_CONNECT_AFTER);
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  }
  if (fill (self, PASSAGES_A_FRAME))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
show_current (WtRulebook *self)
{
  fill (self, PASSAGES_IN_SIGHT);
  if (!self->tick)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
turn_to (WtRulebook *self, int passage)
{
  if (!gtk_widget_get_visible (self->views->pdata[passage]))
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  if (self->current != NONE)
    gtk_widget_remove_css_class (self->views->pdata[self->current], "current");
  self->current = passage;
  gtk_widget_add_css_class (self->views->pdata[passage], "current");
  gtk_list_box_select_row (GTK_LIST_BOX (self->index),
                           GTK_LIST_BOX_ROW (index_row (self, passage)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rulebook.back", self->trail->len > 0);
  show_current (self);
}

/* Returns: the passage to come back to: the current one, unless it was scrolled out of sight. */
static int
passage_in_sight (WtRulebook *self)
{
  double top = gtk_adjustment_get_value (self->scroll);
  int first = NONE;

  if (gtk_adjustment_get_page_size (self->scroll) == 0)
    return NONE; /* just opened */
  for (int i = 0; i < (int) self->views->len; i++) {
    GtkAllocation place;
    gtk_widget_get_allocation (self->views->pdata[i], &place);
    if (gtk_widget_get_visible (self->views->pdata[i]) && place.y + place.height > top &&
        place.y < top + gtk_adjustment_get_page_size (self->scroll) &&
        (first == NONE || i == self->current))
      first = i;
  }
  return first;
}

static void
go (GtkWidget *widget, const char *action, GVariant *rule)
{
  WtRulebook *self = WT_RULEBOOK (widget);
  const char *id = g_variant_get_string (rule, NULL);
  int passage = wt_rule_text_find (id);
  int from = passage_in_sight (self);

  if (passage == NONE)
    return;
  if (wt_rule_text_system (id) != self->system) {
    wt_rulebook_present (GTK_WINDOW (gtk_widget_get_root (widget)), id);
    return;
  }
  if (from != NONE && from != passage)
    g_array_append_val (self->trail, from);
  turn_to (self, passage);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtRulebook *self = WT_RULEBOOK (widget);
  int passage = g_array_index (self->trail, int, self->trail->len - 1);

  g_array_set_size (self->trail, self->trail->len - 1);
  turn_to (self, passage);
}

static void
find (GtkWidget *widget, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (WT_RULEBOOK (widget)->search);
}

static void
filter (WtRulebook *self)
{
  const GPtrArray *passages = wt_rule_text_get (self->system);
  const char *text = wt_entry_get_name (self->search);
  g_autofree char *pattern = text ? g_regex_escape_string (text, -1) : NULL;
  g_autoptr (GRegex) sought = text ? g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL) : NULL;
  gboolean any = FALSE;

  fill (self, passages->len);
  for (guint i = 0; i < passages->len; i++) {
    const WtPassage *passage = passages->pdata[i];
    gboolean found = !sought || g_regex_match (sought, passage->words->str, 0, NULL);
    gtk_widget_set_visible (self->views->pdata[i], found);
    gtk_widget_set_visible (index_row (self, (int) i), found);
    wt_passage_view_mark (self->views->pdata[i], sought);
    any |= found;
  }
  gtk_widget_set_visible (self->nothing, !any);
  gtk_adjustment_set_value (self->scroll, 0);
  if (!sought && self->current != NONE)
    turn_to (self, self->current);
}

/* Enter goes to the rule with that id, or else to the first match. */
static void
on_search_activated (WtRulebook *self)
{
  const char *text = wt_entry_get_name (self->search);
  g_autofree char *id = g_ascii_strup (text ? text : "", -1);
  int passage = wt_rule_text_system (id) == self->system ? wt_rule_text_find (id) : NONE;

  for (int i = 0; passage == NONE && i < (int) self->views->len; i++)
    if (gtk_widget_get_visible (self->views->pdata[i]))
      passage = i;
  if (passage != NONE)
    turn_to (self, passage);
}

static void
on_search_stopped (WtRulebook *self)
{
  if (wt_entry_get_name (self->search))
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  else
    wt_dialog_close (GTK_WIDGET (self));
}

static void
on_row_activated (WtRulebook *self, GtkListBoxRow *row)
{
  turn_to (self, gtk_list_box_row_get_index (row));
}

static void
add_passage (WtRulebook *self, const WtPassage *passage)
{
  GtkWidget *view = wt_passage_view_new (passage);
  GtkWidget *entry = wt_line_new (passage->title, passage->id ? NULL : "heading");

  if (passage->id)
    entry = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6,
                        wt_line_new (passage->id, "index-id dim-label numeric"), entry, NULL);
  gtk_list_box_append (GTK_LIST_BOX (self->index), entry);
  wt_widget_set_label (gtk_widget_get_parent (entry), passage->title);
  gtk_box_append (GTK_BOX (self->page), view);
  g_ptr_array_add (self->views, view);
}

static GtkWidget *
sidebar_new (WtRulebook *self)
{
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "name", "rule-search", "placeholder-text",
                               _ ("Search the rules"), NULL);
  self->index = g_object_new (GTK_TYPE_LIST_BOX, "name", "rule-index", NULL);
  GtkWidget *scroller = wt_scroller_new (self->index);
  GtkWidget *sidebar = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->search, scroller, NULL);

  self->index_scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  wt_widget_set_label (self->search, _ ("Search the rules"));
  wt_widget_set_label (self->index, _ ("Index"));
  gtk_widget_add_css_class (self->index, "navigation-sidebar");
  wt_widget_add_style (sidebar, "left-sidebar index");
  gtk_widget_set_hexpand (sidebar, FALSE);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (filter), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (on_search_activated), self);
  g_signal_connect_swapped (self->search, "stop-search", G_CALLBACK (on_search_stopped), self);
  g_signal_connect_swapped (self->index, "row-activated", G_CALLBACK (on_row_activated), self);
  return sidebar;
}

static void
wt_rulebook_init (WtRulebook *self)
{
}

static void
build (WtRulebook *self)
{
  const GPtrArray *passages = wt_rule_text_get (self->system);
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *back = wt_icon_button_new ("go-previous-symbolic", _ ("Back"));
  GtkWidget *sidebar = sidebar_new (self);

  self->current = NONE;
  self->views = g_ptr_array_new ();
  self->trail = g_array_new (FALSE, FALSE, sizeof (int));
  self->nothing =
      g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "system-search-symbolic", "title",
                    _ ("No Rule Says That"), "vexpand", TRUE, "visible", FALSE, NULL);
  self->page = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->nothing, NULL);
  for (guint i = 0; i < passages->len; i++)
    add_passage (self, passages->pdata[i]);

  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "name", "rule-page", "hscrollbar-policy",
                    GTK_POLICY_NEVER, "hexpand", TRUE, "child",
                    g_object_new (ADW_TYPE_CLAMP, "maximum-size", 760, "tightening-threshold", 760,
                                  "child", self->page, NULL),
                    NULL);
  self->scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  gtk_widget_add_css_class (scroller, "leaf");
  gtk_widget_set_name (back, "rule-back");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (back), "rulebook.back");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rulebook.back", FALSE);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), back);
  gtk_widget_add_css_class (GTK_WIDGET (self), "rulebook");
  adw_bin_set_child (
      ADW_BIN (self),
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header,
                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, sidebar, scroller, NULL), NULL));
}

static void
wt_rulebook_finalize (GObject *object)
{
  g_ptr_array_unref (WT_RULEBOOK (object)->views);
  g_array_unref (WT_RULEBOOK (object)->trail);
  G_OBJECT_CLASS (wt_rulebook_parent_class)->finalize (object);
}

static void
wt_rulebook_class_init (WtRulebookClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_rulebook_finalize;
  gtk_widget_class_install_action (widget_class, "rulebook.go", "s", go);
  gtk_widget_class_install_action (widget_class, "rulebook.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "rulebook.find", NULL, find);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "rulebook.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "rulebook.find",
                                       NULL);
}

static WtRulebook *
present (GtkWindow *parent, WtSystem system)
{
  WtRulebook *book = WT_RULEBOOK (wt_companion_find (parent, WT_TYPE_RULEBOOK));
  GtkWindow *window = book ? GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (book))) : NULL;

  if (book && book->system == system) {
    gtk_window_present (window);
    return book;
  }
  if (window)
    gtk_window_destroy (window);
  book = g_object_new (WT_TYPE_RULEBOOK, NULL);
  book->system = system;
  build (book);
  wt_companion_present (parent, _ ("Rulebook"), GTK_WIDGET (book), 980, 660);
  gtk_widget_grab_focus (book->search);
  return book;
}

void
wt_rulebook_open (GtkWindow *parent, WtSystem system)
{
  WtRulebook *book = present (parent, system);

  if (book->current == NONE)
    show_current (book);
}

void
wt_rulebook_present (GtkWindow *parent, const char *rule)
{
  gtk_widget_activate_action (GTK_WIDGET (present (parent, wt_rule_text_system (rule))),
                              "rulebook.go", "s", rule);
}

static void
on_link_clicked (GtkWidget *link)
{
  GtkWidget *popover = gtk_widget_get_ancestor (link, GTK_TYPE_POPOVER);

  if (popover)
    gtk_popover_popdown (GTK_POPOVER (popover));
  wt_rulebook_present (GTK_WINDOW (gtk_widget_get_root (link)),
                       gtk_button_get_label (GTK_BUTTON (link)));
}

GtkWidget *
wt_rule_link_new (const char *rule)
{
  int index = wt_rule_text_find (rule);
  const WtPassage *passage =
      index == NONE ? NULL : wt_rule_text_get (wt_rule_text_system (rule))->pdata[index];
  GtkWidget *link = g_object_new (passage ? GTK_TYPE_BUTTON : GTK_TYPE_LABEL, "label", rule,
                                  "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                  passage ? passage->title : _ ("The GM’s own ruling"), NULL);

  wt_widget_add_style (link, passage ? "rule-id" : "rule-id ruled");
  if (passage)
    g_signal_connect (link, "clicked", G_CALLBACK (on_link_clicked), NULL);
  return link;
}
