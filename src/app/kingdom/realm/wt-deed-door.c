#include "wt-deed-door.h"

#include "wt-deed-choices.h"
#include "wt-deed-dialog.h"
#include "wt-error.h"
#include "wt-log-text.h"
#include "wt-prose.h"

#include <glib/gi18n-lib.h>

static gboolean
read_dice (const char *text, GArray *faces, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ",; ", -1);

  for (char **word = words; *word; word++) {
    gint64 face = 0;
    if (**word && !g_ascii_string_to_signed (*word, 10, 1, 20, &face, NULL)) {
      g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                           _ ("give each die as a number from 1 to 20, with spaces between"));
      return FALSE;
    }
    if (**word)
      g_array_append_vals (faces, &(int){ (int) face }, 1);
  }
  return TRUE;
}

gboolean
wt_deed_play (WtDocument *document, const WtDeed *deed, const char *dice, GError **error)
{
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (int));

  if (!read_dice (dice, faces, error))
    return FALSE;
  WtDiceScript script = { (const int *) faces->data, faces->len, 0 };
  return wt_document_apply (document, &(WtCommand){ WT_COMMAND_KINGDOM, deed, .dice = &script }, 1,
                            error);
}

static gboolean
has_choice (const WtCampaign *campaign, const WtDeed *deed, WtBlank blank)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (WtChoice));

  wt_deed_add_choices (campaign, deed, blank, choices);
  return choices->len > 0;
}

gboolean
wt_deed_is_open (const WtCampaign *campaign, const WtDeed *deed, GError **error)
{
  const WtArmy *army = wt_realms_army (campaign->realms, deed->army);
  g_auto (WtProspect) prospect = { 0 };
  g_autoptr (GError) refusal = NULL;

  if (wt_deed_weigh (campaign, deed, &prospect, &refusal))
    return TRUE;
  if (deed->kind == WT_DEED_RECRUIT && prospect.kingdom)
    return wt_kingdom_may_recruit (campaign, prospect.kingdom, error);
  if (deed->kind == WT_DEED_UPKEEP && prospect.kingdom && prospect.kingdom->step == WT_TURN_UPKEEP)
    return TRUE;
  if (army && wt_deed_is_activity (deed->kind) &&
      !wt_army_may_act (campaign, army, deed->kind, error))
    return FALSE;
  if (army && deed->kind == WT_DEED_OUTFIT)
    return has_choice (campaign, deed, WT_BLANK_THING) ||
           wt_refuse (error, "K26", _ ("there is no gear that %s could take"), wt_name (army));
  if (army && deed->kind == WT_DEED_PASS_GEAR)
    return (has_choice (campaign, deed, WT_BLANK_THING) &&
            has_choice (campaign, deed, WT_BLANK_OTHER)) ||
           wt_refuse (error, "K31", _ ("%s needs gear, and a friend in its hex to take it"),
                      wt_name (army));
  if (army && (deed->kind == WT_DEED_TRAIN || deed->kind == WT_DEED_PLACE ||
               (deed->kind == WT_DEED_DEPLOY && army->hex) ||
               (deed->kind == WT_DEED_RECOVER && has_choice (campaign, deed, WT_BLANK_THING))))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

static gboolean
needs_dialog (const WtCampaign *campaign, const WtDeed *deed)
{
  if (deed->kind == WT_DEED_UPKEEP)
    return wt_kingdom_upkeep (campaign, wt_campaign_kingdom (campaign, deed->faction)).rp > 0;
  return deed->kind == WT_DEED_RECRUIT || deed->kind == WT_DEED_EASE ||
         deed->kind == WT_DEED_PASS_GEAR ||
         (wt_deed_is_activity (deed->kind) && deed->kind != WT_DEED_DISBAND);
}

void
wt_deed_begin (WtWindow *window, const WtDeed *deed)
{
  WtDocument *document = wt_window_get_document (window);
  g_autoptr (GError) error = NULL;

  wt_document_finish_typing (document);
  const WtCampaign *campaign = wt_document_get_campaign (document);
  guint first = wt_list_len (campaign->realms->log);
  if (wt_deed_is_open (campaign, deed, &error) && needs_dialog (campaign, deed)) {
    wt_deed_dialog_present (window, deed);
  } else if (error || !wt_deed_play (document, deed, "", &error)) {
    g_autofree char *text = wt_refusal_sentence (error);
    wt_window_toast (window, text, FALSE);
  } else if (deed->kind == WT_DEED_DISBAND) {
    campaign = wt_document_get_campaign (document);
    g_autofree char *text = wt_log_text (campaign, wt_list_get (campaign->realms->log, first));
    wt_window_toast (window, text, TRUE);
  }
}
