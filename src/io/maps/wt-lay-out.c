#include "wt-lay-out.h"

#include "wt-outline.h"

#include <math.h>

WtList *
wt_lay_out (const WtList *provinces)
{
  WtList *result = wt_list_ref (provinces);
  g_autoptr (WtOutline) outline = wt_outline_new ();
  guint columns = (guint) ceil (sqrt (wt_list_len (provinces)));

  for (guint i = 0; i < wt_list_len (provinces); i++) {
    if (((const WtProvince *) wt_list_get (provinces, i))->shape)
      continue;
    guint row = i / columns;
    WtPoint corner = { 100.0 * (i % columns), 100.0 * row };
    wt_outline_clear (outline);
    wt_outline_add (outline, corner);
    wt_outline_add (outline, (WtPoint){ corner.x + 100, corner.y });
    wt_outline_add (outline, (WtPoint){ corner.x + 100, corner.y + 100 });
    wt_outline_add (outline, (WtPoint){ corner.x, corner.y + 100 });
    wt_outline_close (outline, FALSE);
    ((WtProvince *) wt_list_edit (&result, i))->shape = wt_outline_to_shape (outline, 0, NULL);
  }
  return result;
}
