/* The actions that every rule system has. */
#include "wt-window-private.h"

#include "wt-manual.h"
#include "wt-rulebook.h"
#include "wt-viewer-picker.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static void
undo (WtWindow *self, GVariant *unused)
{
  wt_document_undo (self->document);
}

static void
redo (WtWindow *self, GVariant *unused)
{
  wt_document_redo (self->document);
}

static void
offer_undo (WtWindow *self, GVariant *text)
{
  wt_window_toast (self, g_variant_get_string (text, NULL), TRUE);
}

static void
view_as (WtWindow *self, GVariant *unused)
{
  wt_viewer_picker_open (WT_VIEWER_PICKER (adw_bin_get_child (self->viewer_slot)));
}

static void
view_as_gm (WtWindow *self, GVariant *unused)
{
  wt_document_set_viewer (self->document, NULL);
}

static WtSystem
system_in_sight (WtWindow *self)
{
  const WtCampaign *shown = wt_document_get_shown (self->document);

  if (wt_window_get_page_systems (self) == WT_NEEDS_FIELD)
    return WT_SYSTEM_FIELD;
  return shown ? shown->system : WT_SYSTEM_THEATER;
}

static void
show_rulebook (WtWindow *self, GVariant *unused)
{
  wt_rulebook_open (GTK_WINDOW (self), system_in_sight (self));
}

/* A dialog passes F1 on to the window. */
static void
show_help (WtWindow *self, GVariant *unused)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *asker = GTK_WINDOW (self);

  for (const GList *at = windows; at; at = at->next)
    if (gtk_window_is_active (at->data))
      asker = at->data;
  wt_manual_present_for (asker);
}

static void
show_shortcuts (WtWindow *self, GVariant *unused)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (WT_RESOURCE ("wt-shortcuts.ui"));
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  g_object_set (shortcuts, "section-name", wt_system_words.words[system_in_sight (self)], NULL);
  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (self));
  gtk_window_present (shortcuts);
}

static void
show_about (WtWindow *self, GVariant *unused)
{
  g_autoptr (GBytes) notice = g_resources_lookup_data (WT_RESOURCE ("NOTICE.md"), 0, NULL);
  g_autofree char *legal = g_markup_escape_text (g_bytes_get_data (notice, NULL), -1);

  adw_show_about_window (GTK_WINDOW (self), "application-name", _ ("Wartable"), "application-icon",
                         WT_APP_ID, "version", WT_VERSION, "license", legal, "comments",
                         _ ("Run a war for your players: take their orders, resolve the chapter, "
                            "and see why everything happened."),
                         NULL);
}

static void
show_page (WtWindow *self, guint index)
{
  wt_window_commit_typing (self);
  wt_window_show_nth_page (self, index);
  wt_window_focus_page (self);
}

#define SHOW_PAGE(n)                                                                               \
  static void show_page_##n (WtWindow *self, GVariant *unused)                                     \
  {                                                                                                \
    show_page (self, (n) -1);                                                                      \
  }
SHOW_PAGE (1)
SHOW_PAGE (2)
SHOW_PAGE (3)
SHOW_PAGE (4)
SHOW_PAGE (5)
SHOW_PAGE (6)

const WtWindowAction wt_general_actions[] = {
  { "view-as", view_as, "<Control>l", WT_NEEDS_CAMPAIGN, NULL },
  { "view-as-gm", view_as_gm, "<Control><Shift>l", WT_NEEDS_PLAYER, NULL },
  { "help", show_help, "F1", WT_NEEDS_NOTHING, NULL },
  { "rulebook", show_rulebook, "<Shift>F1", WT_NEEDS_NOTHING, NULL },
  { "shortcuts", show_shortcuts, "<Control>question", WT_NEEDS_NOTHING, NULL },
  { "about", show_about, NULL, WT_NEEDS_NOTHING, NULL },
  { "undo", undo, "<Control>z", WT_NEEDS_UNDO, NULL },
  { "redo", redo, "<Control><Shift>z|<Control>y", WT_NEEDS_REDO, NULL },
  { "offer-undo", offer_undo, NULL, WT_NEEDS_NOTHING, "s" },
  { "page-1", show_page_1, "<Alt>1", WT_NEEDS_CAMPAIGN, NULL },
  { "page-2", show_page_2, "<Alt>2", WT_NEEDS_CAMPAIGN, NULL },
  { "page-3", show_page_3, "<Alt>3", WT_NEEDS_CAMPAIGN, NULL },
  { "page-4", show_page_4, "<Alt>4", WT_NEEDS_CAMPAIGN, NULL },
  { "page-5", show_page_5, "<Alt>5", WT_NEEDS_CAMPAIGN, NULL },
  { "page-6", show_page_6, "<Alt>6", WT_NEEDS_CAMPAIGN, NULL },
  { 0 },
};
