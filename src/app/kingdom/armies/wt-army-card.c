#include "wt-army-card.h"

#include "wt-hp-pips.h"
#include "wt-rulebook.h"
#include "wt-sigil.h"
#include "wt-stat-block.h"
#include "wt-sum-view.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct _WtArmyCard {
  AdwBin parent;
  gboolean compact;
  /* What is shown, to tell when it has changed. */
  WtStatBlock *block;
  WtArmy *army;
  WtArmyRules *rules;
  WtStance stance;
  WtLivery livery;
};

G_DEFINE_FINAL_TYPE (WtArmyCard, wt_army_card, ADW_TYPE_BIN)

static void
add_sum (GtkWidget *box, const WtStatBlock *block, WtStat stat)
{
  const WtStatFigure *figure = &block->figures[stat];

  if (!figure->label)
    return;
  gtk_box_append (GTK_BOX (box),
                  wt_sum_view_new (figure->summands,
                                   stat == WT_STAT_MAX_HP ? _ ("Maximum HP") : figure->label,
                                   wt_stat_is_rolled (stat) || stat == WT_STAT_ACTIVITY));
  if (figure->dc_summands)
    gtk_box_append (GTK_BOX (box), wt_sum_view_new (figure->dc_summands, _ ("DC"), FALSE));
  if (figure->sometimes) {
    gtk_box_append (GTK_BOX (box), wt_line_new (_ ("At other times"), "caption-heading dim-label"));
    gtk_box_append (GTK_BOX (box), wt_sum_view_new (figure->sometimes, NULL, TRUE));
  }
}

static void
open_sum (GtkMenuButton *button, gpointer card)
{
  WtStat stat = wt_words_find (&wt_stat_words, gtk_widget_get_name (GTK_WIDGET (button)) + 4);
  const WtStatBlock *block = WT_ARMY_CARD (card)->block;

  if (gtk_menu_button_get_popover (button))
    return;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  add_sum (box, block, stat);
  if (stat == WT_STAT_MAX_HP || stat == WT_STAT_RANGED)
    add_sum (box, block, stat == WT_STAT_RANGED ? WT_STAT_SHOTS : WT_STAT_ROUT_THRESHOLD);
  gtk_menu_button_set_popover (
      button, g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", box, NULL));
}

static GtkWidget *
centred_new (const char *text, const char *style)
{
  GtkWidget *label = wt_line_new (text, style);
  gtk_label_set_xalign (GTK_LABEL (label), 0.5F);
  return label;
}

static GtkWidget *
value_new (const WtStatFigure *figure, WtStat stat)
{
  GtkWidget *value = gtk_label_new (figure->text);
  int gain = stat == WT_STAT_CONSUMPTION ? -figure->swing : figure->swing;

  wt_widget_add_style (value, "value numeric");
  wt_widget_set_style (value, "raised", gain > 0);
  wt_widget_set_style (value, "lowered", gain < 0);
  return value;
}

/* It is named "sum-ac" and so on. */
static GtkWidget *
total_new (WtArmyCard *self, WtStat stat, GtkWidget *child, const char *style)
{
  const WtStatFigure *figure = &self->block->figures[stat];
  g_autofree char *name = g_strconcat ("sum-", wt_stat_words.words[stat], NULL);
  g_autofree char *text = wt_stat_figure_text (figure);
  g_autofree char *spoken = g_strjoin (" ", figure->label, text, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", child, "has-frame", FALSE, "name", name, NULL);

  gtk_widget_set_halign (gtk_widget_get_parent (child), GTK_ALIGN_FILL);
  gtk_widget_set_hexpand (child, TRUE);
  wt_widget_add_style (button, style);
  wt_widget_set_label (button, spoken);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), open_sum, self, NULL);
  return button;
}

static void
add_tile (WtArmyCard *self, GtkWidget *row, WtStat stat)
{
  const WtStatFigure *figure = &self->block->figures[stat];
  GtkWidget *face = wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                centred_new (figure->label, "tile-label"), value_new (figure, stat),
                                centred_new (figure->aside ? figure->aside : "", "aside"), NULL);

  gtk_box_append (GTK_BOX (row), total_new (self, stat, face, "tile"));
}

static GtkWidget *
even_row_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, NULL);
}

static void
add_strike (WtArmyCard *self, GtkWidget *body, WtStat stat)
{
  const WtStatFigure *figure = &self->block->figures[stat];

  if (!figure->label)
    return;
  GtkWidget *arms = wt_line_new (figure->arms ? figure->arms : "", "prose");
  GtkWidget *line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8,
                                wt_line_new (figure->label, "tile-label"), arms, NULL);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_widget_get_first_child (line)), PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_hexpand (arms, TRUE);
  if (figure->aside)
    gtk_box_append (GTK_BOX (line), wt_line_new (figure->aside, "aside"));
  gtk_box_append (GTK_BOX (line), value_new (figure, stat));
  gtk_box_append (GTK_BOX (body), total_new (self, stat, line, "strike"));
}

static void
add_minor (WtArmyCard *self, GtkWidget *row, WtStat stat)
{
  const WtStatFigure *figure = &self->block->figures[stat];
  GtkWidget *line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 5, wt_line_new (figure->label, "aside"),
                                value_new (figure, stat), NULL);

  gtk_box_append (GTK_BOX (row), total_new (self, stat, line, "minor"));
  gtk_widget_set_hexpand (line, FALSE);
}

static void
add_figures (WtArmyCard *self, GtkWidget *body)
{
  GtkWidget *first = even_row_new ();
  GtkWidget *second = self->compact ? even_row_new () : first;
  GtkWidget *minors = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *strikes = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  add_tile (self, first, WT_STAT_AC);
  add_tile (self, first, WT_STAT_MAX_HP);
  add_tile (self, second, WT_STAT_MANEUVER);
  add_tile (self, second, WT_STAT_MORALE);
  add_tile (self, second, WT_STAT_SCOUTING);
  gtk_box_append (GTK_BOX (strikes), first);
  if (self->compact)
    gtk_box_append (GTK_BOX (strikes), second);
  add_strike (self, strikes, WT_STAT_MELEE);
  add_strike (self, strikes, WT_STAT_RANGED);
  add_minor (self, minors, WT_STAT_CONSUMPTION);
  add_minor (self, minors, WT_STAT_RECRUITMENT_DC);
  if (!self->compact)
    add_minor (self, minors, WT_STAT_TACTIC_SLOTS);
  if (!self->compact && self->block->figures[WT_STAT_ACTIVITY].summands)
    add_minor (self, minors, WT_STAT_ACTIVITY);
  gtk_box_append (GTK_BOX (strikes), minors);
  gtk_box_append (GTK_BOX (body), strikes);
}

/* The name leads into the text, as in a printed stat block. */
static GtkWidget *
item_new (const WtStatItem *item, gboolean compact)
{
  g_autofree char *text = g_strjoin ("  ", item->name, compact ? NULL : item->text, NULL);
  GtkWidget *label = wt_paragraph_new (text, compact ? NULL : "item");
  GtkWidget *line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, label, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = compact ? 0 : (guint) strlen (item->name);
  pango_attr_list_insert (attributes, bold);
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_tooltip_text (label, compact ? item->text : NULL);
  if (item->rule) {
    GtkWidget *link = wt_rule_link_new (item->rule);
    gtk_widget_set_valign (link, GTK_ALIGN_START);
    gtk_box_append (GTK_BOX (line), link);
  }
  return line;
}

static void
add_items (WtArmyCard *self, GtkWidget *body, WtItemList list)
{
  const GArray *items = self->block->items[list];

  if (items->len == 0)
    return;
  GtkWidget *box = wt_box_new (GTK_ORIENTATION_VERTICAL, 4,
                               wt_line_new (wt_item_list_label (list), "part"), NULL);
  for (guint i = 0; i < items->len; i++)
    gtk_box_append (GTK_BOX (box), item_new (&g_array_index (items, WtStatItem, i), self->compact));
  gtk_box_append (GTK_BOX (body), box);
}

/* Chips wrap onto a new row after about this many letters. A GtkFlowBox would make them columns. */
static void
add_chip (WtArmyCard *self, GtkWidget *rows, glong *filled, GtkWidget *chip)
{
  glong length = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (chip)), -1) + 3;

  if (*filled == 0 || *filled + length > (self->compact ? 36 : 56)) {
    gtk_box_append (GTK_BOX (rows), gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
    *filled = 0;
  }
  *filled += length;
  gtk_box_append (GTK_BOX (gtk_widget_get_last_child (rows)), chip);
}

static GtkWidget *
chips_new (WtArmyCard *self)
{
  const GArray *conditions = self->block->items[WT_ITEMS_CONDITIONS];
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  glong filled = 0;

  for (guint i = 0; i < self->block->traits->len; i++)
    add_chip (self, rows, &filled, wt_line_new (self->block->traits->pdata[i], "chip trait"));
  for (guint i = 0; i < conditions->len; i++) {
    const WtStatItem *item = &g_array_index (conditions, WtStatItem, i);
    GtkWidget *chip = wt_line_new (item->name, item->harmful ? "chip harmful" : "chip helpful");
    g_autofree char *tip = g_strdup_printf ("%s (%s)", item->text, item->rule);
    gtk_widget_set_tooltip_text (chip, tip);
    add_chip (self, rows, &filled, chip);
  }
  return rows;
}

static GtkWidget *
head_new (WtArmyCard *self)
{
  const WtStatBlock *block = self->block;
  GtkWidget *shield = wt_sigil_new (self->compact ? 34 : 44);
  GtkWidget *titles =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_paragraph_new (block->name, "army-name"),
                  wt_line_new (block->whereabouts, "aside"), NULL);
  GtkWidget *head = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, shield, titles, NULL);

  wt_sigil_show_livery (WT_SIGIL (shield), self->livery);
  gtk_widget_set_hexpand (titles, TRUE);
  gtk_widget_add_css_class (head, "head");
  if (block->veiled)
    return head;
  GtkWidget *rank = g_object_new (GTK_TYPE_LABEL, "label", block->rank, "xalign", 1.0, NULL);
  GtkWidget *pips = wt_hp_pips_new ();
  GtkWidget *corner = wt_box_new (GTK_ORIENTATION_VERTICAL, 3, rank, pips, NULL);
  wt_hp_pips_show (pips, block->hp, block->max_hp, block->rout_threshold);
  gtk_widget_add_css_class (rank, "rank");
  gtk_widget_set_halign (pips, GTK_ALIGN_END);
  gtk_widget_set_valign (corner, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (head), corner);
  return head;
}

static GtkWidget *
face_new (WtArmyCard *self)
{
  const WtStatBlock *block = self->block;
  const char *note = self->army->notes.shared;
  GtkWidget *body = wt_box_new (GTK_ORIENTATION_VERTICAL, 9, chips_new (self), NULL);

  gtk_widget_add_css_class (body, "body");
  if (block->description && !self->compact)
    gtk_box_append (GTK_BOX (body), wt_paragraph_new (block->description, "prose tale"));
  if (block->veiled)
    gtk_box_append (GTK_BOX (body),
                    wt_paragraph_new (_ ("Its strength is not known."), "prose tale"));
  else
    add_figures (self, body);
  for (WtItemList list = WT_ITEMS_TACTICS; list < WT_N_ITEM_LISTS; list++)
    add_items (self, body, list);
  if (note && *note)
    gtk_box_append (GTK_BOX (body), wt_paragraph_new (note, "prose tale"));
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, head_new (self), body, NULL);
}

static void
forget (WtArmyCard *self)
{
  g_clear_pointer (&self->block, wt_stat_block_free);
  wt_record_take (&self->army, NULL);
  wt_record_take (&self->rules, NULL);
}

void
wt_army_card_show (WtArmyCard *self, const WtCampaign *campaign, const WtArmy *army,
                   const WtStance *stance)
{
  gtk_widget_set_visible (GTK_WIDGET (self), army != NULL);
  if (!army) {
    adw_bin_set_child (ADW_BIN (self), NULL);
    forget (self);
    return;
  }
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  WtStance standing = stance ? *stance : wt_profile_stance (profile);
  g_autoptr (WtStatBlock) block = wt_stat_block_new (campaign, army, &standing);
  WtLivery livery = wt_livery_of (campaign, wt_campaign_faction (campaign, army->faction));

  if (wt_record_equal (army, self->army) &&
      wt_record_equal (campaign->realms->rules, self->rules) &&
      memcmp (&standing, &self->stance, sizeof standing) == 0 &&
      memcmp (&livery, &self->livery, sizeof livery) == 0 &&
      g_str_equal (block->whereabouts, self->block->whereabouts))
    return;
  forget (self);
  self->block = g_steal_pointer (&block);
  self->army = wt_record_ref (army);
  self->rules = wt_record_ref (campaign->realms->rules);
  self->stance = standing;
  self->livery = livery;
  wt_bin_replace (ADW_BIN (self), face_new (self));
}

static void
wt_army_card_finalize (GObject *object)
{
  forget (WT_ARMY_CARD (object));
  G_OBJECT_CLASS (wt_army_card_parent_class)->finalize (object);
}

static void
wt_army_card_class_init (WtArmyCardClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_army_card_finalize;
}

static void
wt_army_card_init (WtArmyCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "army-card");
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_START);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
wt_army_card_new (WtArmyCardStyle style)
{
  WtArmyCard *self = g_object_new (WT_TYPE_ARMY_CARD, "visible", FALSE, "hexpand", FALSE, NULL);

  self->compact = style == WT_ARMY_CARD_COMPACT;
  wt_widget_set_style (GTK_WIDGET (self), "compact", self->compact);
  return GTK_WIDGET (self);
}
