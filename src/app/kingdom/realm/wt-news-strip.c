#include "wt-news-strip.h"

#include "wt-log-line.h"
#include "wt-log-scroller.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define HEIGHT 104
/* The Chronicle has the rest. */
#define MOST_LINES 16

struct _WtNewsStrip {
  WtPanel parent;
  GtkWidget *lines, *scroller;
  WtList *log; /* that they are of */
};

G_DEFINE_FINAL_TYPE (WtNewsStrip, wt_news_strip, WT_TYPE_PANEL)

static void
wt_news_strip_update (WtPanel *panel, WtChanges changes)
{
  WtNewsStrip *self = WT_NEWS_STRIP (panel);
  const WtCampaign *campaign = wt_panel_get_shown (self);

  if (!campaign->realms ||
      (campaign->realms->log == self->log && gtk_widget_get_first_child (self->lines)))
    return;
  wt_list_take (&self->log, wt_list_ref (campaign->realms->log));
  wt_box_clear (self->lines);

  guint len = wt_list_len (self->log);
  for (guint i = len - MIN (len, MOST_LINES); i < len; i++)
    gtk_box_append (GTK_BOX (self->lines), wt_log_line_new (campaign, wt_list_get (self->log, i)));
  if (len == 0)
    gtk_box_append (
        GTK_BOX (self->lines),
        wt_paragraph_new (_ ("Each roll, and what comes of it, will be told here."), "dim-label"));
  wt_log_scroller_follow (self->scroller);
}

static void
wt_news_strip_init (WtNewsStrip *self)
{
  self->lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->scroller = wt_log_scroller_new (self->lines, _ ("What has just happened"));
  g_object_set (self->scroller, "name", "news", "height-request", HEIGHT, "vexpand", FALSE, NULL);
  wt_widget_add_style (GTK_WIDGET (self), "news-strip");
  adw_bin_set_child (ADW_BIN (self), self->scroller);
}

static void
wt_news_strip_finalize (GObject *object)
{
  wt_list_unref (WT_NEWS_STRIP (object)->log);
  G_OBJECT_CLASS (wt_news_strip_parent_class)->finalize (object);
}

static void
wt_news_strip_class_init (WtNewsStripClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_news_strip_finalize;
  WT_PANEL_CLASS (class)->update = wt_news_strip_update;
}
