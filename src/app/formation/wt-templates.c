#include "wt-templates.h"

typedef enum { SAME_TYPE, SAME_ARM, ANY, N_LIKENESSES } Likeness;

WtTemplate *
wt_template_new (const WtCampaign *campaign, const char *name, const WtList *files)
{
  WtTemplate *pattern = wt_record_new (&wt_template_type);

  pattern->name = name;
  pattern->id = wt_id_from_name (name, "template", wt_list_has_id, campaign->templates);
  WT_FOREACH (WtTemplate, other, campaign->templates)
    if (other->name == name)
      pattern->id = other->id;
  WT_FOREACH (WtFile, file, files) {
    WtFile *kept = wt_list_add_new (&pattern->files, &wt_template_file_type);
    WT_FOREACH (WtUnit, unit, file->units)
      ((WtUnit *) wt_list_add_new (&kept->units, &wt_template_unit_type))->type = unit->type;
  }
  return pattern;
}

WtList *
wt_files_units (const WtList *files)
{
  WtList *units = NULL;

  WT_FOREACH_UNIT (unit, files)
    wt_list_append (&units, wt_record_ref (unit));
  return units;
}

static gboolean
is_alike (const WtCampaign *campaign, WtId a, WtId b, Likeness likeness)
{
  if (likeness == SAME_ARM)
    return wt_unit_type_arm (wt_campaign_unit_type (campaign, a)) ==
           wt_unit_type_arm (wt_campaign_unit_type (campaign, b));
  return a == b || likeness == ANY;
}

/* Returns: (transfer full) (nullable): the first of @spare that is like @type, taken out of it. */
static WtUnit *
take_alike (WtList **spare, const WtCampaign *campaign, WtId type, Likeness likeness)
{
  for (guint i = 0; i < wt_list_len (*spare); i++) {
    const WtUnit *unit = wt_list_get (*spare, i);
    if (is_alike (campaign, unit->type, type, likeness)) {
      WtUnit *taken = wt_record_ref (unit);
      wt_list_remove (spare, i);
      return taken;
    }
  }
  return NULL;
}

WtList *
wt_template_apply (const WtTemplate *pattern, const WtCampaign *campaign, const WtList *units)
{
  g_autoptr (WtList) spare = wt_list_ref (units);
  g_autoptr (WtList) places = wt_files_units (pattern->files);
  g_autofree WtUnit **chosen = g_new0 (WtUnit *, wt_list_len (places));
  WtList *files = NULL;
  guint at = 0;

  for (Likeness likeness = SAME_TYPE; likeness < N_LIKENESSES; likeness++)
    for (guint i = 0; i < wt_list_len (places); i++)
      if (!chosen[i])
        chosen[i] =
            take_alike (&spare, campaign, ((const WtUnit *) places->items[i])->type, likeness);
  WT_FOREACH (WtFile, file, pattern->files) {
    WtUnit *front = chosen[at++];
    WtUnit *back = wt_list_len (file->units) > 1 ? chosen[at++] : NULL;
    if (front || back)
      wt_files_append (&files, front ? front : back, front ? back : NULL);
  }
  for (guint i = 0; i < wt_list_len (spare); i++) {
    WtFile *wing = wt_record_new (&wt_file_type);
    wt_list_append (&wing->units, wt_record_ref (wt_list_get (spare, i)));
    wt_list_insert (&files, i % 2 ? 0 : wt_list_len (files), wing);
  }
  return files;
}
