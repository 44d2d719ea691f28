#include "wt-lineup.h"

static const WtList *
files_of (const WtList *lineup, guint index)
{
  const WtForce *force = wt_list_get (lineup, index);
  return force ? force->files : NULL;
}

static WtList **
edit_files (WtList **lineup, guint index)
{
  return &((WtForce *) wt_list_edit (lineup, index))->files;
}

const WtUnit *
wt_lineup_unit_at (const WtList *lineup, WtSpot spot)
{
  const WtFile *file = wt_list_get (files_of (lineup, spot.force), spot.file);
  return file && spot.kind != WT_SPOT_GAP ? wt_list_get (file->units, spot.kind) : NULL;
}

const WtUnit *
wt_lineup_find (const WtList *lineup, WtId unit, WtSpot *spot)
{
  for (WtSpot at = { 0 }; at.force < wt_list_len (lineup); at.force++) {
    for (at.file = 0; at.file < wt_list_len (files_of (lineup, at.force)); at.file++) {
      for (at.kind = WT_SPOT_FRONT; at.kind <= WT_SPOT_BEHIND; at.kind++) {
        const WtUnit *found = wt_lineup_unit_at (lineup, at);
        if (!found || found->id != unit)
          continue;
        if (spot)
          *spot = at;
        return found;
      }
    }
  }
  return NULL;
}

int
wt_lineup_index (const WtList *lineup, WtId force)
{
  for (guint i = 0; i < wt_list_len (lineup); i++)
    if (wt_record_id (wt_list_get (lineup, i)) == force)
      return (int) i;
  return -1;
}

WtSpot
wt_lineup_end (const WtList *lineup, guint force)
{
  return (WtSpot){ force, wt_list_len (files_of (lineup, force)), WT_SPOT_GAP };
}

static WtSpot
step_across (const WtList *lineup, WtSpot spot, int across)
{
  int last = (int) wt_list_len (lineup) - 1;

  if (spot.kind == WT_SPOT_GAP) {
    spot.force = (guint) CLAMP ((int) spot.force + across, 0, last);
    return spot;
  }
  int column = CLAMP (2 * (int) spot.force + (int) spot.kind + across, 0, 2 * last + 1);
  return (WtSpot){ (guint) column / 2, spot.file, column % 2 ? WT_SPOT_BEHIND : WT_SPOT_FRONT };
}

WtSpot
wt_lineup_step (const WtList *lineup, WtSpot spot, int across, int down, WtSnap snap)
{
  spot = step_across (lineup, spot, across);

  /* Counted from the top in halves of a file: the gaps are even, and the files odd. */
  int n_files = (int) wt_list_len (files_of (lineup, spot.force));
  int margin = snap == WT_SNAP_CARDS && n_files > 0;
  int half = 2 * (int) spot.file + (spot.kind != WT_SPOT_GAP);
  half += snap == WT_SNAP_ALL ? down : 2 * down;
  half = CLAMP (half, margin, 2 * n_files - margin) | margin;

  spot.file = (guint) half / 2;
  if (half % 2 == 0 || snap == WT_SNAP_GAPS)
    spot.kind = WT_SPOT_GAP;
  else if (spot.kind == WT_SPOT_GAP)
    spot.kind = WT_SPOT_FRONT;
  return spot;
}

void
wt_lineup_put (WtList **lineup, WtSpot spot, WtUnit *unit)
{
  WtList **files = edit_files (lineup, spot.force);

  if (spot.kind == WT_SPOT_GAP)
    wt_list_insert (files, spot.file, wt_record_new (&wt_file_type));
  WtFile *file = wt_list_edit (files, spot.file);
  if (spot.kind < wt_list_len (file->units))
    wt_list_set (&file->units, spot.kind, unit);
  else
    wt_list_append (&file->units, unit);
}

void
wt_lineup_move (WtList **lineup, WtId unit, WtSpot spot)
{
  WtSpot from = { 0 };
  WtUnit *moved = wt_record_ref (wt_lineup_find (*lineup, unit, &from));
  WtUnit *other = wt_record_ref (wt_lineup_unit_at (*lineup, spot));

  /* A stand-in holds the old place, so that no file closes up until @spot has been used. */
  WtId stand_in = wt_id ("");
  if (!other) {
    other = wt_record_new (&wt_unit_type);
    other->id = stand_in;
  }
  wt_lineup_put (lineup, from, other);
  wt_lineup_put (lineup, spot, moved);
  wt_lineup_remove (lineup, stand_in);
}

void
wt_lineup_remove (WtList **lineup, WtId unit)
{
  g_autoptr (WtIds) ids = wt_ids_new (&unit, 1);
  WtSpot spot = { 0 };

  if (wt_lineup_find (*lineup, unit, &spot))
    wt_files_remove_units (edit_files (lineup, spot.force), ids);
}

void
wt_lineup_merge (WtList **lineup, guint from, WtSpot gap)
{
  g_autoptr (WtList) moved = g_steal_pointer (edit_files (lineup, from));

  WT_FOREACH (WtFile, file, moved)
    wt_list_insert (edit_files (lineup, gap.force), gap.file++, wt_record_ref (file));
}

void
wt_lineup_prune (WtList **lineup, guint first)
{
  for (guint i = wt_list_len (*lineup); i-- > first;)
    if (!files_of (*lineup, i))
      wt_list_remove (lineup, i);
}
