#include "wt-nickname-dialog.h"

#include "wt-names.h"
#include "wt-row-list.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const WtNicknames *owner;
  guint index;
} Entry;

struct _WtNicknameDialog {
  WtPanel parent;
  WtNames *names;  /* (nullable): holds the campaign that the entries point into */
  GArray *entries; /* Entry */
  WtRowList *list;
  GtkWidget *none;
};

G_DEFINE_FINAL_TYPE (WtNicknameDialog, wt_nickname_dialog, WT_TYPE_PANEL)

static GtkWidget *
create_row (void)
{
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 2, wt_line_new (NULL, NULL),
                                 wt_line_new (NULL, "caption dim-label"), NULL);
  GtkWidget *forget =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Forget"), "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, texts, forget, NULL);

  gtk_widget_set_hexpand (texts, TRUE);
  gtk_widget_add_css_class (row, "nickname");
  return row;
}

static const char *
meaning_of (WtNames *names, const WtNickname *nickname)
{
  if (nickname->force)
    return wt_names_force (names, nickname->force);
  return nickname->province ? wt_names_province (names, nickname->province)
                            : wt_names_commander (names, nickname->commander);
}

static void
fill_row (GtkWidget *row, guint position, gpointer dialog)
{
  WtNicknameDialog *self = dialog;
  const Entry *entry = &g_array_index (self->entries, Entry, position);
  const WtNickname *nickname = wt_list_get (entry->owner->list, entry->index);
  GtkWidget *texts = gtk_widget_get_first_child (row);
  GtkActionable *forget = GTK_ACTIONABLE (gtk_widget_get_last_child (row));
  g_autofree char *title =
      g_strdup_printf (_ ("“%s” means %s"), nickname->word, meaning_of (self->names, nickname));
  g_autofree char *whose = g_strdup_printf (
      _ ("In orders from %s"), wt_names_commander (self->names, entry->owner->commander));

  wt_label_show (gtk_widget_get_first_child (texts), title);
  wt_label_show (gtk_widget_get_last_child (texts), whose);
  gtk_actionable_set_action_target (forget, "u", position);
  gtk_actionable_set_action_name (forget, "nickname.forget");
}

static void
on_forget (GtkWidget *widget, const char *action, GVariant *position)
{
  WtNicknameDialog *self = WT_NICKNAME_DIALOG (widget);
  const Entry *entry = &g_array_index (self->entries, Entry, g_variant_get_uint32 (position));
  g_autoptr (WtNicknames) rest = wt_record_copy (entry->owner);

  wt_list_remove (&rest->list, entry->index);
  wt_document_change (wt_panel_get_document (self), rest->list ? WT_COMMAND_PUT : WT_COMMAND_REMOVE,
                      rest);
}

static void
wt_nickname_dialog_update (WtPanel *panel, WtChanges changes)
{
  WtNicknameDialog *self = WT_NICKNAME_DIALOG (panel);
  const WtCampaign *campaign = wt_panel_get_shown (self);

  g_clear_pointer (&self->names, wt_names_free);
  self->names = wt_names_new (campaign, NULL);
  g_array_set_size (self->entries, 0);
  WT_FOREACH (WtNicknames, owner, campaign->nicknames)
    for (Entry entry = { owner, 0 }; entry.index < wt_list_len (owner->list); entry.index++)
      g_array_append_val (self->entries, entry);
  wt_row_list_refill (self->list, self->entries->len);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->entries->len > 0);
  gtk_widget_set_visible (self->none, self->entries->len == 0);
}

static void
wt_nickname_dialog_finalize (GObject *object)
{
  WtNicknameDialog *self = WT_NICKNAME_DIALOG (object);

  g_clear_pointer (&self->names, wt_names_free);
  g_array_unref (self->entries);
  G_OBJECT_CLASS (wt_nickname_dialog_parent_class)->finalize (object);
}

static void
wt_nickname_dialog_class_init (WtNicknameDialogClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_nickname_dialog_finalize;
  WT_PANEL_CLASS (class)->update = wt_nickname_dialog_update;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "nickname.forget", "u", on_forget);
}

static void
wt_nickname_dialog_init (WtNicknameDialog *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->list = wt_row_list_new (WT_ROWS_SELECTED, _ ("Nicknames"), create_row, fill_row, self);
  self->none = g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("No Nicknames"), "description",
                             _ ("When you say what a player’s word means and apply their orders, "
                                "the word is listed here."),
                             "vexpand", TRUE, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->list), TRUE);
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, adw_header_bar_new (),
                                                 self->list, self->none, NULL));
}

void
wt_nickname_dialog_present (GtkWindow *parent, WtDocument *document)
{
  wt_dialog_present (parent, _ ("Nicknames"), wt_panel_new (WT_TYPE_NICKNAME_DIALOG, document), 480,
                     440);
}
