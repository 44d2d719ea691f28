#include "wt-condition-text.h"

#include <glib/gi18n-lib.h>

char *
wt_condition_value_text (WtWarEffectKind condition, const char *army, int value)
{
  switch (condition) {
  case WT_WAR_EFFECT_MIRED:
    return value > 0 ? g_strdup_printf (_ ("%s is now mired %d."), army, value)
                     : g_strdup_printf (_ ("%s is no longer mired."), army);
  case WT_WAR_EFFECT_SHAKEN:
    return value > 0 ? g_strdup_printf (_ ("%s is now shaken %d."), army, value)
                     : g_strdup_printf (_ ("%s is no longer shaken."), army);
  default:
    return value > 0 ? g_strdup_printf (_ ("%s is now weary %d."), army, value)
                     : g_strdup_printf (_ ("%s is no longer weary."), army);
  }
}

char *
wt_condition_change_text (WtWarEffectKind condition, const char *army, gboolean worse)
{
  switch (condition) {
  case WT_WAR_EFFECT_MIRED:
    return g_strdup_printf (worse ? _ ("%s is more mired.") : _ ("%s is less mired."), army);
  case WT_WAR_EFFECT_SHAKEN:
    return g_strdup_printf (worse ? _ ("%s is more shaken.") : _ ("%s is less shaken."), army);
  default:
    return g_strdup_printf (worse ? _ ("%s is more weary.") : _ ("%s is less weary."), army);
  }
}

char *
wt_condition_brief_text (WtWarEffectKind condition, const char *army, int value)
{
  switch (condition) {
  case WT_WAR_EFFECT_MIRED:
    return g_strdup_printf (_ ("%s is briefly mired %d."), army, value);
  case WT_WAR_EFFECT_SHAKEN:
    return g_strdup_printf (_ ("%s is briefly shaken %d."), army, value);
  default:
    return g_strdup_printf (_ ("%s is briefly weary %d."), army, value);
  }
}

char *
wt_condition_expiry_text (WtWarEffectKind condition, const char *army)
{
  switch (condition) {
  case WT_WAR_EFFECT_MIRED:
    return g_strdup_printf (_ ("%s is no longer briefly mired."), army);
  case WT_WAR_EFFECT_SHAKEN:
    return g_strdup_printf (_ ("%s is no longer briefly shaken."), army);
  default:
    return g_strdup_printf (_ ("%s is no longer briefly weary."), army);
  }
}
