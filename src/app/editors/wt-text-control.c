/* Names, notes, goods and the seed. Text is interned for good, so it goes to the campaign at a
 * pause in the typing, not at every key. */
#include "wt-controls.h"

#include "wt-labels.h"
#include "wt-text-view.h"

#include <glib/gi18n-lib.h>

#define PAUSE_MS 600

typedef struct {
  guint timer;
  gboolean held; /* the control has text that the record lacks */
  GtkWidget *control;
} Typing;

static void
typing_free (gpointer data)
{
  Typing *typing = data;

  g_clear_handle_id (&typing->timer, g_source_remove);
  g_free (typing);
}

static Typing *
typing_of (GtkWidget *control)
{
  return g_object_get_data (G_OBJECT (control), "typing");
}

/* Returns: what has the "text" property and the "changed" signal. */
static gpointer
holder_of (GtkWidget *control)
{
  return GTK_IS_TEXT_VIEW (control) ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (control))
                                    : control;
}

static char *
typed_text (GtkWidget *control)
{
  char *text = NULL;

  g_object_get (holder_of (control), "text", &text, NULL);
  return g_strstrip (text);
}

static gboolean
never_taken (WtId id, gconstpointer unused)
{
  return FALSE;
}

WtId
wt_good_from_text (const char *text)
{
  g_autofree char *word = g_strdelimit (g_strstrip (g_utf8_strdown (text, -1)), " ", '-');

  if (!*word)
    return NULL;
  if (wt_good_labelled (word))
    return wt_good_labelled (word);
  return wt_id_is_valid (word) ? wt_id (word) : wt_id_from_name (text, "good", never_taken, NULL);
}

/* Returns: whether @text will do. What is listed by its name must keep one. */
static gboolean
parse (GtkWidget *control, const char *text, gpointer record)
{
  const WtField *field = wt_control_field (control);

  if (field->kind == WT_FIELD_SEED)
    return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64,
                                       &WT_FIELD_VALUE (guint64, record, field), NULL);
  if (field->kind == WT_FIELD_ID)
    WT_FIELD_VALUE (WtId, record, field) = wt_good_from_text (text);
  else
    WT_FIELD_VALUE (const char *, record, field) = *text ? g_intern_string (text) : NULL;
  return *text || !g_str_equal (field->name, "name") ||
         wt_form_is_draft (wt_control_form (control));
}

static void
show_text (GtkWidget *control)
{
  const WtField *field = wt_control_field (control);
  gconstpointer record = wt_form_get (wt_control_form (control));
  g_autofree char *seed =
      field->kind == WT_FIELD_SEED
          ? g_strdup_printf ("%" G_GUINT64_FORMAT, WT_FIELD_VALUE (guint64, record, field))
          : NULL;
  const char *text = seed ? seed : WT_FIELD_VALUE (const char *, record, field);
  g_autofree char *typed = typed_text (control);

  if (field->kind == WT_FIELD_ID)
    text = wt_good_label (text);
  if (!text && wt_record_type (record)->keyed && field->offset == offsetof (WtNamed, name) &&
      !GTK_IS_TEXT_VIEW (control))
    text = wt_record_id (record);
  if (typing_of (control)->held || g_str_equal (typed, text ? text : ""))
    return;
  g_signal_handlers_block_matched (holder_of (control), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                   typing_of (control));
  g_object_set (holder_of (control), "text", text ? text : "", NULL);
  g_signal_handlers_unblock_matched (holder_of (control), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                     typing_of (control));
}

/* Returns: whether the record now has the text. */
static gboolean
commit (GtkWidget *control, GError **error)
{
  g_autofree char *text = typed_text (control);
  gpointer record = wt_control_begin (control);

  if (record && parse (control, text, record))
    return wt_form_put (wt_control_form (control), record, control, error);
  wt_record_unref (record);
  return FALSE;
}

static void
on_pause (gpointer control)
{
  Typing *typing = typing_of (control);
  g_autoptr (GError) error = NULL;

  typing->timer = 0;
  typing->held = !commit (control, &error);
  wt_widget_set_style (control, "error", typing->held);
}

static void
finish (GtkWidget *control)
{
  Typing *typing = typing_of (control);
  WtForm *form = wt_control_form (control);
  g_autoptr (GError) error = NULL;

  if (!typing->held)
    return;
  g_clear_handle_id (&typing->timer, g_source_remove);
  gboolean done = commit (control, &error);
  typing->held = FALSE;
  gtk_widget_remove_css_class (control, "error");
  if (error) {
    g_autofree char *text = typed_text (control);
    g_autofree char *message =
        g_strdup_printf (_ ("%s\n\nWhat you typed is on the clipboard."), error->message);
    gdk_clipboard_set_text (gtk_widget_get_clipboard (control), text);
    g_signal_emit_by_name (wt_form_get_document (form), "failed", _ ("Could Not Make the Change"),
                           message);
  }
  if (!done && wt_form_get (form))
    show_text (control);
}

static void
on_typed (Typing *typing)
{
  g_clear_handle_id (&typing->timer, g_source_remove);
  typing->held = TRUE;
  typing->timer = g_timeout_add_once (PAUSE_MS, on_pause, typing->control);
}

static GtkWidget *
bind_text (WtForm *form, const WtField *field, GtkWidget *control)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  Typing *typing = g_new0 (Typing, 1);

  typing->control = control;
  g_object_set_data_full (G_OBJECT (control), "typing", typing, typing_free);
  g_signal_connect_swapped (holder_of (control), "changed", G_CALLBACK (on_typed), typing);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (finish), control);
  g_signal_connect (control, "unmap", G_CALLBACK (finish), NULL);
  g_signal_connect_object (form, "finish", G_CALLBACK (finish), control, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (control, focus);
  wt_form_track_focus (form, control);
  return wt_form_watch (form, field, control, show_text);
}

GtkWidget *
wt_text_control_new (WtForm *form, const WtField *field)
{
  GtkWidget *entry = wt_entry_new (NULL, NULL, NULL);

  g_object_set (entry, "width-chars", 8, "max-width-chars", 22, "activates-default",
                wt_form_is_draft (form), NULL);
  g_signal_connect (entry, "activate", G_CALLBACK (finish), NULL);
  return bind_text (form, field, entry);
}

static void
add_note (WtForm *form, GtkWidget *box, const char *name, const char *icon, const char *title,
          const char *readers)
{
  GtkWidget *view = g_object_new (WT_TYPE_TEXT_VIEW, "name", name, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                  "accepts-tab", FALSE, "left-margin", 12, "right-margin", 12,
                                  "top-margin", 6, "bottom-margin", 8, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "min-content-height", 88, "child", view, NULL);
  GtkWidget *hint = wt_line_new (readers, "caption dim-label");
  GtkWidget *header =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, gtk_image_new_from_icon_name (icon),
                  wt_line_new (title, "caption-heading"), hint, NULL);
  GtkWidget *card = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header, scroller, NULL);

  g_object_set (hint, "hexpand", TRUE, "xalign", 1.0F, NULL);
  wt_widget_set_label (view, title);
  wt_widget_add_style (card, "card note");
  gtk_widget_add_css_class (card, name);
  gtk_widget_set_overflow (card, GTK_OVERFLOW_HIDDEN);
  bind_text (form, wt_form_field (form, name), view);
  gtk_box_append (GTK_BOX (box), card);
}

void
wt_form_add_passage (WtForm *form, GtkWidget *box, const char *field)
{
  add_note (form, box, field, "format-justify-left-symbolic",
            wt_field_label (wt_form_field (form, field)).title, NULL);
}

void
wt_form_add_notes (WtForm *form, GtkWidget *box)
{
  gtk_box_append (GTK_BOX (box), wt_line_new (_ ("Notes"), "heading section"));
  add_note (form, box, "secret-note", "changes-prevent-symbolic", _ ("Secret Note"),
            _ ("Only you see it"));
  add_note (form, box, "public-note", "system-users-symbolic", _ ("Public Note"),
            _ ("Players can read it"));
}
