/* A kingdom's sheet (K7, K8), and its faction's. */
#include "wt-realm-views.h"

#include "wt-army-controls.h"
#include "wt-deed-door.h"
#include "wt-deletion.h"
#include "wt-details.h"
#include "wt-realm-labels.h"
#include "wt-roll-text.h"

#include <glib/gi18n-lib.h>

#define SHEET_FIGURES "rp food consumption unrest xp fame"

static char *
control_dc_text (const WtCampaign *campaign, const WtKingdom *kingdom)
{
  g_auto (WtSum) dc = { .explain = TRUE };

  wt_kingdom_add_control_dc (campaign, kingdom, &dc);
  g_autofree char *sum = wt_summands_text (dc.summands);
  int size = wt_kingdom_size (campaign, kingdom);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "With %d hex, checks are at DC %d: %s",
                                       "With %d hexes, checks are at DC %d: %s", size),
                          size, wt_sum_value (&dc), sum);
}

static void
add_figures (GtkWidget *list, const WtKingdom *kingdom, const char *fields)
{
  g_auto (GStrv) names = g_strsplit (fields, " ", -1);

  for (char **name = names; *name; name++) {
    const WtField *field = wt_field_named (&wt_kingdom_type, *name);
    wt_details_add_number (list, wt_field_label (field).title,
                           WT_FIELD_VALUE (int, kingdom, field));
  }
}

GtkWidget *
wt_kingdom_view_new (const WtCampaign *campaign, const WtKingdom *kingdom)
{
  GtkWidget *column = wt_column_new ();

  if (!kingdom) {
    gtk_box_append (GTK_BOX (column),
                    wt_paragraph_new (_ ("This faction has no kingdom."), "dim-label"));
    return column;
  }
  g_autofree char *dc = control_dc_text (campaign, kingdom);
  add_figures (wt_group_append (column, NULL), kingdom, "level " SHEET_FIGURES);
  gtk_box_append (GTK_BOX (column), wt_paragraph_new (dc, "caption"));
  add_figures (wt_group_append (column, _ ("Ruin")), kingdom, "corruption crime decay strife");

  GtkWidget *skills = wt_group_append (column, _ ("Skills"));
  for (WtSkill skill = 0; skill < WT_N_SKILLS; skill++) {
    g_autofree char *modifier = wt_modifier_text (kingdom->modifiers[skill]);
    wt_row_append (skills, wt_skill_label (skill), wt_rank_label (kingdom->ranks[skill]),
                   gtk_label_new (modifier));
  }
  return column;
}

static void
show_number (GtkWidget *spin)
{
  wt_number_show (spin, WT_CONTROL_VALUE (int, spin));
}

/* Not as each digit is typed, since the armies level too (K18) and the log says so. */
static void
on_level_changed (GtkWidget *spin)
{
  WtForm *form = wt_control_form (spin);
  const WtKingdom *kingdom = wt_form_get (form);
  g_autoptr (WtDeed) deed = wt_deed_new (WT_DEED_LEVEL, NULL);

  deed->faction = kingdom->id;
  deed->level = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin));
  if (wt_form_is_refreshing (form) || deed->level == kingdom->level)
    return;
  wt_document_change (wt_form_get_document (form), WT_COMMAND_KINGDOM, deed);
  show_number (spin);
}

static void
ignore_typing (GtkWidget *spin, int value)
{
}

static void
add_level (WtForm *form, GtkWidget *column)
{
  GtkWidget *spin = wt_number_new (form, 1, WT_MAX_LEVEL, ignore_typing);

  wt_form_watch (form, wt_form_field (form, "level"), spin, show_number);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_level_changed), NULL);
  wt_control_append (wt_group_append (column, NULL), _ ("Level, With Its Armies"), "level", spin);
}

static void
show_control_dc (GtkWidget *label)
{
  WtForm *form = wt_control_form (label);
  g_autofree char *text = control_dc_text (wt_form_get_campaign (form), wt_form_get (form));

  gtk_label_set_text (GTK_LABEL (label), text);
}

static void
add_skills (WtForm *form, GtkWidget *column)
{
  GtkWidget *list = wt_group_append (column, _ ("Skills"));
  g_autoptr (GtkSizeGroup) ranks = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  wt_widget_add_style (list, "skills");
  for (WtSkill skill = 0; skill < WT_N_SKILLS; skill++) {
    const char *word = wt_skill_words.words[skill];
    g_autofree char *rank_word = g_strconcat (word, "-rank", NULL);
    g_autofree char *rank_label = g_strdup_printf (_ ("Rank in %s"), wt_skill_label (skill));
    GtkWidget *modifier = wt_field_control_new (form, wt_form_field (form, word));
    GtkWidget *rank = wt_field_control_new (form, wt_form_field (form, rank_word));
    gtk_widget_set_name (modifier, word);
    gtk_widget_set_name (rank, rank_word);
    wt_widget_set_label (modifier, wt_skill_label (skill));
    wt_widget_set_label (rank, rank_label);
    gtk_size_group_add_widget (ranks, rank);
    gtk_widget_set_focusable (
        wt_row_append (list, wt_skill_label (skill), NULL,
                       wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, modifier, rank, NULL)),
        FALSE);
  }
}

static void
add_kingdom (WtForm *form, GtkWidget *column)
{
  add_level (form, column);
  wt_form_add_group (form, column, NULL, SHEET_FIGURES " infamous");
  wt_form_add_group (form, column, _ ("Control DC"), "size no-ruler");
  gtk_box_append (GTK_BOX (column),
                  wt_form_watch (form, NULL, wt_paragraph_new (NULL, "caption"), show_control_dc));
  add_skills (form, column);
  wt_form_add_group (form, column, _ ("Ruin"), "corruption crime decay strife");
  wt_features_control_append (form, column, "relations");
  wt_form_add_group (form, column, _ ("The Turn"), "players party step recruiting-barred triumphs");
}

static void
on_found (WtForm *faction)
{
  const WtCampaign *campaign = wt_form_get_campaign (faction);
  const WtKingdom *chief = wt_realms_chief_kingdom (campaign->realms);
  g_autoptr (WtKingdom) kingdom = wt_record_new (&wt_kingdom_type);

  kingdom->id = wt_record_id (wt_form_get (faction));
  kingdom->players = !chief;
  kingdom->level = chief ? chief->level : 1;
  wt_document_change (wt_form_get_document (faction), WT_COMMAND_PUT, kingdom);
}

static void
on_dissolve (WtForm *faction)
{
  const WtKingdom *kingdom =
      wt_campaign_kingdom (wt_form_get_campaign (faction), wt_record_id (wt_form_get (faction)));

  wt_document_change (wt_form_get_document (faction), WT_COMMAND_REMOVE, kingdom);
}

static void
on_delete (WtForm *faction, GtkWidget *button)
{
  wt_delete (GTK_WINDOW (gtk_widget_get_root (button)), wt_form_get_document (faction),
             wt_form_get (faction));
}

static void
add_button (GtkWidget *column, const char *label, const char *name, GCallback handler, WtForm *form)
{
  gtk_box_append (GTK_BOX (column), wt_button_new (label, name, NULL, handler, form));
}

GtkWidget *
wt_kingdom_sheet_new (WtDocument *document, WtId id)
{
  GtkWidget *column = wt_column_new ();
  WtForm *faction = wt_realm_sheet_add_form (column, document, &wt_faction_type, id);
  gboolean founded = wt_campaign_kingdom (wt_form_get_campaign (faction), id) != NULL;

  if (founded)
    add_kingdom (wt_realm_sheet_add_form (column, document, &wt_kingdom_type, id), column);
  else
    add_button (column, _ ("Give It a Kingdom"), "found-kingdom", G_CALLBACK (on_found), faction);
  wt_form_add_group (faction, column, _ ("Faction"), "name colour emblem allies");
  wt_form_add_notes (faction, column);
  if (founded)
    add_button (column, _ ("Remove Its Kingdom’s Sheet"), "dissolve", G_CALLBACK (on_dissolve),
                faction);
  add_button (column, _ ("Delete Faction"), "delete-faction", G_CALLBACK (on_delete), faction);
  gtk_widget_add_css_class (gtk_widget_get_last_child (column), "error");
  return column;
}
