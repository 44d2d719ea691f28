#include "wt-reader-picker.h"

#include "wt-grid-dispatch.h"
#include "wt-grid-labels.h"

#include <glib/gi18n-lib.h>

static void
choose_reader (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  g_autoptr (WtList) commanders = shown->field ? wt_grid_deployment_order (shown->field) : NULL;

  WT_FOREACH (WtGridCommander, commander, commanders)
    wt_choices_add (choices, WT_SUBJECT_NONE, commander->id, wt_name (commander));
  WT_FOREACH (WtGridSide, side, shown->field ? shown->field->sides : NULL)
    wt_choices_add (choices, WT_SUBJECT_NONE, side->id, wt_name (side));
  wt_choices_add (choices, WT_SUBJECT_NONE, WT_GM_READER, _ ("Game Master"));
}

static void
choose_past_reader (GArray *choices, const WtCampaign *shown, gpointer place)
{
  const WtCampaign *past = *(WtCampaign **) place;

  choose_reader (choices, past ? past : shown, NULL);
}

GtkWidget *
wt_reader_picker_new (WtDocument *document, WtCampaign **past)
{
  return wt_picker_new (document, past ? choose_past_reader : choose_reader, past);
}

const char *
wt_grid_reader_name (const WtGridBattle *battle, WtId reader)
{
  if (!reader)
    return _ ("Game Master");
  if (wt_grid_commander (battle, reader))
    return wt_grid_commander_name (battle, reader);
  return wt_grid_side (battle, reader) ? wt_grid_side_name (battle, reader) : NULL;
}

void
wt_reader_picker_show (GtkWidget *picker, WtDocument *document, const WtGridBattle *battle,
                       WtId reader)
{
  wt_picker_set (picker, reader ? reader : WT_GM_READER, wt_grid_reader_name (battle, reader));
  gtk_widget_set_sensitive (picker, !wt_document_get_viewer (document));
}

WtCommission
wt_field_commission (WtFieldWork work, WtId reader)
{
  gboolean letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);

  return (WtCommission){ .audience = reader ? WT_FOR_ONE : WT_FOR_GM,
                         .viewer = reader,
                         .options.paper = letter ? WT_PAPER_LETTER : WT_PAPER_A4,
                         .field = work };
}

char *
wt_field_file_name (const WtCampaign *campaign, const WtCommission *commission)
{
  g_autoptr (WtList) views = NULL;
  WtView *view = wt_list_add_new (&views, &wt_view_type);

  view->commander = commission->viewer;
  g_auto (GStrv) names = wt_report_file_names (views);
  const char *extension = wt_handout_format_extension (commission->format);
  if (commission->field == WT_FIELD_WORK_REPLAY)
    return g_strdup_printf (C_ ("file name", "%s-replay.%s"), names[0], extension);
  return g_strdup_printf (C_ ("file name", "%s-round-%d.%s"), names[0], campaign->field->round,
                          extension);
}
