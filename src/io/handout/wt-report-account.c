/* Orders: what became of the last chapter's, and the slip for the next. */
#include "wt-report-parts.h"
#include "wt-theater.h"

gboolean
wt_event_is_scouting (const WtEvent *event)
{
  return event->kind == WT_EVENT_SCOUTED || event->kind == WT_EVENT_LINES_FOUND ||
         event->kind == WT_EVENT_SCOUT_FAILED ||
         (event->kind == WT_EVENT_RISK && event->reason == WT_REASON_SCOUTING);
}

static void
add_outcome (WtReport *report, const WtEvent *event, const WtOrder *order)
{
  g_autofree char *label = wt_order_text (report->names, order);
  g_autoptr (GString) prose = g_string_new (NULL);

  if (!report->view->commander)
    wt_prose_add (prose, _ ("From %s."), wt_names_commander (report->names, event->commander));
  if (event->kind == WT_EVENT_ORDER_REFUSED) {
    g_autofree char *reason = wt_refusal_text (report->names, event);
    wt_prose_add (prose, _ ("Refused. %s"), reason);
  } else {
    g_autofree char *effect = wt_effect_text (event);
    wt_prose_add (prose, _ ("Obeyed."));
    if (effect)
      wt_prose_add (prose, "%s", effect);
  }
  wt_report_add (report, WT_BLOCK_EVENT, label, "%s", prose->str)->rule = event->rule;
}

static void
add_event (WtReport *report, const WtEvent *event)
{
  const WtList *orders = wt_campaign_orders (wt_names_campaign (report->names), event->commander);
  const WtOrder *order = event->kind == WT_EVENT_ORDER_DONE || event->kind == WT_EVENT_ORDER_REFUSED
                             ? wt_list_get (orders, event->order - 1)
                             : NULL;
  if (order) {
    add_outcome (report, event, order);
    return;
  }
  g_autofree char *text = wt_event_text (report->names, event);
  wt_report_add (report, WT_BLOCK_EVENT, NULL, "%s", text)->rule = event->rule;
}

void
wt_report_add_account (WtReport *report)
{
  WtStage stage = WT_N_STAGES;

  wt_report_add (report, WT_BLOCK_SECTION, NULL,
                 wt_report_is_gms (report) ? _ ("What came to pass")
                                           : _ ("What became of your orders"));
  WT_FOREACH (WtEvent, event, wt_report_events (report)) {
    if (wt_event_is_scouting (event))
      continue;
    if (event->stage != stage)
      wt_report_add (report, WT_BLOCK_HEADING, NULL, "%s", wt_stage_label (event->stage));
    stage = event->stage;
    add_event (report, event);
  }
  wt_report_close_section (report);
}

static void
tell_downtime (GString *prose, const WtReport *report, const WtDowntime *downtime)
{
  const char *province = wt_names_province (report->present, downtime->province);

  if (wt_downtime_kind (downtime) == WT_DOWNTIME_SCOUT)
    wt_prose_add (prose, _ ("A scout goes to %s, with Vigilance %d."), province,
                  downtime->vigilance);
  else
    wt_prose_add (prose,
                  downtime->action == WT_LABOR_LOOT ? _ ("Labor will loot the dead of %s.")
                                                    : _ ("Labor will bury the dead of %s."),
                  province);
}

void
wt_report_add_received (WtReport *report)
{
  const WtCampaign *campaign = report->view->campaign;

  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("Orders already received for chapter %d"),
                 campaign->chapter);
  WT_FOREACH (WtCommander, commander, campaign->commanders) {
    g_autoptr (GString) prose = g_string_new (NULL);
    int number = 0;
    WT_FOREACH (WtOrder, order, wt_campaign_orders (campaign, commander->id)) {
      g_autofree char *text = wt_order_text (report->present, order);
      wt_prose_add (prose, _ ("(%d)\u00a0%s."), ++number, text);
    }
    WT_FOREACH (WtDowntime, downtime, campaign->downtime)
      if (downtime->commander == commander->id)
        tell_downtime (prose, report, downtime);
    if (prose->len > 0)
      wt_report_add (report, WT_BLOCK_PARAGRAPH,
                     report->view->commander ? NULL : wt_name (commander), "%s", prose->str);
  }
  wt_report_close_section (report);
}

static void
add_slip_notes (WtReport *report, const WtCommander *commander)
{
  g_autoptr (GString) orders = g_string_new (NULL);
  g_autoptr (GString) prose = g_string_new (NULL);

  for (WtOrderKind kind = 0; kind < WT_N_ORDER_KINDS; kind++)
    wt_text_list_add (orders, wt_order_label (kind));
  wt_prose_add (prose, _ ("You may order: %s."), orders->str);
  wt_prose_add (prose, _ ("Orders fill the phases from the first, so Hold to act later."));
  if (commander->culture == WT_CULTURE_SHARIQYN)
    wt_prose_add (prose, _ ("Being Shariqyn, you have one slot more than your Morale."));
  if (commander->culture == WT_CULTURE_GOTHIC)
    wt_prose_add (prose, _ ("Being Gothic, you cost other commanders no slot to Support."));
  wt_prose_add (prose, _ ("A free order takes no slot: mark the phase that it comes before."));
  wt_report_add (report, WT_BLOCK_NOTE, NULL, "%s", prose->str);
}

/* T7 and T31 */
static void
add_slip (WtReport *report, const WtCommander *commander)
{
  const WtCampaign *campaign = report->view->campaign;
  int slots = wt_theater_slots (commander);
  g_autofree char *title = g_strdup_printf (_ ("Orders of %s"), wt_name (commander));
  GPtrArray *blanks = g_ptr_array_new ();

  wt_report_add (report, WT_BLOCK_SLIP, title,
                 WT_PLURAL ("Chapter %d, %s: %d slot", "Chapter %d, %s: %d slots", slots),
                 campaign->chapter, wt_season_word (campaign->season), slots);
  g_ptr_array_add (blanks, _ ("Force"));
  g_ptr_array_add (blanks, _ ("Order"));
  g_ptr_array_add (blanks, _ ("Target or province"));
  g_ptr_array_add (blanks, _ ("By way of"));
  wt_report_add_cells (report, WT_BLOCK_BLANKS, blanks);
  for (int phase = WT_N_PHASES - slots; phase < WT_N_PHASES; phase++)
    wt_report_add (report, WT_BLOCK_SLOT, wt_stage_label (WT_STAGE_PHASE_0 + phase), "%s", "");
  if (commander->culture == WT_CULTURE_ROGALIAN)
    wt_report_add (report, WT_BLOCK_SLOT, _ ("Free"), _ ("any Reorganize, being Rogalian"));
  wt_report_add (report, WT_BLOCK_SLOT, _ ("Free"), _ ("Support of a Gothic ally’s force"));
  wt_report_add (report, WT_BLOCK_SLOT, wt_stage_label (WT_STAGE_DOWNTIME),
                 _ ("a scout, Labor or Ceremonies"));
  add_slip_notes (report, commander);
}

void
wt_report_add_slips (WtReport *report)
{
  WT_FOREACH (WtCommander, commander,
              wt_report_is_gms (report) ? NULL : report->view->campaign->commanders)
    add_slip (report, commander);
}
