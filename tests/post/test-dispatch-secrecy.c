/* What a commander cannot know changes no byte of his dispatch or his replay, in any format; what
 * he can see does. "-m thorough" tries many more battles. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-grid-dispatch.h"
#include "wt-grid-setup.h"
#include "wt-handout.h"
#include "wt-test-post.h"
#include "wt-test-secrets.h"

/* Woods hide much, and the computer plays some turns. */
static WtCampaign *
battle_new (guint seed, int n_turns)
{
  g_autoptr (WtCampaign) sample = wt_test_field_sample (seed, 0);
  g_autoptr (WtGridBattle) battle =
      wt_grid_battle_generate (wt_built_in_grid_rules (), 26, 22,
                               seed % 2 ? WT_TERRAIN_FOREST : WT_TERRAIN_HILLS, 2, 4, seed);
  WtCampaign *campaign =
      wt_campaign_apply (sample, &(WtCommand){ WT_COMMAND_PUT, .record = battle }, NULL);

  wt_record_take (&campaign, wt_test_act (campaign, WT_GRID_BEGIN, NULL));
  for (int i = 0; i < n_turns && campaign->field->phase != WT_GRID_OVER; i++)
    wt_record_take (&campaign, wt_test_act (campaign, WT_GRID_COMPUTER, NULL));
  return campaign;
}

/* Returns: (transfer full): a digest of the names and bytes of all of the files. */
static char *
digest (const WtCampaign *campaign, WtId reader, WtHandoutFormat format, gboolean replay)
{
  const WtHandoutExport export = { .format = format, .dpi = 2 * WT_LEAST_DPI, .path = "out" };
  g_autoptr (GError) error = NULL;
  g_autoptr (WtList) views = replay ? wt_grid_replay (campaign, reader, &error) : NULL;

  if (!replay)
    wt_list_append (&views, wt_grid_dispatch_new (campaign, reader, WT_GRID_NOW, &error));
  g_autoptr (GPtrArray) files = wt_handouts_make (views, &export, &error);
  g_assert_no_error (error);
  return wt_test_digest (files);
}

/* Of another's unit he knows the men to the nearest 50, and nothing of its arrows or its name. */
static void
change_unit (WtGridUnit *unit)
{
  unit->men += (unit->men + 25) % 50 == 49 ? -1 : 1;
  unit->full += 7;
  unit->volleys_shot++;
  unit->combat--;
  unit->morale++;
  unit->stakes = !unit->stakes;
  unit->name = wt_id ("The Turncoats");
}

static void
change_units (WtList **units, WtId reader)
{
  for (guint i = 0; i < wt_list_len (*units); i++)
    if (((const WtGridUnit *) (*units)->items[i])->commander != reader)
      change_unit (wt_list_edit (units, i));
}

static void
change_people (WtGridBattle *battle, WtId reader)
{
  WtId side = wt_grid_army_of (battle, reader)->side;

  for (guint i = 0; i < battle->commanders->len; i++) {
    WtGridCommander *commander = wt_list_edit (&battle->commanders, i);
    if (commander->id == reader)
      continue;
    commander->battle += 2;
    ((WtGridNickname *) wt_list_add_new (&commander->nicknames, &wt_grid_nickname_type))->word =
        wt_id ("the bait");
    commander->player = wt_id ("A spy");
    if (wt_grid_army (battle, commander->army)->side != side)
      commander->name = commander->battaile = wt_id ("The Pretender");
  }
  WtGridBriefing *briefing = wt_list_add_new (&battle->briefings, &wt_grid_briefing_type);
  briefing->id = briefing->side = wt_grid_other_side (battle, side)->id;
  briefing->text = wt_id ("Hide in the wood");
  WtGridMessage *message = wt_list_add_new (&battle->messages, &wt_grid_message_type);
  message->to = reader;
  message->text = wt_id ("This is still on its way");
}

static void
change_past (WtGridBattle *battle, WtId reader)
{
  for (guint i = 0; i < wt_list_len (battle->turns); i++) {
    WtGridTurn *turn = wt_list_edit (&battle->turns, i);
    change_units (&turn->units, reader);
    if (turn->commander != reader)
      wt_list_take (&turn->orders, NULL);
    for (guint j = wt_list_len (turn->events); j-- > 0;) {
      const WtGridEvent *event = turn->events->items[j];
      if (!wt_ids_contain (event->known_to, reader) &&
          !wt_ids_contain (event->other_known_to, reader))
        wt_list_remove (&turn->events, j);
    }
  }
  /* An enemy's turn of which he saw nothing. */
  WtGridTurn *unseen = wt_record_new (&wt_grid_turn_type);
  unseen->round = 1;
  unseen->commander = wt_id ("lurker");
  wt_list_insert (&battle->turns, 1, unseen);
}

/* Returns: how many units it moved. Marsh, unlike wood or a hill, leaves his sight as it was. He
 * remembers ground, but sees no unit on it. */
static guint
change_the_unseen (WtGridBattle *battle, const WtGridBattle *view)
{
  WtGridGround *ground = wt_record_edit (&battle->ground);
  guint moved = 0;
  guint next = 0;

  for (int y = 0; y < ground->rows; y++) {
    for (int x = 0; x < ground->columns; x++) {
      WtSquare square = wt_square (x, y);
      if (wt_grid_cover (view->in_sight, square) != WT_GRID_UNSEEN ||
          wt_grid_cover (ground, square) != WT_GRID_OPEN || wt_grid_unit_at (battle, square))
        continue;
      if (wt_grid_cover (view->ground, square) == WT_GRID_UNSEEN)
        wt_grid_ground_set_cover (ground, square, WT_GRID_WETLAND);
      const WtGridUnit *unit = wt_list_get (battle->units, next++);
      const WtGridUnit *known = unit ? wt_grid_unit (view, unit->number) : NULL;
      if (unit && wt_grid_on_field (unit) && !unit->engaged && (!known || !known->at)) {
        ((WtGridUnit *) wt_list_edit (&battle->units, next - 1))->at = square;
        moved++;
      }
    }
  }
  return moved;
}

static void
check (WtHandoutFormat format, gboolean replay, guint n_seeds)
{
  guint n_moved = 0;

  for (guint seed = 1; seed <= n_seeds * (g_test_thorough () ? 10 : 1); seed++) {
    g_autoptr (WtCampaign) truth = battle_new (seed, replay ? 9 : (int) (seed * 5 % 23));
    WtId reader = seed % 3 ? wt_grid_next_reader (truth->field)
                           : wt_record_id (wt_list_get (truth->field->commanders, seed % 4));
    g_autoptr (WtGridBattle) view = wt_grid_view_remembering (truth->field, reader);
    g_autoptr (WtCampaign) other = wt_record_copy (truth);
    WtGridBattle *battle = wt_record_edit (&other->field);

    g_test_message ("seed %u", seed);
    other->seed++;
    other->notes.secret = wt_id ("A feint");
    change_units (&battle->units, reader);
    change_people (battle, reader);
    change_past (battle, reader);
    n_moved += replay ? 1 : change_the_unseen (battle, view);
    g_autofree char *told = digest (truth, reader, format, replay);
    g_autofree char *told_otherwise = digest (other, reader, format, replay);
    g_assert_cmpstr (told, ==, told_otherwise);

    ((WtGridCommander *) wt_list_edit_id (&battle->commanders, reader))->name = wt_id ("Renamed");
    g_autofree char *told_of_a_change = digest (other, reader, format, replay);
    g_assert_cmpstr (told, !=, told_of_a_change);
    if (seed > 1)
      continue;
    /* Else this could pass by changing nothing that is ever shown. */
    wt_list_set (&battle->commanders, wt_list_index (battle->commanders, reader),
                 wt_record_ref (wt_grid_commander (truth->field, reader)));
    g_autofree char *whole = digest (truth, NULL, format, replay);
    g_autofree char *whole_otherwise = digest (other, NULL, format, replay);
    g_assert_cmpstr (whole, !=, whole_otherwise);
  }
  g_assert_cmpuint (n_moved, >, 0);
}

static void
test_dispatch (gconstpointer format)
{
  check (GPOINTER_TO_INT (format), FALSE, GPOINTER_TO_INT (format) < WT_FORMAT_TEXT ? 3 : 12);
}

static void
test_replay (gconstpointer format)
{
  check (GPOINTER_TO_INT (format), TRUE, GPOINTER_TO_INT (format) < WT_FORMAT_TEXT ? 1 : 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (WtHandoutFormat format = 0; format < WT_N_FORMATS; format++) {
    g_autofree char *path = g_strconcat ("/secrecy/", wt_handout_format_extension (format), NULL);
    g_autofree char *replay =
        g_strconcat ("/secrecy/replay/", wt_handout_format_extension (format), NULL);
    g_test_add_data_func (path, GINT_TO_POINTER (format), test_dispatch);
    if (format != WT_FORMAT_SVG && format != WT_FORMAT_PNG)
      g_test_add_data_func (replay, GINT_TO_POINTER (format), test_replay);
  }
  return g_test_run ();
}
