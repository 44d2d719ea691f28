/* K19: a kingdom's turn as four steps, of which the present one stands out. */
#include "wt-realm-views.h"

#include "wt-deed-text.h"
#include "wt-encounter.h"
#include "wt-prospect-view.h"
#include "wt-realm-labels.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* The list at the left has them all, however many. */
#define MOST_ARMIES 40

typedef struct {
  const WtCampaign *campaign;
  const WtKingdom *kingdom;
  gboolean gm;
  GtkWidget *column;
} Turn;

typedef enum { AHEAD, NOW, DONE } Progress;

/* @text: (nullable). Returns: (transfer none): the box for what the step holds. */
static GtkWidget *
add_step (const Turn *turn, int number, const char *title, const char *text, Progress progress)
{
  g_autofree char *figure = g_strdup_printf ("%d", number);
  GtkWidget *mark = gtk_label_new (progress == DONE ? "✓" : figure);
  GtkWidget *body = wt_box_new (GTK_ORIENTATION_VERTICAL, 4, wt_line_new (title, "heading"), NULL);
  GtkWidget *step = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, mark, body, NULL);

  gtk_widget_set_valign (mark, GTK_ALIGN_START);
  gtk_widget_set_hexpand (body, TRUE);
  wt_widget_add_style (mark, "step-mark");
  wt_widget_add_style (step, "turn-step");
  wt_widget_set_style (step, "now", progress == NOW);
  wt_widget_set_style (step, "done", progress == DONE);
  if (text)
    gtk_box_append (GTK_BOX (body), wt_paragraph_new (text, "caption"));
  gtk_box_append (GTK_BOX (turn->column), step);
  return body;
}

static Progress
progress_of (const Turn *turn, WtTurnStep step)
{
  if (turn->kingdom->step == step)
    return NOW;
  return turn->kingdom->step > step ? DONE : AHEAD;
}

static void
add_button (const Turn *turn, GtkWidget *body, const char *label, WtDeedKind kind)
{
  if (turn->gm)
    gtk_box_append (GTK_BOX (body), wt_deed_button_new (label, kind, NULL));
}

static void
add_upkeep (const Turn *turn)
{
  g_autoptr (WtDeed) deed = wt_deed_new (WT_DEED_UPKEEP, NULL);
  g_auto (WtProspect) prospect = { 0 };
  Progress progress = progress_of (turn, WT_TURN_UPKEEP);

  deed->faction = turn->kingdom->id;
  wt_deed_weigh (turn->campaign, deed, &prospect, NULL);
  g_autofree char *text =
      progress == NOW ? wt_prospect_terms_text (&prospect)
                      : g_strdup_printf (_ ("Next turn’s will be %d Food"), prospect.upkeep.total);
  GtkWidget *body = add_step (turn, 1, wt_turn_step_label (WT_TURN_UPKEEP), text, progress);
  if (progress != NOW)
    return;
  if (wt_list_len (turn->campaign->realms->armies) <= MOST_ARMIES)
    gtk_box_append (GTK_BOX (body), wt_upkeep_view_new (turn->campaign, turn->kingdom));
  add_button (turn, body, _ ("Pay Upkeep"), WT_DEED_UPKEEP);
}

static void
add_recruiting (const Turn *turn)
{
  Progress progress = progress_of (turn, WT_TURN_LEADERSHIP);
  gboolean barred = turn->kingdom->recruiting_barred;
  const char *text = barred ? _ ("A critical failure has ended it for this turn")
                            : _ ("If at all, then before any army acts");
  GtkWidget *body = add_step (turn, 2, wt_turn_step_label (WT_TURN_LEADERSHIP),
                              progress == NOW ? text : NULL, barred ? DONE : progress);

  if (progress == NOW && !barred)
    add_button (turn, body, _ ("Recruit an Army…"), WT_DEED_RECRUIT);
}

static gboolean
is_idle (const WtArmy *army)
{
  return army->activities == 0 || army->efficient;
}

static void
open_menu (GtkMenuButton *button, gpointer campaign)
{
  const WtArmy *army = wt_realms_army (((const WtCampaign *) campaign)->realms,
                                       g_object_get_data (G_OBJECT (button), "army"));

  if (!gtk_menu_button_get_menu_model (button)) {
    g_autoptr (GMenuModel) menu = wt_army_menu_new (campaign, army);
    gtk_menu_button_set_menu_model (button, menu);
  }
}

static void
release (gpointer record)
{
  wt_record_unref (record);
}

static GtkWidget *
army_row_new (const Turn *turn, const WtArmy *army)
{
  g_autofree char *duty = wt_army_duty_text (army);
  g_autofree char *name = g_strconcat ("act-", army->id, NULL);
  GtkWidget *title = wt_line_new (wt_name (army), is_idle (army) ? NULL : "dim-label");
  GtkWidget *face = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, title,
                                wt_line_new (duty, "caption dim-label"), NULL);

  gtk_widget_set_hexpand (title, TRUE);
  if (!turn->gm)
    return face;
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "name", name, "child", face, "has-frame", FALSE, NULL);
  gtk_box_append (GTK_BOX (face), gtk_image_new_from_icon_name ("pan-down-symbolic"));
  /* GTK centres a menu button's child. */
  gtk_widget_set_halign (gtk_widget_get_parent (face), GTK_ALIGN_FILL);
  wt_widget_set_label (button, wt_name (army));
  g_object_set_data (G_OBJECT (button), "army", (gpointer) army->id);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), open_menu,
                                         wt_record_ref (turn->campaign), release);
  return button;
}

static void
add_activities (const Turn *turn)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gboolean begun = turn->kingdom->step != WT_TURN_UPKEEP;
  int count = 0;
  int idle = 0;

  WT_FOREACH (WtArmy, army, begun ? turn->campaign->realms->armies : NULL) {
    if (army->faction != turn->kingdom->id)
      continue;
    idle += is_idle (army);
    if (count++ < MOST_ARMIES)
      gtk_box_append (GTK_BOX (rows), army_row_new (turn, army));
  }
  const char *text = turn->gm ? _ ("One each; drag an army to Deploy it. Any that takes none, and "
                                   "does not fight, rests.")
                              : _ ("One each. An army that takes none, and does not fight, rests.");
  Progress progress = idle > 0 ? NOW : DONE;
  gtk_box_append (GTK_BOX (add_step (turn, 3, wt_turn_step_label (WT_TURN_ARMIES),
                                     idle > 0 ? text : NULL, begun ? progress : AHEAD)),
                  rows);
}

static void
add_battles (const Turn *turn)
{
  const WtRealms *realms = turn->campaign->realms;
  gboolean pending = wt_realms_pending_encounter (realms) != NULL;
  GtkWidget *body = add_step (turn, 4, _ ("Battles"), pending ? NULL : _ ("None is to be fought"),
                              pending ? NOW : AHEAD);

  WT_FOREACH (WtEncounter, encounter, realms->encounters) {
    if (encounter->phase == WT_WAR_OVER)
      continue;
    const WtProvince *hex = wt_campaign_province (turn->campaign, encounter->hex);
    g_autofree char *where = hex ? g_strdup_printf (_ ("The battle in %s"), wt_name (hex))
                                 : g_strdup (_ ("A battle off the map"));
    gtk_box_append (GTK_BOX (body),
                    wt_paragraph_new (encounter->name ? encounter->name : where, "caption"));
  }
  if (pending && turn->gm)
    gtk_box_append (GTK_BOX (body),
                    wt_action_button_new (_ ("Go to the Battle"), "win.battle", NULL));
}

static GtkWidget *
stores_new (const WtKingdom *kingdom)
{
  const struct {
    const char *label;
    int value;
  } stores[] = { { _ ("Level"), kingdom->level },
                 { _ ("RP"), kingdom->rp },
                 { _ ("Food"), kingdom->food },
                 { _ ("Unrest"), kingdom->unrest } };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (stores); i++) {
    g_autofree char *value = g_strdup_printf ("%d", stores[i].value);
    GtkWidget *tile = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, gtk_label_new (value),
                                  gtk_label_new (stores[i].label), NULL);
    wt_widget_add_style (tile, "store numeric");
    gtk_box_append (GTK_BOX (row), tile);
  }
  return row;
}

static gboolean
has_skills (const WtKingdom *kingdom)
{
  for (WtSkill skill = 0; skill < WT_N_SKILLS; skill++)
    if (kingdom->modifiers[skill] != 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_settlement (const Turn *turn)
{
  WT_FOREACH (WtHex, hex, turn->campaign->realms->hexes)
    if (hex->settlement &&
        wt_campaign_province (turn->campaign, hex->id)->owner == turn->kingdom->id)
      return TRUE;
  return FALSE;
}

static void
add_want (GtkWidget *column, const char *text, const char *label, const char *action)
{
  GtkWidget *want = wt_box_new (GTK_ORIENTATION_VERTICAL, 6, wt_paragraph_new (text, "caption"),
                                wt_action_button_new (label, action, NULL), NULL);

  wt_widget_add_style (want, "refusal want");
  gtk_box_append (GTK_BOX (column), want);
}

/* What a kingdom that was begun from nothing needs before its turn is worth playing. */
static void
add_wants (const Turn *turn)
{
  if (!has_skills (turn->kingdom))
    add_want (turn->column,
              _ ("Every check needs the kingdom’s skills, and Upkeep its Food and RP."),
              _ ("Fill In the Sheet"), "win.kingdom");
  if (!has_settlement (turn))
    add_want (turn->column,
              _ ("To recruit, the kingdom needs a settlement. Mark its hexes with Owner, and put "
                 "one there with Build."),
              _ ("Edit Map"), "win.edit-map");
}

GtkWidget *
wt_turn_view_new (const WtCampaign *campaign, const WtKingdom *kingdom, gboolean gm)
{
  const Turn turn = { campaign, kingdom, gm, wt_column_new () };

  wt_widget_add_style (turn.column, "turn-view");
  if (kingdom) {
    gtk_box_append (GTK_BOX (turn.column), stores_new (kingdom));
    if (gm && kingdom->players)
      add_wants (&turn);
    add_upkeep (&turn);
    add_recruiting (&turn);
    add_activities (&turn);
    add_battles (&turn);
  } else {
    gtk_box_append (
        GTK_BOX (turn.column),
        wt_paragraph_new (_ ("This faction has no kingdom, and so takes no turn."), "dim-label"));
  }
  add_button (&turn, turn.column, wt_deed_label (WT_DEED_END_TURN), WT_DEED_END_TURN);
  return turn.column;
}
