#include "wt-grid-caption.h"

#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

char *
wt_grid_square_caption (const WtGridBattle *view, WtSquare square)
{
  const WtGridUnit *unit = wt_grid_unit_at (view, square);
  GString *text = g_string_new (wt_square_label (square).text);

  wt_facts_add (text, wt_grid_cover_label (wt_grid_cover (view->ground, square)));
  if (wt_grid_cover (view->ground, square) != WT_GRID_UNSEEN)
    wt_facts_printf (text, _ ("Height %d"), wt_grid_height (view->ground, square));
  if (view->in_sight &&
      wt_grid_cover (view->in_sight, square) != wt_grid_cover (view->ground, square))
    wt_facts_add (text, _ ("Seen Earlier"));
  if (unit) {
    g_autofree char *facts = wt_grid_unit_facts (view, unit);
    g_string_append_printf (text, "\n%s\n%s", wt_grid_unit_name (view, unit->number), facts);
  }
  return g_string_free (text, FALSE);
}

char *
wt_grid_type_caption (const WtGridUnitType *type, int move)
{
  return g_strdup_printf (_ ("Melee %+d · Armour %d · Morale %+d · Move %d"), type->melee,
                          type->armour, type->morale, move);
}

char *
wt_grid_weapon_caption (const WtGridBattle *view, const WtGridUnit *unit)
{
  const WtGridTrait *weapon =
      wt_grid_kit (view->rules, wt_grid_unit_type (view, unit->type)).weapon;

  if (!weapon)
    return NULL;
  WtGridRange range =
      wt_grid_range (view, unit->type, wt_grid_dx[unit->facing], wt_grid_dy[unit->facing]);
  GString *text = g_string_new (NULL);
  int left = MAX (weapon->volleys - unit->volleys_shot, 0);

  if (range.most > 0)
    wt_facts_printf (text, _ ("Range ahead %d, deadly to %d"), range.most, range.close);
  else
    wt_facts_add (text, _ ("Cannot shoot in this weather"));
  if (weapon->volleys && wt_grid_unit_is_counted (view, unit))
    wt_facts_printf (text, g_dngettext (GETTEXT_PACKAGE, "%d volley left", "%d volleys left", left),
                     left);
  return g_string_free (text, FALSE);
}
