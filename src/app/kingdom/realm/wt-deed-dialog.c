#include "wt-deed-dialog.h"

#include "wt-army-card.h"
#include "wt-army-labels.h"
#include "wt-deed-choices.h"
#include "wt-deed-door.h"
#include "wt-deed-text.h"
#include "wt-prose.h"
#include "wt-prospect-view.h"
#include "wt-spin.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define N_BLANKS (WT_BLANK_THINGS + WT_MOST_THINGS)

typedef struct {
  WtDocument *document;
  WtCampaign *campaign;
  WtDeed *deed;
  WtId things[WT_MOST_THINGS];
  GtkWidget *pickers[N_BLANKS];                                            /* (nullable) */
  GtkWidget *name, *flag, *bonus, *bonus_type, *dice, *card, *consumption; /* (nullable) */
  GtkWidget *accept, *complaint;
  AdwBin *preview;
} Dialog;

static void
dialog_free (gpointer data)
{
  Dialog *dialog = data;
  wt_record_unref (dialog->campaign);
  wt_record_unref (dialog->deed);
  g_free (dialog);
}

static WtId *
slot_of (Dialog *dialog, WtBlank blank)
{
  WtDeed *deed = dialog->deed;
  WtId *const slots[] = { &deed->thing, &deed->other, &deed->hex, &deed->skill };

  return blank < WT_BLANK_THINGS ? slots[blank] : &dialog->things[blank - WT_BLANK_THINGS];
}

static WtBlank
blank_of (gpointer picker)
{
  return GPOINTER_TO_INT (g_object_get_data (picker, "blank"));
}

static void
fill_picker (GArray *choices, const WtCampaign *shown, gpointer picker)
{
  Dialog *dialog = g_object_get_data (picker, "dialog");
  wt_deed_add_choices (dialog->campaign, dialog->deed, blank_of (picker), choices);
}

static void
gather_things (Dialog *dialog)
{
  wt_ids_take (&dialog->deed->things, NULL);
  for (guint i = 0; i < WT_MOST_THINGS && dialog->things[i]; i++)
    wt_ids_append (&dialog->deed->things, dialog->things[i]);
}

/* Keeps a blank's answer if it is still on offer. Else the blank takes the first that is, or is
 * left to the rules where they have a usual answer, which is shown as @usual. */
static void
settle_blank (Dialog *dialog, WtBlank blank, WtId usual)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (WtChoice));
  GtkWidget *picker = dialog->pickers[blank];
  WtId *slot = slot_of (dialog, blank);
  const WtChoice *shown = NULL;
  gboolean kept = FALSE;

  if (!picker)
    return;
  fill_picker (choices, NULL, picker);
  for (guint i = 0; i < choices->len && !kept; i++) {
    const WtChoice *choice = &g_array_index (choices, WtChoice, i);
    kept = choice->subject.id == *slot;
    shown = kept || !shown || choice->subject.id == usual ? choice : shown;
  }
  if (!kept)
    *slot = shown && !usual ? shown->subject.id : NULL;
  wt_picker_set (picker, shown ? shown->subject.id : NULL, shown ? shown->label : NULL);
  wt_control_set_visible (picker, shown != NULL);
  gather_things (dialog);
}

static void
read_controls (Dialog *dialog)
{
  WtDeed *deed = dialog->deed;
  gboolean flag = dialog->flag && gtk_switch_get_active (GTK_SWITCH (dialog->flag));

  deed->name = dialog->name ? wt_entry_get_name (dialog->name) : NULL;
  deed->forced = flag && deed->kind == WT_DEED_DEPLOY;
  deed->unchecked = flag && deed->kind == WT_DEED_GAMBIT;
  deed->withhold = flag && deed->kind == WT_DEED_UPKEEP;
  wt_list_take (&deed->bonuses, NULL);
  if (!dialog->bonus)
    return;
  WtBonus *bonus = wt_list_add_new (&deed->bonuses, &wt_bonus_type);
  bonus->value = wt_spin_get_typed (dialog->bonus);
  bonus->type = gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->bonus_type));
}

static void
settle_blanks (Dialog *dialog)
{
  g_auto (WtProspect) prospect = { 0 };

  settle_blank (dialog, WT_BLANK_THING, NULL);
  settle_blank (dialog, WT_BLANK_OTHER, NULL);
  for (WtBlank blank = WT_BLANK_THINGS; blank < N_BLANKS; blank++)
    settle_blank (dialog, blank, NULL);

  g_autoptr (WtDeed) unsaid = wt_record_copy (dialog->deed);
  unsaid->skill = NULL;
  unsaid->hex = unsaid->kind == WT_DEED_DEPLOY ? unsaid->hex : NULL;
  wt_deed_weigh (dialog->campaign, unsaid, &prospect, NULL);
  settle_blank (dialog, WT_BLANK_HEX, prospect.profile ? prospect.profile->army->hex : NULL);
  settle_blank (dialog, WT_BLANK_SKILL, wt_id (wt_skill_words.words[prospect.skill]));
}

static void
show_recruit (Dialog *dialog, const WtProspect *prospect)
{
  int now = wt_kingdom_upkeep (dialog->campaign, prospect->kingdom).total;
  g_autofree char *text = g_strdup_printf (
      _ ("From %d to %d"), now, now + wt_profile_value (prospect->profile, WT_STAT_CONSUMPTION, 0));

  gtk_label_set_text (GTK_LABEL (dialog->consumption), text);
  wt_army_card_show (WT_ARMY_CARD (dialog->card), dialog->campaign, prospect->profile->army, NULL);
}

static void
refresh (Dialog *dialog)
{
  g_auto (WtProspect) prospect = { 0 };
  g_autoptr (GError) refusal = NULL;

  if (!dialog->preview)
    return;
  read_controls (dialog);
  settle_blanks (dialog);
  gtk_widget_set_sensitive (dialog->accept,
                            wt_deed_weigh (dialog->campaign, dialog->deed, &prospect, &refusal));
  gtk_button_set_label (GTK_BUTTON (dialog->accept),
                        prospect.rolls || (refusal && dialog->bonus) ? _ ("_Roll") : _ ("_Do It"));
  adw_bin_set_child (dialog->preview, wt_prospect_view_new (&prospect, refusal));
  wt_label_show (dialog->complaint, NULL);
  if (dialog->card)
    show_recruit (dialog, &prospect);
}

static void
on_picked (Dialog *dialog, GtkWidget *picker)
{
  *slot_of (dialog, blank_of (picker)) = wt_picker_get (picker);
  gather_things (dialog);
  refresh (dialog);
}

static void
add_blank (Dialog *dialog, GtkWidget *list, WtBlank blank, const char *title, const char *name)
{
  GtkWidget *picker = wt_picker_new (dialog->document, fill_picker, NULL);

  g_object_set_data (G_OBJECT (picker), "dialog", dialog);
  g_object_set_data (G_OBJECT (picker), "blank", GINT_TO_POINTER (blank));
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_picked), dialog);
  dialog->pickers[blank] = wt_control_append (list, title, name, picker);
}

static void
add_blanks (Dialog *dialog, GtkWidget *list, const char *title, const char *stem)
{
  for (int i = 0; i < WT_MOST_THINGS; i++) {
    g_autofree char *name = g_strdup_printf ("%s-%d", stem, i + 1);
    add_blank (dialog, list, WT_BLANK_THINGS + i, title, name);
  }
}

static void
add_flag (Dialog *dialog, GtkWidget *list, const char *title, const char *name)
{
  dialog->flag = wt_control_append (list, title, name, gtk_switch_new ());
  gtk_switch_set_active (GTK_SWITCH (dialog->flag), dialog->deed->forced);
  g_signal_connect_swapped (dialog->flag, "notify::active", G_CALLBACK (refresh), dialog);
}

static void
add_dice (Dialog *dialog, GtkWidget *list)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Rolled here"), "activates-default",
                    TRUE, "max-width-chars", 12, "tooltip-text",
                    _ ("The dice that were really thrown, in order, such as 14 3"), NULL);
  dialog->dice = wt_control_append (list, _ ("Real Dice"), "dice", entry);
}

static void
add_check (Dialog *dialog, GtkWidget *list)
{
  const char *types[WT_N_BONUS_TYPES + 1] = { NULL };

  for (WtBonusType type = 0; type < WT_N_BONUS_TYPES; type++)
    types[type] = wt_bonus_type_label (type);
  dialog->bonus = gtk_spin_button_new_with_range (-WT_MAX_MODIFIER, WT_MAX_MODIFIER, 1);
  dialog->bonus_type = gtk_drop_down_new_from_strings (types);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (dialog->bonus), 0);
  wt_spin_activates_default (dialog->bonus);
  gtk_widget_set_name (dialog->bonus, "bonus");
  gtk_widget_set_name (dialog->bonus_type, "bonus-type");
  wt_widget_set_label (dialog->bonus, _ ("Your Modifier"));
  wt_widget_set_label (dialog->bonus_type, _ ("Its Type"));
  wt_spin_follow (dialog->bonus, (GSourceOnceFunc) refresh, dialog);
  g_signal_connect_swapped (dialog->bonus_type, "notify::selected", G_CALLBACK (refresh), dialog);
  if (dialog->deed->kind != WT_DEED_RECRUIT)
    add_blank (dialog, list, WT_BLANK_SKILL, _ ("Skill"), "skill");
  gtk_widget_set_focusable (wt_row_append (list, _ ("Your Modifier"), NULL,
                                           wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, dialog->bonus,
                                                       dialog->bonus_type, NULL)),
                            FALSE);
  add_dice (dialog, list);
}

/* K17, in the order of its steps. The third, its statistics, is the card beside them. */
static void
add_recruiting (Dialog *dialog, GtkWidget *column)
{
  GtkWidget *list = wt_group_append (column, NULL);
  g_autofree char *level = g_strdup_printf (
      _ ("Level %d"), wt_campaign_kingdom (dialog->campaign, dialog->deed->faction)->level);

  add_blank (dialog, list, WT_BLANK_THING, _ ("1. Type"), "type");
  add_check (dialog, wt_group_append (column, _ ("2. The Check")));
  list = wt_group_append (column, NULL);
  wt_control_append (list, _ ("3. Statistics"), "statistics", wt_line_new (level, "dim-label"));
  add_blanks (dialog, list, _ ("4. Tactic"), "tactic");
  add_blank (dialog, list, WT_BLANK_HEX, _ ("5. Place"), "hex");
  dialog->consumption =
      wt_control_append (list, _ ("6. Consumption"), "consumption", wt_line_new ("", "dim-label"));
  dialog->name = wt_control_append (list, _ ("7. Name"), "name", gtk_entry_new ());
  g_signal_connect_swapped (dialog->name, "changed", G_CALLBACK (refresh), dialog);
  gtk_entry_set_activates_default (GTK_ENTRY (dialog->name), TRUE);
  gtk_editable_set_text (GTK_EDITABLE (dialog->name), dialog->deed->name);
  dialog->card = wt_army_card_new (WT_ARMY_CARD_COMPACT);
}

static void
add_controls (Dialog *dialog, GtkWidget *column)
{
  WtDeedKind kind = dialog->deed->kind;
  GtkWidget *list = kind == WT_DEED_GARRISON ? NULL : wt_group_append (column, NULL);

  if (kind == WT_DEED_UPKEEP) {
    add_flag (dialog, list, _ ("Spend No RP"), "withhold");
    add_blanks (dialog, list, _ ("Ruin That Rises"), "ruin");
    add_dice (dialog, list);
  } else if (kind == WT_DEED_DEPLOY) {
    add_blank (dialog, list, WT_BLANK_HEX, C_ ("a place", "To"), "hex");
    add_flag (dialog, list, _ ("Forced March"), "forced");
  } else if (kind == WT_DEED_GAMBIT) {
    add_blank (dialog, list, WT_BLANK_OTHER, _ ("Enemy to Shake"), "target");
    add_flag (dialog, list, _ ("Without a Check"), "unchecked");
  } else if (kind == WT_DEED_OUTFIT || kind == WT_DEED_PASS_GEAR) {
    add_blank (dialog, list, WT_BLANK_THING, _ ("Gear"), "gear");
  } else if (kind == WT_DEED_RECOVER || kind == WT_DEED_EASE) {
    add_blank (dialog, list, WT_BLANK_THING, _ ("Affliction"), "affliction");
  } else if (kind == WT_DEED_TRAIN) {
    add_blank (dialog, list, WT_BLANK_THING, _ ("Tactic"), "tactic");
    add_blank (dialog, list, WT_BLANK_OTHER, _ ("In Place Of"), "replaced");
  }
  if (kind == WT_DEED_PASS_GEAR)
    add_blank (dialog, list, WT_BLANK_OTHER, C_ ("a receiver", "To"), "taker");
  if (kind == WT_DEED_RECOVER)
    add_blank (dialog, list, WT_BLANK_HEX, _ ("Found In"), "hex");
  if (wt_deed_is_activity (kind))
    add_check (dialog, wt_group_append (column, _ ("The Check")));
}

static void
on_accept (Dialog *dialog)
{
  g_autoptr (GError) error = NULL;

  if (wt_deed_play (dialog->document, dialog->deed,
                    dialog->dice ? gtk_editable_get_text (GTK_EDITABLE (dialog->dice)) : "",
                    &error)) {
    wt_dialog_close (dialog->accept);
    return;
  }
  g_autofree char *text = wt_refusal_sentence (error);
  wt_label_show (dialog->complaint, text);
}

static char *
title_of (const WtCampaign *campaign, const WtDeed *deed)
{
  const WtArmy *army = wt_realms_army (campaign->realms, deed->army);
  return g_strdup_printf (C_ ("deed: doer", "%s: %s"), wt_deed_label (deed->kind),
                          army ? wt_name (army)
                               : wt_name (wt_campaign_faction (campaign, deed->faction)));
}

void
wt_deed_dialog_present (WtWindow *window, const WtDeed *deed)
{
  Dialog *dialog = g_new0 (Dialog, 1);
  GtkWidget *controls = wt_column_new ();
  GtkWidget *working = wt_column_new ();
  gboolean recruiting = deed->kind == WT_DEED_RECRUIT;

  dialog->document = wt_window_get_document (window);
  dialog->campaign = wt_record_ref (wt_document_get_campaign (dialog->document));
  dialog->deed = wt_record_copy (deed);
  dialog->accept = g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "name", "roll", NULL);
  dialog->complaint = wt_paragraph_new (NULL, "refusal");
  (recruiting ? add_recruiting : add_controls) (dialog, controls);
  dialog->preview = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (controls), dialog->complaint);
  gtk_box_append (GTK_BOX (working), GTK_WIDGET (dialog->preview));
  if (dialog->card)
    gtk_box_append (GTK_BOX (working), dialog->card);
  gtk_widget_add_css_class (dialog->accept, "suggested-action");
  g_signal_connect_swapped (dialog->accept, "clicked", G_CALLBACK (on_accept), dialog);
  refresh (dialog);

  GtkWidget *content = wt_columns_new (wt_cancel_header_new (dialog->accept),
                                       wt_scroller_new (controls), wt_scroller_new (working));
  g_autofree char *title = title_of (dialog->campaign, deed);
  g_object_set_data_full (G_OBJECT (content), "dialog", dialog, dialog_free);
  gtk_window_set_default_widget (
      wt_dialog_present (GTK_WINDOW (window), title, content, 900, recruiting ? 660 : 480),
      dialog->accept);
  gtk_widget_grab_focus (dialog->name   ? dialog->name
                         : dialog->dice ? dialog->dice
                                        : dialog->accept);
}
