/* What the cards of the Orders page say. */
#include "wt-order-table.h"

#include "wt-account.h"
#include "wt-downtime-dialog.h"
#include "wt-labels.h"
#include "wt-order-kinds.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

static const struct {
  WtEventKind kind;
  WtTone tone;
  const char *words;
} fates[] = {
  { WT_EVENT_ORDER_DONE, WT_TONE_GOOD, N_ ("Carried out") },
  { WT_EVENT_ORDER_REFUSED, WT_TONE_BAD, N_ ("Refused") },
  { WT_EVENT_MARCHED, WT_TONE_GOOD, N_ ("Arrived") },
  { WT_EVENT_HALTED, WT_TONE_DOUBTFUL, N_ ("Halted") },
  { WT_EVENT_JOINED, WT_TONE_GOOD, N_ ("Joined a battle") },
  { WT_EVENT_STAYED_AWAY, WT_TONE_DOUBTFUL, N_ ("Stayed away") },
  { WT_EVENT_RAIDED, WT_TONE_GOOD, N_ ("Raided") },
  { WT_EVENT_RAID_FAILED, WT_TONE_DOUBTFUL, N_ ("The raid failed") },
  { WT_EVENT_VICTORIOUS, WT_TONE_GOOD, N_ ("Won a battle") },
  { WT_EVENT_DEFEATED, WT_TONE_DOUBTFUL, N_ ("Lost a battle") },
  { WT_EVENT_DISARRAYED, WT_TONE_DOUBTFUL, N_ ("Drew a battle") },
  { WT_EVENT_WENT_BACK, WT_TONE_DOUBTFUL, N_ ("Fought, and went back") },
  { WT_EVENT_ANNIHILATED, WT_TONE_DOUBTFUL, N_ ("Annihilated") },
  { WT_EVENT_SCOUTED, WT_TONE_GOOD, N_ ("Succeeded") },
  { WT_EVENT_SCOUT_FAILED, WT_TONE_DOUBTFUL, N_ ("Failed") },
  { WT_EVENT_LOOTED, WT_TONE_GOOD, N_ ("Looted") },
  { WT_EVENT_BURIED, WT_TONE_GOOD, N_ ("Buried") },
  { WT_EVENT_DOWNTIME_WASTED, WT_TONE_DOUBTFUL, N_ ("Wasted") },
};

void
wt_card_words_clear (WtCardWords *words)
{
  g_clear_pointer (&words->remark, g_free);
}

static void
add_fate (const WtOrderTable *table, const WtCard *card, GString *remark, WtTone *tone)
{
  const WtEvent *event = card->sequel ? card->sequel : card->outcome;
  WtId end =
      event->kind == WT_EVENT_MARCHED && event->ids ? event->ids->ids[event->ids->len - 1] : NULL;

  if (end && end != wt_order_core (card->order)->province) {
    wt_facts_printf (remark, _ ("Reached %s"), wt_names_province (table->names, end));
    *tone = WT_TONE_DOUBTFUL;
    return;
  }
  for (guint i = 0; i < G_N_ELEMENTS (fates); i++) {
    if (fates[i].kind == event->kind) {
      wt_facts_add (remark, _ (fates[i].words));
      *tone = fates[i].tone;
    }
  }
}

static void
word_order (const WtOrderTable *table, const WtCard *card, WtCardWords *words, GString *remark)
{
  const WtOrder *core = wt_order_core (card->order);

  words->subject = core->force ? wt_names_force (table->names, core->force) : NULL;
  words->verb = wt_order_label (wt_order_kind (core));
  if (core->target)
    words->object = wt_names_force (table->names, core->target);
  else if (core->province)
    words->object = wt_names_province (table->names, core->province);
  if (!card->outcome &&
      (card->column == WT_COLUMN_EXCESS || (card->planned && card->planned->refusal))) {
    wt_facts_add (remark,
                  card->column == WT_COLUMN_EXCESS ? _ ("No slot left") : _ ("Will be refused"));
    words->tone = WT_TONE_BAD;
  }
  if (card->planned && card->planned->free) {
    wt_facts_add (remark, C_ ("order", "Free"));
    words->tone = MAX (words->tone, WT_TONE_FREE);
  }
  if (card->order->inner)
    wt_facts_add (remark, wt_order_label (WT_ORDER_FORCED_MARCH));
}

WtCardWords
wt_card_words (const WtOrderTable *table, const WtCard *card)
{
  WtCardWords words = { 0 };
  GString *remark = g_string_new (NULL);

  if (card->outcome)
    add_fate (table, card, remark, &words.tone);
  if (card->order) {
    word_order (table, card, &words, remark);
  } else if (card->downtime) {
    words.verb = wt_pursuit_label (wt_pursuit_of (card->downtime));
    words.object = wt_names_province (table->names, card->downtime->province);
    if (wt_downtime_kind (card->downtime) == WT_DOWNTIME_SCOUT)
      wt_facts_printf (remark, _ ("Vigilance %d"), card->downtime->vigilance);
  } else if (card->kind == WT_CARD_WAR) {
    words.verb = wt_pursuit_label (WT_PURSUIT_WAR);
  }
  words.remark = g_string_free (remark, remark->len == 0);
  return words;
}

char *
wt_card_title (const WtOrderTable *table, const WtCard *card)
{
  switch (card->kind) {
  case WT_CARD_ORDER:
    return wt_order_text (table->names, card->order);
  case WT_CARD_SLOT:
    return g_strdup_printf (_ ("An empty slot in phase %d"), card->column);
  case WT_CARD_DOWNTIME:
    return wt_downtime_title (table->names, card->downtime);
  case WT_CARD_WAR:
    return g_strdup (wt_pursuit_label (WT_PURSUIT_WAR));
  default:
    return g_strdup (_ ("Add downtime"));
  }
}

/* @line: (transfer full) (nullable) */
static void
add_line (GString *text, char *line)
{
  if (line)
    g_string_append_printf (text, "%s%s", text->len ? "\n" : "", line);
  g_free (line);
}

char *
wt_card_text (const WtOrderTable *table, const WtCard *card)
{
  GString *text = g_string_new (NULL);

  add_line (text, card->outcome && card->order ? wt_outcome_text (table->names, card->outcome)
                                               : wt_card_title (table, card));
  if (card->sequel || (card->outcome && card->downtime)) {
    add_line (text, wt_event_text (table->names, card->sequel ? card->sequel : card->outcome));
  } else if (card->planned && !card->outcome) {
    add_line (text, card->planned->refusal ? wt_planned_warning (table->names, card->planned)
                                           : wt_planned_figures (card->planned));
  }
  if (card->order)
    add_line (text, wt_order_papers (card->order));
  return g_string_free (text, FALSE);
}
