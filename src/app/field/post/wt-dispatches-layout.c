#include "wt-dispatches-private.h"

#include "wt-reader-picker.h"
#include "wt-text-view.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MESSAGE_WIDTH 400

static GtkWidget *
named (GtkWidget *control, const char *name, const char *label)
{
  gtk_widget_set_name (control, name);
  wt_widget_set_label (control, label);
  gtk_widget_set_tooltip_text (control, label);
  return control;
}

static GtkWidget *
spacer_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL);
}

static GtkWidget *
bar_new (WtDispatchesPage *self)
{
  self->whose = named (wt_reader_picker_new (wt_panel_get_document (self), NULL), "whose",
                       _ ("Whose Dispatch"));
  self->next = wt_action_button_new (_ ("Back to the _Next to Play"), "win.dispatch", "flat");
  self->describe = wt_action_button_new (_ ("Describe the _Field…"), "win.briefing", NULL);
  self->hold = wt_action_button_new (_ ("_Hold"), "win.field-hold", NULL);
  gtk_widget_set_tooltip_text (self->hold,
                               _ ("The player is absent: play the turn with no orders"));
  GtkWidget *bar = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 8, wt_line_new (C_ ("a dispatch's reader", "For"), "heading"),
      self->whose, self->next, spacer_new (), self->describe,
      wt_action_button_new (_ ("Re_play…"), "win.replay-battle", NULL), self->hold,
      wt_action_button_new (_ ("Rea_d Orders…"), "win.read-orders", NULL), NULL);

  wt_widget_add_style (bar, "dispatch-bar");
  return bar;
}

static GtkWidget *
foot_new (GtkWidget *row)
{
  wt_widget_add_style (row, "handout-actions");
  return row;
}

static GtkWidget *
picture_side_new (WtDispatchesPage *self)
{
  GtkWidget *words =
      g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("Words Only, for Now"), "description",
                    _ ("Until the armies deploy, a player gets no picture: only your description "
                       "of the field (F3)."),
                    NULL);
  GtkWidget *describe =
      wt_action_button_new (_ ("Describe the Field…"), "win.briefing", "pill suggested-action");

  self->still = wt_still_new (_ ("The Picture to Send"));
  self->desk = g_object_new (GTK_TYPE_STACK, "hexpand", TRUE, "vexpand", TRUE, NULL);
  self->warning = wt_paragraph_new (NULL, "handout-warning");
  self->copy_picture =
      wt_action_button_new (_ ("Copy P_icture"), "win.copy-picture", "suggested-action");
  self->grey =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Black and White"), "name", "grey", NULL);
  self->format = named (
      gtk_drop_down_new_from_strings ((const char *[]){
          _ ("Both as PDF"), _ ("Picture as SVG"), _ ("Picture as PNG"), _ ("Message"), NULL }),
      "format", _ ("What to Save"));
  self->press = g_object_new (WT_TYPE_PRESS, NULL);
  gtk_widget_set_halign (describe, GTK_ALIGN_CENTER);
  adw_status_page_set_child (ADW_STATUS_PAGE (words), describe);
  gtk_label_set_xalign (GTK_LABEL (self->warning), 0.5F);
  gtk_stack_add_named (GTK_STACK (self->desk), GTK_WIDGET (self->still), "picture");
  gtk_stack_add_named (GTK_STACK (self->desk), words, "words");
  wt_widget_add_style (self->desk, "handout-desk dispatch-desk");

  GtkWidget *saving =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, self->format,
                  wt_action_button_new (_ ("_Save…"), "win.export-handouts", NULL), NULL);
  wt_widget_add_style (saving, "linked");
  return wt_box_new (
      GTK_ORIENTATION_VERTICAL, 0, self->warning, self->desk,
      foot_new (wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, self->copy_picture, self->grey,
                            spacer_new (), self->press, saving,
                            wt_action_button_new (_ ("Print…"), "win.print", NULL), NULL)),
      NULL);
}

static void
on_paste (GtkWidget *message)
{
  g_signal_stop_emission_by_name (message, "paste-clipboard");
  gtk_widget_activate_action (message, "win.paste-orders", NULL);
}

static GtkWidget *
message_side_new (WtDispatchesPage *self)
{
  self->markup = named (gtk_drop_down_new_from_strings ((const char *[]){
                            _ ("Plain Text"), _ ("Markdown"), _ ("BBCode"), NULL }),
                        "markup", _ ("Markup of the Message"));
  self->newcomer = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Explain the Rules"), "name",
                                 "newcomer", NULL);
  self->message = g_object_new (WT_TYPE_TEXT_VIEW, "name", "message", "editable", FALSE,
                                "wrap-mode", GTK_WRAP_WORD_CHAR, "cursor-visible", FALSE, "indent",
                                -10, "pixels-below-lines", 2, NULL);
  self->length = wt_line_new (NULL, "dim-label caption numeric");
  GtkWidget *scroller = wt_scroller_new (self->message);
  GtkWidget *options =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, self->markup, spacer_new (), self->newcomer, NULL);
  GtkWidget *side = wt_box_new (
      GTK_ORIENTATION_VERTICAL, 0, options, scroller,
      foot_new (wt_box_new (
          GTK_ORIENTATION_HORIZONTAL, 8,
          wt_action_button_new (_ ("Copy _Message"), "win.copy-message", "suggested-action"),
          wt_action_button_new (_ ("In Pieces…"), "win.copy-handouts", NULL), spacer_new (),
          self->length, NULL)),
      NULL);

  /* A text field takes Ctrl+V even where it cannot be edited. */
  g_signal_connect (self->message, "paste-clipboard", G_CALLBACK (on_paste), NULL);
  wt_widget_set_label (self->message, _ ("The Message to Send"));
  wt_widget_add_style (self->message, "dispatch-message");
  wt_widget_add_style (options, "dispatch-bar");
  wt_widget_add_style (side, "right-sidebar");
  gtk_widget_set_vexpand (scroller, TRUE);
  g_object_set (side, "width-request", MESSAGE_WIDTH, "hexpand", FALSE, NULL);
  return side;
}

/* In a wordier language, the rows of buttons would be wider than a small screen. */
static void
let_buttons_shrink (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && GTK_IS_BUTTON (gtk_widget_get_parent (widget)))
    gtk_label_set_ellipsize (GTK_LABEL (widget), PANGO_ELLIPSIZE_END);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    let_buttons_shrink (child);
}

void
wt_dispatches_page_lay_out (WtDispatchesPage *self)
{
  GtkWidget *left =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, bar_new (self), picture_side_new (self), NULL);

  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, left,
                                                 message_side_new (self), NULL));
  let_buttons_shrink (GTK_WIDGET (self));
}
