#include "wt-typed-orders.h"

#include "wt-choose-file.h"
#include "wt-grid-text.h"
#include "wt-grid.h"
#include "wt-intake-dialog.h"
#include "wt-labels.h"
#include "wt-line-row.h"
#include "wt-prose.h"
#include "wt-row-list.h"
#include "wt-still.h"
#include "wt-table.h"
#include "wt-text-view.h"
#include "wt-typed-line.h"
#include "wt-typed-nicknames.h"
#include "wt-widgets.h"
#include "wt-window-private.h"

#include <glib/gi18n-lib.h>

#define TEXT_SIDE_WIDTH 440
/* More than a turn's lines could fill, and little enough for a text field to lay out at once. */
#define MOST_CHARACTERS 200000

struct _WtTypedOrders {
  WtPanel parent;
  WtGridBattle *battle; /* that the reading is of */
  WtGridReading *reading;
  GtkTextBuffer *buffer;
  WtRowList *list;
  WtStill *still;
  GtkWidget *text, *hint, *tallies, *remember, *nicknames, *problem, *remark;
};

G_DEFINE_FINAL_TYPE (WtTypedOrders, wt_typed_orders, WT_TYPE_PANEL)

static GtkWindow *
window_of (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
show_tallies (WtTypedOrders *self)
{
  const WtGridRehearsal *rehearsal = wt_grid_reading_rehearsal (self->reading);
  guint sound = rehearsal->n_steps - rehearsal->n_refused;
  guint open = wt_grid_reading_count (self->reading, WT_LINE_QUESTION);
  g_autofree char *allowance = wt_grid_allowance_text (rehearsal);

  wt_box_clear (self->tallies);
  wt_tally_append (self->tallies, 1, NULL, "%s", allowance);
  wt_tally_append (self->tallies, sound, "success", WT_PLURAL ("%u order", "%u orders", sound),
                   sound);
  wt_tally_append (self->tallies, open, "warning", WT_PLURAL ("%u question", "%u questions", open),
                   open);
  wt_tally_append (self->tallies, rehearsal->n_refused, "error",
                   WT_PLURAL ("%u will be skipped", "%u will be skipped", rehearsal->n_refused),
                   rehearsal->n_refused);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "intake.queries",
                                 open + rehearsal->n_refused > 0);
}

static void
show_remark (WtTypedOrders *self)
{
  guint open = wt_grid_reading_count (self->reading, WT_LINE_QUESTION);
  guint given = wt_list_len (self->battle->orders);
  g_autoptr (GString) remark = g_string_new (NULL);

  if (open > 0)
    wt_prose_add (remark,
                  WT_PLURAL ("%u open question will be left out.",
                             "%u open questions will be left out.", open),
                  open);
  if (given > 0)
    wt_prose_add (remark,
                  WT_PLURAL ("This replaces the %u order already given.",
                             "This replaces the %u orders already given.", given),
                  given);
  wt_widget_set_style (self->remark, "warning", remark->len > 0);
  wt_widget_set_style (self->remark, "dim-label", remark->len == 0);
  wt_label_show (
      self->remark,
      remark->len > 0
          ? remark->str
          : _ ("No die is rolled until you resolve the turn. A unit with no order holds."));
}

static void
show_reading (WtTypedOrders *self)
{
  const WtList *orders = wt_grid_reading_orders (self->reading);
  guint len = wt_grid_reading_len (self->reading);

  wt_row_list_refill (self->list, len);
  wt_still_show_orders (self->still, wt_grid_reading_view (self->reading), orders);
  show_tallies (self);
  wt_typed_nicknames_show (self->nicknames, self->reading);
  show_remark (self);
  gtk_widget_set_visible (self->hint, len == 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "intake.enter", orders != NULL);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "intake.play",
      orders || (len > 0 && wt_grid_reading_count (self->reading, WT_LINE_QUESTION) == 0));
}

static void
on_text_changed (WtTypedOrders *self)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  wt_grid_reading_set_text (self->reading, bytes, _ ("Orders"), &error);
  wt_label_show (self->problem, error ? error->message : NULL);
  show_reading (self);
}

static void
on_insert (GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length,
           WtTypedOrders *self)
{
  if (gtk_text_buffer_get_char_count (buffer) + g_utf8_strlen (text, length) <= MOST_CHARACTERS)
    return;
  g_signal_stop_emission_by_name (buffer, "insert-text");
  wt_label_show (self->problem, _ ("That is too long for one turn’s orders."));
}

/* What is dropped or chosen is added below whatever is there, so that nothing typed is lost. */
static void
append_text (WtTypedOrders *self, const char *text)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  g_autofree char *lines = g_strconcat (gtk_text_iter_starts_line (&end) ? "" : "\n", text, NULL);
  gtk_text_buffer_insert (self->buffer, &end, lines, -1);
}

static void
read_file (WtTypedOrders *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = wt_table_read_text (path, &error);

  if (text)
    append_text (self, text);
  else
    wt_label_show (self->problem, error->message);
}

void
wt_typed_orders_read_dropped (WtTypedOrders *self, const GValue *dropped)
{
  if (G_VALUE_HOLDS_STRING (dropped))
    append_text (self, g_value_get_string (dropped));
  else if (g_file_peek_path (g_value_get_object (dropped)))
    read_file (self, g_file_peek_path (g_value_get_object (dropped)));
  else
    wt_label_show (self->problem, _ ("Choose a file on this computer, or in a mounted folder."));
}

static gboolean
on_drop (WtTypedOrders *self, const GValue *dropped)
{
  wt_typed_orders_read_dropped (self, dropped);
  return TRUE;
}

void
wt_typed_orders_paste (WtTypedOrders *self)
{
  g_signal_emit_by_name (self->text, "paste-clipboard");
}

static void
on_file_chosen (GtkWindow *dialog, const char *path)
{
  read_file (WT_TYPED_ORDERS (adw_window_get_content (ADW_WINDOW (dialog))), path);
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *unused)
{
  wt_choose_file (window_of (widget),
                  &(WtFileQuestion){ _ ("Read Orders"), _ ("Tables and text"),
                                     .patterns = "*.csv *.tsv *.txt *.CSV *.TSV *.TXT" },
                  on_file_chosen);
}

static void
on_answer (GtkWidget *widget, const char *action, GVariant *target)
{
  WtTypedOrders *self = WT_TYPED_ORDERS (widget);
  guint index = 0;
  guint candidate = 0;

  g_variant_get (target, "(uu)", &index, &candidate);
  wt_grid_reading_answer (self->reading, index, candidate,
                          gtk_check_button_get_active (GTK_CHECK_BUTTON (self->remember)));
  show_reading (self);
}

static void
on_skip (GtkWidget *widget, const char *action, GVariant *index)
{
  wt_grid_reading_skip (WT_TYPED_ORDERS (widget)->reading, g_variant_get_uint32 (index));
  show_reading (WT_TYPED_ORDERS (widget));
}

static void
on_forget (GtkWidget *widget, const char *action, GVariant *index)
{
  wt_grid_reading_forget (WT_TYPED_ORDERS (widget)->reading, g_variant_get_uint32 (index));
  show_reading (WT_TYPED_ORDERS (widget));
}

/* Takes back any answer, and puts the cursor at the end of the line. */
static void
on_correct (GtkWidget *widget, const char *action, GVariant *index)
{
  WtTypedOrders *self = WT_TYPED_ORDERS (widget);
  guint number = wt_grid_reading_line (self->reading, g_variant_get_uint32 (index))->number;
  GtkTextIter end;

  wt_grid_reading_reopen (self->reading, g_variant_get_uint32 (index));
  show_reading (self);
  gtk_text_buffer_get_iter_at_line (self->buffer, &end, (int) number - 1);
  GtkTextIter start = end;
  gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_select_range (self->buffer, &end, &start);
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self->text),
                                      gtk_text_buffer_get_insert (self->buffer));
  /* Or else it may scroll only as it is drawn, too late for the scrollbar. */
  gtk_widget_queue_allocate (self->text);
  gtk_widget_grab_focus (self->text);
}

static void
on_queries (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtTypedOrders *self = WT_TYPED_ORDERS (widget);
  g_autofree char *text = wt_typed_lines_queries (self->reading);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  wt_label_show (self->remark,
                 _ ("The queries are copied. They tell the player nothing that he cannot see."));
}

/* Returns: (transfer full): the edit that gives the commander the reading's nicknames. */
static WtGridAction *
keep_nicknames (WtTypedOrders *self)
{
  g_autoptr (WtGridCommander) commander =
      wt_record_copy (wt_grid_commander (self->battle, self->battle->turn));

  wt_list_take (&commander->nicknames, wt_list_ref (wt_grid_reading_nicknames (self->reading)));
  return wt_grid_action_new (WT_GRID_EDIT, commander);
}

static void
on_apply (GtkWidget *widget, const char *name, GVariant *unused)
{
  WtTypedOrders *self = WT_TYPED_ORDERS (widget);
  const WtList *orders = wt_grid_reading_orders (self->reading);
  gboolean play = g_str_equal (name, "intake.play");
  g_autoptr (WtGridAction) action = wt_grid_action_new (!play    ? WT_GRID_SET_ORDERS
                                                        : orders ? WT_GRID_PLAY
                                                                 : WT_GRID_HOLD,
                                                        NULL);
  GtkWindow *parent = gtk_window_get_transient_for (window_of (self));
  g_autoptr (GError) error = NULL;
  g_autofree char *news =
      play ? g_strdup_printf (_ ("Resolved %s’s turn"),
                              wt_grid_commander_name (self->battle, self->battle->turn))
           : g_strdup_printf (
                 WT_PLURAL ("%u order entered", "%u orders entered", wt_list_len (orders)),
                 wt_list_len (orders));
  g_autoptr (WtGridAction) keeping = keep_nicknames (self);
  const WtCommand commands[] = { { WT_COMMAND_FIELD, .record = keeping },
                                 { WT_COMMAND_FIELD, .record = action } };

  action->records = wt_list_ref (orders);
  if (!wt_document_apply (wt_panel_get_document (self), commands, G_N_ELEMENTS (commands),
                          &error)) {
    wt_alert (window_of (self), _ ("Could Not Enter the Orders"), error->message);
    return;
  }
  wt_window_show_page (WT_WINDOW (parent), play ? "dispatches" : "field");
  wt_window_toast (WT_WINDOW (parent), news, TRUE);
  wt_dialog_close (widget);
}

static void
wt_typed_orders_update (WtPanel *panel, WtChanges changes)
{
  WtDocument *document = wt_panel_get_document (panel);

  if (wt_document_get_viewer (document) ||
      wt_document_get_campaign (document)->field != WT_TYPED_ORDERS (panel)->battle)
    wt_dialog_close (GTK_WIDGET (panel));
}

static void
fill_row (GtkWidget *row, guint position, gpointer self)
{
  wt_typed_line_fill (row, WT_TYPED_ORDERS (self)->reading, position);
}

static GtkWidget *
header_new (WtTypedOrders *self)
{
  GtkWidget *header = wt_cancel_header_new (
      wt_action_button_new (_ ("_Resolve Turn"), "intake.play", "suggested-action"));
  GtkWidget *enter = wt_action_button_new (_ ("_Enter Only"), "intake.enter", NULL);
  g_autofree char *standing = wt_grid_standing_text (self->battle);

  gtk_widget_set_tooltip_text (
      enter, _ ("Put the orders on the field, to change them or to give your own dice"));
  adw_header_bar_pack_end (ADW_HEADER_BAR (header), enter);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header),
                             wt_action_button_new (_ ("Choose a _File…"), "intake.choose", "flat"));
  adw_header_bar_set_title_widget (ADW_HEADER_BAR (header),
                                   adw_window_title_new (_ ("Read Orders"), standing));
  return header;
}

static GtkWidget *
text_side_new (WtTypedOrders *self)
{
  self->text = g_object_new (WT_TYPE_TEXT_VIEW, "name", "typed", "wrap-mode", GTK_WRAP_WORD_CHAR,
                             "accepts-tab", FALSE, NULL);
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
  self->still = wt_still_new (_ ("The Orders on the Field"));
  GtkWidget *scroller = wt_scroller_new (self->text);
  GtkWidget *desk = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->still, NULL);
  GtkWidget *side = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, scroller, desk, NULL);

  wt_widget_set_label (self->text, _ ("The Player’s Orders"));
  wt_widget_add_style (self->text, "typed-orders");
  wt_widget_add_style (desk, "handout-desk");
  wt_widget_add_style (side, "left-sidebar");
  g_object_set (scroller, "height-request", 200, "vexpand", FALSE, NULL);
  g_object_set (side, "width-request", TEXT_SIDE_WIDTH, "hexpand", FALSE, NULL);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_text_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "insert-text", G_CALLBACK (on_insert), self, 0);
  return side;
}

static GtkWidget *
reading_side_new (WtTypedOrders *self)
{
  self->list = wt_row_list_new (WT_ROWS_CLICKED, _ ("Lines and Their Readings"), wt_line_row_new,
                                fill_row, self);
  self->hint = g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("Paste, Drop or Type the Orders"),
                             "description",
                             _ ("3 forward 2 then charge 14, if that fails hold\narchers shoot "
                                "E7\nmessage to Ash: hold the ford"),
                             NULL);
  self->tallies =
      g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  self->remember = wt_remember_check_new ();
  self->nicknames = wt_typed_nicknames_new ();
  self->problem = wt_paragraph_new (NULL, "handout-warning");
  self->remark = wt_paragraph_new (NULL, NULL);
  GtkWidget *foot = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12, self->remark, self->remember, NULL);
  GtkWidget *lines = g_object_new (GTK_TYPE_OVERLAY, "child", self->list, "vexpand", TRUE, NULL);
  GtkWidget *bar =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, self->tallies, self->nicknames,
                  wt_action_button_new (_ ("Copy _Queries"), "intake.queries", NULL), NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (lines), self->hint);
  gtk_widget_set_visible (self->problem, FALSE);
  wt_widget_add_style (lines, "view review");
  wt_widget_add_style (bar, "dispatch-bar");
  wt_widget_add_style (foot, "orders-foot");
  gtk_widget_set_hexpand (self->remark, TRUE);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, bar, self->problem, lines, foot, NULL);
}

static void
wt_typed_orders_finalize (GObject *object)
{
  wt_grid_reading_free (WT_TYPED_ORDERS (object)->reading);
  wt_record_unref (WT_TYPED_ORDERS (object)->battle);
  G_OBJECT_CLASS (wt_typed_orders_parent_class)->finalize (object);
}

static void
wt_typed_orders_class_init (WtTypedOrdersClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_typed_orders_finalize;
  WT_PANEL_CLASS (class)->update = wt_typed_orders_update;
  gtk_widget_class_install_action (widget_class, "intake.choose", NULL, on_choose);
  gtk_widget_class_install_action (widget_class, "intake.answer", "(uu)", on_answer);
  gtk_widget_class_install_action (widget_class, "intake.skip", "u", on_skip);
  gtk_widget_class_install_action (widget_class, "intake.forget", "u", on_forget);
  gtk_widget_class_install_action (widget_class, "intake.correct", "u", on_correct);
  gtk_widget_class_install_action (widget_class, "intake.queries", NULL, on_queries);
  gtk_widget_class_install_action (widget_class, "intake.enter", NULL, on_apply);
  gtk_widget_class_install_action (widget_class, "intake.play", NULL, on_apply);
}

static void
wt_typed_orders_init (WtTypedOrders *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkEventController *drops = wt_intake_drop_target_new (G_CALLBACK (on_drop), self);

  /* Before the text field, which would take Ctrl+Enter for a new line, and a file for its name. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (drops, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>Return"),
                        gtk_named_action_new ("intake.play")));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), drops);
}

WtTypedOrders *
wt_typed_orders_present (GtkWindow *parent, WtDocument *document)
{
  const WtGridBattle *battle = wt_document_get_campaign (document)->field;
  WtGridReading *reading = wt_grid_reading_new (battle, NULL);

  if (!reading) {
    wt_window_toast (WT_WINDOW (parent),
                     battle && battle->phase == WT_GRID_OVER
                         ? _ ("The battle is over")
                         : _ ("Orders are read once the battle has begun"),
                     FALSE);
    return NULL;
  }
  WtTypedOrders *self = WT_TYPED_ORDERS (wt_panel_new (WT_TYPE_TYPED_ORDERS, document));
  self->battle = wt_record_ref (battle);
  self->reading = reading;
  GtkWidget *sides = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, text_side_new (self),
                                 reading_side_new (self), NULL);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header_new (self), sides, NULL));
  show_reading (self);
  wt_dialog_present (parent, _ ("Read Orders"), GTK_WIDGET (self), 1200, 670);
  gtk_widget_grab_focus (self->text);
  return self;
}
