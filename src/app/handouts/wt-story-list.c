#include "wt-story-list.h"

#include "wt-handout-form.h"
#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-text-view.h"
#include "wt-viewer.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* As a picker's id, which no commander or faction can have. */
#define EVERYONE wt_id ("every one")

struct _WtStoryList {
  WtPanel parent;
  int chapter;
  WtId offered;
  WtStory *edited; /* (nullable): the story that the form holds, as it was */
  GtkWidget *kind, *reader, *text, *save, *discard, *cards;
};

G_DEFINE_FINAL_TYPE (WtStoryList, wt_story_list, WT_TYPE_PANEL)

static const WtCampaign *
campaign_of (WtStoryList *self)
{
  return wt_document_get_campaign (wt_panel_get_document (self));
}

static GtkTextBuffer *
buffer_of (WtStoryList *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
}

static char *
typed_text (WtStoryList *self)
{
  char *text;
  g_object_get (buffer_of (self), "text", &text, NULL);
  return g_strstrip (text);
}

static char *
name_readers (const WtCampaign *campaign, const WtStory *story)
{
  GString *names = g_string_new (story->everyone ? _ ("Everyone") : "");
  const WtIds *lists[] = { story->commanders, story->factions };

  for (guint i = 0; i < G_N_ELEMENTS (lists) && !story->everyone; i++)
    WT_FOREACH_ID (id, lists[i]) {
      const char *name =
          wt_viewer_label (campaign, i == 0 ? id : wt_viewer_for_faction (campaign, id));
      wt_text_list_add (names, name ? name : id);
    }
  if (names->len == 0)
    g_string_append (names, _ ("Nobody"));
  return g_string_free (names, FALSE);
}

/* A story has no reader until one is chosen: were it everyone, one slip would tell them all. */
static void
update_buttons (WtStoryList *self)
{
  g_autofree char *text = typed_text (self);

  gtk_widget_set_sensitive (self->save, *text && (self->edited || wt_picker_get (self->reader)));
  gtk_button_set_label (GTK_BUTTON (self->save), self->edited ? _ ("Save") : _ ("Add to Report"));
  gtk_widget_set_visible (self->discard, self->edited != NULL);
}

static void
offer_reader (WtStoryList *self)
{
  wt_picker_set (self->reader, self->offered,
                 self->offered ? wt_viewer_label (campaign_of (self), self->offered) : NULL);
  update_buttons (self);
}

static void
clear_form (WtStoryList *self)
{
  g_clear_pointer (&self->edited, wt_record_unref);
  wt_text_view_show (self->text, "");
  offer_reader (self);
}

static void
set_reader (WtStory *story, const WtCampaign *campaign, WtId reader)
{
  const WtFaction *faction = wt_viewer_faction (campaign, reader);

  story->everyone = reader == EVERYONE;
  wt_ids_take (&story->commanders, NULL);
  wt_ids_take (&story->factions, NULL);
  if (faction)
    wt_ids_add (&story->factions, faction->id);
  else if (!story->everyone)
    wt_ids_add (&story->commanders, reader);
}

/* Stories are told in the order of their ids. */
static WtId
next_id (const WtCampaign *campaign, int chapter)
{
  for (guint number = wt_list_len (campaign->stories) + 1;; number++) {
    g_autofree char *id = g_strdup_printf ("story-%d-%04u", chapter, number);
    if (!wt_list_find (campaign->stories, id))
      return wt_id (id);
  }
}

static void
on_save (WtStoryList *self)
{
  g_autofree char *text = typed_text (self);
  g_autoptr (WtStory) story =
      self->edited ? wt_record_copy (self->edited) : wt_record_new (&wt_story_type);

  if (!self->edited) {
    story->id = next_id (campaign_of (self), self->chapter);
    story->chapter = self->chapter;
  }
  story->kind = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->kind));
  story->text = wt_id (text);
  if (wt_picker_get (self->reader))
    set_reader (story, campaign_of (self), wt_picker_get_viewer (self->reader));
  if (wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, story))
    clear_form (self);
}

static const WtStory *
story_of (WtStoryList *self, GtkWidget *button)
{
  return wt_list_find (campaign_of (self)->stories, g_object_get_data (G_OBJECT (button), "story"));
}

static void
on_edit (WtStoryList *self, GtkWidget *button)
{
  const WtStory *story = story_of (self, button);
  g_autofree char *readers = name_readers (campaign_of (self), story);

  g_clear_pointer (&self->edited, wt_record_unref);
  self->edited = wt_record_ref (story);
  wt_picker_set (self->reader, NULL, readers);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->kind), story->kind);
  wt_text_view_show (self->text, story->text ? story->text : "");
  gtk_widget_grab_focus (self->text);
}

static void
on_remove (WtStoryList *self, GtkWidget *button)
{
  wt_document_change (wt_panel_get_document (self), WT_COMMAND_REMOVE, story_of (self, button));
}

static GtkWidget *
story_button_new (WtStoryList *self, const WtStory *story, const char *icon, const char *label,
                  GCallback on_click)
{
  GtkWidget *button = wt_icon_button_new (icon, label);

  gtk_widget_set_name (button, icon);
  g_object_set_data (G_OBJECT (button), "story", (gpointer) story->id);
  g_signal_connect_swapped (button, "clicked", on_click, self);
  return button;
}

static GtkWidget *
card_new (WtStoryList *self, const WtStory *story)
{
  g_autofree char *readers = name_readers (campaign_of (self), story);
  g_autofree char *title = g_strdup_printf (
      story->kind == WT_STORY_RUMOUR ? _ ("Rumour for %s") : _ ("Story for %s"), readers);
  GtkWidget *heading = wt_paragraph_new (title, "caption-heading");

  gtk_widget_set_hexpand (heading, TRUE);
  GtkWidget *card = wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, heading,
                                            story_button_new (self, story, "document-edit-symbolic",
                                                              _ ("Edit"), G_CALLBACK (on_edit)),
                                            story_button_new (self, story, "user-trash-symbolic",
                                                              _ ("Remove"), G_CALLBACK (on_remove)),
                                            NULL),
                                wt_paragraph_new (story->text ? story->text : "", NULL), NULL);
  wt_widget_add_style (card, "card story-card");
  return card;
}

static void
wt_story_list_update (WtPanel *panel, WtChanges changes)
{
  WtStoryList *self = WT_STORY_LIST (panel);
  WtDocument *document = wt_panel_get_document (self);

  gtk_widget_set_sensitive (GTK_WIDGET (self), wt_document_is_open_to_gm (document));
  if (!(changes & WT_CHANGED_VIEW))
    return;
  wt_box_clear (self->cards);
  WT_FOREACH (WtStory, story,
              wt_document_get_viewer (document) ? NULL : campaign_of (self)->stories)
    if (story->chapter == self->chapter)
      gtk_box_append (GTK_BOX (self->cards), card_new (self, story));
}

void
wt_story_list_show (WtStoryList *self, int chapter, WtId reader)
{
  gboolean fresh = !self->edited && gtk_text_buffer_get_char_count (buffer_of (self)) == 0;

  if (chapter != self->chapter)
    wt_panel_queue_update (self, WT_CHANGED_VIEW);
  self->chapter = chapter;
  if (reader == self->offered)
    return;
  self->offered = reader;
  if (fresh)
    offer_reader (self);
}

static void
on_loaded (WtStoryList *self)
{
  self->offered = NULL;
  clear_form (self);
}

static void
choose_reader (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add_all (choices, WT_SUBJECT_COMMANDER, shown->commanders);
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
  wt_choices_add (choices, WT_SUBJECT_NONE, EVERYONE, _ ("Everyone"));
}

static GtkWidget *
button_new (WtStoryList *self, const char *name, const char *label, GCallback on_click)
{
  GtkWidget *button = wt_button_new (label, name, NULL, on_click, self);

  gtk_widget_set_hexpand (button, TRUE);
  return button;
}

static void
wt_story_list_constructed (GObject *object)
{
  WtStoryList *self = WT_STORY_LIST (object);
  WtDocument *document = wt_panel_get_document (self);
  GtkWidget *column = wt_column_new ();
  GtkWidget *list = wt_group_append (column, _ ("Story and Rumours"));

  G_OBJECT_CLASS (wt_story_list_parent_class)->constructed (object);
  self->kind = wt_control_append (
      list, _ ("Kind"), "story-kind",
      gtk_drop_down_new_from_strings ((const char *[]){ _ ("Story"), _ ("Rumour"), NULL }));
  self->reader = wt_control_append (list, _ ("Reader"), "story-reader",
                                    wt_picker_new (document, choose_reader, NULL));
  self->text = g_object_new (WT_TYPE_TEXT_VIEW, "name", "story-text", "wrap-mode",
                             GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  wt_widget_set_label (self->text, _ ("Text of the Story"));
  GtkWidget *paper = wt_scroller_new (self->text);
  gtk_widget_set_vexpand (paper, FALSE);
  gtk_widget_set_overflow (paper, GTK_OVERFLOW_HIDDEN);
  wt_widget_add_style (paper, "card story-text");
  self->discard = button_new (self, "story-discard", _ ("Cancel"), G_CALLBACK (clear_form));
  self->save = button_new (self, "story-save", "", G_CALLBACK (on_save));
  self->cards = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  gtk_box_append (GTK_BOX (column), paper);
  gtk_box_append (GTK_BOX (column),
                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, self->discard, self->save, NULL));
  gtk_box_append (GTK_BOX (column), self->cards);
  adw_bin_set_child (ADW_BIN (self), wt_scroller_new (column));

  g_signal_connect_swapped (self->reader, "picked", G_CALLBACK (update_buttons), self);
  g_signal_connect_object (buffer_of (self), "changed", G_CALLBACK (update_buttons), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  offer_reader (self);
}

static void
wt_story_list_finalize (GObject *object)
{
  g_clear_pointer (&WT_STORY_LIST (object)->edited, wt_record_unref);
  G_OBJECT_CLASS (wt_story_list_parent_class)->finalize (object);
}

static void
wt_story_list_class_init (WtStoryListClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_story_list_constructed;
  G_OBJECT_CLASS (class)->finalize = wt_story_list_finalize;
  WT_PANEL_CLASS (class)->update = wt_story_list_update;
}

static void
wt_story_list_init (WtStoryList *self)
{
}
