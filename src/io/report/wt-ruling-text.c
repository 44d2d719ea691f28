#include "wt-account.h"

#include <glib/gi18n-lib.h>

char *
wt_ruling_text (WtNames *names, const WtRuling *ruling)
{
  const char *attacker = wt_names_force (names, ruling->attacker);
  const char *defender = wt_names_force (names, ruling->defender);
  const char *force = wt_names_force (names, ruling->force);
  const char *from = wt_names_province (names, ruling->from);

  if (wt_ruling_kind (ruling) == WT_RULING_RETREAT)
    return ruling->to ? g_strdup_printf (_ ("Beaten in %s, %s must retreat to %s."), from, force,
                                         wt_names_province (names, ruling->to))
                      : g_strdup_printf (_ ("Beaten in %s, %s must be annihilated."), from, force);
  gboolean second = wt_ruling_kind (ruling) == WT_RULING_ROLL
                        ? ruling->side == WT_SIDE_DEFENDER
                        : ruling->result == WT_RESULT_DEFENDER;
  const char *subject = second ? defender : attacker;
  const char *enemy = second ? attacker : defender;
  if (wt_ruling_kind (ruling) == WT_RULING_ROLL)
    return ruling->round == 0
               ? g_strdup_printf (_ ("The roll for %s against %s in the free round is %d."),
                                  subject, enemy, ruling->total)
               : g_strdup_printf (_ ("The roll for %s against %s in round %d is %d."), subject,
                                  enemy, ruling->round, ruling->total);
  if (ruling->on_field)
    return g_strdup_printf (
        ruling->result >= WT_RESULT_DRAW
            ? _ ("On the field, neither %s nor %s won. Units destroyed: %u. Fled: %u.")
            : _ ("On the field, %s beat %s. Units destroyed: %u. Fled: %u."),
        subject, enemy, wt_ids_len (ruling->destroyed), wt_ids_len (ruling->fled));
  if (ruling->result == WT_RESULT_DRAW || ruling->result == WT_RESULT_STALEMATE)
    return g_strdup_printf (ruling->result == WT_RESULT_DRAW
                                ? _ ("The battle between %s and %s is a draw.")
                                : _ ("The battle between %s and %s is a stalemate."),
                            attacker, defender);
  return g_strdup_printf (_ ("The battle goes to %s against %s."), subject, enemy);
}
