#include "wt-nickname.h"

#include "wt-fields.h"

#define RECORD WtNickname
static const WtField nickname_fields[] = {
  { F_TEXT ("word", word), .flags = WT_FIELD_REQUIRED },
  { F_REF ("force", force, FORCE) },
  { F_REF ("province", province, PROVINCE) },
  { F_REF ("commander", commander, COMMANDER) },
};
const WtRecordType wt_nickname_type = { DESCRIBE ("nickname", nickname_fields) };
#undef RECORD

#define RECORD WtNicknames
static const WtField nicknames_fields[] = {
  { F_NEEDS ("commander", commander, COMMANDER) },
  { F_SET ("nickname", list, 10000, &wt_nickname_type), .min = 1 },
};
const WtRecordType wt_nicknames_type = { DESCRIBE ("nicknames", nicknames_fields), .keyed = TRUE };
#undef RECORD

void
wt_nicknames_keep_to (WtList **nicknames, const WtList *forces)
{
  for (guint i = wt_list_len (*nicknames); i-- > 0;) {
    const WtNicknames *own = wt_list_get (*nicknames, i);
    for (guint j = wt_list_len (own->list); j-- > 0;) {
      const WtNickname *nickname = wt_list_get (own->list, j);
      if (!nickname->force || wt_list_has_id (nickname->force, forces))
        continue;
      WtNicknames *edited = wt_list_edit (nicknames, i);
      wt_list_remove (&edited->list, j);
      own = edited;
    }
    if (wt_list_len (own->list) == 0)
      wt_list_remove (nicknames, i);
  }
}
