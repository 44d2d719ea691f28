#include "wt-survey.h"

void
wt_map_edit_free (WtMapEdit *edit)
{
  wt_list_unref (edit->put);
  wt_list_unref (edit->replaced);
  wt_list_unref (edit->gone);
  g_free (edit);
}

/* A province goes last, once nothing that is to outlive it names it. */
void
wt_map_edit_commands (const WtMapEdit *edit, WtCommand commands[WT_MAP_EDIT_COMMANDS])
{
  commands[0] = (WtCommand){ .kind = WT_COMMAND_PUT, .more = edit->put, .without = edit->replaced };
  commands[1] = (WtCommand){ .kind = WT_COMMAND_REMOVE, .more = edit->gone };
}

WtMapEdit *
wt_map_delete (const WtCampaign *campaign, WtId province)
{
  g_autoptr (WtSurvey) survey = wt_survey_new (campaign);
  WtMapEdit *edit = wt_survey_edit (survey, NULL);

  wt_list_append (&edit->gone, wt_record_ref (wt_campaign_province (campaign, province)));
  return edit;
}

static int
thousandths (double at, double first, double last)
{
  double share = round ((at - first) / MAX (last - first, 1e-12) * WT_LABEL_SCALE);
  return (int) CLAMP (share, -WT_LABEL_FURTHEST, WT_LABEL_FURTHEST);
}

WtLabel *
wt_label_new (WtPoint point, WtBox bounds)
{
  WtLabel *label = wt_record_new (&wt_label_type);

  label->x = thousandths (point.x, bounds.x0, bounds.x1);
  label->y = thousandths (point.y, bounds.y0, bounds.y1);
  return label;
}
