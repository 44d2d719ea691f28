#include "wt-test-files.h"

const char *
wt_test_files_text (const WtList *files)
{
  g_autoptr (GString) text = g_string_new (NULL);

  WT_FOREACH (WtFile, file, files) {
    const char *joint = text->len ? " " : "";
    WT_FOREACH (WtUnit, unit, file->units) {
      g_string_append_printf (text, "%s%s", joint, unit->id ? unit->id : unit->type);
      joint = "+";
    }
  }
  return wt_id (text->str);
}

const char *
wt_test_force_text (const WtCampaign *campaign, const char *id)
{
  const WtForce *force = wt_campaign_force (campaign, id);
  return force ? wt_test_files_text (force->files) : NULL;
}
