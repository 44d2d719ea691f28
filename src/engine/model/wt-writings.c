#include "wt-writings.h"

#include "wt-forget.h"
#include "wt-validate.h"

/* Where a campaign has a list of things, and where each of those has its notes. */
typedef struct {
  glong list, notes;
} Noted;

static const Noted noted[] = {
  { G_STRUCT_OFFSET (WtCampaign, provinces), G_STRUCT_OFFSET (WtProvince, notes) },
  { G_STRUCT_OFFSET (WtCampaign, factions), G_STRUCT_OFFSET (WtFaction, notes) },
  { G_STRUCT_OFFSET (WtCampaign, commanders), G_STRUCT_OFFSET (WtCommander, notes) },
  { G_STRUCT_OFFSET (WtCampaign, forces), G_STRUCT_OFFSET (WtForce, notes) },
};

#define LIST_OF(campaign, kind) G_STRUCT_MEMBER (WtList *, campaign, (kind)->list)
#define NOTES_OF(record, kind) G_STRUCT_MEMBER (WtNotes, record, (kind)->notes)

/* Only what changed between one chapter and the next is the GM's doing. */
static void
keep_notes (WtCampaign *past, const Noted *kind, const WtCampaign *was, const WtCampaign *now)
{
  WT_FOREACH (WtKeyed, record,
              LIST_OF (was, kind) == LIST_OF (now, kind) ? NULL : LIST_OF (now, kind)) {
    gconstpointer earlier = wt_list_find (LIST_OF (was, kind), record->id);
    WtNotes notes = NOTES_OF (record, kind);
    if (!earlier || (NOTES_OF (earlier, kind).secret == notes.secret &&
                     NOTES_OF (earlier, kind).shared == notes.shared))
      continue;
    gpointer kept = wt_list_edit_id (&LIST_OF (past, kind), record->id);
    if (kept)
      NOTES_OF (kept, kind) = notes;
  }
}

static void
keep_unit_types (WtCampaign *past, const WtCampaign *present)
{
  WT_FOREACH (WtTemplate, pattern, present->templates)
    WT_FOREACH_UNIT (unit, pattern->files)
      if (!wt_campaign_unit_type (past, unit->type))
        wt_list_put (&((WtRules *) wt_record_edit (&past->rules))->unit_types,
                     wt_record_ref (wt_campaign_unit_type (present, unit->type)));
}

static gboolean
has_word (const WtNicknames *nicknames, const char *word)
{
  WT_FOREACH (WtNickname, nickname, nicknames ? nicknames->list : NULL)
    if (nickname->word == word)
      return TRUE;
  return FALSE;
}

/* The past has words for forces that were destroyed since. */
static void
keep_nicknames (WtCampaign *past, const WtList *later)
{
  g_autoptr (WtList) earlier = g_steal_pointer (&past->nicknames);

  past->nicknames = wt_list_ref (later);
  WT_FOREACH (WtNicknames, words, earlier) {
    if (!wt_list_find (past->nicknames, words->commander))
      wt_list_put (&past->nicknames, wt_record_ref (words));
    WT_FOREACH (WtNickname, nickname, words->list)
      if (!has_word (wt_list_find (past->nicknames, words->commander), nickname->word))
        wt_list_append (
            &((WtNicknames *) wt_list_edit_id (&past->nicknames, words->commander))->list,
            wt_record_ref (nickname));
  }
}

/* Returns: (transfer full): a campaign of only @present's stories and nicknames, which name nothing
 * that @past lacks. */
static WtCampaign *
words_for (const WtCampaign *past, const WtCampaign *present)
{
  WtCampaign *words = wt_record_new (&wt_campaign_type);

  words->stories = wt_list_ref (present->stories);
  words->nicknames = wt_list_ref (present->nicknames);
  for (const Noted *kind = noted; kind < noted + G_N_ELEMENTS (noted); kind++)
    WT_FOREACH (WtKeyed, record, LIST_OF (present, kind))
      if (!wt_list_has_id (record->id, LIST_OF (past, kind)))
        wt_campaign_forget (words, record);
  return words;
}

WtCampaign *
wt_campaign_keep_writings (WtCampaign *past, const WtCampaign *present, GError **error)
{
  G_GNUC_UNUSED g_autoptr (WtCampaign) given = past;
  if (!past)
    return NULL;
  g_autoptr (WtCampaign) kept = wt_record_copy (past);
  g_autoptr (WtCampaign) words = words_for (past, present);

  for (guint i = 0; i < wt_list_len (present->history); i++) {
    const WtChapter *chapter = wt_list_get (present->history, i);
    const WtChapter *next = wt_list_get (present->history, i + 1);
    for (guint j = 0; chapter->after->chapter >= past->chapter && j < G_N_ELEMENTS (noted); j++)
      keep_notes (kept, &noted[j], chapter->after, next ? next->before : present);
  }
  kept->notes = present->notes;
  wt_list_take (&kept->stories, wt_list_ref (words->stories));
  wt_list_take (&kept->templates, wt_list_ref (present->templates));
  keep_unit_types (kept, present);
  keep_nicknames (kept, words->nicknames);
  return wt_campaign_resettle (kept, past, error) ? g_steal_pointer (&kept) : NULL;
}
